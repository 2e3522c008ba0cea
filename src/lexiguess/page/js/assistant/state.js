// What the assistant knows, and what each action does to it.

import { queryOf } from "../core/router.js";
import { stillUnsure } from "../screenshots/unsure.js";
import {
  isAmong,
  LIST_NAMES,
  withAnswers,
  withEntries,
  withLists,
  withoutAnswers,
  withoutWord,
} from "../wordle/past-answers.js";
import { refusedWords, withRefused } from "../wordle/refused.js";
import { padded, recoloured, startingColours, tapped, typedRows } from "../wordle/rows.js";
import { positionParams, readPosition } from "./address.js";
import { answersOf, hasBegun, hasWholeWord, isFinished, newestRow, typedLetter } from "./position.js";

/**
 * @import { Unsure } from "../screenshots/unsure.js"
 * @import { Lists } from "../wordle/past-answers.js"
 * @import { Row, Setup } from "../wordle/rows.js"
 * @import { Clues, Position } from "./position.js"
 */

/** @typedef {{ query: string, day: string }} Unfinished A position, and the day on which it was last changed. */
/** @typedef {Position & { stored: Lists & { position: { assistant?: Unfinished } } }} State */
/**
 * `take` puts a whole word on the board, `answer` says that it won, and `solve` says so of the newest word. `open` is a
 * game that was pasted or read from a screenshot. `prefer` follows the player's own choice of help.
 * @typedef {{ type: "type" | "take" | "answer" | "refuse" | "markPast" | "unmarkPast", word: string }
 *   | { type: "enter" | "checked" | "newGame" }
 *   | { type: "tap", row: number, board: number, place: number }
 *   | { type: "recolour", row: number, board: number, colours: string }
 *   | { type: "solve", board: number }
 *   | { type: "editRow", row: number, word: string }
 *   | { type: "removeRow", row: number }
 *   | { type: "setClues", clues: Clues }
 *   | { type: "setSetup", setup: Setup }
 *   | { type: "open", setup: Setup, rows: Row[], unsure?: Unsure[], date?: string }
 *   | { type: "bringBack" | "setRefused", words: string[] }
 *   | { type: "addPast", entries: string[] }
 *   | { type: "clearPast", list: string }
 *   | { type: "prefer", name: "coached" | "strategy" }} Action
 */
/** @typedef {Action & { today: string }} Dated */

const EMPTY_BOARD = { rows: [], unsure: [], clues: {}, typed: "", date: undefined };

/** @type {(state: State, rows: Row[]) => State} */
const withRows = (state, rows) => ({ ...state, rows, unsure: stillUnsure(state.unsure, state.rows, rows) });

/**
 * Change a row. If it has no word yet, the typed word makes it, with the colours of a paste if there are any.
 * @type {(state: State, index: number, change: (row: Row) => Row) => State}
 */
function withRow(state, index, change) {
  const { setup, rows, typed } = state;
  if (rows[index]?.guess) return withRows(state, rows.with(index, change(rows[index])));
  if (!hasWholeWord(state) || index !== newestRow(state)) return state;
  const feedback = rows[index]?.feedback ?? startingColours(setup, typedRows(rows), [...typed]);
  return { ...withRows(state, rows.toSpliced(index, 1, change({ guess: typed, feedback }))), typed: "" };
}

/** @type {(state: State, word: string) => State} */
const withTyped = (state, word) => (isFinished(state) ? state : { ...state, typed: word });

/** @type {(state: State, board: number) => State} */
const solved = (state, board) =>
  withRow(state, newestRow(state), (row) => recoloured(row, board, "G".repeat(state.setup.length)));

/**
 * An empty board for these settings. The words that an address rules out stay with their language and length.
 * @type {(state: State, setup: Setup) => State}
 */
function emptyFor(state, setup) {
  const isAlike = setup.lang === state.setup.lang && setup.length === state.setup.length;
  return { ...state, ...EMPTY_BOARD, ...(!isAlike && { used: [], refused: [] }), setup };
}

/**
 * New settings keep the rows and clues as long as those still fit the board.
 * @type {(state: State, setup: Setup) => State}
 */
function withSetup(state, setup) {
  /** @param {keyof Setup} name */
  const isSame = (name) => setup[name] === state.setup[name];
  const { rows, unsure, clues, date } = state;
  const fits = isSame("length") && isSame("boards") && (isSame("lang") || !typedRows(rows).length);
  return { ...emptyFor(state, setup), ...(fits && { rows, unsure, date, clues: isSame("lang") ? clues : {} }) };
}

/**
 * A refused word leaves the board too, all but a first letter that the game gave.
 * @type {(state: State, word: string) => State}
 */
function refusing(state, word) {
  const typed = isAmong(state.setup, [word])(state.typed) ? (typedLetter(state) ?? "") : state.typed;
  return { ...state, typed, stored: withRefused(state.stored, state.setup, { add: [word] }) };
}

/** @type {(state: State, words: string[]) => State} */
function bringingBack(state, words) {
  const isBack = isAmong(state.setup, words);
  const [used, refused] = [state.used, state.refused].map((list) => list.filter((word) => !isBack(word)));
  return { ...state, used, refused, stored: withRefused(state.stored, state.setup, { remove: words }) };
}

/** @type {(state: State, action: Action) => State} */
function acted(state, action) {
  const { setup, rows, stored } = state;
  switch (action.type) {
    case "type":
    case "take":
      return withTyped(state, action.word);
    case "enter":
      return withRow(state, newestRow(state), (row) => row);
    case "tap":
      return withRow(state, action.row, (row) => tapped(row, action.board, action.place));
    case "recolour":
      return withRow(state, action.row, (row) => recoloured(row, action.board, action.colours));
    case "solve":
      return solved(state, action.board);
    case "answer":
      return solved(withTyped(state, action.word), 0);
    case "editRow":
      return withRow(state, action.row, (row) => ({ ...row, guess: action.word }));
    case "removeRow":
      return withRows(state, rows.toSpliced(action.row, 1));
    case "checked":
      return { ...state, unsure: [] };
    case "setClues":
      return { ...state, clues: action.clues };
    case "newGame":
      return emptyFor(state, setup);
    case "setSetup":
      return withSetup(state, action.setup);
    case "open": {
      const opened = action.rows.map((row) => padded(action.setup, row));
      return { ...emptyFor(state, action.setup), rows: opened, unsure: action.unsure ?? [], date: action.date };
    }
    case "refuse":
      return refusing(state, action.word);
    case "bringBack":
      return bringingBack(state, action.words);
    case "setRefused": {
      const [kept, linked] = [new Set(action.words), new Set(state.refused)];
      const remove = refusedWords(stored, setup).filter((word) => !kept.has(word));
      const add = action.words.filter((word) => !linked.has(word));
      const refused = state.refused.filter((word) => kept.has(word));
      return { ...state, refused, stored: withRefused(stored, setup, { add, remove }) };
    }
    case "markPast":
      return { ...state, stored: withEntries(stored, setup, [action.word]) };
    case "unmarkPast":
      return { ...state, stored: withoutWord(stored, setup, action.word) };
    case "addPast":
      return { ...state, stored: withEntries(stored, setup, action.entries) };
    case "clearPast":
      return { ...state, stored: withLists(stored, [action.list], () => []) };
    case "prefer":
      return { ...state, linked: { ...state.linked, [action.name]: undefined } };
  }
}

/**
 * An answer that is found becomes a past answer. One that a correction takes back was only a mistaken row.
 * @type {(before: State, after: State, action: Dated) => State["stored"]}
 */
function notingAnswers(before, after, { type, today }) {
  if (type === "setSetup") return after.stored;
  const was = type === "open" || type === "newGame" ? [] : answersOf(before);
  const [now, day] = [answersOf(after), after.date ?? today];
  const [lost, found] = [was.filter((word) => !now.includes(word)), now.filter((word) => !was.includes(word))];
  const stored = lost.length ? withoutAnswers(after.stored, after.setup, lost, day) : after.stored;
  return found.length ? withAnswers(stored, after.setup, found, day) : stored;
}

/** @param {Position} position */
const unfinishedQuery = (position) =>
  hasBegun(position) && !isFinished(position) && queryOf(positionParams({ ...position, typed: "" }));

/** @type {(state: State, action: Dated) => State} */
function next(state, action) {
  const after = acted(state, action);
  const stored = notingAnswers(state, after, action);
  const query = unfinishedQuery(after);
  const isMoved = query !== unfinishedQuery(state) || action.type === "setSetup";
  const position = { ...stored.position, assistant: query ? { query, day: action.today } : undefined };
  return { ...after, typed: isFinished(after) ? "" : after.typed, stored: isMoved ? { ...stored, position } : stored };
}

/** @type {import("../core/store.js").Section<State, Dated>} */
export const assistant = {
  path: "assistant",
  names: [...LIST_NAMES, "position"],
  read(params, stored) {
    const position = readPosition(params);
    return { ...position, typed: isFinished(position) ? "" : position.typed, stored };
  },
  params: positionParams,
  next,
  // Typing a word is one step, however many letters it has.
  isStep: (_, { type }, previous) => type !== "prefer" && !(type === "type" && previous?.type === "type"),
};
