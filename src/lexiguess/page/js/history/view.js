// The history: trends over games of one kind, the games themselves, and the backup of all that the browser keeps.

import { button, note, select } from "../components/controls.js";
import { toast } from "../components/notices.js";
import { ApiError, channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { languageName, t } from "../core/i18n.js";
import { applyTheme } from "../core/preferences.js";
import { question } from "../review/question.js";
import { namedGame } from "../wordle/setup.js";
import { backupCard } from "./backup.js";
import { counts, noteScores, pastGames, removeGame } from "./games.js";
import { gameList } from "./list.js";
import { trends } from "./trends.js";

/** @import { Setup } from "../wordle/rows.js" */
/** @import { PastGame } from "./games.js" */

const GAMES_AT_A_TIME = 20;

/**
 * Games are compared only with others that this describes alike.
 * @param {PastGame} game
 */
function kindOf({ kind, setup: { lang, length, boards, game } }) {
  if (kind === "hangman") return `${t("common.section.hangman")} · ${languageName(lang)}`;
  const named = namedGame(game);
  return [
    named?.absurdle && named.title,
    languageName(lang),
    t("wordle.letters_count", { count: length }),
    Number(boards) > 1 && t("wordle.boards_count", { count: boards }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {PastGame} game */
const canBeScored = ({ kind, skill, guesses }) => kind === "wordle" && skill === undefined && guesses.length > 0;

/**
 * @param {HTMLElement} root
 * @param {{ signal: AbortSignal }} route
 */
export function mount(root, { signal }) {
  const server = channel(signal);
  const [summary, list] = [h("section.card"), h("section.stack")];
  let chosen = "";
  let listed = GAMES_AT_A_TIME;
  let scoring = false;

  /** @param {PastGame[]} games */
  async function score(games) {
    if (scoring) return;
    scoring = true;
    for (const { setup, guesses, secret } of games.toReversed()) {
      draw();
      try {
        const game = { setup: /** @type {Setup} */ (setup), guesses, secret, date: "", isHosted: true };
        noteScores(setup, await server.post("/wordle/review", question(game)));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        toast(`${secret}: ${error.message}`);
      }
    }
    scoring = false;
    draw();
  }

  /** @param {string} kind */
  function choose(kind) {
    [chosen, listed] = [kind, GAMES_AT_A_TIME];
    draw();
  }

  function listMore() {
    listed += GAMES_AT_A_TIME;
    draw();
  }

  /** @param {PastGame} game */
  function remove(game) {
    removeGame(game);
    draw();
  }

  function imported() {
    applyTheme();
    draw();
  }

  function draw() {
    const byKind = Map.groupBy(pastGames(), kindOf);
    const newest = pastGames().at(-1);
    if (!newest) {
      fill(summary, note(t("history.empty")));
      return fill(list);
    }
    if (!byKind.has(chosen)) chosen = kindOf(newest);
    const games = byKind.get(chosen) ?? [];
    const unscored = games.filter(counts).filter(canBeScored);
    const kinds = [...byKind.keys()].sort().map((kind) => [kind, kind]);
    fill(
      summary,
      select(t("history.kind"), kinds, chosen, choose),
      trends(games.filter(counts)),
      unscored.length > 0 &&
        button(t(scoring ? "history.scoring" : "history.score", { count: unscored.length }), () => score(unscored), {
          icon: "review",
          "data-focus": "score",
        }),
    );
    fill(
      list,
      h("h2", {}, t("history.list")),
      gameList(games.slice(-listed).reverse(), remove),
      games.length > listed && button(t("history.older"), listMore, { "data-focus": "older" }),
    );
  }

  const heading = h("h1", {}, t("common.section.history"));
  fill(root, h("div.page.stack.history", {}, heading, summary, backupCard(imported), list));
  draw();
}
