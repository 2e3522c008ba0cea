// The words that still fit, in the server's order, a page at a time.

import { button } from "../components/controls.js";
import { maskedUntilTapped, revealLabel, shownWord } from "../components/slurs.js";
import { h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { pastMark } from "./past-evidence.js";

/** How many words one tap on "More words" adds. */
export const MORE_WORDS = 120;

/** @typedef {"bits" | "letter_bits" | "worst_remaining"} Figure */
/** @typedef {Partial<Record<Figure, number | null>>} Figures */
/** @typedef {{ word: string, offensive: boolean }} Word */
/** @typedef {Figures & Word & { probability: number, common: boolean, best?: boolean, past?: boolean | null }} Candidate */
/** @typedef {{ candidates: Candidate[], remaining: number, solved?: boolean }} WordsLeft */
/** @typedef {WordsLeft & { boards?: WordsLeft[] | null, order?: Figure | "probability" }} Advice */
/**
 * @typedef {object} ListOptions
 * @property {(word: string, past?: boolean | null) => void} onPick
 * @property {(offset: number, board: number) => void} onMore Asks for the words of one board from `offset` on.
 * @property {boolean} [dodging] Absurdle's host leaves nothing to chance, so its words have none.
 */

/** @param {number} count */
export const wordsLeft = (count) => t("wordle.words_left", { count });

/** @param {number} value */
export const inBits = (value) => t("wordle.bits", { bits: number(value, 2) });

/** @param {Advice} advice */
export const listsOf = (advice) => advice.boards ?? [advice];

/**
 * The advice with each board's words changed.
 * @template {Advice} Whole
 * @param {Whole} advice
 * @param {(words: Candidate[], board: number) => Candidate[]} change
 * @returns {Whole}
 */
export function withWords(advice, change) {
  const boards = listsOf(advice).map((list, board) => ({ ...list, candidates: change(list.candidates, board) }));
  return { ...advice, ...(advice.boards ? { boards } : boards[0]) };
}

/**
 * The advice with a further page of one board's words. The other lists keep their length, and so this one its place.
 * @template {Advice} Whole
 * @param {Whole} advice
 * @param {Advice} page
 * @param {number} board
 */
export const withMore = (advice, page, board) =>
  withWords(advice, (words, index) => (index === board ? [...words, ...listsOf(page)[board].candidates] : words));

/**
 * The figure that the list is ordered by, unless that is the chance, which is shown anyway.
 * @param {Candidate} candidate
 * @param {Advice["order"]} order
 */
function figure(candidate, order) {
  const value = order && order !== "probability" ? candidate[order] : undefined;
  if (typeof value !== "number") return null;
  return h("span.figure", {}, order === "worst_remaining" ? t("wordle.at_worst", { worst: value }) : inBits(value));
}

/**
 * @param {WordsLeft} list
 * @param {{ title: string, board: number, order: Advice["order"] }} place
 * @param {ListOptions} options
 */
function candidateList({ candidates, remaining }, { title, board, order }, { onPick, onMore, dodging }) {
  const likeliest = candidates.reduce((most, { probability }) => Math.max(most, probability), 0);
  /** @type {(candidate: Candidate, isMasked: boolean) => Element} */
  const item = (candidate, isMasked) => {
    const { word, probability, common, best, past } = candidate;
    const attributes = {
      type: "button",
      class: !common && "rare",
      "--share": dodging ? 0 : probability / likeliest,
      "data-focus": `word:${board}:${word}`,
      "aria-label": revealLabel(isMasked),
      onclick: () => onPick(word, past),
    };
    const star = best && h("span.star", { role: "img", "aria-label": t("wordle.best") }, "★");
    const chance = !dodging && h("span", {}, percent(probability));
    const parts = [
      star,
      h("strong", { translate: "no" }, shownWord(candidate)),
      past && pastMark(),
      " ",
      figure(candidate, order),
      " ",
      chance,
    ];
    return h("li", {}, h("button.candidate", attributes, parts));
  };
  const items = candidates.map((each) => maskedUntilTapped([each], (isMasked) => item(each, isMasked)));
  const hidden = remaining - candidates.length;
  const label =
    hidden > MORE_WORDS
      ? t("wordle.show_some_more", { some: MORE_WORDS, count: hidden })
      : t("wordle.show_more", { count: hidden });
  const width = (candidates[0]?.word.length ?? 0) + (order && order !== "probability" ? 8 : 0);
  return h(
    "section.stack.candidates",
    {},
    h("h3", {}, title),
    h("ul", { "--letters": width }, items),
    hidden > 0 && button(label, () => onMore(candidates.length, board), { "data-focus": `more:${board}` }),
  );
}

/**
 * One list, or one for each unsolved board.
 * @param {Advice} advice
 * @param {ListOptions} options
 */
export function candidateLists(advice, options) {
  return listsOf(advice).map((list, board) => {
    const title = advice.boards
      ? `${t("wordle.board", { number: board + 1 })} · ${wordsLeft(list.remaining)}`
      : t("wordle.candidates");
    return !list.solved && candidateList(list, { title, board, order: advice.order }, options);
  });
}
