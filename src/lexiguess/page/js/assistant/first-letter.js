// Games that give the first letter. The player tells it by typing it, in a pattern, or with the first row.

import { choice } from "../components/controls.js";
import { h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { keyOf } from "../core/letters.js";
import { namedGame } from "../wordle/setup.js";

/**
 * @typedef {object} Position
 * @property {{ lang: string, length: number, game?: string }} setup
 * @property {{ guess: string }[]} rows
 * @property {import("./clues.js").Clues} clues
 * @property {string} typed
 */

/**
 * @param {Position} position
 * @param {(string | undefined)[]} texts
 */
function firstKey({ setup }, ...texts) {
  if (!namedGame(setup.game)?.gives_first) return undefined;
  const letter = texts.map((text) => /^\p{L}/u.exec(text ?? "")?.[0]).find(Boolean);
  return letter && (keyOf(letter, setup) ?? letter);
}

/**
 * The letter that typing cannot change.
 * @param {Position} position
 */
export const settledLetter = (position) => firstKey(position, position.clues.pattern, position.rows[0]?.guess);

/** @param {Position} position */
export const firstLetter = (position) => settledLetter(position) ?? firstKey(position, position.typed);

/** @param {Position} position */
export const needsFirstLetter = (position) =>
  Boolean(namedGame(position.setup.game)?.gives_first) && !firstLetter(position);

/**
 * The pattern that tells the server a letter which has only been typed.
 * @param {Position} position
 */
export function firstLetterClue(position) {
  const letter = !settledLetter(position) && firstLetter(position);
  const pattern = position.clues.pattern ?? "_".repeat(position.setup.length);
  return letter ? { pattern: letter + pattern.slice(1) } : {};
}

/**
 * What stands in the place of advice until the letter is known. The length is here, since it changes each day.
 * @param {Position} position
 * @param {(length: number) => void} onLength
 */
export function firstLetterCard({ setup }, onLength) {
  const { title, lengths } = namedGame(setup.game);
  const options = lengths.map((/** @type {number} */ length) => [length, number(length)]);
  return h(
    "section.stack.first-letter",
    {},
    h("p", {}, t("assistant.first_letter", { game: title })),
    choice(t("wordle.setting.length"), options, setup.length, onLength),
  );
}
