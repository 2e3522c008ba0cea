// Finding the game to play: a saved one, a new one, the day's, or a challenge.

import { ApiError } from "../core/api.js";
import { recall, remember } from "../core/storage.js";
import { ANY_LENGTH, newGameSetup } from "../wordle/setup.js";
import { begun, currentGameId, noteBegun, ownChallenges } from "./record.js";

/** The player's own date, whatever it is in UTC. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

export const loadGame = (server, id) => server.get(`/games/${encodeURIComponent(id)}`);

/** A game that this browser remembers, unless the server no longer has it. */
export async function resume(server, id) {
  try {
    return id && (await loadGame(server, id));
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
}

export async function start(server, body, occasion) {
  const game = await server.post("/games", body);
  noteBegun(game, occasion);
  return game;
}

const requestFor = ({ length, ...setup }) => (length === ANY_LENGTH ? setup : { ...setup, length });

export async function startRandom(server, setup) {
  const game = await start(server, requestFor(setup));
  remember("games", { setup });
  return game;
}

/** A puzzle is played once: asking again leads back to the same game. Only the server knows which puzzle a game is. */
export async function startDaily(server, setup) {
  const fresh = await server.post("/games", { ...requestFor(setup), daily: today() });
  const { puzzle, date } = fresh.daily;
  // The first release named an occasion by its date and settings.
  for (const { id } of begun().filter(({ occasion }) => occasion === puzzle || occasion?.startsWith(`${date}/`))) {
    const earlier = await resume(server, id);
    if (earlier?.daily.puzzle === puzzle) return earlier;
  }
  noteBegun(fresh, puzzle);
  return fresh;
}

export async function startChallenge(server, challenge) {
  const earlier = await resume(server, begun().find(({ occasion }) => occasion === challenge)?.id);
  return earlier || start(server, { challenge, own: ownChallenges().includes(challenge) }, challenge);
}

/** The game that an address asks for, else the one last played, else a new one. */
export async function gameFor(server, params) {
  if (params.has("id")) return loadGame(server, params.get("id"));
  if (params.has("challenge")) return startChallenge(server, params.get("challenge"));
  if (params.has("daily")) return startDaily(server, newGameSetup(Object.fromEntries(params)));
  if (params.size) return startRandom(server, newGameSetup(Object.fromEntries(params)));
  return (await resume(server, currentGameId())) || startRandom(server, newGameSetup(recall("games").setup));
}
