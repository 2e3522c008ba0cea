// Finding the game to play: a saved one, a new one, the day's, or a challenge.

import { ApiError } from "../core/api.js";
import { recall, remember } from "../core/storage.js";
import { settle } from "../wordle/setup.js";
import { currentGameId, gameIdFor, noteBegun } from "./record.js";

/** The player's own date, whatever it is in UTC. */
function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

export const loadGame = (server, id) => server.get(`/games/${encodeURIComponent(id)}`);

/** A game that this browser remembers, unless the server no longer has it. */
async function resume(server, id) {
  try {
    return id && (await loadGame(server, id));
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
}

/** An occasion is played once: asking again leads back to the same game. */
async function start(server, body, occasion) {
  const earlier = occasion && (await resume(server, gameIdFor(occasion)));
  if (earlier) return earlier;
  const game = await server.post("/games", { kind: "wordle", ...body });
  noteBegun(game, occasion);
  return game;
}

export async function startRandom(server, setup) {
  const game = await start(server, setup);
  remember("games", { setup });
  return game;
}

export function startDaily(server, setup) {
  const daily = today();
  return start(server, { ...setup, daily }, [daily, setup.lang, setup.length, setup.boards, setup.accents].join("/"));
}

/** The game that an address asks for, else the one last played, else a new one. */
export async function gameFor(server, params) {
  if (params.has("id")) return loadGame(server, params.get("id"));
  if (params.has("challenge")) return start(server, { challenge: params.get("challenge") }, params.get("challenge"));
  if (params.has("daily")) return startDaily(server, settle(Object.fromEntries(params)));
  if (params.size) return startRandom(server, settle(Object.fromEntries(params)));
  return (await resume(server, currentGameId())) || startRandom(server, settle(recall("games").setup));
}
