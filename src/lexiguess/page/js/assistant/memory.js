// What the assistant remembers from one game to the next.

import { recall, remember } from "../core/storage.js";

/** @typedef {"used" | "refused"} Kind */
/** @typedef {Record<Kind, string[]>} Lists */
/** @typedef {{ lang: string, length: number }} Setup */

/** @type {Kind[]} */
export const KINDS = ["used", "refused"];

/**
 * @param {string} lang
 * @returns {Lists}
 */
const keptLists = (lang) => ({ used: [], refused: [], ...recall("leftOut")[lang] });

/**
 * The words left out of a position: this browser's for its language and length, and any that its address names.
 * @param {Lists & { setup: Setup }} position
 * @returns {Lists}
 */
export function leftOut(position) {
  const { lang, length } = position.setup;
  const kept = keptLists(lang);
  /** @param {Kind} kind */
  const words = (kind) =>
    [...new Set([...position[kind], ...kept[kind]])].filter((word) => [...word].length === length);
  return { used: words("used"), refused: words("refused") };
}

/**
 * A list is amended and never replaced, so that what another tab has added meanwhile stays.
 * @param {string} lang
 * @param {Kind} kind
 * @param {{ add?: string[], remove?: string[] }} change
 */
export function amendList(lang, kind, { add = [], remove = [] }) {
  if (!add.length && !remove.length) return;
  const lists = keptLists(lang);
  const words = new Set([...lists[kind], ...add]);
  for (const word of remove) words.delete(word);
  remember("leftOut", { [lang]: { ...lists, [kind]: [...words] } });
}

/** @returns {boolean} */
export const leavesOutSolved = () => recall("assistant").leaveOutSolved === true;

/** The answers of the position last shown. @type {{ lang?: string, words: string[] }} */
let solved = { words: [] };

/**
 * Follow the answers found, and leave them out from now on if the player wants that. One that stops being the answer
 * comes back, since its row was only mistaken.
 * @param {string} lang
 * @param {string[]} words
 * @param {{ sameGame: boolean }} options Whether the player came here by changing the position last shown.
 */
export function noteSolved(lang, words, { sameGame }) {
  const before = solved.words;
  if (sameGame && solved.lang === lang && leavesOutSolved()) {
    const add = words.filter((word) => !before.includes(word));
    amendList(lang, "used", { add, remove: before.filter((word) => !words.includes(word)) });
  }
  solved = { lang, words };
}

/**
 * Turn that on or off, beginning with the answers now shown.
 * @param {boolean} wanted
 */
export function setLeavesOutSolved(wanted) {
  remember("assistant", { leaveOutSolved: wanted });
  if (solved.lang) amendList(solved.lang, "used", { [wanted ? "add" : "remove"]: solved.words });
}

/** @param {Setup} setup */
const openerKey = ({ lang, length }) => `${lang}/${length}`;

/**
 * @param {Setup} setup
 * @returns {string | undefined}
 */
export const savedOpener = (setup) => recall("assistant").openers?.[openerKey(setup)];

/**
 * @param {Setup} setup
 * @param {string | undefined} word
 */
export function saveOpener(setup, word) {
  remember("assistant", { openers: { ...recall("assistant").openers, [openerKey(setup)]: word } });
}
