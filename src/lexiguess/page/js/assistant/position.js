// The assistant's position: what the player has entered, and what follows from it.

import { range } from "../core/dom.js";
import { keyOf, toLetters } from "../core/letters.js";
import { solvedWords, typedRows } from "../wordle/rows.js";
import { namedGame } from "../wordle/setup.js";

/**
 * @import { Unsure } from "../screenshots/unsure.js"
 * @import { Row, Setup } from "../wordle/rows.js"
 */

/** @typedef {{ pattern?: string, has?: string, lacks?: string }} Clues Only those that say something are present. */
/**
 * @typedef {object} Position
 * @property {Setup} setup
 * @property {Row[]} rows
 * @property {Unsure[]} unsure The tiles that a screenshot left in doubt.
 * @property {Clues} clues
 * @property {string} typed The letters of the word being typed.
 * @property {string} [date] The puzzle's day, if a pasted result told it. Otherwise it is today.
 * @property {string[]} used Words that the address rules out, for this position alone.
 * @property {string[]} refused Likewise.
 * @property {{ coached?: boolean, strategy?: string }} linked The help that a link asks for, over the player's own.
 */

export const MOST_CLUE_LETTERS = 60;

/**
 * Clues in the form that the address and the server take, from any texts.
 * @param {Setup} setup
 * @param {Record<string, string | undefined>} texts
 * @returns {Clues}
 */
export function readClues(setup, { pattern = "", has = "", lacks = "" }) {
  const { length, boards } = setup;
  if (boards > 1) return {};
  /** @param {string} text */
  const letters = (text) => toLetters(text, setup).slice(0, MOST_CLUE_LETTERS).join("");
  const typed = [...pattern.normalize("NFC")].flatMap((symbol) => [...(letters(symbol) || "_")]);
  const places = range(0, length - 1).map((place) => typed[place] ?? "_");
  const clues = { pattern: letters(places.join("")) && places.join(""), has: letters(has), lacks: letters(lacks) };
  return Object.fromEntries(Object.entries(clues).filter(([, text]) => text));
}

/** @param {Clues} clues */
export const hasClues = (clues) => Object.keys(clues).length > 0;

/** @param {Position} position */
export const hasBegun = ({ rows, clues }) => rows.length > 0 || hasClues(clues);

/** The answers found so far. @param {Position} position */
export const answersOf = ({ setup, rows }) => solvedWords(setup, rows).flatMap((word) => word || []);

/** @param {Position} position */
export const isFinished = (position) => answersOf(position).length === position.setup.boards;

/** @param {Position} position */
export const hasWholeWord = ({ setup, typed }) => [...typed].length === setup.length;

/** Whether pasted colours still lack their words. @param {Position} position */
export const awaitsWords = ({ rows }) => typedRows(rows).length < rows.length;

/**
 * The row that colours go to: the word being typed once it is whole, else the last one entered, else -1.
 * @param {Position} position
 */
export const newestRow = (position) => typedRows(position.rows).length - (hasWholeWord(position) ? 0 : 1);

/**
 * In a game that gives the first letter, the player tells it in a pattern, with the first row, or by typing it.
 * @param {Position} position
 * @param {(string | undefined)[]} texts
 */
function firstKey({ setup }, ...texts) {
  if (!namedGame(setup.game)?.gives_first) return undefined;
  const letter = texts.map((text) => /^\p{L}/u.exec(text ?? "")?.[0]).find(Boolean);
  return letter && (keyOf(letter, setup) ?? letter);
}

/** The first letter, once typing cannot change it. @param {Position} position */
export const settledLetter = (position) => firstKey(position, position.clues.pattern, position.rows[0]?.guess);

/** The first letter, while it has only been typed. @param {Position} position */
export const typedLetter = (position) => (settledLetter(position) ? undefined : firstKey(position, position.typed));

/** @param {Position} position */
export const needsFirstLetter = (position) =>
  Boolean(namedGame(position.setup.game)?.gives_first) && !settledLetter(position) && !typedLetter(position);
