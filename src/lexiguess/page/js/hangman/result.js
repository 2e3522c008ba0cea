// A finished game of Hangman.

import { linkButton } from "../components/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { settle, setupParams } from "./setup.js";

/** @typedef {{ won: boolean, secret: string, setup: object }} Result */

/** @param {Result} result */
const headline = ({ won }) => t(won ? "hangman.won" : "play.lost");

/** @param {Result} result */
const secretWas = ({ secret }) => t("hangman.secret_was", { word: secret });

/** @param {Result} result */
export const resultInWords = (result) => `${headline(result)} ${secretWas(result)}`;

/** @type {(result: Result, more: { details?: Node, nextGame?: Node }) => HTMLElement} */
export function resultCard(result, { details, nextGame }) {
  const { setup, secret } = result;
  const replay = href("hangman/watch", { ...setupParams(settle({ ...setup, length: null })), secret });
  return h(
    "section.result",
    {},
    h("h2", { tabindex: -1 }, headline(result)),
    h("p.muted", {}, secretWas(result)),
    details,
    h("div.actions", {}, linkButton(t("hangman.watch_this"), replay), nextGame),
  );
}

/**
 * All that the history keeps of a game.
 * @param {import("../history/games.js").PastGame} game
 */
export function recordCard(game) {
  const details =
    game.guesses.length > 0 && h("p", {}, t("hangman.your_guesses", { guesses: game.guesses.join(", ") }));
  const nextGame = linkButton(t("wordle.new_game"), href("hangman/play", setupParams(settle(game.setup))), {
    kind: "primary",
  });
  return resultCard(game, { details, nextGame });
}
