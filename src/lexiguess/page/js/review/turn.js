// One turn of a review: its scores, the best guess, and how the guess split the words.

import { barChart, columnChart, dial } from "../components/charts.js";
import { button, figures, note } from "../components/controls.js";
import { maskedUntilTapped, shownWord } from "../components/slurs.js";
import { wordTiles } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { verdict } from "../wordle/coach.js";
import { pastMark } from "../wordle/past-evidence.js";

/** @import { Part, Turn } from "#api" */
/** @typedef {{ slurs: string[], past: string[] }} Marked The words to mask, and those that had been answers. */

const LISTED_PARTS = 8;
const NOTICEABLE = 0.005;
const GOOD_SKILL = 80;

/**
 * Absurdle leaves nothing to chance.
 * @param {{ luck?: number | null }} scored
 */
export const hasLuck = ({ luck }) => typeof luck === "number";

/** @param {{ luck?: number | null }} scored */
export const luckDial = (scored) => hasLuck(scored) && dial(t("review.luck"), scored.luck);

/** @param {boolean} isMasked */
export const revealButton = (isMasked) => isMasked && button(t("common.show_slur"), null, { kind: "quiet" });

/**
 * One group for each feedback that the guess could have got.
 * @param {Turn} turn
 */
function split(turn) {
  const { parts, guess } = turn;
  if (parts.length < 2) return null;
  const groups = parts.toSorted((one, other) => other.words - one.words);
  const actual = groups.find((part) => part.actual);
  const isComplete = parts.reduce((sum, part) => sum + part.probability, 0) > 1 - 1e-9;
  const summary = [
    t(isComplete ? "review.split.groups" : "review.split.likeliest", { count: groups.length }),
    actual &&
      (hasLuck(turn)
        ? t("review.split.yours", { count: actual.words, chance: percent(actual.probability) })
        : t("review.split.hosts", { count: actual.words })),
  ];
  const listed = groups.filter((part, index) => index < LISTED_PARTS || part.actual);
  /** @param {Part} part */
  const bar = (part) => ({ label: wordTiles(guess, part.feedback), value: part.words, highlight: part.actual });
  const columns = groups.map((part) => ({ value: part.words, highlight: part.actual }));
  const largest = barChart({ title: t("review.split.words"), bars: listed.map(bar), max: undefined });
  return h(
    "div",
    {},
    columnChart({ title: t("review.split"), columns, summary: summary.filter(Boolean).join(" ") }),
    h("details", {}, h("summary", {}, t("review.split.largest")), largest),
  );
}

/** @type {(turn: Turn, marked: Marked) => Element} */
function betterGuess({ guess, best, gain, win_probability: yours, best_win_probability: its }, { slurs, past }) {
  if (best === guess) return note(t("review.was_best"), "good");
  const gains = [
    its - yours >= NOTICEABLE && t("review.safer", { its: percent(its), yours: percent(yours) }),
    gain >= NOTICEABLE && t("review.gain", { guesses: number(gain, 2) }),
  ];
  const why = gains.filter(Boolean).join(" ") || t("review.no_gain");
  const entry = { word: best, offensive: slurs.includes(best) };
  return maskedUntilTapped([entry], (isMasked) =>
    h(
      "p.cluster.better.small",
      {},
      h("strong", {}, t("review.best_was")),
      wordTiles(shownWord(entry)),
      past.includes(best) && pastMark(),
      h("span.muted", {}, why),
      revealButton(isMasked),
    ),
  );
}

/**
 * A good probe often sets clues aside, so that is a warning only where the guess was poor.
 * @param {Turn} turn
 */
function ignoredClues({ ignored, skill }) {
  const clues = ignored.join(" ");
  if (!clues) return null;
  if (skill < GOOD_SKILL) return note(t("review.ignored", { clues }), "warning");
  return h("p.small.muted", {}, t("review.set_aside", { clues }));
}

/** @type {(turn: Turn, index: number, marked: Marked) => HTMLElement} */
export function turnCard(turn, index, marked) {
  const coloured = turn.feedback.split(",").flatMap((colours) => (colours ? wordTiles(turn.guess, colours) : []));
  const words = `${number(turn.before)} → ${number(turn.remaining)}`;
  const badge = h("span.badge", { class: turn.skill >= GOOD_SKILL && "good" }, verdict(turn.skill));
  return h(
    "li.card.turn",
    {},
    h("div.summary", {}, h("h2", {}, t("review.turn", { number: index + 1 })), badge),
    h(
      "div.cluster",
      { class: coloured.length > 1 && "several" },
      coloured,
      marked.past.includes(turn.guess) && pastMark(),
    ),
    h(
      "div.scores",
      {},
      dial(t("wordle.skill"), turn.skill),
      luckDial(turn),
      figures([[words, t("review.words_left")]]),
    ),
    ignoredClues(turn),
    betterGuess(turn, marked),
    split(turn),
  );
}
