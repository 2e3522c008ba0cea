// The player's games, which only this browser knows to be theirs.

import { recall, remember } from "../core/storage.js";
import { addGame, pastGames } from "../history/games.js";
import { settle } from "../wordle/setup.js";

const REMEMBERED = 100;

/** The games begun here, newest first: [{ id, occasion, counted }]. An occasion names a day's word or a challenge. */
export const begun = () => [recall("games").begun ?? []].flat();

export const currentGameId = () => recall("games").current;

/** An occasion is never forgotten, since it could then be played again. */
export function noteBegun({ id }, occasion) {
  const games = [{ id, occasion, counted: false }, ...begun()];
  const forgotten = new Set(games.filter((game) => !game.occasion).slice(REMEMBERED));
  remember("games", { begun: games.filter((game) => !forgotten.has(game)) });
}

/** The tokens of the challenges made here. */
export const ownChallenges = () => recall("games").challenges ?? [];

export const noteChallenge = (token) => remember("games", { challenges: [...ownChallenges(), token] });

/** The games with a guess made and no end yet, the last opened first: [{ id, kind }]. */
const unfinished = () => recall("games").unfinished ?? [];

/** The game to go back to from this one, if there is one. */
export const gameLeftFor = ({ id, kind }) => unfinished().find((other) => other.kind === kind && other.id !== id);

export const forgetUnfinished = ({ id }) =>
  remember("games", { unfinished: unfinished().filter((other) => other.id !== id) });

function addToHistory(game, occasion) {
  const { id, kind, lang, accents, total_lives: lives } = game;
  addGame({
    id,
    at: new Date().toISOString(),
    kind,
    setup: kind === "hangman" ? { lang, accents, lives } : { ...settle(game), lang, length: game.length },
    guesses: game.rows.map(({ guess }) => guess),
    secret: game.secret,
    won: game.status === "won",
    series: game.counts ? game.series : undefined,
    puzzle: game.daily?.puzzle ?? occasion,
    day: game.daily?.number,
    hints: game.hints || undefined,
  });
}

/** Take note of a game's newest state. A finished one enters the history, once, if it was begun in this browser. */
export function noteProgress(game) {
  const { id, kind, status, rows } = game;
  const others = unfinished().filter((other) => other.id !== id);
  const underWay = status === "playing" && rows.length > 0;
  remember("games", { unfinished: underWay ? [{ id, kind }, ...others].slice(0, REMEMBERED) : others });
  const entry = status !== "playing" && begun().find((other) => other.id === id && !other.counted);
  if (!entry) return;
  if (!pastGames().some((past) => past.id === id)) addToHistory(game, entry.occasion);
  remember("games", { begun: begun().map((other) => (other.id === id ? { ...other, counted: true } : other)) });
}
