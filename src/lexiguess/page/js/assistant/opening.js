// Going from one game in the assistant to another.

import { navigate } from "../core/router.js";
import { remember } from "../core/storage.js";
import { positionParams, typedRows } from "./position.js";

/** @typedef {{ lang: string, length: number, boards: number }} Setup */
/** @typedef {import("./new-row.js").Row} Row */
/** @typedef {Partial<import("./memory.js").Lists> & { setup?: Setup, coached?: boolean, strategy?: string }} Before */

/**
 * Open a game with the same kind of help as before. The words that an address leaves out stay with their language.
 * @param {Before} before
 * @param {Setup} setup
 * @param {Row[]} rows
 * @param {import("./clues.js").Clues} clues
 */
export function openGame({ setup: earlier, coached, strategy, used, refused }, setup, rows = [], clues = {}) {
  remember("assistant", { setup });
  remember("preferences", { lang: setup.lang });
  const lists = earlier?.lang === setup.lang ? { used, refused } : { used: [], refused: [] };
  navigate("assistant", positionParams({ setup, rows, clues, typed: "", coached, strategy, ...lists }));
}

/**
 * New settings keep the rows and clues as long as those still fit the board.
 * @param {Before & { setup: Setup, rows: Row[], clues: import("./clues.js").Clues }} position
 * @param {Setup} setup
 */
export function changeSetup(position, setup) {
  /** @param {keyof Setup} name */
  const same = (name) => setup[name] === position.setup[name];
  const onlyColours = !typedRows(position.rows).length;
  const fits = same("length") && same("boards") && (same("lang") || onlyColours);
  openGame(position, setup, fits ? position.rows : [], fits && same("lang") ? position.clues : {});
}
