// A review: the game's scores, each turn's, and the game that the best strategy would have played.

import { dial } from "../components/charts.js";
import { button, linkButton, note } from "../components/controls.js";
import { absolute, share } from "../components/sharing.js";
import { maskedUntilTapped, shownWord } from "../components/slurs.js";
import { h } from "../core/dom.js";
import { t, uiLanguage } from "../core/i18n.js";
import { href } from "../core/router.js";
import { boards } from "../wordle/boards.js";
import { definitionLinks } from "../wordle/definition.js";
import { listNames } from "../wordle/past-answers.js";
import { pastMark, pastRemark, pastSwitch } from "../wordle/past-evidence.js";
import { setupParams } from "../wordle/setup.js";
import { edited, params } from "./state.js";
import { hasLuck, luckDial, revealButton, turnCard } from "./turn.js";

/** @import { Review } from "#api" */
/** @import { Row, Setup } from "../wordle/rows.js" */
/** @import { State } from "./state.js" */
/** @import { Marked } from "./turn.js" */

/** @type {(title: string, setup: Setup, rows: Row[], marked: Marked) => Element} */
function finishedBoard(title, setup, rows, { slurs, past }) {
  const entries = rows.map(({ guess }) => ({ word: guess, offensive: slurs.includes(guess) }));
  return maskedUntilTapped(entries, (isMasked) => {
    const board = boards(setup);
    board.update({ rows: rows.map((row, index) => ({ ...row, guess: shownWord(entries[index]) })) });
    const answers = entries.filter(({ word }) => past.includes(word)).map(shownWord);
    const key = answers.length > 0 && h("p.small.muted", {}, pastMark(), " ", answers.join(", "));
    return h("section.card", {}, h("h2", {}, title), board.element, key, revealButton(isMasked));
  });
}

/**
 * Whether past answers were used, and the switch for that.
 * @type {(game: State, review: Review, onSwitch: () => void) => HTMLElement | null}
 */
function pastUse({ setup, date, isHosted }, review, onSwitch) {
  const { past, past_words: words, secret } = review;
  if (isHosted) return h("p.small.muted.past-use", {}, t("review.past.hosted"));
  if (!listNames(setup).length) return null;
  const day = new Date(`${date}T12:00`).toLocaleDateString(uiLanguage(), { dateStyle: "medium" });
  const repeats = secret.split(",").filter((word) => words?.includes(word));
  return h(
    "div.stack.past-use",
    {},
    repeats.map((word) => h("p.small", {}, pastMark(), " ", t("review.past.repeat", { word }))),
    h("p.small.muted", {}, past ? t("review.past.used", { day }) : t("review.past.unused")),
    pastRemark(review),
    pastSwitch(onSwitch),
  );
}

/**
 * @param {State} game
 * @param {Review} review
 * @param {object} options
 * @param {import("../history/games.js").PastGame} [options.kept] The game as the history has it.
 * @param {() => void} options.onKeep
 * @param {() => void} options.onPastSwitch
 */
export function report(game, review, { kept, onKeep, onPastSwitch }) {
  const { setup, colours, isHosted } = game;
  const { turns, won, best_game: bestGame } = review;
  const slurs = review.offensive.filter((word) => !turns.some(({ guess }) => guess === word));
  const marked = { slurs, past: review.past_words ?? [] };
  const editing = href("review", params(edited(game, { corrects: kept?.kind === "reviewed" ? kept.id : "" })));
  const misfit = turns.findIndex((turn, index) => colours[index] && colours[index] !== turn.feedback);
  return h(
    "div.page.report",
    {},
    h(
      "section.card.report-head",
      {},
      h("h1", {}, won ? t("wordle.solved_in", { count: turns.length }) : t("review.unsolved")),
      definitionLinks(review.secret.split(","), setup.lang),
      h("div.dials", {}, dial(t("wordle.skill"), review.skill), luckDial(review)),
      h("p.small.muted", {}, t(hasLuck(review) ? "review.scales" : "review.scales_without_luck")),
      pastUse(game, review, onPastSwitch),
      !kept && !isHosted && button(t("review.keep"), onKeep, { icon: "plus" }),
    ),
    review.notes.map(({ message }) => note(message)),
    // A word that our list lacks may be mistyped.
    review.notes.length > 0 && linkButton(t("assistant.edit_rows"), editing, { icon: "edit" }),
    misfit >= 0 && note(t("review.misfit", { number: misfit + 1 }), "warning"),
    h(
      "ol.turns",
      {},
      turns.map((turn, index) => turnCard(turn, index, marked)),
    ),
    h(
      "div.compared",
      { "--span": setup.length * Math.min(2, setup.boards) + 0.5 },
      finishedBoard(t("review.your_game"), setup, turns, marked),
      finishedBoard(t("review.best_game"), setup, bestGame, marked),
    ),
    h(
      "div.actions",
      {},
      linkButton(t("review.edit"), editing, { icon: "edit" }),
      button(t("common.share"), () => share(absolute(href("review", params(game)))), { icon: "share" }),
      linkButton(t("common.section.history"), href("history"), { icon: "daily" }),
      linkButton(t("review.another"), href("review", setupParams(setup)), { kind: "primary" }),
    ),
  );
}
