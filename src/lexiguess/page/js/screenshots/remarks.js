// What is said under a board that a screenshot has filled: what to check, and how to undo it.

import { button } from "../components/controls.js";
import { announce } from "../components/notices.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { backTo, currentStep } from "../core/steps.js";
import { isTile } from "./unsure.js";

/**
 * @import { Row } from "../wordle/rows.js"
 * @import { Unsure } from "./unsure.js"
 */

/** The reading whose view is about to open. @type {{ count: number, before: number } | undefined} */
let arriving;

/**
 * @param {number} count Of the rows read.
 * @param {() => void} openView
 */
export function noteReading(count, openView) {
  arriving = { count, before: currentStep() };
  openView();
}

/**
 * As "Row 2, R, check this letter."
 * @param {Unsure} tile
 * @param {Row[]} rows
 */
function inWords({ row, column, board }, rows) {
  const isOneOfSeveral = board !== null && rows[row].feedback.includes(",");
  const where = [isOneOfSeveral && t("wordle.board", { number: board + 1 }), t("wordle.row", { number: row + 1 })];
  const doubt = t(board === null ? "screenshot.unsure.letter" : "screenshot.unsure.colour");
  return `${[...where, [...rows[row].guess][column], doubt].filter(Boolean).join(", ")}.`;
}

/**
 * `draw` follows each change. Undo is on offer until a row is added or removed, and after that Back still serves.
 * @param {() => void} onChecked The player says that the rows are right.
 */
export function readingRemarks(onChecked) {
  const element = h("div.reading");
  let reading = arriving;
  let isNews = reading !== undefined;
  arriving = undefined;

  /**
   * @param {Row[]} rows
   * @param {Unsure[]} unsure
   */
  function draw(rows, unsure) {
    if (rows.length !== reading?.count) reading = undefined;
    const before = reading?.before ?? currentStep();
    const read = reading && t("screenshot.read", { count: reading.count });
    const tiles = unsure.filter(isTile);
    const check = tiles.length > 0 && t("screenshot.check", { count: tiles.length });
    const doubts = [tiles.length < unsure.length && t("screenshot.cut"), check].filter(Boolean).join(" ");
    if (isNews) announce([read, doubts, ...tiles.map((tile) => inWords(tile, rows))].filter(Boolean).join(" "));
    isNews = false;
    element.classList.toggle("doubted", doubts !== "");
    fill(
      element,
      (doubts || read) && h("p", {}, doubts || read),
      doubts && button(t("screenshot.checked"), onChecked),
      before < currentStep() && button(t("screenshot.undo"), () => backTo(before)),
    );
  }
  return { element, draw };
}
