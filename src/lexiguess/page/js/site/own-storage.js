// A site's own keys in localStorage, which a browser shares among all the sites under one host name.

import { COMMON_PREFIX, useKeysFrom } from "../core/storage.js";
import { CACHE } from "./downloads.js";
import { STORAGE } from "./site.js";

// A path has no space in it, so this begins no key of a site further down.
const PREFIX = `${STORAGE} `;

/** The site's record is at the key `STORAGE`. `said` names the notices that are given only once. */
const record = { version: 1, said: /** @type {string[]} */ ([]) };

/**
 * Until version 1.2, all sites kept their entries under the same keys. A site that the player used then starts with a
 * copy of those, and leaves them for the others. If there is no room for a copy, it goes on using them.
 */
export async function claimStorage() {
  try {
    if (localStorage.getItem(STORAGE) === null) begin(await wasUsedBefore());
    useKeysFrom(PREFIX);
  } catch {
    // core/storage.js tells the player if nothing can be kept.
  }
}

/** Each visit has left a cache. Where no site has one, as over plain HTTP, any may have been used. */
async function wasUsedBefore() {
  const names = (await globalThis.caches?.keys().catch(() => undefined)) ?? [];
  return names.includes(CACHE) || !names.some((name) => name.startsWith("lexiguess "));
}

/**
 * Writes all or nothing, and throws if there is no room.
 * @param {boolean} inherits
 */
function begin(inherits) {
  if (localStorage.getItem(STORAGE) !== null) return; // another tab was first
  const common = inherits ? Object.entries(localStorage).filter(([key]) => key.startsWith(COMMON_PREFIX)) : [];
  const entries = common.map(([key, text]) => [PREFIX + key.slice(COMMON_PREFIX.length), text]);
  entries.push([STORAGE, JSON.stringify(record)]);
  try {
    for (const [key, text] of entries) localStorage.setItem(key, text);
  } catch (error) {
    for (const [key] of entries) localStorage.removeItem(key);
    throw error;
  }
}

/** @param {string} notice */
export function wasSaid(notice) {
  try {
    return record.said.includes(notice) || JSON.parse(`${localStorage.getItem(STORAGE)}`).said.includes(notice);
  } catch {
    return false;
  }
}

/** @param {string} notice */
export function noteSaid(notice) {
  record.said.push(notice);
  try {
    const stored = JSON.parse(`${localStorage.getItem(STORAGE)}`);
    localStorage.setItem(STORAGE, JSON.stringify({ ...stored, said: [...stored.said, notice] }));
  } catch {
    // Then it is said again on the next visit.
  }
}
