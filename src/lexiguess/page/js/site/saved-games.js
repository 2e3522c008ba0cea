// Games in IndexedDB. site/store.py decides what a record holds.

/** @typedef {{ id: string, revision: number }} SavedGame */

const [DATABASE, GAMES] = ["lexiguess", "games"];
const PATIENCE_MS = 5000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

function connect() {
  connection ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(GAMES, { keyPath: "id" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
    setTimeout(() => reject(new Error("IndexedDB does not answer")), PATIENCE_MS);
  });
  return connection;
}

/**
 * Run `work` in one transaction, and resolve once that is over. A connection that the browser has closed, as it does
 * when it clears storage or has had the page asleep, is opened again.
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => void} work
 */
async function transact(mode, work) {
  const attempt = async () => {
    const transaction = (await connect()).transaction(GAMES, mode);
    work(transaction.objectStore(GAMES));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  };
  await attempt().catch(() => {
    connection = undefined;
    return attempt();
  });
}

/**
 * Null if there is no such game. Rejects if storage can't be read.
 * @param {string} id
 * @returns {Promise<SavedGame | null>}
 */
export async function readGame(id) {
  /** @type {IDBRequest | undefined} */
  let reading;
  await transact("readonly", (games) => {
    reading = games.get(id);
  });
  return reading?.result ?? null;
}

/**
 * Save a game, unless another tab has saved it since it was read. Resolves to whether it did. Rejects if storage is
 * full or can't be used.
 * @param {SavedGame} game
 * @param {number} revisionRead
 */
export async function writeGame(game, revisionRead) {
  let isCurrent = false;
  await transact("readwrite", (games) => {
    const reading = games.get(game.id);
    reading.onsuccess = () => {
      isCurrent = !reading.result || reading.result.revision <= revisionRead;
      try {
        if (isCurrent) games.put(game);
      } catch {
        games.transaction.abort();
      }
    };
  });
  return isCurrent;
}
