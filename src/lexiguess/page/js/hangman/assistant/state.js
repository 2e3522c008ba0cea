// What Hangman's assistant knows, and what each action does to it: #/hangman/assistant?lang=en&pattern=_A__&missed=E

import { allLexicons, lexiconOf } from "../../core/catalogue.js";
import { keyOf, toLetters } from "../../core/letters.js";
import { queryOf } from "../../core/router.js";
import { HIDDEN, isSeparator } from "../board.js";
import { setupFrom, setupParams } from "../setup.js";

/** @typedef {{ lang: string, accents: string, lives: number, strategy: string, length: null }} Setup */
/** @typedef {{ pattern: string, missed: string }} Position */
/**
 * @typedef {object} Stored
 * @property {{ trail?: Position[] }} hangman The positions passed through, oldest first, so that Undo outlives a visit.
 * @property {{ hangman?: import("../../assistant/state.js").Unfinished }} position
 */
/**
 * `chosen` is the letter of the turn being entered, or empty while that is left to the advice. `places` are where it
 * is marked so far.
 * @typedef {Position & { setup: Setup, chosen: string, places: number[], stored: Stored }} State
 */
/**
 * `suggested` is the advice's letter, once that has come. `set` is a position that was typed, and `respell` the
 * engine's reading of the present one.
 * @typedef {{ type: "choose", letter: string }
 *   | { type: "toggle", place: number, suggested?: string }
 *   | { type: "confirm" | "erase", suggested?: string }
 *   | { type: "forget" | "undo" | "restart" }
 *   | { type: "resize", by: number }
 *   | { type: "set" | "respell", position: Position }
 *   | { type: "setSetup", setup: Setup }} Action
 */
/** @typedef {Action & { today: string }} Dated */

const USUAL_LENGTH = 6;
export const LONGEST = 100;
const LONGEST_TRAIL = 100;

/** @param {number} length */
const blanks = (length) => ({ pattern: HIDDEN.repeat(length), missed: "" });

/** The pattern as keys: where accents are ignored, Ã is an A. @param {State} state */
const keysOf = ({ pattern, setup }) => [...pattern].map((symbol) => keyOf(symbol, setup) ?? symbol);

/** @param {State} state */
export const hitsOf = (state) => keysOf(state).filter((key) => key !== HIDDEN && !isSeparator(key));

/** @type {(state: State, letter: string) => boolean} */
export const isTried = (state, letter) => [...hitsOf(state), ...state.missed].includes(letter);

/** @param {Position} position */
export const isUntouched = ({ pattern, missed }) => !missed && [...pattern].every((symbol) => symbol === HIDDEN);

/**
 * The position with a letter shown at these places and no others, and not among the misses.
 * @type {(state: State, letter: string, places: number[]) => Position}
 */
export function placed(state, letter, places) {
  const keys = keysOf(state);
  const symbols = [...state.pattern].map((symbol, place) => {
    if (keys[place] === letter) return places.includes(place) ? symbol : HIDDEN;
    return places.includes(place) ? letter : symbol;
  });
  return { pattern: symbols.join(""), missed: state.missed.replace(letter, "") };
}

/**
 * The positions that led to this one, oldest first. One that came by someone else's link has none.
 * @param {State} state
 */
export function positionsBefore({ pattern, missed, stored }) {
  const trail = stored.hangman.trail ?? [];
  const at = trail.findLastIndex((other) => other.pattern === pattern && other.missed === missed);
  return trail.slice(0, Math.max(at, 0));
}

/** @type {(state: State, letter: string) => State} */
const choosing = (state, letter) => ({
  ...state,
  chosen: letter,
  places: keysOf(state).flatMap((key, place) => (key === letter ? [place] : [])),
});

/** The state at the end of this trail. @type {(state: State, trail: Position[]) => State} */
function along(state, trail) {
  const hangman = { ...state.stored.hangman, trail: trail.slice(-LONGEST_TRAIL) };
  return choosing({ ...state, ...trail.at(-1), stored: { ...state.stored, hangman } }, "");
}

/** @type {(state: State, position: Position) => State} */
function moved(state, position) {
  const { pattern, missed } = state;
  if (position.pattern === pattern && position.missed === missed) return choosing(state, "");
  return along(state, [...positionsBefore(state), { pattern, missed }, position]);
}

/** @type {(state: State, place: number, suggested?: string) => State} */
function toggled(state, place, suggested) {
  const [key, letter] = [keysOf(state)[place], state.chosen || suggested];
  if (key === undefined || isSeparator(key)) return state;
  if (key !== HIDDEN && key !== letter) return choosing(state, key);
  if (!letter) return state;
  const others = state.places.filter((other) => other !== place);
  const places = state.places.includes(place) ? others : [...others, place].sort((one, other) => one - other);
  return { ...state, chosen: letter, places };
}

/** @param {State} state */
function undone(state) {
  const earlier = positionsBefore(state);
  return earlier.length ? along(state, earlier) : state;
}

/** @type {(state: State, action: Action) => State} */
function acted(state, action) {
  const { chosen, places } = state;
  const { length } = [...state.pattern];
  switch (action.type) {
    case "choose":
      return choosing(state, action.letter);
    case "toggle":
      return toggled(state, action.place, action.suggested);
    case "confirm": {
      const letter = chosen || action.suggested;
      if (!letter) return state;
      const { pattern, missed } = placed(state, letter, places);
      return moved(state, { pattern, missed: places.length ? missed : missed + letter });
    }
    // The last thing entered goes: the places marked, else the letter chosen, else a whole turn.
    case "erase":
      if (places.length && !isTried(state, chosen) && chosen !== action.suggested) return choosing(state, chosen);
      return chosen ? choosing(state, "") : undone(state);
    case "undo":
      return undone(state);
    case "forget":
      return chosen ? moved(state, placed(state, chosen, [])) : state;
    case "restart":
      return moved(state, blanks(length));
    case "resize":
      return along(state, [...positionsBefore(state), blanks(Math.min(Math.max(length + action.by, 1), LONGEST))]);
    case "set":
      return moved(state, action.position);
    case "respell":
      return action.position.pattern === state.pattern
        ? { ...state, ...action.position }
        : choosing({ ...state, ...action.position }, "");
    case "setSetup":
      return choosing({ ...state, setup: action.setup }, "");
  }
}

/** @param {State} state */
const positionParams = ({ setup, pattern, missed }) => ({ ...setupParams(setup), pattern, missed });

/** @param {State} state */
function unfinishedQuery(state) {
  const isOver = !state.pattern.includes(HIDDEN) || [...state.missed].length >= state.setup.lives;
  return !isOver && !isUntouched(state) && queryOf(positionParams(state));
}

/** @type {(state: State, action: Dated) => State} */
function next(state, action) {
  const after = acted(state, action);
  const query = unfinishedQuery(after);
  if (query === unfinishedQuery(state) || action.type === "respell") return after;
  const position = { ...after.stored.position, hangman: query ? { query, day: action.today } : undefined };
  return { ...after, stored: { ...after.stored, position } };
}

/** @type {(params: URLSearchParams, stored: Stored) => State} */
function read(params, stored) {
  const setup = { ...setupFrom(params, allLexicons()), length: null };
  /** @type {number[]} */
  const lengths = lexiconOf(setup.lang).hangman_lengths;
  /** @param {string} name */
  const text = (name) =>
    (params.get(name) ?? "")
      .normalize("NFC")
      .replace(/\p{Ll}/gu, (letter) => toLetters(letter, setup).join(""))
      .slice(0, LONGEST);
  // In an address without any _, dots are the blanks, unless it says that they are full stops.
  const given =
    text("pattern").includes(HIDDEN) || params.has("stops") ? text("pattern") : text("pattern").replaceAll(".", HIDDEN);
  const pattern = given || blanks(lengths.find((length) => length >= USUAL_LENGTH) ?? Math.max(...lengths)).pattern;
  const state = { setup, pattern, missed: text("missed"), chosen: text("letter"), places: [], stored };
  if (!keyOf(state.chosen, setup) && !hitsOf(state).includes(state.chosen)) return { ...state, chosen: "" };
  const marked = (params.get("at") ?? "").split(",");
  const isFree = (/** @type {string} */ key) => key === HIDDEN || key === state.chosen;
  return {
    ...state,
    places: keysOf(state).flatMap((key, place) => (isFree(key) && marked.includes(`${place}`) ? [place] : [])),
  };
}

/** @type {import("../../core/store.js").Section<State, Dated>} */
export const assistant = {
  path: "hangman/assistant",
  names: ["hangman", "position"],
  read,
  params: (state) => ({
    ...positionParams(state),
    stops: state.pattern.includes(".") && !state.pattern.includes(HIDDEN) ? 1 : null,
    letter: state.chosen,
    at: state.places.join(","),
  }),
  next,
  // Finding the length is one step, however many taps it takes.
  isStep: (_, { type }, previous) => type !== "respell" && !(type === "resize" && previous?.type === "resize"),
};
