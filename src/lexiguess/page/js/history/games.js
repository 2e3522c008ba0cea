// The history: every game that was finished or reviewed in this browser, oldest first.

import { recall, remember } from "../core/storage.js";

/**
 * @typedef {object} PastGame
 * @property {string} id The server's id if it was played here; else it is made of the words.
 * @property {string} at When it ended or was first reviewed, in ISO 8601.
 * @property {"wordle" | "hangman" | "reviewed"} kind A reviewed game is a Wordle game that was played elsewhere.
 * @property {{ lang: string, [setting: string]: string | number }} setup
 * @property {string[]} guesses
 * @property {string} secret
 * @property {boolean} won
 * @property {string} [series] The statistics that it counts in, if any.
 * @property {string} [puzzle] The daily word or the challenge, each of which counts once.
 * @property {number} [day] The daily word's number.
 * @property {number} [hints]
 * @property {number} [skill] Known once it is reviewed, as is luck.
 * @property {number} [luck]
 */

/** @returns {PastGame[]} */
export const pastGames = () => recall("history").games ?? [];

/** @param {PastGame[]} games */
const keep = (games) => remember("history", { games });

/** @param {PastGame} game */
export function addGame(game) {
  const games = pastGames();
  if (!games.some(({ id }) => id === game.id)) keep([...games, game]);
}

/** @param {PastGame} game */
export const removeGame = ({ id }) => keep(pastGames().filter((game) => game.id !== id));

/** @param {Pick<PastGame, "setup" | "guesses" | "secret">} game */
const wordsOf = ({ setup, guesses, secret }) => [setup.lang, secret, guesses.join(",")].join(":");

/**
 * Give a game its scores. One that the history lacks is added, once however often it is reviewed. Returns its words,
 * which are its id unless it was played here.
 * @param {PastGame["setup"]} setup
 * @param {{ secret: string, won: boolean, skill: number, luck: number | null, turns: { guess: string }[] }} review
 * @param {string | null} [corrected] The id of a game played elsewhere that this one is an edit of, and replaces.
 */
export function noteReviewed(setup, { secret, won, skill, luck, turns }, corrected) {
  const game = { setup, guesses: turns.map(({ guess }) => guess), secret };
  const scores = { skill, luck: luck ?? undefined };
  const id = wordsOf(game);
  const games = pastGames().filter((past) => past.kind !== "reviewed" || past.id !== corrected || past.id === id);
  if (games.some((past) => wordsOf(past) === id)) {
    keep(games.map((past) => (wordsOf(past) === id ? { ...past, ...scores } : past)));
  } else {
    keep([...games, { id, at: new Date().toISOString(), kind: "reviewed", ...game, won, ...scores }]);
  }
  return id;
}
