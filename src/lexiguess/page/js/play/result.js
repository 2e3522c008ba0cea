// A finished game: how it ended, and what to do next.

import { button, linkButton } from "../components/controls.js";
import { absolute, share } from "../components/sharing.js";
import { wordTiles } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { newGameSetup, settle, setupParams } from "../wordle/setup.js";
import { begun } from "./record.js";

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

export function resultCard(game, nextGame) {
  const setup = setupParams(settle(game));
  const review = href("review", {
    ...setup,
    guesses: game.rows.map((row) => row.guess).join(","),
    secret: game.secret,
  });
  // The server does not know the token of a challenge begun under the first release.
  const challenge = game.challenge && (game.challenge_token ?? begun().find(({ id }) => id === game.id)?.occasion);
  const another = setupParams(newGameSetup(game), true);
  const invitation = absolute(href("play", challenge ? { challenge } : { ...another, daily: game.daily && 1 }));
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
      nextGame,
    ),
  );
}
