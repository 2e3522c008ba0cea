// The words that were left at a turn, or those of one group: likeliest first, with the answer marked and always in sight.

import { button } from "../components/controls.js";
import { maskedWord } from "../components/slurs.js";
import { fill, h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { pastMark } from "../wordle/past-evidence.js";

/** @typedef {{ word: string, offensive?: boolean, probability?: number, common?: boolean, past?: boolean | null }} Word */

/**
 * @typedef {object} List
 * @property {Word[]} words The likeliest, as far as the review has them.
 * @property {number} total
 * @property {number} first How many to show before more are asked for.
 * @property {Word} [answer] If it is one of all the words.
 * @property {(offset: number) => Promise<Word[]>} more Fetches the next ones.
 * @property {boolean} [hasChances]
 */

/** @type {(entry: Word, list: List) => Element} */
function item(entry, { answer, hasChances }) {
  const { word, probability, common, past } = entry;
  const isAnswer = word === answer?.word;
  return h(
    "li",
    {},
    maskedWord(isAnswer ? "mark" : "span", entry, { class: common === false && "rare" }),
    isAnswer && h("span.visually-hidden", {}, ` (${t("review.the_answer")})`),
    past && pastMark(),
    hasChances && probability !== undefined && [" ", h("small", {}, percent(probability))],
  );
}

/** @param {List} list */
export function wordList(list) {
  const { total, first, answer, more } = list;
  const element = h("ul.words");
  // A button for one more word would take as much room as the word.
  let [words, count] = [list.words, total === first + 1 ? total : first];

  async function showMore() {
    const [known, shown] = [words, count];
    if (known.length < total && (count > first || count >= known.length))
      words = [...known, ...(await more(known.length))];
    count = words.length;
    draw();
    const next = /** @type {HTMLElement | undefined} */ (element.children[shown]);
    if (next) Object.assign(next, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  function draw() {
    const shown = words.slice(0, count);
    const isBeyond = answer && !shown.some(({ word }) => word === answer.word);
    const beyond = isBeyond ? [words.find(({ word }) => word === answer.word) ?? answer] : [];
    const hidden = total - shown.length - beyond.length;
    const label = t("review.more_words", { count: hidden });
    fill(
      element,
      shown.map((entry) => item(entry, list)),
      hidden > 0 && h("li", {}, button(`+${number(hidden)}`, showMore, { kind: "quiet", "aria-label": label })),
      beyond.map((entry) => item(entry, list)),
    );
  }
  draw();
  return element;
}
