// The open game of either kind, kept in step with the server and with other tabs.

import { clearToast, toast } from "../components/notices.js";
import { channel } from "../core/api.js";
import { watch } from "../core/storage.js";
import { enqueue, listen, unanswered } from "./outbox.js";
import { noteProgress } from "./record.js";
import { loadGame } from "./starting.js";

/**
 * What the server says of a game. Each kind has further fields.
 * @typedef {object} Game
 * @property {string} id
 * @property {"wordle" | "hangman"} kind
 * @property {"playing" | "won" | "lost"} status
 * @property {{ guess: string }[]} rows
 * @property {string} lang
 * @property {string} series The statistics that it belongs to.
 * @property {boolean} counts False for the player's own challenge.
 * @property {boolean} listed Whether its word list has counted as a hint.
 * @property {number} [length]
 * @property {boolean} [any_length] Whether its length was drawn.
 * @property {number} [boards]
 */

/**
 * `onChange(game, before)` hears of each later state of the game, and `onQueue()` of any change to the guesses that
 * wait. `onRefused(guess)` hears of a refused guess, unless others wait behind it.
 * @param {Game} game
 * @param {object} options
 * @param {AbortSignal} options.signal
 * @param {(game: Game, before: Game) => void} options.onChange
 * @param {() => void} options.onQueue
 * @param {(guess: string) => void} options.onRefused
 */
export function session(game, { signal, onChange, onQueue, onRefused }) {
  const refreshes = channel(signal);
  const otherTabs = new BroadcastChannel(`lexiguess.${game.id}`);
  /** Since the queue was last empty. @type {string[]} */
  let refusals = [];

  /**
   * Take the server's word for the game, unless a later one has already arrived.
   * @param {Game} next
   */
  function update(next) {
    const before = game;
    const gained = next.rows.length - before.rows.length;
    if (before.status !== "playing" || gained < 0 || (gained === 0 && next.status === "playing")) return;
    game = next;
    noteProgress(game);
    onChange(game, before);
    otherTabs.postMessage("played");
  }

  /** @type {import("./outbox.js").Listener} */
  function answered(next, refusal) {
    if (next) update(next);
    onQueue();
    if (!refusal) return;
    refusals.push(refusal.message);
    toast(refusals.join(" "));
    if (game.status === "playing" && !unanswered(game).length) onRefused(refusal.guess);
  }

  async function refresh() {
    if (game.status === "playing" && !document.hidden) update(await loadGame(refreshes, game.id));
  }

  noteProgress(game);
  listen(game.id, answered, signal);
  otherTabs.onmessage = refresh;
  // Another tab may send the waiting guesses without showing this game.
  watch("unsent", refresh, signal);
  document.addEventListener("visibilitychange", refresh, { signal });
  signal.addEventListener("abort", () => otherTabs.close());
  return {
    unanswered: () => unanswered(game),
    /** @param {string} guess */
    play(guess) {
      if (!unanswered(game).length) {
        refusals = [];
        clearToast();
      }
      enqueue(game, guess);
      onQueue();
    },
    /** @param {AbortSignal} untilDismissed */
    resign: async (untilDismissed) => update(await channel(untilDismissed).post(`/games/${game.id}/resign`)),
  };
}
