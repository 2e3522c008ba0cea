// What else the player may have meant, when no word fits or only rare ones do.

import { wordTiles } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { wordsLeft } from "../wordle/candidates.js";

/** @typedef {{ row: number, feedback: string, remaining: number, words: string[], board?: number }} Repair */
/** @typedef {{ rows: { guess: string }[], coached: boolean }} Position */
/**
 * @typedef {object} Actions
 * @property {(row: number, board: number, colours: string) => void} recolour
 * @property {(word: string) => void} take
 */

/**
 * Each single change of colour that would let likely words fit, as a button that makes it. The coach names no word.
 * @param {Repair[]} repairs
 * @param {Position} position
 * @param {Actions} actions
 */
export function repairList(repairs, { rows, coached }, { recolour }) {
  /** @param {Repair} repair */
  function item({ row, board, feedback, remaining, words }) {
    const examples = coached ? "" : `: ${words.join(", ")}${remaining > words.length ? "…" : ""}`;
    const where = [board && t("wordle.board", { number: board }), t("wordle.row", { number: row })];
    return h(
      "li.suggestion.repair",
      {},
      h(
        "button.take",
        { type: "button", onclick: () => recolour(row - 1, (board ?? 1) - 1, feedback) },
        wordTiles(rows[row - 1].guess, feedback),
        h("span.why", {}, `${where.filter(Boolean).join(", ")} · ${wordsLeft(remaining)}${examples}`),
      ),
    );
  }
  return repairs.length > 0 && [h("h3", {}, t("assistant.repairs")), h("ul.suggestions", {}, repairs.map(item))];
}

/**
 * Words in use that fit, though our list lacks them.
 * @param {{ unlisted?: string[] }} reply
 * @param {Position} position
 * @param {Actions} actions
 */
export function unlistedWords({ unlisted = [] }, { coached }, { take }) {
  if (coached || !unlisted.length) return null;
  const chips = unlisted.map((word) =>
    h("button.chip", { type: "button", translate: "no", onclick: () => take(word) }, word),
  );
  return h("section.stack.unlisted", {}, h("h3", {}, t("assistant.unlisted")), h("div.chips", {}, chips));
}
