// This month beside the last and beside all time.

import { h } from "../core/dom.js";
import { dateText, number, percent, t } from "../core/i18n.js";
import { figureTable, guessesFigure } from "./table.js";

/** @import { Period, Progress } from "#api" */
/** @import { Row } from "../components/table.js" */

/** @param {Period} period */
const titleOf = ({ month }) => (month ? dateText(month, { month: "short" }) : t("progress.all_time"));

/** @param {Progress} progress */
function comparison({ this_month: now, last_month: before }) {
  if (typeof now.mean !== "number" || typeof before.mean !== "number") return null;
  const [mean, last] = [guessesFigure(now.mean), guessesFigure(before.mean)];
  const change = mean === last ? "same" : now.mean < before.mean ? "better" : "worse";
  return h("p", {}, t(`progress.months.${change}`, { mean, last }));
}

/** @param {Progress} progress */
export function monthsCard(progress) {
  const periods = [progress.this_month, progress.last_month, progress.all_time];
  const { games, scored } = progress.all_time;
  /** @type {(name: string, figure: (period: Period) => string, isMarked?: boolean) => Row} */
  const row = (name, figure, isMarked) => ({ cells: [t(`progress.row.${name}`), ...periods.map(figure)], isMarked });
  const ofAll = [
    row("games", (period) => number(period.games)),
    row("won", (period) => (period.games ? percent(period.won / period.games) : "–")),
    row("mean", (period) => guessesFigure(period.mean)),
  ];
  const ofSome = [
    row("scored", (period) => number(period.scored)),
    row("scored_mean", (period) => guessesFigure(period.scored_mean)),
  ];
  const ofScored = [
    row("our_mean", (period) => guessesFigure(period.our_mean), true),
    row("lost", (period) => guessesFigure(period.lost)),
  ];
  const rows = [...ofAll, ...(scored && scored < games ? ofSome : []), ...(scored ? ofScored : [])];
  return h(
    "section.card.months",
    {},
    h("h2", {}, t("progress.months")),
    comparison(progress),
    figureTable(t("progress.months"), ["", ...periods.map(titleOf)], rows),
    h("p.small.muted", {}, t("progress.months.explain")),
  );
}
