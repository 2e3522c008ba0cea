// The assistant's boards, the lines under them, and the keys that type on them.

import { icon } from "../components/icons.js";
import { announce, toast } from "../components/notices.js";
import { tileMeaning } from "../components/tiles.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { readingRemarks } from "../screenshots/remarks.js";
import { boards, describeRow, showFirstLetter } from "../wordle/boards.js";
import { guessEntry } from "../wordle/entry.js";
import { asPlayed, solvedWords, startingColours, typedRows } from "../wordle/rows.js";
import { cluesButton } from "./clues.js";
import { editClues, editRow } from "./dialogs.js";
import { dock } from "./dock.js";
import {
  awaitsWords,
  hasBegun,
  hasWholeWord,
  isFinished,
  needsFirstLetter,
  newestRow,
  settledLetter,
} from "./position.js";

/**
 * @import { Context } from "./panel.js"
 * @import { Posture } from "./posture.js"
 * @import { Action, State } from "./state.js"
 * @typedef {{ captions?: string[], conflicts?: number[], conflictBoard?: number }} Marks What a reply says of the boards.
 */

// The keys that colour the first tile, the second, and so on, as they lie along the top of a keyboard.
const TILE_KEYS = [..."1234567890-"];

/** Whether the last row still has the colours that it started with. @param {State} state */
function awaitsColours({ setup, rows }) {
  const last = rows.at(-1);
  return last !== undefined && last.feedback === startingColours(setup, rows.slice(0, -1), [...last.guess]);
}

/** @param {Context} context */
function promptFor({ state, help }) {
  const isFirst = !hasBegun(state) && !help.coached && !needsFirstLetter(state);
  const step = awaitsWords(state) ? "words" : hasWholeWord(state) ? "colour" : isFirst && "type";
  return step ? t(`assistant.prompt.${step}`) : "";
}

/**
 * @param {ReturnType<typeof import("../components/controls.js").frame>} view
 * @param {() => Context} context
 * @param {object} options
 * @param {AbortSignal} options.signal
 * @param {(isFolded: boolean) => void} options.onFold
 * @param {() => void} options.onRowDone Enter was pressed with nothing typed.
 * @param {() => void} options.onScreenshot
 */
export function stage(view, context, { signal, onFold, onRowDone, onScreenshot }) {
  const {
    send,
    state: { setup },
  } = context();
  const enter = () => send({ type: "enter" });
  /** @param {number} board */
  const solve = (board) => send({ type: "solve", board });
  /** @type {(row: number, board: number, place: number) => void} */
  const tap = (row, board, place) => send({ type: "tap", row, board, place });

  /** @param {string[]} letters */
  function typed(letters) {
    const { state } = context();
    if (letters.join("") === state.typed) return;
    if (isFinished(state)) toast(t("assistant.already_solved"));
    send({ type: "type", word: letters.join("") });
  }

  /**
   * A digit colours a tile of the newest whole word, on the board that has the focus or else the first unsolved.
   * @param {string} key
   */
  function tileKey(key) {
    const { state } = context();
    const [place, row] = [TILE_KEYS.indexOf(key), newestRow(state)];
    if (place < 0 || place >= setup.length || row < 0) return false;
    const focused = [...board.element.children].findIndex((child) => child.contains(document.activeElement));
    const unsolved = solvedWords(setup, state.rows.slice(0, row)).indexOf(undefined);
    tap(row, Math.max(0, focused < 0 ? unsolved : focused), place);
    return true;
  }

  const first = () => settledLetter(context().state);
  const entry = guessEntry(setup, {
    signal,
    onChange: typed,
    onWord: enter,
    onEmpty: onRowDone,
    onKey: tileKey,
    first,
  });
  const board = boards(setup, {
    onTile: tap,
    onEdit: (/** @type {number} */ row) => editRow(row, context()),
    // A tap on the empty row brings our keyboard out, and if that is out, the phone's own.
    onType: () => (entry.keys.element.checkVisibility() ? entry.focus() : onFold(false)),
    onSolve: solve,
  });
  const drawDock = dock(view, entry.keys.element, { onFold, onEnter: enter, onAnswer: () => solve(0) });
  const [prompt, cluesLine] = [h("p.prompt"), h("div.clues-line")];
  const remarks = readingRemarks(() => send({ type: "checked" }));
  fill(view.stage, board.element, remarks.element, prompt, cluesLine);

  /** @type {(posture: Posture, marks: Marks) => void} */
  function draw({ isFolded, isColouring }, marks) {
    const now = context();
    const { state } = now;
    const { rows, unsure } = state;
    const [draft, canType, canEnter] = [[...state.typed], !isFinished(state), hasWholeWord(state)];
    const canSolve = canType && !awaitsWords(state) && (canEnter || isColouring || awaitsColours(state));
    // Setting the letters that are already there would cut short a phone keyboard's composition.
    if (entry.letters().join("") !== state.typed) entry.set(state.typed);
    board.update({
      rows,
      draft: canType ? draft : null,
      draftColours: startingColours(setup, typedRows(rows), draft),
      turns: setup.turns,
      canSolve,
      unsure,
      ...(isColouring ? { captions: marks.captions } : marks),
    });
    showFirstLetter(board.element, settledLetter(state));
    prompt.textContent = promptFor(now);
    const screenshot = h(
      "button.chip",
      { type: "button", onclick: onScreenshot },
      icon("image"),
      t("screenshot.short"),
    );
    fill(
      cluesLine,
      !hasBegun(state) && screenshot,
      cluesButton(state, () => editClues(context())),
    );
    remarks.draw(rows, unsure);
    drawDock({ folded: isFolded, canType, canEnter, canAnswer: canSolve && setup.boards === 1 });
  }

  /**
   * Once an action is drawn: what a screen reader hears of it, and where the focus and the scroll go.
   * @type {(action: Action, before: State) => void}
   */
  function follow(action, before) {
    const { state } = context();
    const { length: count } = typedRows(before.rows);
    if (typedRows(state.rows).length > count) announce(describeRow(asPlayed(setup, state.rows)[count], setup));
    if (action.type === "tap" && state.rows[action.row] && !board.element.contains(document.activeElement)) {
      const { guess, feedback } = state.rows[action.row];
      const meaning = tileMeaning(guess, feedback.split(",")[action.board], action.place, setup);
      announce(`${[...guess][action.place]} ${meaning}`);
    }
    if (action.type === "take") announce(`${action.word}. ${t("assistant.prompt.colour")}`);
    if (action.type === "take" || action.type === "newGame") entry.ready();
    if (action.type === "newGame") view.scroller.scrollTo(0, 0);
    if (action.type === "enter") board.showCurrent();
    // Room for the advice is made now, and not while the tiles are being tapped.
    const isTyping = action.type === "type" || action.type === "take";
    if (isTyping && state.typed) board.showCurrent({ withMargin: hasWholeWord(state) });
  }

  return { board, entry, draw, follow };
}
