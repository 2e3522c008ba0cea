// The player's lists of past answers, one for each named game or language. Each function gives new data, for a store.
//
// An entry is as the API takes it: "CIGAR", "2021-06-19 CIGAR", "2024-03 ERUPT" or "#12 CIGAR".

import { keyboardOf } from "../core/letters.js";
import { DAY_MS } from "../core/today.js";
import { namedGame } from "./setup.js";

/**
 * @typedef {object} Lists
 * @property {Record<string, string[]>} pastAnswers By the game's name, else the language.
 * @property {Record<string, { refused?: string[], used?: string[] }>} leftOut By the language.
 */
/** @typedef {{ lang: string, game?: string }} Setup */

/** The entries of storage that hold the lists, for a section's `names`. */
export const LIST_NAMES = ["pastAnswers", "leftOut"];

/** In one request, as in _base/caps.py. */
export const MOST_ENTRIES = 20_000;

// A game is often reviewed some days after it was solved. Adding its answer twice would look like a repeat.
const SAME_PUZZLE_DAYS = 7;

/** @param {string} entry */
export const wordOf = (entry) => entry.slice(entry.lastIndexOf(" ") + 1);

/**
 * An entry's day, or "" if it names none.
 * @param {string} entry
 */
export const dayOf = (entry) => /^\d{4}-\d\d-\d\d/.exec(entry)?.[0] ?? "";

/**
 * Whether a word is one of these, once accents are folded.
 * @param {Setup} setup
 * @param {string[]} words
 * @returns {(word: string) => boolean}
 */
export function isAmong({ lang }, words) {
  const { folds } = keyboardOf({ lang });
  /** @param {string} word */
  const folded = (word) => [...word].map((letter) => folds[letter] ?? letter).join("");
  const keys = new Set(words.map(folded));
  return (word) => keys.has(folded(word));
}

/**
 * Earlier releases kept past answers among the words left out, as `used`, and an imported backup may bring more at any
 * time. So every function here starts with this migration, and the next change to a list stores its result.
 * @template {Lists} Stored
 * @param {Stored} stored
 * @returns {Stored}
 */
function migrated(stored) {
  const [pastAnswers, leftOut] = [{ ...stored.pastAnswers }, { ...stored.leftOut }];
  for (const [lang, { used, ...rest }] of Object.entries(leftOut)) {
    if (used?.length) pastAnswers[lang] = [...new Set([...used, ...(pastAnswers[lang] ?? [])])];
    leftOut[lang] = rest;
  }
  return { ...stored, pastAnswers, leftOut };
}

/**
 * The lists that a game uses: that of its language, and last its own. Absurdle's host has no past answers.
 * @param {Setup} setup
 */
export const listNames = ({ lang, game }) => (namedGame(game)?.absurdle ? [] : game ? [lang, game] : [lang]);

/** @type {(stored: Lists, name: string) => string[]} */
export const entriesIn = (stored, name) => migrated(stored).pastAnswers[name] ?? [];

/** @type {(stored: Lists, setup: Setup) => string[]} */
export const pastEntries = (stored, setup) => listNames(setup).flatMap((name) => entriesIn(stored, name));

/**
 * @template {Lists} Stored
 * @param {Stored} stored
 * @param {string[]} names Of the lists to change.
 * @param {(entries: string[]) => string[]} change It only adds or only removes.
 * @returns {Stored}
 */
export function withLists(stored, names, change) {
  return names.reduce((before, name) => {
    const entries = entriesIn(before, name);
    const [after, changed] = [migrated(before), change(entries)];
    if (changed.length === entries.length) return before;
    return { ...after, pastAnswers: { ...after.pastAnswers, [name]: changed } };
  }, stored);
}

/** @type {<Stored extends Lists>(stored: Stored, setup: Setup, entries: string[]) => Stored} */
export const withEntries = (stored, setup, entries) =>
  withLists(stored, listNames(setup).slice(-1), (old) => [...new Set([...old, ...entries])]);

/** @type {<Stored extends Lists>(stored: Stored, setup: Setup, word: string) => Stored} */
export function withoutWord(stored, setup, word) {
  const isIt = isAmong(setup, [word]);
  return withLists(stored, listNames(setup), (entries) => entries.filter((entry) => !isIt(wordOf(entry))));
}

/** @type {(day: string) => (entry: string) => boolean} */
const isNear = (day) => (entry) => Math.abs(Date.parse(dayOf(entry)) - Date.parse(day)) <= SAME_PUZZLE_DAYS * DAY_MS;

/**
 * The day of a game that names none: that on which the list lately has its answer, else today.
 * @type {(stored: Lists, setup: Setup, words: string[], today: string) => string}
 */
export function likelyDay(stored, setup, words, today) {
  const isAnswer = isAmong(setup, words);
  const days = pastEntries(stored, setup)
    .filter(isNear(today))
    .filter((entry) => isAnswer(wordOf(entry)))
    .map(dayOf);
  return (
    days
      .filter((day) => day <= today)
      .sort()
      .at(-1) ?? today
  );
}

/**
 * With the answers of a game that the player has solved or reviewed. `day` is the puzzle's, as YYYY-MM-DD.
 * @type {<Stored extends Lists>(stored: Stored, setup: Setup, words: string[], day: string) => Stored}
 */
export function withAnswers(stored, setup, words, day) {
  const isKnown = isAmong(setup, pastEntries(stored, setup).filter(isNear(day)).map(wordOf));
  const entries = words.filter((word) => !isKnown(word)).map((word) => `${day} ${word}`);
  return withEntries(stored, setup, entries);
}

/**
 * Without what `withAnswers` added, for a game that turns out to have had other answers.
 * @type {<Stored extends Lists>(stored: Stored, setup: Setup, words: string[], day: string) => Stored}
 */
export function withoutAnswers(stored, setup, words, day) {
  const isAnswer = isAmong(setup, words);
  /** @param {string} entry */
  const isOne = (entry) => dayOf(entry) === day && isAnswer(wordOf(entry));
  return withLists(stored, listNames(setup).slice(-1), (entries) => entries.filter((entry) => !isOne(entry)));
}
