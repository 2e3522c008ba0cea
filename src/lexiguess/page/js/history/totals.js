// Statistics from before there was a history: the first release kept only totals, under "statistics". They no longer
// change, so equal totals are the same browser's, met again in a backup, and totals that differ add up.

import { recall } from "../core/storage.js";

/** @typedef {{ played: number, streak: number, longest: number, histogram: Record<string, number>, day?: number }} Totals */

/** @type {Totals} */
const NONE = { played: 0, streak: 0, longest: 0, histogram: {} };

/**
 * The server's name for a series. The first release named Hangman's like Wordle's, with no number of boards.
 * @param {string} name
 */
function seriesOf(name) {
  const [occasion, lang, length, boards] = name.split("/");
  if (boards !== "") return name;
  return [occasion, lang, "hangman", occasion === "daily" && length].filter(Boolean).join("/");
}

/**
 * The streak is that of the later day, else the longer one.
 * @type {(one: Totals, other: Totals) => Totals}
 */
function add(one, other) {
  const { streak, day } = ((other.day ?? 0) - (one.day ?? 0) || other.streak - one.streak) > 0 ? other : one;
  const histogram = { ...one.histogram };
  for (const [guesses, wins] of Object.entries(other.histogram)) histogram[guesses] = (histogram[guesses] ?? 0) + wins;
  return { played: one.played + other.played, streak, longest: Math.max(one.longest, other.longest), histogram, day };
}

/**
 * This browser's totals for a series, with those that backups brought from others.
 * @param {string} series
 */
export function earlierTotals(series) {
  /** @type {Record<string, Totals>[]} */
  const browsers = [recall("statistics"), ...(recall("history").totals ?? [])];
  const found = browsers.flatMap(Object.entries).filter(([name]) => seriesOf(name) === series);
  const distinct = new Map(found.map((entry) => [JSON.stringify(entry), { ...NONE, ...entry[1] }]));
  return [...distinct.values()].reduce(add, NONE);
}
