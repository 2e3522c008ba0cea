// A game of Hangman being played, in any place: its gallows, its keys, and the help beside them.

import { field, iconButton, WORD_FIELD } from "../components/controls.js";
import { openDialog, openForm } from "../components/dialog.js";
import { announce, waiting } from "../components/notices.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { isProgress } from "../play/game.js";
import { openGameMenu } from "../play/menu.js";
import { gallows, keyColours, letterEntry, livesLeft, patternInWords, shownPattern, standing } from "./board.js";
import { hints } from "./hints.js";
import { resultInWords } from "./result.js";
import { settle } from "./setup.js";

/** @import { Game } from "../play/game.js" */
/** @import { Moves, Shown, Table } from "../play/session.js" */
/** @import { Surround } from "../play/table.js" */
/** @typedef {Record<"controls" | "stage" | "panel" | "dock", HTMLElement>} Frame */

/** @param {Game} game */
export const setupOf = (game) => settle({ ...game, lives: game.total_lives });

/** @param {Game} game */
export const resultOf = (game) => ({ won: game.status === "won", secret: game.secret ?? "", setup: setupOf(game) });

/** @type {(hit: boolean, game: Game) => string[]} */
const guessesThat = (hit, { rows }) => rows.filter((row) => row.hit === hit).map((row) => row.guess);

/** @type {(before: Game, game: Game) => void} */
function announceProgress(before, game) {
  for (const { guess, hit } of game.rows.slice(before.rows.length)) {
    const outcome = hit ? patternInWords(game.pattern) : livesLeft(game.lives);
    announce(`${t(hit ? "hangman.hit" : "hangman.miss", { guess })} ${outcome}`);
  }
  if (game.status !== "playing") announce(resultInWords(resultOf(game)));
}

/** @type {(view: Frame, surround: Surround, game: Game, moves: Moves, signal: AbortSignal) => Table} */
export function hangmanTable(view, surround, game, moves, signal) {
  /** @type {Shown} */
  let shown = { game, waiting: [], isLive: false };
  // A whole word that the server refused waits in its dialog, to be corrected.
  let refusedWord = "";

  const around = surround(() => shown.game, moves, signal);
  const keys = { ...setupOf(game), lang: game.lang, keyboard: game.keyboard };
  const entry = letterEntry(keys, { signal, onLetter: moves.play, onEnter: null, onBackspace: null, onKey: undefined });
  const help = around.help ?? hints({ signal, onPick: moves.play, onToggle: drawPanel });
  const wordButton = iconButton("edit", t("hangman.guess_word"), openWordGuess);
  const [title, figure, board] = [h("div.game-title"), gallows(), h("div.stack")];
  const isPlaying = () => shown.game.status === "playing";

  function drawPanel() {
    fill(view.panel, help.show(shown), around.panel());
  }

  function drawKeys() {
    entry.keys.colour(keyColours(guessesThat(true, shown.game), guessesThat(false, shown.game)));
    for (const key of entry.keys.element.querySelectorAll("[data-key]"))
      key.classList.toggle("unanswered", shown.waiting.includes(key.dataset.key));
  }

  function drawResult() {
    fill(view.dock, around.result());
    if (entry.field.element.contains(document.activeElement)) view.dock.querySelector("h2")?.focus();
    entry.field.element.remove();
  }

  /** @param {string} [before] The pattern whose new letters turn over. */
  function drawBoard(before) {
    const { game } = shown;
    const { pattern, secret, lives, total_lives: total, status } = game;
    figure.update(lives, total, status);
    const word = game.isBlank ? waiting(t("common.loading")) : shownPattern(pattern, { before, secret });
    fill(board, word, standing(lives, guessesThat(false, game)));
    wordButton.hidden = !isPlaying() || Boolean(game.isBlank);
    if (!isPlaying()) drawResult();
  }

  /** @type {Table["draw"]} */
  function draw(now, before) {
    shown = now;
    const { game } = now;
    const [isNew, hasMoved] = [game.id !== before?.game.id, before && isProgress(before.game, game)];
    if (isNew) fill(title, around.heading());
    if (isNew || hasMoved) drawBoard(before?.game.pattern);
    if (isNew || hasMoved || (isPlaying() && now.isLive !== before?.isLive)) drawPanel();
    drawKeys();
    if (before && hasMoved) announceProgress(before.game, game);
    if (!before) entry.field.ready();
  }

  /** @param {string} guess */
  function giveBack(guess) {
    if ([...guess].length > 1) refusedWord = guess;
  }

  function openWordGuess() {
    const input = h("input", { ...WORD_FIELD, value: refusedWord, required: true, autofocus: true });
    refusedWord = "";
    const content = [
      shownPattern(shown.game.pattern),
      field(t("hangman.word_or_phrase"), input),
      h("p.small.muted", {}, t("hangman.guess_word_note")),
    ];
    openForm(t("hangman.guess_word"), content, t("hangman.guess"), () => moves.play(input.value));
  }

  const onRules = () => openDialog(t("play.rules"), h("p", {}, t("hangman.rules")));
  const openMore = () => openGameMenu(around, shown.game, moves, { onRules, onKeyboard: entry.field.focus });

  fill(
    view.controls,
    title,
    wordButton,
    around.buttons,
    help.toggle,
    iconButton("more", t("common.more"), openMore),
    entry.field.element,
  );
  fill(view.stage, figure.element, board);
  fill(view.dock, entry.keys.element);
  return { draw, giveBack, typed: () => "" };
}
