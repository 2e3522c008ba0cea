// The league's tables and charts.

import { barChart, lineChart } from "../components/charts.js";
import { figures } from "../components/controls.js";
import { tableParts } from "../components/table.js";
import { h, range } from "../core/dom.js";
import { dateText, number, t, uiLanguage } from "../core/i18n.js";

/** @import { Player, Table } from "#api" */

/** A name may run from right to left, and must not take its neighbours along. @param {string} name */
export const nameText = (name) => h("bdi", { translate: "no" }, name);

/** @param {number} value */
const signed = (value) =>
  value.toLocaleString(uiLanguage(), { signDisplay: "exceptZero", minimumFractionDigits: 2, maximumFractionDigits: 2 });

/**
 * One that is too wide for a phone scrolls sideways.
 * @type {(label: string, columns: string[], rows: import("../components/table.js").Row[]) => HTMLElement}
 */
function grid(label, columns, rows) {
  const headings = columns.map((name) => t(`league.column.${name}`));
  const table = h("table", {}, tableParts(headings, rows));
  return h("div.standings", { role: "group", "aria-label": label, tabindex: 0 }, table);
}

/**
 * Wins by their guesses, then losses.
 * @type {(table: Table) => (player: Player) => { label: string, value: number }[]}
 */
function spreadIn({ turns, players }) {
  const taken = [...new Set(players.flatMap(({ histogram }) => Object.keys(histogram)))].map(Number);
  const guesses = turns && turns <= 13 ? range(1, Math.max(turns, ...taken)) : taken.sort((one, other) => one - other);
  return ({ histogram, played, won }) => [
    ...guesses.map((count) => ({ label: `${count}`, value: histogram[count] ?? 0 })),
    { label: "X", value: played - won },
  ];
}

/** @param {{ label: string, value: number }[]} spread */
function smallSpread(spread) {
  const most = Math.max(...spread.map(({ value }) => value));
  const inWords = spread.map(({ label, value }) => `${label}: ${number(value)}`).join(", ");
  const bars = spread.map(({ value }) => h("i", { "--share": value / most }));
  return h("span.spread", { role: "img", "aria-label": inWords, title: inWords }, bars);
}

/** @type {(table: Table, isRelative: boolean, onPlayer: (name: string) => void) => HTMLElement} */
export function standings(table, isRelative, onPlayer) {
  const rankOf = (/** @type {Player} */ player) => (isRelative ? player.relative_rank : player.rank);
  const last = table.players.length + 1;
  const ranked = table.players.toSorted((one, other) => (rankOf(one) ?? last) - (rankOf(other) ?? last));
  const spreadOf = spreadIn(table);
  /** @type {<Cell>(both: Cell[]) => Cell[]} The figure that ranks comes first. */
  const inOrder = (both) => (isRelative ? both.toReversed() : both);

  /** @param {Player} player */
  function row(player) {
    const { name, mean, relative } = player;
    const [first, second] = inOrder([number(mean, 2), relative == null ? "–" : signed(relative)]);
    const rank = h("span.rank", {}, rankOf(player) ?? "–");
    const choose = { type: "button", onclick: () => onPlayer(name), "data-focus": `player:${name}` };
    const counts = [player.played, player.won, player.streak, player.best_streak].map((count) => number(count));
    const cells = [h("button", choose, rank, " ", nameText(name)), h("strong", {}, first), second, ...counts];
    return { cells: [...cells, smallSpread(spreadOf(player))], isMarked: name === table.player };
  }

  const columns = ["player", ...inOrder(["mean", "relative"]), "played", "won", "streak", "best_streak", "spread"];
  return grid(t("league.table"), columns, ranked.map(row));
}

/** @type {(table: Table, player: Player) => HTMLElement} */
function trend({ periods, trend: everyone }, player) {
  const means = [...player.trend, ...everyone].filter((mean) => mean !== null);
  const [min, most] = [Math.floor(Math.min(...means)), Math.ceil(Math.max(...means))];
  /** @type {Intl.DateTimeFormatOptions} */
  const style = periods[0].length > 7 ? { day: "numeric", month: "short" } : { month: "short", year: "numeric" };
  return lineChart({
    title: t("league.chart"),
    labels: periods.map((period) => dateText(period, style)),
    mostLabels: 4,
    series: [
      { name: player.name, values: player.trend },
      { name: t("league.everyone"), values: everyone },
    ],
    format: (value) => number(value, 1),
    min,
    max: Math.max(most, min + 1),
  });
}

/** @type {(table: Table, player: Player) => unknown[]} */
export function playerFigures(table, player) {
  const duels = table.head_to_head.map(({ name, won, drawn, lost }) => ({
    cells: [nameText(name), ...[won, drawn, lost].map((count) => number(count))],
  }));
  const columns = ["against", "ahead", "drawn", "behind"];
  return [
    figures([
      [number(player.played), t("league.column.played")],
      [number(player.won), t("league.column.won")],
      [number(player.streak), t("league.column.streak")],
      [number(player.best_streak), t("league.column.best_streak")],
    ]),
    barChart({ title: t("league.spread"), bars: spreadIn(table)(player), max: undefined }),
    table.periods.length > 1 && trend(table, player),
    duels.length > 0 && [h("h2", {}, t("league.head_to_head")), grid(t("league.head_to_head"), columns, duels)],
  ];
}

/** @param {Table} table */
export function hardestDays({ hardest }) {
  const rows = hardest.map(({ number: puzzle, date, played, won, mean }) => {
    const name = [date && dateText(date), " ", puzzle != null && h("small.muted", {}, `#${puzzle}`)];
    return { cells: [name, h("strong", {}, number(mean, 2)), number(played), number(won)] };
  });
  return grid(t("league.hardest"), ["puzzle", "mean", "played", "won"], rows);
}
