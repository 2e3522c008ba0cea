// The player's statistics for a game's series. The browser has the results, and the server has the rule for streaks.

import { barChart } from "../components/charts.js";
import { figures, linkButton, note } from "../components/controls.js";
import { openDialog } from "../components/dialog.js";
import { failureCard } from "../components/failure.js";
import { waiting } from "../components/notices.js";
import { ApiError, channel } from "../core/api.js";
import { fill, h, range } from "../core/dom.js";
import { languageName, number, percent, t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { pastGames } from "../history/games.js";
import { earlierTotals } from "../history/totals.js";
import { definitionLinks } from "../wordle/definition.js";
import { namedGame, usualTurns } from "../wordle/setup.js";
import { today } from "./starting.js";

/** @import { Game } from "./session.js" */
/** @typedef {{ played: number, won: number, current_streak: number, best_streak: number, histogram: Record<string, number> }} Tally */

const RESULTS_A_REQUEST = 1_000; // well within the limits of the API

/**
 * The games of the history that count in a series. A puzzle that was played on two devices counts the first time.
 * @param {string} series
 */
function counted(series) {
  const games = pastGames().filter((game) => game.series === series);
  return [...Map.groupBy(games, ({ puzzle, id }) => puzzle ?? id).values()].map(([first]) => first);
}

/** @type {(series: string, signal: AbortSignal) => Promise<Tally>} */
async function tallyOf(series, signal) {
  const { longest, ...totals } = earlierTotals(series);
  const results = counted(series).map(({ won, guesses, day }) => ({ won, guesses: guesses.length, day }));
  /** @type {(record: object) => Promise<Tally>} */
  const withNext = (record) =>
    channel(signal).post("/record", { record, results: results.splice(0, RESULTS_A_REQUEST), today: today() });
  let tally = await withNext({ ...totals, best_streak: longest });
  while (results.length) tally = await withNext(tally);
  return tally;
}

/** @param {Game} game */
function caption({ kind, series, lang, length, any_length: anyLength, boards = 1 }) {
  return [
    t(`play.statistics.${series.split("/")[0]}`),
    namedGame(series.split("/").at(-1))?.title ?? languageName(lang),
    kind === "wordle" && !anyLength && t("wordle.letters_count", { count: length }),
    boards > 1 && t("wordle.boards_count", { count: boards }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @type {(game: Game, tally: Tally) => HTMLElement} */
function histogramChart({ status, rows, boards = 1 }, { histogram }) {
  const most = Math.max(usualTurns(boards), ...Object.keys(histogram).map(Number));
  const bars = range(boards, most).map((guesses) => ({
    label: number(guesses),
    value: histogram[guesses] ?? 0,
    highlight: status === "won" && guesses === rows.length,
  }));
  return barChart({ title: t("play.statistics.histogram"), bars, max: undefined });
}

/**
 * An element that fills itself once the server has answered.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
function statistics(game, signal) {
  const element = h("div.stack");
  async function load() {
    fill(element, waiting(t("common.loading")));
    try {
      const tally = await tallyOf(game.series, signal);
      fill(
        element,
        h("p.small.muted", {}, caption(game)),
        !game.counts && note(t("play.statistics.own_challenge")),
        figures([
          [number(tally.played), t("play.statistics.played")],
          [tally.played ? percent(tally.won / tally.played) : "–", t("play.statistics.won")],
          [number(tally.current_streak), t("play.statistics.streak")],
          [number(tally.best_streak), t("play.statistics.longest")],
        ]),
        game.kind === "wordle" && histogramChart(game, tally),
        linkButton(t("common.section.history"), href("history"), { icon: "review" }),
      );
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(element, failureCard(error, load));
    }
  }
  load();
  return element;
}

/**
 * What stands beside a finished game: where to look its secret up, and the statistics.
 * @type {(game: Game & { secret: string }, signal: AbortSignal) => HTMLElement[]}
 */
export const afterGame = (game, signal) => [
  definitionLinks(game.secret.split(","), game.lang),
  h("section.card", {}, h("h2", {}, t("play.statistics")), statistics(game, signal)),
];

/** @type {(game: Game, signal: AbortSignal) => object} */
export const statisticsMenuItem = (game, signal) => ({
  icon: "review",
  label: t("play.statistics"),
  action: () => openDialog(t("play.statistics"), statistics(game, signal)),
});
