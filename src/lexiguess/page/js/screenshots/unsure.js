// The tiles of a screenshot that may have been misread, and their form in the address: unsure=1.3,0.2.1

/**
 * @import { Row } from "../wordle/rows.js"
 * @typedef {object} Unsure Each number counts from 0.
 * @property {number} row
 * @property {number} column
 * @property {number | null} board Whose colour is in doubt. Null if the letter is, which all boards share.
 */

/** @param {Unsure[]} tiles */
export const unsureParam = (tiles = []) =>
  tiles.map(({ row, column, board }) => [row, column, ...(board === null ? [] : [board])].join(".")).join(",");

/**
 * @param {URLSearchParams} params
 * @param {{ length: number, boards: number }} setup
 * @param {number} rowCount
 * @returns {Unsure[]}
 */
export function readUnsure(params, { length, boards }, rowCount) {
  const texts = (params.get("unsure") ?? "").split(",").filter((text) => /^\d+(\.\d+){1,2}$/.test(text));
  return texts
    .map((text) => text.split(".").map(Number))
    .map(([row, column, board = null]) => ({ row, column, board }))
    .filter(({ row, column, board }) => row < rowCount && column < length && (board ?? 0) < boards);
}

/**
 * The doubts that outlast a change to the rows. A new word settles those of its row, and a new colour that of its tile.
 * @param {Unsure[]} tiles
 * @param {Row[]} before
 * @param {Row[]} after
 * @returns {Unsure[]}
 */
export function stillUnsure(tiles, before, after) {
  const removed = after.length < before.length ? before.findIndex((row, at) => row.guess !== after[at]?.guess) : -1;
  return tiles.flatMap(({ row, column, board }) => {
    const moved = removed >= 0 && row > removed ? row - 1 : row;
    const [old, now] = [before[row], after[moved]];
    /** @param {Row} each */
    const shown = ({ guess, feedback }) => (board === null ? guess : feedback.split(",")[board]?.[column]);
    return row !== removed && now && shown(old) === shown(now) ? [{ row: moved, column, board }] : [];
  });
}
