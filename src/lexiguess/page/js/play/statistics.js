// The player's statistics for a game's series.

import { barChart } from "../components/charts.js";
import { figures, linkButton, note } from "../components/controls.js";
import { openDialog } from "../components/dialog.js";
import { problem } from "../components/failure.js";
import { waiting } from "../components/notices.js";
import { fill, h, range } from "../core/dom.js";
import { languageName, number, percent, t } from "../core/i18n.js";
import { dotted } from "../core/phrases.js";
import { href } from "../core/router.js";
import { definitionLinks } from "../wordle/definition.js";
import { namedGame, usualTurns } from "../wordle/setup.js";
import { storedTally, tallyOf } from "./tally.js";

/** @import { Game } from "./game.js" */
/** @import { Tally } from "./tally.js" */

/** @param {Game} game */
function caption({ kind, series, lang, length, any_length: anyLength, boards = 1 }) {
  return dotted(
    t(`play.statistics.${series.split("/")[0]}`),
    namedGame(series.split("/").at(-1))?.title ?? languageName(lang),
    kind === "wordle" && !anyLength && t("wordle.letters_count", { count: length }),
    boards > 1 && t("wordle.boards_count", { count: boards }),
  );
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

/** @type {(game: Game, tally: Tally) => unknown[]} */
const tallyParts = (game, tally) => [
  h("p.small.muted", {}, caption(game)),
  !game.counts && note(t("play.statistics.own_challenge")),
  figures([
    [number(tally.played), t("play.statistics.played")],
    [tally.played ? percent(tally.won / tally.played) : "–", t("play.statistics.won")],
    [tally.current_streak === undefined ? "…" : number(tally.current_streak), t("play.statistics.streak")],
    [number(tally.best_streak), t("play.statistics.longest")],
  ]),
  game.kind === "wordle" && histogramChart(game, tally),
  linkButton(t("common.section.history"), href("history"), { icon: "review" }),
];

/**
 * An element that shows what is stored at once, and the rest when the server has answered.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
function statistics(game, signal) {
  const element = h("div.stack");
  async function load() {
    const stored = storedTally(game.series);
    fill(element, stored ? tallyParts(game, stored) : waiting(t("common.loading")));
    try {
      if (stored?.current_streak === undefined) fill(element, tallyParts(game, await tallyOf(game.series, signal)));
    } catch (error) {
      fill(element, problem(error, load));
    }
  }
  load();
  return element;
}

/**
 * What stands beside a finished game: where to look its secret up, and the statistics.
 * @type {(game: Game, signal: AbortSignal) => HTMLElement[]}
 */
export const afterGame = (game, signal) => [
  definitionLinks(game.secret?.split(",") ?? [], game.lang),
  h("section.card", {}, h("h2", {}, t("play.statistics")), statistics(game, signal)),
];

/**
 * A blank game has none, since the server names its series.
 * @type {(game: Game, signal: AbortSignal) => object | false}
 */
export const statisticsMenuItem = (game, signal) =>
  !game.isBlank && {
    icon: "review",
    label: t("play.statistics"),
    action: () => openDialog(t("play.statistics"), statistics(game, signal)),
  };
