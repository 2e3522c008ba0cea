// Guesses on their way to the server. They are stored until it has answered, and are sent whichever view is open, so
// each is either played or reported. Each goes with its turn, which makes it safe to send again, even from two tabs.

import { banner } from "../components/notices.js";
import { ApiError, channel, ServerError } from "../core/api.js";
import { catalogue, loadCatalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { requestOf } from "./game.js";
import { fetchGame } from "./starting.js";
import { send, state } from "./store.js";

/** @import { GameView } from "#api" */
/** @typedef {{ guess: string, message: string }} Refusal */
/** @typedef {{ holds: (id: string) => boolean, onRefused: (refusal: Refusal) => void }} Listener */

const UNTIL_THE_PAGE_CLOSES = new AbortController().signal;

/** That of the open game. @type {Listener | undefined} */
let listener;
/** The games whose queues this tab is sending. @type {Set<string>} */
const sending = new Set();
/** By game, how to close the banner of a queue that the server failed on. @type {Map<string, () => void>} */
const stalled = new Map();
/** How to close each banner of a refusal. @type {(() => void)[]} */
const reports = [];

/**
 * The message must name the guess, since several may wait. A single letter can't be looked for: it is in any sentence.
 * @type {(guess: string, error: { message: string, code?: string }) => Refusal}
 */
function refusalOf(guess, { message, code }) {
  const namesGuess = guess.length > 1 ? message.includes(guess) : code === "already_guessed";
  return { guess, message: namesGuess ? message : `${t("play.not_played", { guess })} ${message}` };
}

/**
 * With its game out of sight, a refusal stays until it is closed or the player goes on to play.
 * @type {(id: string, refusal: Refusal) => void}
 */
function report(id, refusal) {
  if (listener?.holds(id)) return listener.onRefused(refusal);
  reports.push(banner(refusal.message, { closable: true }));
}

export function closeReports() {
  for (const close of reports.splice(0)) close();
}

/**
 * The game after the guess, or why it was refused, with the game if it has moved on. A blank game is only started,
 * which moves its queue to the server's game.
 * @type {(id: string, guess: string, turn: number) => Promise<{ game?: GameView, refusal?: Refusal } | undefined>}
 */
async function play(id, guess, turn) {
  const server = channel(UNTIL_THE_PAGE_CLOSES);
  const path = `/games/${encodeURIComponent(id)}`;
  try {
    if (requestOf(id)) return void sendQueue((await fetchGame(id, UNTIL_THE_PAGE_CLOSES)).id);
    return { game: await server.post(`${path}/guesses`, { guess, turn }) };
  } catch (error) {
    if (!(error instanceof ApiError) || error instanceof ServerError) throw error;
    const outOfTurn = "status" in error && error.status === 409;
    return { refusal: refusalOf(guess, error), game: outOfTurn ? await server.get(path) : undefined };
  }
}

/**
 * A blank game that is open is being started by its view, so its queue waits for that.
 * @param {string} id
 */
export async function sendQueue(id) {
  if (sending.has(id) || (requestOf(id) && listener?.holds(id))) return;
  sending.add(id);
  stalled.get(id)?.();
  try {
    for (let queue = state().unsent[id]; queue; queue = state().unsent[id]) {
      const [turn, guess] = [queue.turn, queue.guesses[0]];
      const outcome = await play(id, guess, turn);
      if (!outcome) return;
      send({ type: "answered", id, turn, guess, game: outcome.game, isRefused: Boolean(outcome.refusal) });
      if (outcome.refusal) report(id, outcome.refusal);
    }
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    const text = `${t("play.not_yet_played", { guess: state().unsent[id]?.guesses.join(", ") })} ${error.message}`;
    stalled.set(id, banner(text, { label: t("common.retry"), action: () => sendQueue(id) }));
  } finally {
    sending.delete(id);
  }
}

/** Send whatever an earlier visit, or a failure of the server, left unsent. */
export async function sendUnsent() {
  const ids = Object.keys(state().unsent);
  // A game that these guesses end enters the history, whose settings come from the catalogue.
  if (ids.length && !("lexicons" in catalogue)) await loadCatalogue(UNTIL_THE_PAGE_CLOSES);
  await Promise.all(ids.map(sendQueue));
}

/**
 * Hear the refusals of the open game, until `signal` aborts.
 * @type {(given: Listener, signal: AbortSignal) => void}
 */
export function listen(given, signal) {
  listener = given;
  signal.addEventListener("abort", () => {
    listener = undefined;
    for (const id of Object.keys(state().unsent)) if (requestOf(id)) sendQueue(id);
  });
}
