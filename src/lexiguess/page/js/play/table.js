// One game being played: its board, its keyboard, and the guesses on their way to the server.

import { frame, iconButton } from "../components/controls.js";
import { openDialog, openMenu } from "../components/dialog.js";
import { announce, clearToast, toast } from "../components/notices.js";
import { ApiError, channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { boards, describeRow } from "../wordle/boards.js";
import { guessEntry } from "../wordle/entry.js";
import { settle, setupSummary } from "../wordle/setup.js";
import { confirmResigning, openChallenge, openGame, openNewGame, openRules } from "./dialogs.js";
import { hints } from "./hints.js";
import { countResult } from "./record.js";
import { resultCard, resultInWords, statisticsParts } from "./result.js";
import { loadGame, startDaily, startRandom } from "./starting.js";

// The keys and the result wait for the tiles to turn over, so as not to give the colours away.
const FLIP_MS = { playing: 900, lost: 1200, won: 1800 };
const flipTime = ({ status }) => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : FLIP_MS[status]);

const title = ({ daily, challenge }) =>
  daily ? t("play.daily_number", { number: `${daily.number}` }) : challenge && t("play.challenge");

export function playGame(root, game, signal) {
  // The game's own language and length hold even if the server no longer offers them.
  const setup = { ...settle(game), lang: game.lang, length: game.length };
  const [guesses, refreshes, errands] = [channel(signal), channel(signal), channel(signal)];
  const otherTabs = new BroadcastChannel(`lexiguess.${game.id}`);
  const view = frame(root, t("common.section.play"));
  const entry = guessEntry(setup, { signal, onChange: typed, onWord: submit });
  const board = boards(setup, { onType: entry.focus });
  const help = hints(setup, { signal, onTake: (word) => (entry.set(word), entry.ready(), board.showCurrent()) });
  const helpButton = iconButton("hint", t("play.help"), toggleHelp, { class: "captioned" });
  const turnCount = h("p.turn-count");
  // Guesses that the server has not yet answered, so that a quick typist need not wait for it.
  let unanswered = [];
  let helped = Boolean(recall("games").helped);

  const playing = () => game.status === "playing";
  const hasTurn = () => playing() && (!game.turns || game.rows.length + unanswered.length < game.turns);

  function drawBoard() {
    const rows = [...game.rows, ...unanswered.map((guess) => ({ guess, feedback: "" }))];
    const turns = game.turns || (playing() ? game.boards + 5 : 0);
    board.update({ rows, draft: hasTurn() ? entry.letters() : null, turns });
  }

  function drawHelp() {
    helpButton.ariaPressed = helped;
    helpButton.hidden = !playing();
    helped && playing() ? help.show(game) : help.hide();
    const record = !playing() && h("section.card", {}, h("h2", {}, t("play.statistics")), statisticsParts(game));
    fill(view.panel, record || (helped && help.element));
  }

  function drawSurroundings() {
    entry.keys.colour(game.keys);
    const turn = Math.min(game.rows.length + 1, game.turns || Infinity);
    turnCount.textContent = playing() && game.boards > 1 && game.turns ? `${turn}/${game.turns}` : "";
    drawHelp();
    if (playing()) return;
    const wasTyping = entry.element.contains(document.activeElement);
    fill(
      view.dock,
      resultCard(game, async () => openGame(await startRandom(errands, settle(game)))),
    );
    entry.element.remove();
    if (wasTyping) view.dock.querySelector("h2").focus();
    view.scroller.scrollTo(0, 0);
  }

  /** Take the server's word for the game, unless a later one has already arrived. */
  function update(next) {
    const seen = game.rows.length;
    if (!playing() || next.rows.length < seen || (next.rows.length === seen && next.status === "playing"))
      return drawBoard();
    game = next;
    if (!playing()) countResult(game);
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
    otherTabs.postMessage("played");
  }

  async function refresh() {
    if (playing() && !document.hidden && !unanswered.length) update(await loadGame(refreshes, game.id));
  }

  async function sendGuesses() {
    while (unanswered.length && playing()) {
      const [guess] = unanswered;
      try {
        const next = await guesses.post(`/games/${game.id}/guesses`, { guess, turn: game.rows.length + 1 });
        unanswered = next.status === "playing" ? unanswered.slice(1) : [];
        update(next);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        unanswered = [];
        entry.set(guess);
        drawBoard();
        board.refuse();
        toast(error.message);
        if (error.status === 409) refresh();
      }
    }
  }

  function submit(word) {
    if (!hasTurn()) return;
    clearToast();
    unanswered.push(word);
    entry.set("");
    if (unanswered.length === 1) sendGuesses();
  }

  function typed(letters) {
    drawBoard();
    help.consider(letters);
    board.showCurrent();
  }

  function toggleHelp() {
    remember("games", { helped: (helped = !helped) });
    drawHelp();
    showHelp();
  }

  function showHelp() {
    board.showAbove(view.panel.querySelector(".suggestion, .coach, .hint-steps") ?? view.panel);
  }

  const daily = async () => openGame(await startDaily(errands, settle(game.absurdle ? { lang: game.lang } : game)));
  const newGame = () => openNewGame(errands, settle(game));
  const resign = async () => update(await errands.post(`/games/${game.id}/resign`));
  const menu = () => [
    { icon: "plus", label: t("wordle.new_game"), action: newGame },
    { icon: "link", label: t("play.challenge.title"), action: () => openChallenge(errands, setup) },
    {
      icon: "review",
      label: t("play.statistics"),
      action: () => openDialog(t("play.statistics"), statisticsParts(game)),
    },
    { icon: "help", label: t("play.rules"), action: () => openRules(game) },
    playing() && entry.deviceKeyboard,
    playing() && { icon: "flag", label: t("play.resign"), action: () => confirmResigning(resign) },
  ];
  fill(
    view.toolbar,
    setupSummary(setup, newGame, title(game)),
    turnCount,
    iconButton("daily", t("play.daily"), daily, { class: "captioned" }),
    helpButton,
    iconButton("more", t("common.more"), () => openMenu(t("common.section.play"), menu())),
    entry.element,
  );
  view.element.classList.add("game");
  view.panel.addEventListener("advised", showHelp);
  otherTabs.onmessage = refresh;
  document.addEventListener("visibilitychange", refresh, { signal });
  signal.addEventListener("abort", () => otherTabs.close());
  fill(view.stage, board.element);
  fill(view.dock, entry.keys.element);
  if (!playing()) countResult(game);
  drawBoard();
  drawSurroundings();
  entry.ready();
  board.showCurrent();
}
