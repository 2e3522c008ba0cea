// Joins the state of the player's games to storage, which every tab shares.

import { isSame } from "../core/changes.js";
import { recall, remember, watch } from "../core/storage.js";
import { addGame } from "../history/games.js";
import { settle } from "../wordle/setup.js";
import { next, unrecorded } from "./state.js";

/** @import { GameView } from "#api" */
/** @import { Action, State } from "./state.js" */

/**
 * Another tab hears of each write by itself, so a new row is written before its guess leaves the queue.
 * @type {Record<keyof State, string>}
 */
const ENTRIES = { seen: "seen.games", games: "games", hangman: "hangman", unsent: "unsent" };
const FIELDS = /** @type {(keyof State)[]} */ (Object.keys(ENTRIES));

const changes = new EventTarget();

/** Read afresh, since another tab may have changed it. */
export const state = () =>
  /** @type {State} */ (Object.fromEntries(FIELDS.map((field) => [field, recall(ENTRIES[field])])));

/** @type {(game: GameView, occasion?: string) => import("../history/games.js").PastGame} */
function pastGame(game, occasion) {
  const { id, kind, lang, accents, length, total_lives: lives } = game;
  return {
    id,
    at: new Date().toISOString(),
    kind,
    setup: kind === "hangman" ? { lang, accents, lives } : { ...settle(game), lang, length },
    guesses: game.rows.map(({ guess }) => guess),
    secret: game.secret ?? "",
    won: game.status === "won",
    series: game.series,
    puzzle: game.daily?.puzzle ?? occasion,
    day: game.daily?.number,
    hints: game.hints || undefined,
  };
}

/** @param {Action} action */
export function send(action) {
  const before = state();
  let after = next(before, action);
  for (const { game, occasion } of unrecorded(after)) {
    if (game.counts) addGame(pastGame(game, occasion));
    after = next(after, { type: "recorded", id: game.id });
  }
  for (const field of FIELDS) if (!isSame(before[field], after[field])) remember(ENTRIES[field], after[field]);
  changes.dispatchEvent(new Event("change"));
}

/**
 * Call `listener` after each action, in this tab or another, until `signal` aborts.
 * @type {(listener: () => void, signal: AbortSignal) => void}
 */
export function subscribe(listener, signal) {
  changes.addEventListener("change", listener, { signal });
  for (const name of [ENTRIES.seen, ENTRIES.unsent]) watch(name, listener, signal);
}
