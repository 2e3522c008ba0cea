// Past games, one to a line.

import { iconButton } from "../components/controls.js";
import { h } from "../core/dom.js";
import { dateText, number, t } from "../core/i18n.js";
import { dotted } from "../core/phrases.js";
import { href } from "../core/router.js";
import { counts, dateOf, guessesUsed } from "./games.js";

/** @import { PastGame } from "./games.js" */

/** @param {PastGame} game */
function origin(game) {
  const { kind, day, puzzle } = game;
  if (!counts(game)) return t("history.own_challenge");
  if (kind === "chat") return t("history.from_chat");
  if (day !== undefined) return t("play.daily_number", { number: `${day}` });
  return t(puzzle ? "play.challenge" : kind === "reviewed" ? "history.reviewed" : "history.played");
}

/** @param {PastGame} game */
export const shownDate = (game) => dateText(dateOf(game));

/** @param {PastGame} game */
function details(game) {
  const { hints, skill, luck } = game;
  return dotted(
    shownDate(game),
    origin(game),
    hints && t("history.hints", { count: hints }),
    skill !== undefined && `${t("wordle.skill")}\u00a0${number(skill)}`,
    luck !== undefined && `${t("review.luck")}\u00a0${number(luck)}`,
  );
}

/** @param {PastGame} game */
export function gameAddress(game) {
  const { kind, id, setup, guesses, secret } = game;
  if (kind === "hangman") return href("hangman/play", { id });
  if (!guesses.length) return href("play", { id });
  const origin = kind === "reviewed" ? { date: dateOf(game) } : { hosted: 1 };
  return href("review", { ...setup, ...origin, guesses: guesses.join(","), secret });
}

/**
 * A game can be removed unless it is in the statistics. One that was only reviewed may be a friend's.
 * @param {PastGame[]} games
 * @param {(game: PastGame) => void} onRemove
 */
export function gameList(games, onRemove) {
  const item = (/** @type {PastGame} */ game) => {
    const word = game.title ?? game.secret.replaceAll(",", ", ");
    const outcome = game.won ? t("wordle.solved_in", { count: guessesUsed(game) }) : t("review.unsolved");
    return h(
      "li",
      {},
      h(
        "a",
        { href: game.kind !== "chat" && gameAddress(game) },
        h("strong", { translate: "no" }, word),
        " ",
        h("span.badge", { class: game.won && "good" }, outcome),
        " ",
        h("small.muted", {}, details(game)),
      ),
      !game.series && iconButton("remove", t("history.remove", { word }), () => onRemove(game)),
    );
  };
  return h("ul.past-games", {}, games.map(item));
}
