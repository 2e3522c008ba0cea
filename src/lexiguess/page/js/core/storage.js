// What this browser remembers. Each entry is {version, data}; one that we can't read is left as it is.

import { toast } from "../components/notices.js";
import { t } from "./i18n.js";

const VERSION = 1;
const PREFIX = "lexiguess.";

// Stands in, until the page closes, for entries that the browser won't keep or that we must not overwrite.
const unsaved = new Map();

/** The entry's data, {} if there is none, or null if it is corrupt or from a newer version. */
function read(name) {
  try {
    const text = localStorage.getItem(PREFIX + name);
    if (text === null) return {};
    const { version, data } = JSON.parse(text);
    return version === VERSION && data?.constructor === Object ? data : null;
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
