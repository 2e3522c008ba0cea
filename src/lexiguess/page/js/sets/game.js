// The game of one entry of a set, on the table of Wordle or of Hangman, with its clue above it.

import { button, frame, iconButton } from "../components/controls.js";
import { announce } from "../components/notices.js";
import { channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href, navigate } from "../core/router.js";
import { hangmanTable } from "../hangman/table.js";
import { confirmResigning } from "../play/menu.js";
import { openGame } from "../play/session.js";
import { isGone } from "../play/starting.js";
import { send as sendToGames } from "../play/store.js";
import { wordleTable } from "../play/table.js";
import { backLink, titleOf } from "./parts.js";
import { entryAfter, isReplay, withId } from "./state.js";
import { send, state } from "./store.js";

/** @import { EntryView } from "#api" */
/** @import { Game } from "../play/game.js" */
/** @import { Section, Shown } from "../play/session.js" */

/**
 * Open the game of an entry of an attempt: the one under way, or a new one.
 * @type {(id: string, entry: number, signal: AbortSignal, how?: { push: boolean }) => Promise<void>}
 */
export async function playEntry(id, entry, signal, how) {
  const attempt = () => withId(state().attempts, id);
  if (!attempt()) return navigate("sets");
  if (!attempt()?.games[entry]) {
    const game = await channel(signal).post("/sets/games", { set: attempt()?.token, entry });
    send({ type: "started", game });
    sendToGames({ type: "heard", game });
  }
  navigate("sets/game", { id: attempt()?.games[entry] }, how);
}

/**
 * The only help in a set: a letter, once a turn. It is written in `line`.
 * @type {(game: () => Game, line: HTMLElement, signal: AbortSignal) => import("../play/table.js").Help}
 */
function letterHint(game, line, signal) {
  const server = channel(signal);
  async function ask() {
    const { position, letter } = await server.get(`/games/${game().id}/hint?level=letter`);
    line.textContent = t("play.hint.letter_is", { place: position, letter });
    announce(line.textContent);
  }
  const toggle = iconButton("hint", t("play.hint.letter"), ask, { class: "captioned" });
  function show() {
    toggle.hidden = game().status !== "playing" || !game().entry?.hints;
    if (toggle.hidden) fill(line);
    return undefined;
  }
  return { toggle, show, consider() {} };
}

/** @type {import("../play/table.js").Surround} */
function surroundings(game, moves, signal) {
  const entry = () => /** @type {EntryView} */ (game().entry);
  const attempt = withId(state().attempts, entry().set);
  const overview = attempt ? href("sets/play", { set: attempt.token }) : href("sets");
  const giveUp = iconButton("flag", t("play.resign"), () => confirmResigning(moves));
  const hint = h("small");

  function place() {
    if (!attempt) return "";
    if (isReplay(attempt, game())) return t("sets.again");
    return t("sets.word_of", { number: attempt.order.indexOf(entry().index) + 1, total: attempt.size });
  }

  function result() {
    const now = withId(state().attempts, entry().set);
    const following = now && entryAfter(now, game());
    const onward = () =>
      following === undefined
        ? navigate(now ? "sets/play" : "sets", { set: now?.token }, { push: false })
        : playEntry(entry().set, following, signal, { push: false });
    giveUp.hidden = true;
    return h(
      "section.result",
      {},
      h("h2", { tabindex: -1 }, t(game().status === "won" ? "sets.won" : "sets.lost")),
      h("p.set-answer", { dir: "auto", translate: "no" }, entry().word),
      h(
        "div.actions",
        {},
        button(t(following === undefined ? "sets.finish" : "sets.next"), onward, { kind: "primary" }),
      ),
    );
  }

  const title = attempt ? titleOf(attempt) : t("common.section.sets");
  if (entry().clue) announce(`${t("sets.head.clue")}: ${entry().clue}`);
  return {
    title,
    heading: () => [
      backLink(t("sets.overview"), overview),
      h("p.practice-title.set-title", {}, h("strong", { dir: "auto" }, title), " ", h("small", {}, place())),
      h(
        "p.set-clue",
        {},
        entry().clue && h("span", { dir: "auto", translate: "no", "--length": `${entry().clue.length}` }, entry().clue),
        " ",
        hint,
      ),
    ],
    buttons: [giveUp],
    menu: () => [],
    panel: () => null,
    result,
    help: letterHint(game, hint, signal),
  };
}

/** @type {(root: HTMLElement) => Section["table"]} */
const tableIn = (root) => (game, moves, signal, typed) => {
  function hangman() {
    const view = frame(root, t("common.section.hangman"));
    view.element.classList.add("hangman", "hangman-play");
    return hangmanTable({ ...view, controls: view.toolbar }, surroundings, game, moves, signal);
  }
  const table = game.kind === "hangman" ? hangman() : wordleTable(root, surroundings, game, moves, signal, typed);
  /** @type {(now: Shown, before?: Shown) => void} */
  function draw(now, before) {
    if (now.game.status !== "playing") send({ type: "ended", game: now.game });
    table.draw(now, before);
  }
  return { ...table, draw };
};

/**
 * A server may have lost a game that was under way. Its entry then starts again.
 * @type {import("./view.js").View}
 */
export async function showGame(root, route) {
  const id = route.params.get("id");
  if (!id) return navigate("sets", {}, { push: false });
  try {
    await openGame({ place: "sets", request: () => ({}), blank: () => undefined, table: tableIn(root) }, route);
  } catch (error) {
    const attempt = state().attempts.find(({ games }) => Object.values(games).includes(id));
    const entry = attempt?.order.find((each) => attempt.games[each] === id);
    if (!isGone(error) || !attempt || entry === undefined) throw error;
    send({ type: "gone", id: attempt.id, entry });
    await playEntry(attempt.id, entry, route.signal, { push: false });
  }
}
