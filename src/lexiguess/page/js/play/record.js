// The player's games and statistics, which only this browser keeps.

import { recall, remember } from "../core/storage.js";

const REMEMBERED = 100;

/** The games begun here, newest first: [{ id, occasion, counted }]. An occasion names a day's word or a challenge. */
const begun = () => [recall("games").begun ?? []].flat();

export const currentGameId = () => recall("games").current;

export const gameIdFor = (occasion) => begun().find((game) => game.occasion === occasion)?.id;

export function noteBegun({ id }, occasion) {
  remember("games", { begun: [{ id, occasion, counted: false }, ...begun()].slice(0, REMEMBERED) });
}

/** Games are compared with others of their kind only. */
function series({ daily, absurdle, lang, length, boards }) {
  return [daily ? "daily" : absurdle ? "absurdle" : "random", lang, length, boards].join("/");
}

/** `histogram` counts wins by their number of guesses. */
export function statistics(game) {
  const kept = { played: 0, streak: 0, longest: 0, histogram: {}, ...recall("statistics")[series(game)] };
  const missedADay = game.daily?.number > kept.day + 1;
  return missedADay ? { ...kept, streak: 0 } : kept;
}

/** Count a finished game, once, and only if it was begun in this browser. */
export function countResult(game) {
  if (!begun().some(({ id, counted }) => id === game.id && !counted)) return;
  remember("games", { begun: begun().map((entry) => (entry.id === game.id ? { ...entry, counted: true } : entry)) });
  const { played, longest, histogram, ...before } = statistics(game);
  const [won, guesses, day] = [game.status === "won", game.rows.length, game.daily?.number];
  // A daily game finished after a later one can no longer make or break the streak.
  const late = day < before.day;
  const streak = late ? before.streak : won ? before.streak + 1 : 0;
  remember("statistics", {
    [series(game)]: {
      played: played + 1,
      streak,
      longest: Math.max(longest, streak),
      histogram: won ? { ...histogram, [guesses]: (histogram[guesses] ?? 0) + 1 } : histogram,
      day: late ? before.day : day,
    },
  });
}
