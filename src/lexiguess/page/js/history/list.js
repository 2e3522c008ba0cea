// Past games, one to a line.

import { iconButton } from "../components/controls.js";
import { h } from "../core/dom.js";
import { number, t, uiLanguage } from "../core/i18n.js";
import { href } from "../core/router.js";

/** @import { PastGame } from "./games.js" */

/** @param {PastGame} game */
function origin({ kind, day, puzzle }) {
  if (day !== undefined) return t("play.daily_number", { number: `${day}` });
  return t(puzzle ? "play.challenge" : kind === "reviewed" ? "history.reviewed" : "history.played");
}

/** @param {PastGame} game */
function details(game) {
  const { at, hints, skill, luck } = game;
  return [
    new Date(at).toLocaleDateString(uiLanguage(), { dateStyle: "medium" }),
    origin(game),
    hints && t("history.hints", { count: hints }),
    skill !== undefined && `${t("wordle.skill")}\u00a0${number(skill)}`,
    luck !== undefined && `${t("review.luck")}\u00a0${number(luck)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {PastGame} game */
function address({ kind, id, setup, guesses, secret }) {
  if (kind === "hangman") return href("hangman/play", { id });
  return guesses.length ? href("review", { ...setup, guesses: guesses.join(","), secret }) : href("play", { id });
}

/**
 * A game that was only reviewed can be removed, since it may be a friend's. One that was played is in the statistics.
 * @param {PastGame[]} games
 * @param {(game: PastGame) => void} onRemove
 */
export function gameList(games, onRemove) {
  const item = (/** @type {PastGame} */ game) => {
    const word = game.secret.replaceAll(",", ", ");
    const outcome = game.won ? t("wordle.solved_in", { count: game.guesses.length }) : t("review.unsolved");
    return h(
      "li",
      {},
      h(
        "a",
        { href: address(game) },
        h("strong", { translate: "no" }, word),
        " ",
        h("span.badge", { class: game.won && "good" }, outcome),
        " ",
        h("small.muted", {}, details(game)),
      ),
      game.kind === "reviewed" && iconButton("remove", t("history.remove", { word }), () => onRemove(game)),
    );
  };
  return h("ul.past-games", {}, games.map(item));
}
