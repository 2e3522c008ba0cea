// A game under review, its form in the address, and what each action does to it.
// #/review?guesses=CRANE,SLATE&secret=SLATE is a review, and with `edit`, or anything missing, the form that asks for it.
// The address that we write for a review has `hidden` in place of those two.

import { toLetters } from "../core/letters.js";
import { asDate } from "../core/today.js";
import { readUnsure, stillUnsure, unsureParam } from "../screenshots/unsure.js";
import { asPlayed, padded, solvedWords, tapped } from "../wordle/rows.js";
import { settle, setupParams } from "../wordle/setup.js";
import { hide, reveal } from "./hidden.js";

/** @import { Unsure } from "../screenshots/unsure.js" */
/** @import { Row, Setup } from "../wordle/rows.js" */

/**
 * Which game of the history a form stands for, so that correcting it adds no second one.
 * @typedef {object} Origin
 * @property {string} draft Names the form from its first word on. Back from a review leads to the same name.
 * @property {string} corrects The id of the game whose review was edited.
 * @property {boolean} [isUnsaved] The review that was edited is not in the history, so it may be someone else's.
 */

/**
 * @typedef {object} Played
 * @property {Setup} setup
 * @property {string[]} guesses
 * @property {string} secret In the form, as it is typed; in a review, comma-separated.
 * @property {string[]} colours The feedback of a pasted result or a screenshot, one for each row.
 * @property {string} date The puzzle's day, as YYYY-MM-DD, if it is known.
 * @property {boolean} isHosted We drew its secret, so it is no game to keep, and past answers say nothing of it.
 */

/** @typedef {Played & Origin & { unsure: Unsure[], isEditing: boolean, stored: {} }} State */

/** @typedef {{ type: "correct", row: number, word: string } | { type: "remove", row: number }} RowChange */

/**
 * @typedef {{ type: "guess", word: string, draft: string }
 *   | { type: "submit", typed: string, draft: string }
 *   | { type: "fill", setup: Setup, rows: Row[], unsure?: Unsure[], date?: string, secret?: string, draft: string }
 *   | { type: "tap", row: number, board: number, place: number }
 *   | RowChange
 *   | { type: "amend", change: RowChange, origin: Origin }
 *   | { type: "secret", text: string }
 *   | { type: "date", date: string }
 *   | { type: "setup", setup: Setup }
 *   | { type: "checked" }
 *   | { type: "reset" }
 *   | { type: "refused", origin?: Origin }} Action `draft` is a fresh name, for a form that has none.
 */

const NO_ORIGIN = { draft: "", corrects: "", isUnsaved: false };

/** @type {(setup: Setup) => State} */
const emptyForm = (setup) => ({
  ...{ setup, guesses: [], secret: "", colours: [], date: "", isHosted: false },
  ...{ ...NO_ORIGIN, unsure: [], isEditing: true, stored: {} },
});

/** @type {(game: Pick<Played, "guesses" | "colours">) => Row[]} */
export const rowsOf = ({ guesses, colours }) =>
  Array.from({ length: Math.max(guesses.length, colours.length) }, (_, row) => ({
    guess: guesses[row] ?? "",
    feedback: colours[row] ?? "",
  }));

/**
 * The secrets that go without saying: the words that the colours show to have won, else a lone board's last guess.
 * @param {Played} game
 */
export function evidentSecret(game) {
  const { setup, guesses, colours } = game;
  if (guesses.length > colours.length) return setup.boards === 1 ? guesses[guesses.length - 1] : "";
  const winners = solvedWords(setup, rowsOf(game));
  return winners.every(Boolean) ? winners.join(",") : "";
}

/** @param {Played} game */
const secretOf = (game) => game.secret.match(/[^\s,;]+/g)?.join(",") ?? evidentSecret(game);

/**
 * How many coloured rows still lack their words.
 * @param {Played} game
 */
export const missingWords = ({ guesses, colours }) => Math.max(0, colours.length - guesses.length);

/**
 * The colours show the game's end, and each row has its word. A screenshot may be from before the end.
 * @param {Played} game
 */
export function isFilled(game) {
  const { setup, guesses, colours } = game;
  const hasEnded = colours.length === setup.turns || evidentSecret(game) !== "";
  return colours.length > 0 && guesses.length === colours.length && hasEnded;
}

/**
 * What the game lacks for a review.
 * @type {(game: Played) => "words" | "guess" | "secret" | undefined}
 */
export function lacking(game) {
  if (missingWords(game)) return "words";
  if (!game.guesses.length) return "guess";
  return secretOf(game) ? undefined : "secret";
}

/**
 * A review's game as a form. A secret that goes without saying must follow the guesses as they are corrected.
 * @type {(state: State, origin?: Partial<Origin>) => State}
 */
export function edited(state, origin) {
  const isEvident = state.secret.toUpperCase() === evidentSecret(state).toUpperCase();
  return named({ ...state, ...origin, secret: isEvident ? "" : state.secret, isEditing: true });
}

/**
 * A form that came whole from an address is named by its words.
 * @type {(state: State, draft?: string) => State}
 */
const named = (state, draft = state.guesses.join(".")) => ({ ...state, draft: state.draft || draft });

/** @type {(params: URLSearchParams) => State} */
export function read(params) {
  /** @param {string} name */
  const text = (name) => params.get(name) ?? "";
  const hidden = reveal(text("hidden"));
  const words = "fault" in hidden ? { guesses: text("guesses"), secret: text("secret") } : hidden;
  const given = words.guesses.split(",").filter(Boolean);
  const setup = /** @type {Setup} */ (
    settle({ length: given[0] && toLetters(given[0]).length, ...Object.fromEntries(params) })
  );
  const guesses = given.map((guess) => toLetters(guess, setup).join("")).filter(Boolean);
  const colours = params.getAll("colours");
  const played = {
    guesses,
    colours,
    secret: words.secret,
    date: asDate(text("date")),
    isHosted: params.has("hosted"),
  };
  const state = { ...emptyForm(setup), ...played };
  if (state.secret && !lacking(state) && !params.has("edit")) return { ...state, isEditing: false };
  const unsure = readUnsure(params, setup, Math.min(guesses.length, colours.length));
  return named({
    ...state,
    unsure,
    draft: text("draft"),
    corrects: text("corrects"),
    isUnsaved: params.has("unsaved"),
  });
}

/** @type {(game: Pick<Played, "setup" | "guesses" | "secret"> & Partial<State>) => Record<string, unknown>} */
export function params(game) {
  const { setup, guesses, secret, colours, date, isHosted, draft, corrects, isUnsaved, unsure, isEditing } = game;
  const known = { ...setupParams(setup), date, hosted: isHosted ? 1 : null, colours };
  if (!isEditing) return { ...known, hidden: hide(game) };
  const origin = { draft, corrects, unsaved: isUnsaved ? 1 : null };
  return { ...known, guesses: guesses.join(","), secret, unsure: unsureParam(unsure), ...origin, edit: 1 };
}

/** @type {(state: State, changes: Partial<Pick<Played, "guesses" | "colours">>) => State} */
function withRows(state, changes) {
  const after = { ...state, ...changes };
  return { ...after, unsure: stillUnsure(state.unsure, rowsOf(state), rowsOf(after)) };
}

/** @type {(state: State, word: string, draft: string) => State} */
const withGuess = (state, word, draft) =>
  isFilled(state) ? state : named(withRows(state, { guesses: [...state.guesses, word] }), draft);

/**
 * The review, unless something is missing.
 * @type {(state: State) => State}
 */
function submitted(state) {
  if (lacking(state)) return state;
  return { ...state, ...NO_ORIGIN, secret: secretOf(state), unsure: [], isEditing: false };
}

/**
 * The answer is also the word of a lone board's green row.
 * @param {State} state
 */
function withWinningWord(state) {
  const { setup, guesses, colours, secret } = state;
  const word = toLetters(secret, setup);
  const isIt = missingWords(state) === 1 && colours.at(-1) === "G".repeat(word.length) && word.length === setup.length;
  return isIt ? named({ ...state, guesses: [...guesses, word.join("")] }) : state;
}

/** @type {(state: State, action: Action & { type: "tap" }) => State} */
function withTap(state, { row, board, place }) {
  const rows = state.colours.map((feedback) => padded(state.setup, { guess: "", feedback }));
  const changed = asPlayed(state.setup, rows.with(row, tapped(rows[row], board, place)));
  return withRows(state, { colours: changed.map(({ feedback }) => feedback) });
}

/** @type {(state: State, setup: Setup) => State} */
function withSetup(state, setup) {
  if (setup.length !== state.setup.length) return emptyForm(setup);
  const guesses = state.guesses.map((guess) => toLetters(guess, setup).join(""));
  return { ...state, setup, guesses, ...(setup.boards !== state.setup.boards && { colours: [], unsure: [] }) };
}

/** @type {(state: State, action: Action) => State} */
export function next(state, action) {
  if (!state.isEditing) {
    if (action.type === "amend") return submitted(next(edited(state, action.origin), action.change));
    return action.type === "refused" ? edited(state, action.origin) : state;
  }
  switch (action.type) {
    case "guess": {
      const after = withGuess(state, action.word, action.draft);
      return after !== state && isFilled(after) && evidentSecret(after) ? submitted(after) : after;
    }
    case "submit":
      return submitted(withWinningWord(action.typed ? withGuess(state, action.typed, action.draft) : state));
    case "fill": {
      const { setup, rows, unsure = [], date, secret = "", draft } = action;
      const [guesses, colours] = [rows.flatMap(({ guess }) => guess || []), rows.map(({ feedback }) => feedback)];
      const form = { ...emptyForm(setup), guesses, colours, unsure, date: asDate(date), secret, draft };
      return secret ? submitted(form) : form;
    }
    case "tap":
      return withTap(state, action);
    case "correct":
      return withRows(state, { guesses: state.guesses.with(action.row, action.word) });
    case "remove":
      return withRows(state, {
        guesses: state.guesses.toSpliced(action.row, 1),
        colours: state.colours.toSpliced(action.row, 1),
      });
    case "secret":
      return { ...state, secret: action.text };
    case "date":
      return { ...state, date: asDate(action.date) };
    case "setup":
      return withSetup(state, action.setup);
    case "checked":
      return { ...state, unsure: [] };
    case "reset":
      return emptyForm(state.setup);
    case "amend":
    case "refused":
      return state;
  }
}

/**
 * Typing in a field is one step, and a refusal takes the place of the review that was asked for. Back takes no game
 * out of the history, so the section restores no entry of storage.
 * @type {import("../core/store.js").Section<State, Action>}
 */
export const section = {
  path: "review",
  names: [],
  read,
  params,
  next,
  isStep: (_, { type }, previous) =>
    type !== "refused" && !(["secret", "date"].includes(type) && previous?.type === type),
};
