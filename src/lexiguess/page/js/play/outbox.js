// Guesses on their way to the server. They are stored until it has answered, and are sent whichever view is open, so
// each is either played or reported. Each goes with its turn, which makes it safe to send again, even from two tabs.

import { banner } from "../components/notices.js";
import { ApiError, channel, ServerError } from "../core/api.js";
import { catalogue, loadCatalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { noteProgress } from "./record.js";

/** @import { Game } from "./session.js" */
/** @typedef {{ turn: number, guesses: string[] }} Queue The first guess is for `turn`. */
/** @typedef {{ guess: string, message: string }} Refusal */
/** @typedef {(game: Game | undefined, refusal?: Refusal) => void} Listener */

const UNTIL_THE_PAGE_CLOSES = new AbortController().signal;

/** By game. @type {Map<string, Listener>} */
const listeners = new Map();
/** The games whose queues this tab is sending. @type {Set<string>} */
const sending = new Set();
/** By game, how to close the banner of a queue that the server failed on. @type {Map<string, () => void>} */
const stalled = new Map();

/** @type {(id: string) => Queue | undefined} */
const queueOf = (id) => recall("unsent")[id];

/** @type {(id: string, queue: Queue) => void} */
const keep = (id, queue) => void remember("unsent", { [id]: queue.guesses.length ? queue : undefined });

/**
 * The message must name the guess, since several may wait. A single letter can't be looked for: it is in any sentence.
 * @type {(guess: string, error: { message: string, code?: string }) => Refusal}
 */
function refusalOf(guess, { message, code }) {
  const namesGuess = guess.length > 1 ? message.includes(guess) : code === "already_guessed";
  return { guess, message: namesGuess ? message : `${t("play.not_played", { guess })} ${message}` };
}

/**
 * With the game out of sight, a refusal stays until it is read.
 * @type {Listener}
 */
function reportAnywhere(_, refusal) {
  if (!refusal) return;
  const close = banner(refusal.message, { label: t("common.close"), action: () => close() });
}

/**
 * The game after the guess, or why it was refused, with the game if it has moved on.
 * @type {(id: string, guess: string, turn: number) => Promise<{ game?: Game, refusal?: Refusal }>}
 */
async function play(id, guess, turn) {
  const server = channel(UNTIL_THE_PAGE_CLOSES);
  const path = `/games/${encodeURIComponent(id)}`;
  try {
    return { game: await server.post(`${path}/guesses`, { guess, turn }) };
  } catch (error) {
    if (!(error instanceof ApiError) || error instanceof ServerError) throw error;
    const outOfTurn = "status" in error && error.status === 409;
    return { refusal: refusalOf(guess, error), game: outOfTurn ? await server.get(path) : undefined };
  }
}

/** @type {(id: string, queue: Queue) => Promise<void>} */
async function sendFirst(id, { turn, guesses: [guess] }) {
  const { game, refusal } = await play(id, guess, turn);
  // Meanwhile more may have been typed, or another tab may have sent this one.
  const queue = queueOf(id);
  if (queue?.turn === turn && queue.guesses[0] === guess) {
    const nextTurn = refusal ? (game ? game.rows.length + 1 : turn) : turn + 1;
    keep(id, { turn: nextTurn, guesses: queue.guesses.slice(1) });
  }
  if (game) noteProgress(game);
  (listeners.get(id) ?? reportAnywhere)(game, refusal);
}

/** @param {string} id */
async function send(id) {
  if (sending.has(id)) return;
  sending.add(id);
  stalled.get(id)?.();
  try {
    for (let queue = queueOf(id); queue; queue = queueOf(id)) await sendFirst(id, queue);
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    const text = `${t("play.not_yet_played", { guess: queueOf(id)?.guesses.join(", ") })} ${error.message}`;
    stalled.set(id, banner(text, { label: t("common.retry"), action: () => send(id) }));
  } finally {
    sending.delete(id);
  }
}

/** Send whatever an earlier visit, or a failure of the server, left unsent. */
export async function sendUnsent() {
  const ids = Object.keys(recall("unsent"));
  // A game that these guesses end enters the history, whose settings come from the catalogue.
  if (ids.length && !("lexicons" in catalogue)) await loadCatalogue(UNTIL_THE_PAGE_CLOSES);
  await Promise.all(ids.map(send));
}

/** @type {(game: Game, guess: string) => void} */
export function enqueue({ id, rows }, guess) {
  const { turn, guesses } = queueOf(id) ?? { turn: rows.length + 1, guesses: [] };
  keep(id, { turn, guesses: [...guesses, guess] });
  send(id);
}

/**
 * The guesses that were entered and are not yet among the game's rows.
 * @param {Game} game
 */
export function unanswered({ id, rows, status }) {
  const queue = status === "playing" && queueOf(id);
  return queue ? queue.guesses.slice(Math.max(0, rows.length + 1 - queue.turn)) : [];
}

/**
 * Hear each answer for this game, until `signal` aborts.
 * @type {(id: string, listener: Listener, signal: AbortSignal) => void}
 */
export function listen(id, listener, signal) {
  listeners.set(id, listener);
  signal.addEventListener("abort", () => listeners.delete(id));
}
