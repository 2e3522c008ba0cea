// From a game's settings to the request that starts one like it, or makes a challenge of it.

import { toLetters } from "../core/letters.js";
import { today } from "../core/today.js";
import { ANY_LENGTH, namedGame } from "../wordle/setup.js";

/** @import { Request } from "./game.js" */

/** @type {(setup: Record<string, any>) => Request} */
export const randomRequest = ({ length, ...setup }) => (length === ANY_LENGTH ? setup : { ...setup, length });

/** @type {(setup: Record<string, any>) => Request} */
export const dailyRequest = (setup) => ({ ...randomRequest(setup), daily: today() });

/**
 * A challenge is of the named game, with its spelling and its first letter, if the words are of that game's shape.
 * @type {(setup: Record<string, any>, text: string) => import("#api").Body<"/challenges">}
 */
export function challengeRequest(setup, text) {
  const { lang, accents, mode, turns, boards, game } = setup;
  const words = text.split(/[\s,]+/).filter(Boolean);
  const [named, length] = [namedGame(game), toLetters(words[0] ?? "", setup).length];
  const isThatGame = named && !named.absurdle && (named.gives_first || named.lengths.includes(length));
  const kept = boards === words.length && { turns, ...(isThatGame && { game, length }) };
  return { lang, accents, mode, ...kept, word: words.join(",") };
}
