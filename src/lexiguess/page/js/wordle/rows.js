// Rows as a player copies them in. Feedback is G, Y or - for each tile, and comma-separated for several boards.

import { range } from "../core/dom.js";
import { keyOf } from "../core/letters.js";

/** @typedef {{ guess: string, feedback: string }} Row After a paste, `guess` is empty until it is typed. */
/**
 * @typedef {object} Setup
 * @property {string} [game]
 * @property {string} lang
 * @property {number} length
 * @property {"fold" | "exact"} accents
 * @property {"normal" | "hard" | "ultra"} mode
 * @property {number} turns
 * @property {number} boards
 */

/** @type {Record<string, string>} */
const NEXT_COLOUR = { "-": "Y", Y: "G", G: "-" };

/** @param {string} colours */
export const allGreen = (colours) => /^G+$/.test(colours);

/**
 * The index of the row that solved a board, or -1.
 * @type {(rows: Row[], board: number) => number}
 */
export const solvingRow = (rows, board) => rows.findIndex(({ feedback }) => allGreen(feedback.split(",")[board]));

/**
 * Each board's answer, if it is known.
 * @type {(setup: { boards: number }, rows: Row[]) => (string | undefined)[]}
 */
export const solvedWords = ({ boards }, rows) =>
  range(0, boards - 1).map((board) => rows[solvingRow(rows, board)]?.guess);

/**
 * The rows whose words are known: after a paste, the others wait for theirs.
 * @param {Row[]} rows
 */
export function typedRows(rows) {
  const waiting = rows.findIndex((row) => !row.guess);
  return waiting < 0 ? rows : rows.slice(0, waiting);
}

/**
 * The row with one board's colours replaced.
 * @type {(row: Row, board: number, colours: string) => Row}
 */
export const recoloured = (row, board, colours) => ({
  ...row,
  feedback: row.feedback.split(",").with(board, colours).join(","),
});

/**
 * The row after a tap on one tile.
 * @type {(row: Row, board: number, place: number) => Row}
 */
export function tapped(row, board, place) {
  const colours = [...row.feedback.split(",")[board]];
  return recoloured(row, board, colours.with(place, NEXT_COLOUR[colours[place]]).join(""));
}

/**
 * Rows keep colours for every board, since a tap may unsolve one. The server takes none for a board already solved.
 * @type {(setup: { boards: number }, rows: Row[]) => Row[]}
 */
export function asPlayed({ boards }, rows) {
  if (boards === 1) return rows;
  const solvedAt = range(0, boards - 1).map((board) => solvingRow(rows, board));
  return rows.map((row, index) => {
    const parts = row.feedback.split(",");
    const shown = parts.map((colours, board) => (solvedAt[board] >= 0 && index > solvedAt[board] ? "" : colours));
    return { ...row, feedback: shown.join(",") };
  });
}

/**
 * The row with a grey run wherever a board has no colours.
 * @type {(setup: { length: number }, row: Row) => Row}
 */
export function padded({ length }, { guess, feedback }) {
  const parts = feedback.split(",").map((colours) => colours || "-".repeat(length));
  return { guess, feedback: parts.join(",") };
}

/**
 * The colours that a new row starts with: green where an earlier row has the same letter green, and else grey.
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
