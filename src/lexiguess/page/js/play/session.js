// The open game of either kind. It is drawn at once, from what is stored or as a blank one, and then kept in step with
// the server and with other tabs.

import { clearToast, toast } from "../components/notices.js";
import { ApiError, channel, ServerError } from "../core/api.js";
import { lives } from "../core/lives.js";
import { navigate, saveRoute } from "../core/router.js";
import { blankId, isProgress, placeOf, requestOf } from "./game.js";
import { explainMode, goTo, routeOf } from "./navigation.js";
import { closeReports, listen, sendQueue } from "./outbox.js";
import { fetchGame, loadGame } from "./starting.js";
import { currentId, realId, seenFor, seenGame, standIn, unanswered } from "./state.js";
import { send, state, subscribe } from "./store.js";

/** @import { Game, Place, Request } from "./game.js" */

/**
 * @typedef {object} Shown
 * @property {Game} game
 * @property {string[]} waiting The guesses that were entered and are not yet among its rows.
 * @property {boolean} isLive Whether the server has vouched for it since the view opened.
 */

/**
 * @typedef {object} Moves What the player can do.
 * @property {(guess: string) => void} play
 * @property {(untilDismissed: AbortSignal) => Promise<void>} resign
 * @property {() => AbortSignal} errand For asking for another game. It ends the last errand, as a guess does.
 * @property {(request: Request) => Promise<void>} goTo
 */

/**
 * @typedef {object} Table
 * @property {(now: Shown, before?: Shown) => void} draw
 * @property {(guess: string) => void} giveBack A refused guess, to be corrected.
 * @property {() => string} typed
 */

/**
 * @typedef {object} Section
 * @property {Place} place
 * @property {(params: URLSearchParams) => Request} request For a new game, of the settings given or else the last.
 * @property {(id: string, request: Request) => Game | undefined} blank Nothing if its shape is the server's to say.
 * @property {(game: Game, moves: Moves, signal: AbortSignal, typed: string) => Table} table
 */

/**
 * A table serves one game, from blank to ended, as long as its board and keys stay the same.
 * @type {(before: Game, after: Game) => boolean}
 */
function needsNewTable(before, after) {
  /** @param {Game} game */
  const shape = ({ lang, accents, length, boards, game, keyboard }) =>
    JSON.stringify([lang, accents, length, boards, game, keyboard]);
  return before.isBlank ? shape(before) !== shape(after) : before.id !== after.id;
}

/**
 * What an address asks for: an id to try first, and a request in case there is no such game.
 * @type {(section: Section, params: URLSearchParams) => { id?: string, request?: Request }}
 */
function wishOf({ place, request: requestFrom }, params) {
  const [id, challenge] = [params.get("id"), params.get("challenge")];
  if (id !== null) return { id: realId(state(), id) };
  const request = challenge === null ? requestFrom(params) : { challenge };
  return { id: params.size ? seenFor(state(), request)?.id : currentId(state(), place), request };
}

/**
 * Resolves once the server has vouched for the game, which is on the page long before.
 * @type {(section: Section, route: { params: URLSearchParams, signal: AbortSignal }) => Promise<void>}
 */
export async function openGame(section, { params, signal }) {
  const wish = wishOf(section, params);
  const route = routeOf(section.place);
  let id = wish.id ?? blankId(wish.request ?? {});
  let isLive = false;
  /** @type {{ shown: Shown, table: Table } | undefined} */
  let open;
  const [nextTable, errand] = [lives(signal), lives(signal)];
  /** Since the queue was last empty. @type {string[]} */
  let refusals = [];

  /** @returns {Game | undefined} */
  function knownGame() {
    id = realId(state(), id);
    const [request, seen, held] = [requestOf(id), seenGame(state(), id), open?.shown.game];
    if (held?.id === id && (!seen || isProgress(seen, held))) return held;
    if (!request) return seen && standIn(state(), seen);
    return request.challenge || placeOf(request) !== section.place ? undefined : section.blank(id, request);
  }

  function draw() {
    const game = knownGame();
    if (!game || signal.aborted) return;
    if (placeOf(game) !== section.place) return navigate(routeOf(placeOf(game)), { id: game.id }, { push: false });
    id = game.id;
    if (!game.isBlank && id !== open?.shown.game.id) saveRoute(route, { id });
    const [shown, before] = [{ game, waiting: unanswered(state(), game), isLive }, open];
    if (before && !needsNewTable(before.shown.game, game)) {
      open = { ...before, shown };
      return open.table.draw(shown, before.shown);
    }
    const table = section.table(game, moves, nextTable(), before?.table.typed() ?? "");
    open = { shown, table };
    table.draw(shown);
  }

  /** @type {Moves} */
  const moves = {
    play(guess) {
      if (open?.shown.game.status !== "playing") return;
      // The player has gone on with this game, so no other that was asked for may replace it.
      errand();
      if (!open.shown.waiting.length) clearRefusals();
      closeReports();
      saveRoute(route, { id });
      send({ type: "guessed", game: open.shown.game, guess });
      sendQueue(id);
    },
    async resign(untilDismissed) {
      send({ type: "resigned", game: await channel(untilDismissed).post(`/games/${id}/resign`) });
    },
    errand,
    goTo: (request) => goTo(request, errand(), open?.shown.game),
  };

  function clearRefusals() {
    refusals = [];
    clearToast();
  }

  /** @param {import("./outbox.js").Refusal} refusal */
  function onRefused({ guess, message }) {
    refusals.push(message);
    toast(refusals.join(" "));
    if (open?.shown.game.status === "playing" && !open.shown.waiting.length) open.table.giveBack(guess);
  }

  /** @returns {Promise<Game>} */
  async function vouchedGame() {
    const held = open?.shown.game;
    if (held && held.status !== "playing") return held;
    try {
      return await fetchGame(id, signal);
    } catch (error) {
      const isRefused = error instanceof ApiError && !(error instanceof ServerError);
      if (!(isRefused && wish.id && wish.request)) throw error;
      id = blankId(wish.request);
      draw();
      return fetchGame(id, signal);
    }
  }

  function refresh() {
    if (isLive && open?.shown.game.status === "playing" && !document.hidden) loadGame(id, signal);
  }

  listen({ holds: (other) => other === id, onRefused }, signal);
  subscribe(draw, signal);
  document.addEventListener("visibilitychange", refresh, { signal });
  signal.addEventListener("abort", () => refusals.length && clearRefusals());
  const asked = requestOf(id) ?? (params.size ? wish.request : undefined);
  draw();
  if (signal.aborted) return;
  const game = await vouchedGame();
  const isNew = asked || id !== game.id;
  [id, isLive] = [game.id, true];
  // Only a request for a game makes it the section's own: showing one changes nothing.
  if (isNew) send({ type: "chosen", game });
  draw();
  explainMode(game, asked);
  sendQueue(id);
}
