// Keeping the memory of a started Python, inside the worker. Without it, the next start only takes longer.

const CHECKSUM = "Checksum";
/** The words, the games and the next version matter more, so a snapshot must leave room for them. */
const SPARE_BYTES = 50e6;
/** Storing it would slow the request for which the engine was started. */
const DELAY_MS = 1000;

/**
 * @typedef {{ cache: string, url: string }} Place The name of a cache, and an address in it.
 * @typedef {object} Snapshot
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {Promise<boolean>} isWhole Python would run on spoilt memory too, and could give wrong answers.
 */

/** @param {Uint8Array<ArrayBuffer>} bytes */
const checksum = async (bytes) => new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();

/**
 * @param {Place} place
 * @returns {Promise<Snapshot | undefined>}
 */
export async function readSnapshot({ cache, url }) {
  try {
    const stored = await caches.match(url, { cacheName: cache });
    if (!stored) return undefined;
    const bytes = new Uint8Array(await stored.arrayBuffer());
    return { bytes, isWhole: checksum(bytes).then((sum) => sum === stored.headers.get(CHECKSUM)) };
  } catch {
    return undefined;
  }
}

/**
 * `take` is called at once, and what it gives is used up.
 * @param {Place} place
 * @param {() => Uint8Array<ArrayBuffer>} take
 */
export async function keepSnapshot({ cache, url }, take) {
  if (!globalThis.caches) return;
  const snapshot = take();
  try {
    await new Promise((resume) => setTimeout(resume, DELAY_MS));
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < snapshot.length + SPARE_BYTES) return;
    const headers = { [CHECKSUM]: await checksum(snapshot) };
    await (await caches.open(cache)).put(url, new Response(snapshot, { headers }));
  } finally {
    release(snapshot);
  }
}

/**
 * Give back an array's memory now. A worker makes so little garbage that it may never be collected.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export const release = (bytes) => void bytes.buffer.transfer(0);
