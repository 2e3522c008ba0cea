// What the panel may show. The panel draws nothing else, so this alone keeps every word from a player with a coach.

import { dayOf, pastEntries, wordOf } from "../wordle/past-answers.js";
import { allRefused } from "./question.js";

/**
 * @import { Advice, Error as Refusal, Repair } from "#api"
 * @import { State } from "./state.js"
 * @typedef {{ advice: Advice, refusal?: undefined } | { refusal: Refusal, advice?: undefined }} Reply
 * @typedef {{ count: number, words: string[] }} Listed The size of a list, and its latest words.
 * @typedef {Reply & { refused: Listed, used: Listed, past: Listed }} Shown
 */

const LATEST = 12;
const NOTES_WITH_CANDIDATES = ["used_fits"];

/** @type {(repairs?: Repair[] | null) => Repair[] | undefined} */
const wordlessRepairs = (repairs) =>
  repairs?.map(({ row, board, feedback, remaining }) => ({ row, board, feedback, remaining, words: [] }));

/**
 * Fields are kept by name, so that one which a later engine adds is left out.
 * @type {(reply: Reply) => Reply}
 */
function wordless({ advice, refusal }) {
  if (refusal) {
    const { code, message, repairs, left_out: leftOut } = refusal;
    return {
      refusal: { code, message: leftOut ? "" : message, repairs: wordlessRepairs(repairs), left_out: leftOut && [] },
    };
  }
  /** @param {import("#api").WordsLeft} list */
  const counted = ({ remaining, common, bits, solved }) => ({ remaining, common, bits, solved, candidates: [] });
  const { rows, turns_left, outside_answers, past } = advice;
  const notes = advice.notes.filter(({ code }) => !NOTES_WITH_CANDIDATES.includes(code));
  const [boards, repairs] = [advice.boards?.map(counted), wordlessRepairs(advice.repairs)];
  return { advice: { ...counted(advice), rows, turns_left, outside_answers, past, notes, boards, repairs } };
}

/**
 * An entry that may be of the puzzle's own day or later is not shown. Only the engine knows a number's day.
 * @type {(entry: string, day: string) => boolean}
 */
const isEarlier = (entry, day) => entry === wordOf(entry) || (dayOf(entry) !== "" && dayOf(entry) < day);

/** @type {(state: State, reply: Reply, options: { coached: boolean, today: string }) => Shown} */
export function shown(state, reply, { coached, today }) {
  /** @type {(all: string[], words?: string[]) => Listed} */
  const listed = (all, words = all) => ({
    count: all.length,
    words: coached ? [] : [...new Set(words)].slice(-LATEST),
  });
  const entries = pastEntries(state.stored, state.setup);
  const earlier = entries.filter((entry) => isEarlier(entry, state.date ?? today)).map(wordOf);
  return {
    ...(coached ? wordless(reply) : reply),
    refused: listed(allRefused(state)),
    used: listed(state.used),
    past: listed(entries, earlier),
  };
}
