// Fetching the engine and the words once, and keeping them in the cache that the service worker shares.

/** @import { Download } from "./site.js" */

// Sites under one origin have one set of caches between them.
export const CACHE = `lexiguess ${new URL(".", location.href)}`;
const SILENCE_MS = 30_000;

/** `gone`: the host no longer has the file, so it has a newer version of the site. */
export class DownloadError extends Error {
  gone = false;
}

/** Sends "change" as bytes arrive, and when a file has been kept or has failed. */
export const downloads = new EventTarget();

/** @type {Map<Download, { received: number, content: Promise<Blob> }>} */
const underWay = new Map();
/** @type {Download[]} Since nothing was last under way, so that the share received does not fall as files end. */
let finished = [];
const changed = () => downloads.dispatchEvent(new Event("change"));

/** Private windows and plain HTTP may have no cache. The site then works while it is online. */
const openCache = async () => globalThis.caches?.open(CACHE).catch(() => undefined);

/** @param {Download} file */
export async function isKept(file) {
  return Boolean(await (await openCache())?.match(file.url).catch(() => undefined));
}

/** @param {Download} file */
export const isUnderWay = (file) => underWay.has(file);

/** @param {{ url: string }[]} files */
export async function forget(files) {
  const cache = await openCache();
  await Promise.allSettled(files.map((file) => cache?.delete(file.url)));
}

/** @param {Download[]} files */
export const forgetUnpacked = (files) => forget(files.map(({ url }) => ({ url: `${url}?unpacked` })));

/** The share of the bytes that have arrived, or null when nothing is being fetched. */
export function shareReceived() {
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, each) => total + each, 0);
  const files = [...underWay.keys(), ...finished];
  const missing = [...underWay].map(([file, { received }]) => file.size - received);
  return underWay.size ? 1 - sum(missing) / sum(files.map((file) => file.size)) : null;
}

/**
 * A file's content, from the cache or else from the host. Rejects with a DownloadError.
 * @param {Download} file
 * @returns {Promise<Blob>}
 */
export async function obtain(file) {
  const stored = await (await openCache())?.match(file.url).catch(() => undefined);
  const kept = await stored?.blob().catch(() => undefined);
  return kept?.size === file.size ? kept : (underWay.get(file) ?? begin(file)).content;
}

/** @param {Download} file */
function begin(file) {
  if (!underWay.size) finished = [];
  const progress = (/** @type {number} */ bytes) => {
    download.received += bytes;
    changed();
  };
  const content = fetchWhole(file, progress)
    .then(async (blob) => {
      // If storage is full, the file still serves this visit, and Settings shows that it is not kept.
      await (await openCache())?.put(file.url, new Response(blob)).catch(() => {});
      finished.push(file);
      return blob;
    })
    .finally(() => {
      underWay.delete(file);
      changed();
    });
  const download = { received: 0, content };
  underWay.set(file, download);
  changed();
  return download;
}

/**
 * @param {Download} file
 * @param {(bytes: number) => void} progress
 */
async function fetchWhole(file, progress) {
  const [silence, error] = [new AbortController(), new DownloadError(file.url)];
  let timer = setTimeout(() => silence.abort(), SILENCE_MS);
  try {
    const reply = await fetch(file.url, { signal: silence.signal, cache: "no-store" });
    error.gone = reply.status === 404;
    if (!reply.ok || !reply.body) throw error;
    const reader = reply.body.getReader();
    const chunks = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), SILENCE_MS);
      chunks.push(chunk.value);
      progress(chunk.value.length);
    }
    const content = new Blob(chunks);
    if (await isIntact(content, file)) return content;
    throw error;
  } catch {
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Plain HTTP has no `crypto.subtle`. There, xz's own checksum finds damage later.
 * @param {Blob} content
 * @param {Download} file
 */
async function isIntact(content, { size, integrity }) {
  if (content.size !== size || !crypto.subtle) return content.size === size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}
