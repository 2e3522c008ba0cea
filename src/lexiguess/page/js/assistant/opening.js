// Going from one game in the assistant to another.

import { navigate } from "../core/router.js";
import { remember } from "../core/storage.js";
import { positionParams, typedRows } from "./position.js";

/** @typedef {{ lang: string, length: number, boards: number }} Setup */
/**
 * @typedef {object} Board
 * @property {import("../wordle/rows.js").Row[]} rows
 * @property {import("../screenshots/unsure.js").Unsure[]} unsure
 * @property {import("./clues.js").Clues} clues
 */
/** @typedef {Partial<import("./memory.js").Lists> & { setup?: Setup, coached?: boolean, strategy?: string }} Before */

/**
 * Open a game with the same kind of help as before. The words that an address leaves out stay with their language.
 * @param {Before} before
 * @param {Setup} setup
 * @param {Partial<Board>} board
 */
export function openGame({ setup: earlier, coached, strategy, used, refused }, setup, board = {}) {
  const { rows = [], unsure = [], clues = {} } = board;
  remember("assistant", { setup });
  remember("preferences", { lang: setup.lang });
  const lists = earlier?.lang === setup.lang ? { used, refused } : { used: [], refused: [] };
  navigate("assistant", positionParams({ setup, rows, unsure, clues, typed: "", coached, strategy, ...lists }));
}

/**
 * New settings keep the rows and clues as long as those still fit the board.
 * @param {Before & Board & { setup: Setup }} position
 * @param {Setup} setup
 */
export function changeSetup(position, setup) {
  /** @param {keyof Setup} name */
  const same = (name) => setup[name] === position.setup[name];
  const onlyColours = !typedRows(position.rows).length;
  const fits = same("length") && same("boards") && (same("lang") || onlyColours);
  openGame(position, setup, fits ? { ...position, clues: same("lang") ? position.clues : {} } : {});
}
