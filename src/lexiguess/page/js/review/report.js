// A review: the game's scores, each turn's, and the game that the best strategy would have played.

import { barChart, columnChart, dial } from "../components/charts.js";
import { button, figures, linkButton, note } from "../components/controls.js";
import { absolute, share } from "../components/sharing.js";
import { wordTiles } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { boards } from "../wordle/boards.js";
import { verdict } from "../wordle/coach.js";
import { definitionLinks } from "../wordle/definition.js";
import { setupParams } from "../wordle/setup.js";
import { reviewParams } from "./address.js";

const LISTED_PARTS = 8;
const NOTICEABLE = 0.005;

/** Absurdle leaves nothing to chance. */
const hasLuck = ({ luck }) => typeof luck === "number";

function finishedBoard(title, setup, rows) {
  const board = boards(setup);
  board.update({ rows });
  return h("section.card", {}, h("h2", {}, title), board.element);
}

/** How the guess split the words: one group for each feedback that it could have got. */
function split(turn) {
  const { parts, guess } = turn;
  if (!parts || parts.length < 2) return null;
  const groups = parts.toSorted((one, other) => other.words - one.words);
  const actual = groups.find((part) => part.actual);
  const complete = parts.reduce((sum, part) => sum + part.probability, 0) > 1 - 1e-9;
  const summary = [
    t(complete ? "review.split.groups" : "review.split.likeliest", { count: groups.length }),
    actual &&
      (hasLuck(turn)
        ? t("review.split.yours", { count: actual.words, chance: percent(actual.probability) })
        : t("review.split.hosts", { count: actual.words })),
  ];
  const listed = groups.filter((part, index) => index < LISTED_PARTS || part.actual);
  const bar = (part) => ({ label: wordTiles(guess, part.feedback), value: part.words, highlight: part.actual });
  return h(
    "div",
    {},
    columnChart({
      title: t("review.split"),
      columns: groups.map((part) => ({ value: part.words, highlight: part.actual })),
      summary: summary.filter(Boolean).join(" "),
    }),
    h(
      "details",
      {},
      h("summary", {}, t("review.split.largest")),
      barChart({ title: t("review.split.words"), bars: listed.map(bar) }),
    ),
  );
}

function betterGuess({ guess, best, gain, win_probability: yours, best_win_probability: its }) {
  if (best === guess) return note(t("review.was_best"), "good");
  const gains = [
    its - yours >= NOTICEABLE && t("review.safer", { its: percent(its), yours: percent(yours) }),
    gain >= NOTICEABLE && t("review.gain", { guesses: number(gain, 2) }),
  ];
  const why = gains.filter(Boolean).join(" ") || t("review.no_gain");
  return h(
    "p.cluster.better.small",
    {},
    h("strong", {}, t("review.best_was")),
    wordTiles(best),
    h("span.muted", {}, why),
  );
}

const luckDial = (scored) => hasLuck(scored) && dial(t("review.luck"), scored.luck);

function turnCard(turn, index) {
  const coloured = turn.feedback
    .split(",")
    .filter(Boolean)
    .map((colours) => wordTiles(turn.guess, colours));
  const words = `${number(turn.before)} → ${number(turn.remaining)}`;
  return h(
    "li.card.turn",
    {},
    h(
      "div.summary",
      {},
      h("h2", {}, t("review.turn", { number: index + 1 })),
      h("span.badge", { class: turn.skill >= 80 && "good" }, verdict(turn.skill)),
    ),
    h("div.cluster", { class: coloured.length > 1 && "several" }, coloured),
    h(
      "div.scores",
      {},
      dial(t("wordle.skill"), turn.skill),
      luckDial(turn),
      figures([[words, t("review.words_left")]]),
    ),
    turn.ignored.map((sentence) => note(sentence, "warning")),
    betterGuess(turn),
    split(turn),
  );
}

export function report(game, review) {
  const { setup, colours } = game;
  const { turns, won, best_game: bestGame } = review;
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
    ),
    misfit >= 0 && note(t("review.misfit", { number: misfit + 1 }), "warning"),
    h("ol.turns", {}, turns.map(turnCard)),
    h(
      "div.compared",
      { "--span": setup.length * Math.min(2, setup.boards) + 0.5 },
      finishedBoard(t("review.your_game"), setup, turns),
      finishedBoard(t("review.best_game"), setup, bestGame),
    ),
    h(
      "div.actions",
      {},
      linkButton(t("review.edit"), href("review", reviewParams(game, { editing: true })), { icon: "edit" }),
      button(t("common.share"), () => share(absolute(location.hash)), { icon: "share" }),
      linkButton(t("common.section.history"), href("history"), { icon: "daily" }),
      linkButton(t("review.another"), href("review", setupParams(setup)), { kind: "primary" }),
    ),
  );
}
