// A game of Wordle being played, in any place: its board, its keyboard, and the help beside them.

import { frame, iconButton } from "../components/controls.js";
import { announce } from "../components/notices.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { boards, describeRow, showFirstLetter } from "../wordle/boards.js";
import { guessEntry } from "../wordle/entry.js";
import { settle, usualTurns } from "../wordle/setup.js";
import { openRules } from "./dialogs.js";
import { isProgress } from "./game.js";
import { hints } from "./hints.js";
import { openGameMenu } from "./menu.js";
import { resultInWords } from "./result.js";

/** @import { Game } from "./game.js" */
/** @import { Moves, Shown, Table } from "./session.js" */

/**
 * @typedef {object} Surroundings What one place has around the board.
 * @property {string} title
 * @property {() => unknown} heading
 * @property {HTMLElement[]} buttons Of the toolbar.
 * @property {() => unknown[]} menu
 * @property {() => unknown} panel Below the help. It may send an "advised" event, to be scrolled to.
 * @property {() => HTMLElement} result In the place of the keys, once the game has ended.
 * @property {Help} [help] In the place of the usual.
 */

/**
 * @typedef {object} Help
 * @property {HTMLElement} toggle
 * @property {(shown: Shown) => HTMLElement | undefined} show For the panel, at each turn.
 * @property {(letters: string[]) => void} consider
 */

/** @typedef {(current: () => Game, moves: Moves, signal: AbortSignal) => Surroundings} Surround */

// The keys and the result wait for the tiles to turn over, so as not to give the colours away.
const FLIP_MS = { playing: 900, lost: 1200, won: 1800 };

/** @param {Game} game */
const flipTime = ({ status }) => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : FLIP_MS[status]);

/**
 * The game's own language and length hold even if the server no longer offers them.
 * @param {Game} game
 */
export const setupOf = (game) => ({ ...settle(game), lang: game.lang, length: game.length });

/** @param {Shown} shown */
const hasTurn = ({ game: { status, turns, rows }, waiting }) =>
  status === "playing" && (!turns || rows.length + waiting.length < turns);

/**
 * @type {(root: HTMLElement, surround: Surround, game: Game, moves: Moves, signal: AbortSignal, typed: string) => Table}
 */
export function wordleTable(root, surround, game, moves, signal, typed) {
  /** @type {Shown} */
  let shown = { game, waiting: [], isLive: false };
  let flipping = 0;

  const around = surround(() => shown.game, moves, signal);
  const view = frame(root, around.title);
  const setup = { ...setupOf(game), keyboard: game.keyboard };
  const first = () => shown.game.first;
  const entry = guessEntry(setup, { signal, onChange: onTyped, onWord, onEmpty: null, onKey: undefined, first });
  const board = boards(setup, { onType: entry.focus });
  const help = around.help ?? hints(setupOf(game), { signal, onTake, onToggle });
  const [title, turnCount, prompt] = [h("div.game-title"), h("p.turn-count"), h("p.prompt")];
  const isPlaying = () => shown.game.status === "playing";

  function drawBoard() {
    const { game, waiting } = shown;
    const rows = [...game.rows, ...waiting.map((guess) => ({ guess, feedback: "" }))];
    const turns = game.turns || (isPlaying() ? usualTurns(game.boards) : 0);
    board.update({ rows, draft: hasTurn(shown) ? entry.letters() : null, turns });
  }

  const drawPanel = () => fill(view.panel, help.show(shown), around.panel());

  function drawHeading() {
    const { game } = shown;
    fill(title, around.heading());
    showFirstLetter(board.element, game.first);
    prompt.textContent = game.first ? t("play.first_letter", { letter: game.first }) : "";
  }

  function drawSurroundings() {
    const { keys = {}, rows, turns, boards = 1 } = shown.game;
    entry.keys.colour(keys);
    turnCount.textContent = isPlaying() && boards > 1 && turns ? `${Math.min(rows.length + 1, turns)}/${turns}` : "";
    drawPanel();
    if (!isPlaying()) drawResult();
  }

  function drawResult() {
    const wasTyping = entry.element.contains(document.activeElement);
    fill(view.dock, around.result());
    entry.element.remove();
    if (wasTyping) view.dock.querySelector("h2").focus();
    view.scroller.scrollTo(0, 0);
  }

  /** @param {number} from The first row that is news. */
  function reveal(from) {
    const { game } = shown;
    board.showCurrent();
    game.rows.slice(from).forEach(({ guess, feedback = "" }, index) => {
      board.reveal(from + index);
      announce(describeRow({ guess, feedback }, game));
    });
    if (!isPlaying()) announce(resultInWords(game));
    clearTimeout(flipping);
    flipping = setTimeout(() => signal.aborted || drawSurroundings(), game.rows.length > from ? flipTime(game) : 0);
  }

  /** @type {Table["draw"]} */
  function draw(now, before) {
    shown = now;
    const isNew = now.game.id !== before?.game.id;
    if (isNew) {
      drawHeading();
      // A game that gives the first letter may only now have said which.
      entry.set(before ? entry.letters().join("") : typed);
    }
    drawBoard();
    if (before && isProgress(before.game, now.game)) reveal(before.game.rows.length);
    else if (isNew || (isPlaying() && now.isLive !== before?.isLive)) drawSurroundings();
    if (before) return;
    entry.ready();
    board.showCurrent();
  }

  /** @param {string} word */
  function giveBack(word) {
    if (entry.letters().length) return;
    entry.set(word);
    board.refuse();
  }

  /** @param {string} word */
  function onWord(word) {
    if (!hasTurn(shown)) return;
    moves.play(word);
    entry.set("");
  }

  /** @param {string[]} letters */
  function onTyped(letters) {
    drawBoard();
    help.consider(letters);
    board.showCurrent();
  }

  /** @param {string} word */
  function onTake(word) {
    entry.set(word);
    entry.ready();
    board.showCurrent();
  }

  function onToggle() {
    drawPanel();
    showHelp();
  }

  function showHelp() {
    board.showAbove(view.panel.querySelector(".suggestion, .coach, .hint-steps") ?? view.panel);
  }

  const actions = { onRules: () => openRules(shown.game), onKeyboard: entry.focus };
  const openMore = () => openGameMenu(around, shown.game, moves, actions);

  fill(
    view.toolbar,
    title,
    turnCount,
    around.buttons,
    help.toggle,
    iconButton("more", t("common.more"), openMore),
    entry.element,
  );
  view.element.classList.add("game");
  view.panel.addEventListener("advised", showHelp);
  fill(view.stage, board.element, prompt);
  fill(view.dock, entry.keys.element);
  return { draw, giveBack, typed: () => entry.letters().join("") };
}
