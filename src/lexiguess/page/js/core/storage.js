// What this browser remembers. Each entry is {version, data}; one that we can't read is left as it is.

import { toast } from "../components/notices.js";
import { t } from "./i18n.js";

const VERSION = 1;
/** Of the keys in a backup, and in a browser that visits a server. */
export const COMMON_PREFIX = "lexiguess.";
let prefix = COMMON_PREFIX;

/** A static site has keys of its own. Call this before anything is read. */
export const useKeysFrom = (own) => void (prefix = own);

// Stands in, until the page closes, for entries that the browser won't keep or that we must not overwrite.
const unsaved = new Map();

const readable = (entry) => entry?.version === VERSION && entry.data?.constructor === Object;

/** The entry's data, {} if there is none, or null if it is corrupt or from a newer version. */
function read(name) {
  try {
    const text = localStorage.getItem(prefix + name);
    if (text === null) return {};
    const entry = JSON.parse(text);
    return readable(entry) ? entry.data : null;
  } catch {
    return null;
  }
}

function write(name, data) {
  try {
    localStorage.setItem(prefix + name, JSON.stringify({ version: VERSION, data }));
    return true;
  } catch {
    return false;
  }
}

/** The object kept under this name, read afresh because another tab may have changed it. */
export const recall = (name) => unsaved.get(name) ?? read(name) ?? {};

/** Merge `changes` into the object kept under this name. */
export function remember(name, changes) {
  const data = { ...recall(name), ...changes };
  if (read(name) !== null && write(name, data)) return void unsaved.delete(name);
  if (!unsaved.size) toast(t("common.storage.unusable"));
  unsaved.set(name, data);
}

/** Call `listener` when another tab changes what is kept under this name, until `signal` aborts. */
export function watch(name, listener, signal) {
  addEventListener("storage", ({ key }) => (key === null || key === prefix + name) && listener(), { signal });
}

function storedNames() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** Every entry that can be read, as { "lexiguess.NAME": { version, data } }. */
export function everything() {
  const names = [...storedNames().filter(read), ...unsaved.keys()];
  return Object.fromEntries(names.map((name) => [COMMON_PREFIX + name, { version: VERSION, data: recall(name) }]));
}

/** The keys of the entries that `everything` leaves out. */
export const unreadableKeys = () => storedNames().filter((name) => read(name) === null).map((name) => COMMON_PREFIX + name);

/** Keep all of these entries, given as `everything` gives them. If one can't be kept, change nothing and return false. */
export function rememberAll(entries) {
  const names = Object.keys(entries).map((key) => key.slice(COMMON_PREFIX.length));
  if (names.some((name) => read(name) === null)) return false;
  const before = names.map((name) => [prefix + name, localStorage.getItem(prefix + name)]);
  if (!names.every((name) => write(name, entries[COMMON_PREFIX + name].data))) {
    for (const [key] of before) localStorage.removeItem(key);
    for (const [key, text] of before) if (text !== null) localStorage.setItem(key, text);
    return false;
  }
  for (const name of names) unsaved.delete(name);
  return true;
}
