// The parts of a table that has a heading for each row and each column.

import { h } from "../core/dom.js";

/** @typedef {{ cells: unknown[], isMarked?: boolean }} Row Its first cell is its heading. */

/** @param {Row} row */
export function tableRow({ cells: [heading, ...others], isMarked }) {
  const cells = others.map((cell) => h("td", {}, cell));
  return h("tr", { class: isMarked && "marked" }, h("th", { scope: "row" }, heading), cells);
}

/** @type {(headings: unknown[], rows: Row[], foot?: HTMLElement) => unknown[]} */
export function tableParts(headings, rows, foot) {
  const head = headings.map((heading) => (heading ? h("th", { scope: "col" }, heading) : h("td")));
  return [h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows.map(tableRow)), foot && h("tfoot", {}, foot)];
}
