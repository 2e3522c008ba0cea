// What a screenshot left in doubt, and its form in the address: unsure=cut,1.3,0.2.1

/**
 * @import { Row } from "../wordle/rows.js"
 * @typedef {object} Unsure Each number counts from 0.
 * @property {number} row
 * @property {number} column
 * @property {number | null} board Whose colour is in doubt. Null if the letter is, which all boards share.
 */

/** The doubt about rows that are out of sight. It is on no tile of the board. @type {Unsure} */
export const CUT = { row: -1, column: -1, board: null };

/** @param {Unsure} doubt */
export const isTile = ({ row }) => row !== CUT.row;

/** @param {Unsure} tile */
const tileParam = ({ row, column, board }) => [row, column, ...(board === null ? [] : [board])].join(".");

/** @param {Unsure[]} doubts */
export const unsureParam = (doubts = []) => doubts.map((doubt) => (isTile(doubt) ? tileParam(doubt) : "cut")).join(",");

/**
 * @param {URLSearchParams} params
 * @param {{ length: number, boards: number }} setup
 * @param {number} rowCount
 * @returns {Unsure[]}
 */
export function readUnsure(params, { length, boards }, rowCount) {
  const texts = (params.get("unsure") ?? "").split(",");
  const tiles = texts
    .filter((text) => /^\d+(\.\d+){1,2}$/.test(text))
    .map((text) => text.split(".").map(Number))
    .map(([row, column, board = null]) => ({ row, column, board }))
    .filter(({ row, column, board }) => row < rowCount && column < length && (board ?? 0) < boards);
  return texts.includes("cut") && rowCount > 0 ? [CUT, ...tiles] : tiles;
}

/**
 * The doubts that outlast a change to the rows. A new word settles those of its row, a new colour that of its tile, and
 * a new row that of a cut board.
 * @param {Unsure[]} doubts
 * @param {Row[]} before
 * @param {Row[]} after
 * @returns {Unsure[]}
 */
export function stillUnsure(doubts, before, after) {
  const removed = after.length < before.length ? before.findIndex((row, at) => row.guess !== after[at]?.guess) : -1;
  return doubts.flatMap(({ row, column, board }) => {
    if (row === CUT.row) return after.length > 0 && after.length <= before.length ? [CUT] : [];
    const moved = removed >= 0 && row > removed ? row - 1 : row;
    const [old, now] = [before[row], after[moved]];
    /** @param {Row} each */
    const shown = ({ guess, feedback }) => (board === null ? guess : feedback.split(",")[board]?.[column]);
    return row !== removed && now && shown(old) === shown(now) ? [{ row: moved, column, board }] : [];
  });
}
