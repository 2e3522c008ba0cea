// The player's guess beside the best one: the groups into which each splits the words, one for each set of colours.

import { columnChart } from "../components/charts.js";
import { button } from "../components/controls.js";
import { maskedUntilTapped, revealButton, shownWord } from "../components/slurs.js";
import { wordTiles } from "../components/tiles.js";
import { fill, h } from "../core/dom.js";
import { percent, t } from "../core/i18n.js";
import { dotted } from "../core/phrases.js";
import { wordList } from "./words.js";

/** @import { Part, Turn } from "#api" */
/** @import { Context } from "./turn.js" */
/** @typedef {{ title: string, guess: string, parts: Part[] }} Side */

/**
 * How many groups are shown at first, and how many words of each. With few words, nearly all are worth a look.
 * @param {Turn} turn
 */
const shownAtFirst = ({ before }) => (before <= 30 ? 5 : 3);

/** @type {(guess: string, part: Part, turn: Turn, context: Context) => HTMLElement} */
function group(guess, { feedback, words, probability, actual, examples, secret }, turn, context) {
  const { entry, hasChances, wordsAfter } = context;
  /** A group shows nothing of a word but the word. @param {import("./words.js").Word} known */
  const bare = ({ word, offensive }) => ({ word, offensive });
  const size = dotted(t("wordle.words_count", { count: words }), hasChances && percent(probability));
  return h(
    "li.group",
    { class: actual && "actual", "--share": probability },
    h(
      "p",
      {},
      wordTiles(shownWord(entry(guess)), feedback),
      actual && h("span.visually-hidden", {}, t("review.group.actual")),
      h("small", {}, size),
    ),
    wordList({
      words: examples.map(entry).map(bare),
      total: words,
      first: shownAtFirst(turn),
      answer: secret ? bare(entry(secret)) : undefined,
      more: async (offset) => (await wordsAfter(turn, turn.board, offset, { guess, feedback })).map(bare),
    }),
  );
}

/** @type {(side: Side, turn: Turn, context: Context) => Element} */
function groupList({ title, guess, parts }, turn, context) {
  const total = turn.boards?.[turn.board - 1].remaining ?? turn.before;
  const isComplete = parts.reduce((sum, { words }) => sum + words, 0) === total;
  const count = t(isComplete ? "review.groups" : "review.groups_listed", { count: parts.length });
  const most = shownAtFirst(turn);
  const first = parts.filter(({ actual }, place) => place < most || actual || parts.length === most + 1);
  return maskedUntilTapped([context.entry(guess)], (isMasked) => {
    /** @param {Part[]} listed */
    const items = (listed) => listed.map((part) => group(guess, part, turn, context));
    function showAll() {
      fill(list, items(parts));
      all.remove();
      Object.assign(list.children[most], { tabIndex: -1 }).focus({ preventScroll: true });
    }
    const all = button(t("review.more_groups", { count: parts.length - first.length }), showAll, { kind: "quiet" });
    const list = h("ol", {}, items(first));
    const word = h("strong", { translate: "no" }, shownWord(context.entry(guess)));
    return h(
      "section.side",
      {},
      h("h4", {}, h("small", {}, title), " ", word, " ", h("small", {}, count)),
      revealButton(isMasked),
      list,
      first.length < parts.length && all,
    );
  });
}

/**
 * The shape of all the groups, where they are too many to list. Both guesses have the same scale.
 * @type {(sides: Side[], turn: Turn) => HTMLElement[] | null}
 */
function shapes(sides, turn) {
  if (sides.every(({ parts }) => parts.length <= shownAtFirst(turn) + 1)) return null;
  const max = Math.max(...sides.flatMap(({ parts }) => parts.map(({ words }) => words)));
  return sides.map(({ title, parts }) => {
    const columns = parts.toSorted((one, other) => other.words - one.words);
    return columnChart({
      title: t("review.group.sizes", { guess: title }),
      columns: columns.map(({ words, actual }) => ({ value: words, highlight: actual })),
      summary: t("review.group.largest", { count: columns[0].words }),
      max,
    });
  });
}

/** @type {(turn: Turn, context: Context) => HTMLElement} */
export function comparison(turn, context) {
  const { guess, parts, best, best_parts: bestParts, board, boards } = turn;
  const sides = [{ title: t("review.yours"), guess, parts }];
  if (best !== guess) sides.push({ title: t("review.best"), guess: best, parts: bestParts });
  return h(
    "section.stack",
    {},
    h("h3", {}, boards ? t("review.split_board", { number: board }) : t("review.split")),
    h(
      "div.sides",
      { "--letters": [...guess].length },
      sides.map((side) => groupList(side, turn, context)),
      shapes(sides, turn),
    ),
  );
}
