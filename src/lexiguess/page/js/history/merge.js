// Joining a backup to what this browser keeps. Nothing here is lost, and importing the same file again adds nothing.

import { isObject } from "../core/changes.js";

/** @import { Entries } from "./backup-file.js" */
/** @import { PastGame } from "./games.js" */

/**
 * Lists are united, and objects are joined field by field. Where the two differ otherwise, this browser's choice holds.
 * @type {(ours: any, theirs: any, name?: string) => any}
 */
function join(ours, theirs, name = "") {
  if (ours === undefined) return theirs;
  // The parts of these make sense only together.
  if (["setup", "guesses", "trail", "score", "positions", "draft", "reading"].includes(name)) return ours;
  if (name === "counted") return ours || theirs;
  if (Array.isArray(ours) && Array.isArray(theirs)) {
    const alike = Map.groupBy([...ours, ...theirs], (item) => item?.id ?? JSON.stringify(item));
    return [...alike.values()].map((items) => items.reduce((one, other) => join(one, other)));
  }
  if (!isObject(ours) || !isObject(theirs)) return ours;
  const names = Object.keys({ ...ours, ...theirs });
  return Object.fromEntries(names.map((field) => [field, join(ours[field], theirs[field], field)]));
}

/**
 * The entries that the backup changes, as they will be.
 * @type {(ours: Entries, backup: Entries) => Entries}
 */
export function merge(ours, { "lexiguess.statistics": totals, ...backup }) {
  const key = "lexiguess.history";
  // Another browser's totals are kept beside ours and added when shown, so that they are never added twice.
  const theirs = totals
    ? join(backup, { [key]: { version: totals.version, data: { totals: [totals.data] } } })
    : backup;
  /** @type {Entries} */
  const merged = Object.fromEntries(Object.keys(theirs).map((name) => [name, join(ours[name], theirs[name])]));
  /** @type {PastGame[] | undefined} */
  const games = merged[key]?.data.games;
  games?.sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  return merged;
}
