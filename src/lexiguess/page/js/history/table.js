// The figures of the progress.

import { tableParts } from "../components/table.js";
import { h } from "../core/dom.js";
import { number } from "../core/i18n.js";

/** @param {number | null | undefined} value */
export const guessesFigure = (value) => (typeof value === "number" ? number(value, 2) : "–");

/**
 * A row that is marked is ours, and stands apart from the player's.
 * @type {(label: string, headings: unknown[], rows: import("../components/table.js").Row[]) => HTMLElement}
 */
export const figureTable = (label, headings, rows) =>
  h("table.figure-table", { "aria-label": label }, tableParts(headings, rows));
