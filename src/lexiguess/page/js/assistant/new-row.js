// The colours that a new row starts with.

import { keyOf } from "../core/letters.js";

/** @typedef {{ guess: string, feedback: string }} Row */

/**
 * The feedback, board by board: green where an earlier row has the same letter green, and else grey.
 * @param {{ lang: string, accents: string, boards: number }} setup
 * @param {Row[]} earlier
 * @param {string[]} letters
 */
export function startingColours(setup, earlier, letters) {
  /** A row is drawn with its accents, even if the keyboard has no keys for them. @param {string} letter */
  const key = (letter) => keyOf(letter, setup) ?? letter.normalize("NFD")[0];
  const rows = earlier.map(({ guess, feedback }) => ({ keys: [...guess].map(key), colours: feedback.split(",") }));
  /**
   * @param {number} board
   * @param {number} place
   */
  const wasGreen = (board, place) =>
    rows.some((row) => row.colours[board][place] === "G" && row.keys[place] === key(letters[place]));
  /** @param {number} board */
  const colours = (board) => letters.map((_, place) => (wasGreen(board, place) ? "G" : "-")).join("");
  return Array.from({ length: setup.boards }, (_, board) => colours(board)).join(",");
}
