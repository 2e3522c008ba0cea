// What this browser remembers. Each entry is {version, data}; one that we can't read is left as it is.

import { toast } from "../components/notices.js";
import { t } from "./i18n.js";

const VERSION = 1;
const PREFIX = "lexiguess.";

// Stands in, until the page closes, for entries that the browser won't keep or that we must not overwrite.
const unsaved = new Map();

const readable = (entry) => entry?.version === VERSION && entry.data?.constructor === Object;

/** The entry's data, {} if there is none, or null if it is corrupt or from a newer version. */
function read(name) {
  try {
    const text = localStorage.getItem(PREFIX + name);
    if (text === null) return {};
    const entry = JSON.parse(text);
    return readable(entry) ? entry.data : null;
  } catch {
    return null;
  }
}

function write(name, data) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, data }));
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
  addEventListener("storage", ({ key }) => (key === null || key === PREFIX + name) && listener(), { signal });
}

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** Every entry that can be read, as { "lexiguess.NAME": { version, data } }. */
export function everything() {
  const names = [...storedKeys().map((key) => key.slice(PREFIX.length)).filter(read), ...unsaved.keys()];
  return Object.fromEntries(names.map((name) => [PREFIX + name, { version: VERSION, data: recall(name) }]));
}

/** Whether these are entries as `everything` gives them, of a version that we read. */
export const areEntries = (entries) =>
  entries?.constructor === Object &&
  Object.entries(entries).every(([key, entry]) => key.startsWith(PREFIX) && readable(entry));

/** Keep these entries and no others. If they are not entries, or don't fit, return false and change nothing. */
export function replaceEverything(entries) {
  if (!areEntries(entries)) return false;
  const before = storedKeys().map((key) => [key, localStorage.getItem(key)]);
  const store = (texts) => {
    for (const key of storedKeys()) localStorage.removeItem(key);
    for (const [key, text] of texts) localStorage.setItem(key, text);
  };
  try {
    store(Object.entries(entries).map(([key, entry]) => [key, JSON.stringify(entry)]));
  } catch {
    store(before);
    return false;
  }
  unsaved.clear();
  return true;
}
