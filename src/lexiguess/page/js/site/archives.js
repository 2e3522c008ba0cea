// Unpacking what site/archives.py packed.

const BLOCK = 512;

/** Storage has spoilt a download. */
export class DamageError extends Error {}

/**
 * @typedef {object} Archive
 * @property {Blob} content
 * @property {string} cache The name of the cache that has it.
 * @property {string} url Its address there.
 */

/**
 * Decompressing is slow, so the result is kept beside the download, if there is room.
 * @param {Archive} archive
 * @returns {Promise<Response>}
 */
export async function decompress({ content, cache: name, url }) {
  const [cache, address] = [await globalThis.caches?.open(name).catch(() => undefined), `${url}?unpacked`];
  const stored = await cache?.match(address).catch(() => undefined);
  if (stored) return stored;
  // The build adds this module, from the package xz-decompress.
  const { XzReadableStream } = (await import(new URL("xz.js", import.meta.url).href)).default;
  const bytes = await new Response(new XzReadableStream(content.stream())).arrayBuffer().catch((cause) => {
    throw new DamageError(`${url} cannot be unpacked`, { cause });
  });
  cache?.put(address, new Response(bytes)).catch(() => {});
  return new Response(bytes);
}

/**
 * The files of a compressed ustar archive, by path.
 * @param {Archive} archive
 */
export async function unpack(archive) {
  const tar = new Uint8Array(await (await decompress(archive)).arrayBuffer());
  const decoder = new TextDecoder();
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (let header = 0; tar[header]; ) {
    const field = (/** @type {number} */ offset, /** @type {number} */ length) =>
      decoder.decode(tar.subarray(header + offset, header + offset + length)).split("\0")[0];
    const [start, size] = [header + BLOCK, Number.parseInt(field(124, 12), 8)];
    files.set([field(345, 155), field(0, 100)].filter(Boolean).join("/"), tar.subarray(start, start + size));
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
