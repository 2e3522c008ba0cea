// The figures of a series. The browser has the results, and the server has the rule for streaks.

import { channel } from "../core/api.js";
import { keepReply, seenReply } from "../core/seen.js";
import { today } from "../core/today.js";
import { pastGames } from "../history/games.js";
import { earlierTotals } from "../history/totals.js";

/** @typedef {import("#api").RecordJson & Partial<import("#api").CurrentStreak>} Tally */

const RESULTS_A_REQUEST = 1_000; // well within the limits of the API

/** @type {Tally} */
const NOTHING_PLAYED = { played: 0, won: 0, streak: 0, current_streak: 0, best_streak: 0, histogram: {} };

/**
 * What the server is asked to count. A puzzle that was played on two devices counts the first time.
 * @param {string} series
 */
function question(series) {
  const games = pastGames().filter((game) => game.series === series);
  const counted = [...Map.groupBy(games, ({ puzzle, id }) => puzzle ?? id).values()].map(([first]) => first);
  const { longest, ...totals } = earlierTotals(series);
  const record = { ...totals, best_streak: longest };
  const results = counted.map(({ won, guesses, day }) => ({ won, guesses: guesses.length, day }));
  // A game that counts is never removed or changed, so their number stands for them all.
  return { record, results, name: `tally.${series}`, key: [record, games.length] };
}

/**
 * The tally as it was last worked out, if no game has been added since. On a later day a daily streak may have ended,
 * and so it is left out.
 * @type {(series: string) => Tally | undefined}
 */
export function storedTally(series) {
  const { record, results, name, key } = question(series);
  if (!record.played && !results.length) return NOTHING_PLAYED;
  /** @type {{ tally: Tally, on: string } | undefined} */
  const seen = seenReply(name, key);
  const holds = seen?.tally.day === undefined || seen.on === today();
  return seen && (holds ? seen.tally : { ...seen.tally, current_streak: undefined });
}

/** @type {(series: string, signal: AbortSignal) => Promise<Tally>} */
export async function tallyOf(series, signal) {
  const [{ record, results, name, key }, on] = [question(series), today()];
  /** @type {(record: object) => Promise<Tally>} */
  const withNext = (record) =>
    channel(signal).post("/record", { record, results: results.splice(0, RESULTS_A_REQUEST), today: on });
  let tally = await withNext(record);
  while (results.length) tally = await withNext(tally);
  keepReply(name, key, { tally, on });
  return tally;
}
