// One game being played: its board, its keyboard, and the help beside them.

import { frame, iconButton } from "../components/controls.js";
import { openMenu } from "../components/dialog.js";
import { announce, toast } from "../components/notices.js";
import { channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { boards, describeRow, showFirstLetter } from "../wordle/boards.js";
import { guessEntry } from "../wordle/entry.js";
import { newGameSetup, settle, setupSummary, usualTurns } from "../wordle/setup.js";
import { backButton, confirmResigning, gameTitle, openChallenge, openGame, openNewGame, openRules } from "./dialogs.js";
import { hints } from "./hints.js";
import { nextGameButton } from "./next-game.js";
import { resultCard, resultInWords } from "./result.js";
import { session } from "./session.js";
import { startDaily, startRandom } from "./starting.js";
import { afterGame, statisticsMenuItem } from "./statistics.js";

// The keys and the result wait for the tiles to turn over, so as not to give the colours away.
const FLIP_MS = { playing: 900, lost: 1200, won: 1800 };
const flipTime = ({ status }) => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : FLIP_MS[status]);

export function playGame(root, game, signal) {
  // The game's own language and length hold even if the server no longer offers them.
  const setup = { ...settle(game), lang: game.lang, length: game.length };
  const errands = channel(signal);
  const server = session(game, { signal, onChange: changed, onQueue: drawBoard, onRefused: refused });
  const view = frame(root, t("common.section.play"));
  const entry = guessEntry(
    { ...setup, keyboard: game.keyboard },
    { signal, onChange: typed, onWord: submit, first: () => game.first },
  );
  const board = boards(setup, { onType: entry.focus });
  const take = (word) => (entry.set(word), entry.ready(), board.showCurrent());
  const help = hints(setup, { signal, onTake: take, onToggle: () => (drawPanel(), showHelp()) });
  const turnCount = h("p.turn-count");

  const playing = () => game.status === "playing";
  const hasTurn = () => playing() && (!game.turns || game.rows.length + server.unanswered().length < game.turns);

  function drawBoard() {
    const rows = [...game.rows, ...server.unanswered().map((guess) => ({ guess, feedback: "" }))];
    const turns = game.turns || (playing() ? usualTurns(game.boards) : 0);
    board.update({ rows, draft: hasTurn() ? entry.letters() : null, turns });
  }

  const drawPanel = () => fill(view.panel, help.show(game), !playing() && afterGame(game, signal));

  function drawSurroundings() {
    entry.keys.colour(game.keys);
    const turn = Math.min(game.rows.length + 1, game.turns || Infinity);
    turnCount.textContent = playing() && game.boards > 1 && game.turns ? `${turn}/${game.turns}` : "";
    drawPanel();
    if (playing()) return;
    const wasTyping = entry.element.contains(document.activeElement);
    const onRandom = async () => openGame(await startRandom(errands, newGameSetup(game)));
    fill(view.dock, resultCard(game, nextGameButton(game, { onRandom, onDaily: daily }, signal)));
    entry.element.remove();
    if (wasTyping) view.dock.querySelector("h2").focus();
    view.scroller.scrollTo(0, 0);
  }

  function changed(next, before) {
    const seen = before.rows.length;
    game = next;
    drawBoard();
    board.showCurrent();
    game.rows.slice(seen).forEach((row, index) => {
      board.reveal(seen + index);
      announce(describeRow(row));
    });
    if (!playing()) announce(resultInWords(game));
    setTimeout(
      () => signal.aborted || next !== game || drawSurroundings(),
      game.rows.length > seen ? flipTime(game) : 0,
    );
  }

  /** The word comes back to be corrected, unless the next is already being typed. */
  function refused(word) {
    if (entry.letters().length) return;
    entry.set(word);
    board.refuse();
  }

  function submit(word) {
    if (!hasTurn()) return;
    // The player has gone on with this game, so no other that was asked for may replace it.
    errands.cancel();
    server.play(word);
    entry.set("");
  }

  function typed(letters) {
    drawBoard();
    help.consider(letters);
    board.showCurrent();
  }

  function showHelp() {
    board.showAbove(view.panel.querySelector(".suggestion, .coach, .hint-steps") ?? view.panel);
  }

  async function daily() {
    const todays = await startDaily(errands, newGameSetup(game.absurdle ? { lang: game.lang } : game));
    todays.id === game.id ? toast(t("play.is_daily")) : openGame(todays);
  }

  // A game asked for earlier must not arrive in place of the one chosen here.
  const newGame = () => (errands.cancel(), openNewGame(newGameSetup(game)));
  const menu = () => [
    { icon: "plus", label: t("wordle.new_game"), action: newGame },
    { icon: "link", label: t("play.challenge.title"), action: () => openChallenge(setup) },
    statisticsMenuItem(game, signal),
    { icon: "help", label: t("play.rules"), action: () => openRules(game) },
    playing() && entry.deviceKeyboard,
    playing() && { icon: "flag", label: t("play.resign"), action: () => confirmResigning(server.resign) },
  ];
  fill(
    view.toolbar,
    backButton(errands, game),
    setupSummary(setup, newGame, gameTitle(game)),
    turnCount,
    iconButton("daily", t("play.daily"), daily, { class: "captioned" }),
    help.toggle,
    iconButton("more", t("common.more"), () => openMenu(t("common.section.play"), menu())),
    entry.element,
  );
  view.element.classList.add("game");
  view.panel.addEventListener("advised", showHelp);
  showFirstLetter(board.element, game.first);
  fill(view.stage, board.element, game.first && h("p.prompt", {}, t("play.first_letter", { letter: game.first })));
  fill(view.dock, entry.keys.element);
  drawBoard();
  drawSurroundings();
  entry.ready();
  board.showCurrent();
}
