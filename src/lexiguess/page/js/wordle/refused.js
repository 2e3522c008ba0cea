// The words that the player's game refuses, kept for each language. Each function gives new data, for a store.

import { isAmong } from "./past-answers.js";

/** @import { Lists } from "./past-answers.js" */
/** @typedef {{ lang: string, length: number }} Setup */

/** In one request, as in _base/caps.py. */
export const MOST_REFUSED = 5000;

/** @type {(setup: Setup) => (word: string) => boolean} */
const fits = (setup) => (word) => [...word].length === setup.length;

/**
 * Those of this length. Of more than a request takes, as an earlier release let through, the latest.
 * @type {(stored: Lists, setup: Setup) => string[]}
 */
export const refusedWords = ({ leftOut }, setup) =>
  (leftOut[setup.lang]?.refused ?? []).filter(fits(setup)).slice(-MOST_REFUSED);

/**
 * @template {Lists} Stored
 * @param {Stored} stored
 * @param {Setup} setup
 * @param {{ add?: string[], remove?: string[] }} change
 * @returns {Stored}
 */
export function withRefused(stored, setup, { add = [], remove = [] }) {
  const lists = stored.leftOut[setup.lang] ?? {};
  const [before, isGone] = [lists.refused ?? [], isAmong(setup, remove)];
  const kept = before.filter((word) => !isGone(word));
  const refused = [...new Set([...kept, ...add])];
  if (`${refused}` === `${before}`) return stored;
  return { ...stored, leftOut: { ...stored.leftOut, [setup.lang]: { ...lists, refused } } };
}
