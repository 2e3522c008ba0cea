// One turn of a review: its scores and their reason, the words that were left, and the guess beside the best one.

import { figures, note } from "../components/controls.js";
import { maskedUntilTapped, revealButton, shownWord } from "../components/slurs.js";
import { wordTiles } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { spaced } from "../core/phrases.js";
import { GOOD_SKILL, ignoredClues, verdict } from "../wordle/coach.js";
import { pastMark } from "../wordle/past-evidence.js";
import { comparison } from "./groups.js";
import { wordList } from "./words.js";

/** @import { Turn } from "#api" */
/** @import { Row } from "../wordle/rows.js" */
/** @import { Word } from "./words.js" */

/**
 * What every turn of a review shares.
 * @typedef {object} Context
 * @property {(word: string) => Word} entry Tells whether a word is to be masked, and whether it had been an answer.
 * @property {string[]} secrets
 * @property {boolean} hasChances Absurdle leaves nothing to chance.
 * @property {(turn: Turn, board: number, offset: number, row?: Row) => Promise<Word[]>} wordsAfter Fetches more of a
 *   board's words before a turn, or of those that one more row would leave.
 */

const NOTICEABLE = 0.005;
/** The reasons that already compare the chances of winning. */
const STATE_THE_CHANCES = ["trap", "safer", "last_turn"];
/** Of a longer list, only the start is shown at first. */
const SHOWN_WHOLE = 20;

/** @type {(turn: Turn, context: Context) => Element} */
function betterGuess({ guess, best, gain, reason, win_probability: yours, best_win_probability: its }, context) {
  if (best === guess) return note(t("review.was_best"), "good");
  const isSafer = its - yours >= NOTICEABLE;
  const gains = spaced(
    isSafer &&
      !STATE_THE_CHANCES.includes(reason.code) &&
      t("review.safer", { its: percent(its), yours: percent(yours) }),
    gain >= NOTICEABLE && t("review.gain", { guesses: number(gain, 2) }),
  );
  const entry = context.entry(best);
  return maskedUntilTapped([entry], (isMasked) =>
    h(
      "p.cluster.better.small",
      {},
      h("strong", {}, t("review.best_was")),
      wordTiles(shownWord(entry)),
      entry.past && pastMark(),
      h("span.muted", {}, isSafer || gain >= NOTICEABLE ? gains : t("review.no_gain")),
      revealButton(isMasked),
    ),
  );
}

/**
 * One list, or one for each open board. Before the first guess they all have the same words.
 * @type {(turn: Turn, isFirst: boolean, context: Context) => (HTMLElement | false)[]}
 */
function wordsBefore(turn, isFirst, { entry, secrets, hasChances, wordsAfter }) {
  const lists = turn.boards ?? [{ candidates: turn.candidates, remaining: turn.before, solved: false }];
  const isOne = isFirst || !turn.boards;
  return (isOne ? lists.slice(0, 1) : lists).map(({ candidates, remaining, solved }, index) => {
    const count = t("review.words_before", { count: remaining });
    // A secret that our list lacks is none of the words.
    const isLeft = remaining > candidates.length || candidates.some(({ word }) => word === secrets[index]);
    const isListed = turn.board === index + 1 ? turn.parts.some(({ secret }) => secret) : isLeft;
    const list = wordList({
      words: candidates.map((each) => ({ ...each, offensive: entry(each.word).offensive })),
      total: remaining,
      first: !isOne ? 4 : remaining <= SHOWN_WHOLE ? remaining : 8,
      answer: isListed ? entry(secrets[index]) : undefined,
      more: (offset) => wordsAfter(turn, index + 1, offset),
      hasChances: hasChances && !isFirst,
    });
    const title = isOne ? count : `${t("wordle.board", { number: index + 1 })} · ${count}`;
    return !solved && h("section.stack.words-before", {}, h("h3", {}, title), list);
  });
}

/** @type {(turn: Turn, index: number, context: Context, action: HTMLElement) => HTMLElement} */
export function turnCard(turn, index, context, action) {
  const { guess, feedback, before, remaining, skill, luck, reason, parts, best_parts: bestParts } = turn;
  const coloured = feedback.split(",").flatMap((colours) => (colours ? wordTiles(guess, colours) : []));
  const badge = h("span.badge", { class: skill >= GOOD_SKILL && "good" }, verdict(skill));
  return h(
    "li.card.turn",
    {},
    h("div.summary", {}, h("h2", {}, t("review.turn", { number: index + 1 })), badge),
    h("div.cluster", { class: coloured.length > 1 && "several" }, coloured, context.entry(guess).past && pastMark()),
    figures([
      [`${number(before)} → ${number(remaining)}`, t("review.words_left")],
      [number(skill), t("wordle.skill")],
      typeof luck === "number" && [number(luck), t("review.luck")],
    ]),
    h("p.reason", {}, reason.message),
    betterGuess(turn, context),
    ignoredClues(turn),
    wordsBefore(turn, index === 0, context),
    Math.max(parts.length, bestParts.length) > 1 && comparison(turn, context),
    action,
  );
}
