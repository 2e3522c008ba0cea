// A finished game: how it ended, what to do next, and the player's statistics.

import { barChart } from "../components/charts.js";
import { button, figures, linkButton } from "../components/controls.js";
import { absolute, share } from "../components/sharing.js";
import { wordTiles } from "../components/tiles.js";
import { h, range } from "../core/dom.js";
import { languageName, number, percent, t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { settle, setupParams } from "../wordle/setup.js";
import { statistics } from "./record.js";

const CHEERS = ["unbelievable", "brilliant", "superb", "nice", "good", "close"];

function headline({ status, rows, boards, turns }) {
  if (status === "lost") return t("play.lost");
  const spare = rows.length - boards;
  return t(`play.cheer.${rows.length === turns ? CHEERS.at(-1) : CHEERS[Math.min(spare, CHEERS.length - 2)]}`);
}

function outcome({ status, rows, secret }) {
  const secrets = secret.split(",");
  if (status === "won") return h("p.muted", {}, t("wordle.solved_in", { count: rows.length }));
  const words = secrets.length > 1 ? h("span.secrets", {}, secrets.join(", ")) : wordTiles(secret);
  return h("p.cluster", {}, h("span.muted", {}, t("play.secret_was", { count: secrets.length })), words);
}

export function resultInWords(game) {
  const secrets = game.secret.split(",");
  const told = `${t("play.secret_was", { count: secrets.length })} ${secrets.join(", ")}`;
  return `${headline(game)} ${game.status === "won" ? t("wordle.solved_in", { count: game.rows.length }) : told}`;
}

export function resultCard(game, onNewGame) {
  const setup = setupParams(settle(game));
  const review = href("review", {
    ...setup,
    guesses: game.rows.map((row) => row.guess).join(","),
    secret: game.secret,
  });
  const invitation = absolute(href("play", { ...setup, daily: game.daily && 1 }));
  return h(
    "section.result",
    {},
    h("h2", { tabindex: -1 }, headline(game)),
    outcome(game),
    h(
      "div.actions",
      {},
      game.rows.length > 0 && [
        linkButton(t("wordle.review_game"), review, { icon: "review" }),
        button(t("common.share"), () => share(`${game.share}\n\n${invitation}`), { icon: "share" }),
      ],
      button(t("wordle.new_game"), onNewGame, { kind: "primary" }),
    ),
  );
}

export function statisticsParts(game) {
  const { played, streak, longest, histogram } = statistics(game);
  const wins = Object.values(histogram).reduce((sum, count) => sum + count, 0);
  const seen = Object.keys(histogram).map(Number);
  const bar = (guesses) => ({
    label: number(guesses),
    value: histogram[guesses] ?? 0,
    highlight: game.status === "won" && guesses === game.rows.length,
  });
  const kind = [
    t(game.daily ? "play.statistics.daily" : "play.statistics.random"),
    languageName(game.lang),
    t("wordle.letters_count", { count: game.length }),
    game.boards > 1 && t("wordle.boards_count", { count: game.boards }),
  ];
  return [
    h("p.small.muted", {}, kind.filter(Boolean).join(" · ")),
    figures([
      [number(played), t("play.statistics.played")],
      [played ? percent(wins / played) : "–", t("play.statistics.won")],
      [number(streak), t("play.statistics.streak")],
      [number(longest), t("play.statistics.longest")],
    ]),
    barChart({
      title: t("play.statistics.histogram"),
      bars: range(game.boards, Math.max(game.boards + 5, ...seen)).map(bar),
    }),
  ];
}
