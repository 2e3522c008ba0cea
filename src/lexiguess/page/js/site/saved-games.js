// Games in IndexedDB. site/store.py decides what a record holds.

import { STORAGE } from "./site.js";

/** @typedef {{ id: string, revision: number }} SavedGame */

const GAMES = "games";
/** Until version 1.2, all sites under one host name had this database. Its games are still read, by their ids. */
const COMMON_DATABASE = "lexiguess";
const PATIENCE_MS = 5000;

/** @type {Record<string, Promise<IDBDatabase> | undefined>} */
const connections = {};

/** @param {string} database */
function connect(database) {
  connections[database] ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open(database, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(GAMES, { keyPath: "id" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
    setTimeout(() => reject(new Error("IndexedDB does not answer")), PATIENCE_MS);
  });
  return connections[database];
}

/**
 * Run `work` in one transaction, and resolve once that is over. A connection that the browser has closed, as it does
 * when it clears storage or has had the page asleep, is opened again.
 * @param {string} database
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => void} work
 */
async function transact(database, mode, work) {
  const attempt = async () => {
    const transaction = (await connect(database)).transaction(GAMES, mode);
    work(transaction.objectStore(GAMES));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  };
  await attempt().catch(() => {
    connections[database] = undefined;
    return attempt();
  });
}

/**
 * Null if there is no such game. Rejects if storage can't be read.
 * @param {string} id
 * @returns {Promise<SavedGame | null>}
 */
export const readGame = async (id) => (await readFrom(STORAGE, id)) ?? readFrom(COMMON_DATABASE, id);

/** @type {(database: string, id: string) => Promise<SavedGame | null>} */
async function readFrom(database, id) {
  /** @type {IDBRequest | undefined} */
  let reading;
  await transact(database, "readonly", (games) => {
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
  await transact(STORAGE, "readwrite", (games) => {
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
