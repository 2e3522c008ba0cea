// The keys of a game, and what typing gives. The server says both, from the language's description.

import { catalogue, lexiconOf } from "./catalogue.js";

/**
 * As words/keyboard.py describes it.
 * @typedef {object} Keyboard
 * @property {string[]} rows
 * @property {string[]} layout
 * @property {Record<string, string>} typed
 * @property {Record<string, string>} folds
 * @property {boolean} right_to_left
 */

/** @typedef {{ lang?: string, accents?: string, game?: string, keyboard?: Keyboard }} Setup */

/** @type {Keyboard} For a saved game whose language is no longer served. */
const NO_KEYS = { rows: [], layout: [], typed: {}, folds: {}, right_to_left: false };

/** @param {string} letters */
const letterCodes = (letters) => [...letters].map((letter) => `Key${letter}`);

/** The three rows of a physical keyboard, as `KeyboardEvent.code` names their places. */
const PLACES = [
  [...letterCodes("QWERTYUIOP"), "BracketLeft", "BracketRight"],
  [...letterCodes("ASDFGHJKL"), "Semicolon", "Quote", "Backslash"],
  [...letterCodes("ZXCVBNM"), "Comma", "Period", "Slash"],
];

/**
 * A saved game brings its own if its language's letters have changed since it began.
 * @param {Setup} setup
 * @returns {Keyboard}
 */
export function keyboardOf({ lang, accents = "fold", game, keyboard }) {
  const offer = /** @type {{ game_keyboards?: Record<string, Keyboard> }} */ (catalogue);
  const named = game && Object.hasOwn(offer.game_keyboards ?? {}, game) ? offer.game_keyboards?.[game] : undefined;
  return keyboard ?? named ?? lexiconOf(lang)?.keyboards[accents] ?? NO_KEYS;
}

/** @param {Setup} setup */
export const directionOf = (setup) => (keyboardOf(setup).right_to_left ? "rtl" : "ltr");

/**
 * The letters of a text in upper case, one for each tile. A dead key's pending accent is not a letter.
 * @param {string} text
 * @param {Setup} setup
 */
export function toLetters(text, setup = {}) {
  const { typed } = keyboardOf(setup);
  /** @param {string} letter */
  function tiles(letter) {
    const capital = typed[letter] ?? (letter === "ß" ? "ẞ" : letter.toUpperCase());
    if (letter in typed || [...capital].length === 1) return [...(typed[capital] ?? capital)];
    return [letter];
  }
  return (text.normalize("NFC").match(/[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{Mc}]/gu) ?? []).flatMap(tiles);
}

/**
 * The key that a tile's letter counts as, such as A for Ã, if the keyboard has one.
 * @param {string} letter
 * @param {Setup} setup
 */
export function keyOf(letter, setup) {
  const { rows, folds } = keyboardOf(setup);
  const key = folds[letter] ?? letter;
  return rows.some((row) => [...row].includes(key)) ? key : undefined;
}

/**
 * The letter that the language's own layout has where a key was pressed, for a player whose keyboard is set to
 * another: in Russian, Q gives Й, and in German, the semicolon gives Ö. A key that the game has stays itself.
 * @param {KeyboardEvent} event
 * @param {Setup} setup
 */
export function letterAtPlace({ key, code }, setup) {
  if (!/^[!-~]$/.test(key) || toLetters(key, setup).some((letter) => keyOf(letter, setup))) return undefined;
  const { layout } = keyboardOf(setup);
  const letter = PLACES.map((codes, row) => [...(layout[row] ?? "")][codes.indexOf(code)]).find(Boolean);
  return letter && letter > "~" ? letter : undefined;
}
