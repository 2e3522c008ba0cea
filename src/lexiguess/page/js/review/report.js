// A review: the game's scores, each turn's, and the game that the best strategy would have played.

import { barChart, columnChart, dial } from "../components/charts.js";
import { button, figures, linkButton, note } from "../components/controls.js";
import { absolute, share } from "../components/sharing.js";
import { maskedUntilTapped, shownWord } from "../components/slurs.js";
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

const revealButton = (isMasked) => isMasked && button(t("common.show_slur"), null, { kind: "quiet" });

/** `slurs` are words to mask among the guesses. */
function finishedBoard(title, setup, rows, slurs = []) {
  const entries = rows.map(({ guess }) => ({ word: guess, offensive: slurs.includes(guess) }));
  return maskedUntilTapped(entries, (isMasked) => {
    const board = boards(setup);
    board.update({ rows: rows.map((row, index) => ({ ...row, guess: shownWord(entries[index]) })) });
    return h("section.card", {}, h("h2", {}, title), board.element, revealButton(isMasked));
  });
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

function betterGuess({ guess, best, gain, win_probability: yours, best_win_probability: its }, slurs) {
  if (best === guess) return note(t("review.was_best"), "good");
  const gains = [
    its - yours >= NOTICEABLE && t("review.safer", { its: percent(its), yours: percent(yours) }),
    gain >= NOTICEABLE && t("review.gain", { guesses: number(gain, 2) }),
  ];
  const why = gains.filter(Boolean).join(" ") || t("review.no_gain");
  const entry = { word: best, offensive: slurs.includes(best) };
  return maskedUntilTapped([entry], (isMasked) =>
    h(
      "p.cluster.better.small",
      {},
      h("strong", {}, t("review.best_was")),
      wordTiles(shownWord(entry)),
      h("span.muted", {}, why),
      revealButton(isMasked),
    ),
  );
}

const luckDial = (scored) => hasLuck(scored) && dial(t("review.luck"), scored.luck);

function turnCard(turn, index, slurs) {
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
    betterGuess(turn, slurs),
    split(turn),
  );
}

export function report(game, review) {
  const { setup, colours } = game;
  const { turns, won, best_game: bestGame } = review;
  const slurs = review.offensive.filter((word) => !turns.some(({ guess }) => guess === word));
  const editing = href("review", reviewParams(game, { editing: true }));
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
    review.notes.map(({ message }) => note(message)),
    // A word that our list lacks may be mistyped.
    review.notes.length > 0 && linkButton(t("assistant.edit_rows"), editing, { icon: "edit" }),
    misfit >= 0 && note(t("review.misfit", { number: misfit + 1 }), "warning"),
    h("ol.turns", {}, turns.map((turn, index) => turnCard(turn, index, slurs))),
    h(
      "div.compared",
      { "--span": setup.length * Math.min(2, setup.boards) + 0.5 },
      finishedBoard(t("review.your_game"), setup, turns),
      finishedBoard(t("review.best_game"), setup, bestGame, slurs),
    ),
    h(
      "div.actions",
      {},
      linkButton(t("review.edit"), editing, { icon: "edit" }),
      button(t("common.share"), () => share(absolute(location.hash)), { icon: "share" }),
      linkButton(t("common.section.history"), href("history"), { icon: "daily" }),
      linkButton(t("review.another"), href("review", setupParams(setup)), { kind: "primary" }),
    ),
  );
}
