// The history: progress in games of one kind, the games themselves, and the backup of all that the browser keeps.

import { button, note, select } from "../components/controls.js";
import { reasonOf } from "../components/failure.js";
import { toast } from "../components/notices.js";
import { channel, ServerError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { languageName, loadArea, t } from "../core/i18n.js";
import { lives } from "../core/lives.js";
import { dotted, labelled } from "../core/phrases.js";
import { applyTheme } from "../core/preferences.js";
import { saveRoute } from "../core/router.js";
import { question } from "../review/question.js";
import { namedGame } from "../wordle/setup.js";
import { backupCard } from "./backup.js";
import { counts, dateOf, noteScores, pastGames, removeGame } from "./games.js";
import { gameList } from "./list.js";
import { progressCards } from "./progress.js";
import { charts, means } from "./trends.js";

/** @import { Setup } from "../wordle/rows.js" */
/** @import { PastGame } from "./games.js" */

const GAMES_AT_A_TIME = 20;

/**
 * Games are compared only with others that this names alike.
 * @param {PastGame} game
 */
function kindOf({ kind, setup: { lang, length, boards = 1, game } }) {
  if (kind === "hangman") return `hangman-${lang}`;
  return `${namedGame(game)?.absurdle ? "absurdle" : "wordle"}-${lang}-${length}-${boards}`;
}

/** @param {PastGame} game */
function kindInWords({ kind, setup: { lang, length, boards, game } }) {
  if (kind === "hangman") return `${t("common.section.hangman")} · ${languageName(lang)}`;
  const named = namedGame(game);
  return dotted(
    named?.absurdle && named.title,
    languageName(lang),
    t("wordle.letters_count", { count: length }),
    Number(boards) > 1 && t("wordle.boards_count", { count: boards }),
  );
}

/** @param {PastGame} game */
const canBeScored = ({ kind, score, guesses }) => kind !== "hangman" && !score && guesses.length > 0;

/** @type {(root: HTMLElement, route: import("../core/router.js").Route) => Promise<void>} */
export async function mount(root, { params, signal }) {
  await loadArea("progress");
  if (signal.aborted) return;
  const server = channel(signal);
  const [summary, progress, trends, list] = [h("section.card"), h("div.stack"), h("section.card"), h("section.stack")];
  let chosen = params.get("kind") ?? "";
  let listed = GAMES_AT_A_TIME;
  let isScoring = false;
  const stopButton = button("", stopScoring, { "data-focus": "score" });
  const nextLife = lives(signal);
  /** @type {{ kind: string, cards: ReturnType<typeof progressCards> } | undefined} */
  let open;

  /**
   * Newest first. A game that was played elsewhere is judged by what the assistant knew on its day.
   * @param {PastGame[]} games
   */
  async function score(games) {
    isScoring = true;
    drawGames();
    for (const [done, game] of games.toReversed().entries()) {
      stopButton.textContent = t("history.scoring", { count: games.length - done });
      const [setup, isHosted] = [/** @type {Setup} */ (game.setup), game.kind === "wordle"];
      try {
        const asked = question({ ...game, setup, isHosted, date: isHosted ? "" : dateOf(game) });
        noteScores(setup, await server.post("/wordle/review", asked), game);
      } catch (error) {
        toast(labelled(game.secret, reasonOf(error)));
        if (error instanceof ServerError) break;
      }
    }
    stopScoring();
  }

  function stopScoring() {
    server.cancel();
    isScoring = false;
    draw();
  }

  /** @param {PastGame[]} games */
  function scoreButton(games) {
    const look = { icon: "review", "data-focus": "score" };
    if (isScoring) return stopButton;
    return games.length > 0 && button(t("history.score", { count: games.length }), () => score(games), look);
  }

  /** @param {string} kind */
  function choose(kind) {
    [chosen, listed] = [kind, GAMES_AT_A_TIME];
    saveRoute("history", { kind });
    stopScoring();
  }

  function listMore() {
    listed += GAMES_AT_A_TIME;
    drawGames();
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

  /** All that needs no engine. Returns the games of the chosen kind that count. */
  function drawGames() {
    const all = pastGames();
    const byKind = Map.groupBy(all, kindOf);
    if (all.length && !byKind.has(chosen)) chosen = kindOf(all[all.length - 1]);
    const games = byKind.get(chosen) ?? [];
    const counted = games.filter(counts);
    const kinds = [...byKind].map(([kind, [game]]) => [kind, kindInWords(game)]);
    kinds.sort(([, one], [, other]) => one.localeCompare(other));
    const drawn = counted.length > 1 ? charts(counted).filter(Boolean) : [];
    trends.hidden = !drawn.length;
    fill(trends, h("h2", {}, t("history.trends")), drawn);
    if (!all.length) {
      fill(summary, note(t("history.empty")));
      fill(list);
      return [];
    }
    const kindSelect = select(t("history.kind"), kinds, chosen, choose);
    fill(summary, kindSelect, means(counted), scoreButton(counted.filter(canBeScored)));
    fill(
      list,
      h("h2", {}, t("history.list")),
      gameList(games.slice(-listed).reverse(), remove),
      games.length > listed && button(t("history.older"), listMore, { "data-focus": "older" }),
    );
    return counted;
  }

  function draw() {
    const games = drawGames().filter(({ kind }) => kind !== "hangman");
    const kind = games.length ? chosen : "";
    if (kind !== open?.kind) {
      open = { kind, cards: progressCards(kind, nextLife()) };
      fill(progress, open.cards.element);
    }
    progress.hidden = !kind;
    if (kind) open.cards.update(games);
  }

  const heading = h("h1", {}, t("common.section.history"));
  fill(root, h("div.page.stack.history", {}, heading, summary, progress, trends, backupCard(imported), list));
  draw();
}
