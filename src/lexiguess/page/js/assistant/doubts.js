// What else the player may have meant, when no word fits or only rare ones do.

import { wordTiles } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { dotted, labelled, listed } from "../core/phrases.js";
import { wordsLeft } from "../wordle/candidates.js";
import { pastMark } from "../wordle/past-evidence.js";

/**
 * @import { Repair } from "#api"
 * @import { Context } from "./panel.js"
 */

/**
 * Each single change of colour that would let likely words fit, as a button that makes it.
 * @type {(repairs: Repair[], context: Context) => unknown}
 */
export function repairList(repairs, { state, send }) {
  /** @param {Repair} repair */
  function item({ row, board, feedback, remaining, words, past_words: past }) {
    const examples = words.map((word, index) => [index > 0 && ", ", word, past?.includes(word) && pastMark()]);
    const more = words.length > 0 && remaining > words.length && "…";
    const where = listed(board && t("wordle.board", { number: board }), t("wordle.row", { number: row }));
    const outcome = dotted(where, wordsLeft(remaining));
    const onclick = () => send({ type: "recolour", row: row - 1, board: (board ?? 1) - 1, colours: feedback });
    return h(
      "li.suggestion.repair",
      {},
      h(
        "button.take",
        { type: "button", onclick },
        wordTiles(state.rows[row - 1].guess, feedback),
        h("span.why", {}, words.length ? labelled(outcome, "") : outcome, examples, more),
      ),
    );
  }
  return repairs.length > 0 && [h("h3", {}, t("assistant.repairs")), h("ul.suggestions", {}, repairs.map(item))];
}

/**
 * Words in use that fit, though our list lacks them.
 * @type {(reply: { unlisted?: string[] | null }, context: Context) => unknown}
 */
export function unlistedWords({ unlisted }, { send }) {
  if (!unlisted?.length) return null;
  const chips = unlisted.map((word) =>
    h("button.chip", { type: "button", translate: "no", onclick: () => send({ type: "take", word }) }, word),
  );
  return h("section.stack.unlisted", {}, h("h3", {}, t("assistant.unlisted")), h("div.chips", {}, chips));
}
