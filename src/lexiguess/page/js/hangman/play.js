// A game against the server, which keeps the secret.

import { button, field, figures, iconButton, linkButton, WORD_FIELD } from "../components/controls.js";
import { openDialog, openForm, openMenu } from "../components/dialog.js";
import { announce, clearToast, toast } from "../components/notices.js";
import { ApiError, channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { href, navigate, saveRoute } from "../core/router.js";
import { recall, remember } from "../core/storage.js";
import { confirmResigning } from "../play/dialogs.js";
import { countResult, statistics } from "../play/record.js";
import { loadGame } from "../play/starting.js";
import { gallows, keyColours, letterEntry, livesLeft, patternInWords, shownPattern, standing } from "./board.js";
import { gameFor, openChallenge, openGame, openNewGame, ROUTE, startRandom } from "./games.js";
import { hints } from "./hints.js";
import { settle, setupParams, setupSummary } from "./setup.js";

const title = ({ daily, challenge }) =>
  daily ? t("play.daily_number", { number: `${daily.number}` }) : challenge && t("play.challenge");
const headline = ({ status }) => t(status === "won" ? "hangman.won" : "play.lost");
const secretWas = ({ secret }) => t("hangman.secret_was", { word: secret });
const guessesThat = (hit, { rows }) => rows.filter((row) => row.hit === hit).map((row) => row.guess);

function record(game) {
  const { played, streak, longest, histogram } = statistics(game);
  const wins = Object.values(histogram).reduce((sum, count) => sum + count, 0);
  const tally = figures([
    [number(played), t("play.statistics.played")],
    [played ? percent(wins / played) : "–", t("play.statistics.won")],
    [number(streak), t("play.statistics.streak")],
    [number(longest), t("play.statistics.longest")],
  ]);
  return h("section.card", {}, h("h2", {}, t("play.statistics")), tally);
}

export async function play(open, params, signal) {
  const [guesses, refreshes, errands] = [channel(signal), channel(signal), channel(signal)];
  let game = await gameFor(errands, params);
  if (game.kind !== "hangman") return navigate("play", { id: game.id }, { push: false });
  remember("hangman", { current: game.id });
  saveRoute(ROUTE, { id: game.id });

  const setup = settle({ ...game, lives: game.total_lives });
  const view = open();
  const otherTabs = new BroadcastChannel(`lexiguess.${game.id}`);
  const entry = letterEntry(setup, { signal, onLetter: submit });
  const help = hints({ signal, onPick: submit });
  const helpButton = iconButton("hint", t("play.help"), toggleHelp);
  const wordButton = iconButton("edit", t("hangman.guess_word"), openWordGuess);
  const [figure, board] = [gallows(), h("div.stack")];
  // Letters that the server has not yet answered, so that a quick typist need not wait for it.
  let unanswered = [];
  let helped = Boolean(recall("hangman").helped);

  const playing = () => game.status === "playing";
  const send = (guess) => guesses.post(`/games/${game.id}/guesses`, { guess, turn: game.rows.length + 1 });

  function drawHelp() {
    helpButton.ariaPressed = helped;
    helpButton.hidden = wordButton.hidden = !playing();
    helped && playing() ? help.show(game) : help.hide();
    fill(view.panel, playing() ? helped && help.element : record(game));
  }

  function drawResult() {
    const again = async () => openGame(await startRandom(errands, setup));
    const replay = href("hangman/watch", { ...setupParams({ ...setup, length: null }), secret: game.secret });
    const actions = h(
      "div.actions",
      {},
      linkButton(t("hangman.watch_this"), replay),
      button(t("wordle.new_game"), again, { kind: "primary" }),
    );
    const heading = h("h2", { tabindex: -1 }, headline(game));
    fill(view.dock, h("section.result", {}, heading, h("p.muted", {}, secretWas(game)), actions));
    if (entry.field.element.contains(document.activeElement)) heading.focus();
    entry.field.element.remove();
  }

  function draw(before) {
    const misses = guessesThat(false, game);
    if (!playing()) countResult(game);
    figure.update(game.lives, game.total_lives, game.status);
    fill(board, shownPattern(game.pattern, { before, secret: game.secret }), standing(game.lives, misses));
    entry.keys.colour(keyColours(guessesThat(true, game), misses));
    drawHelp();
    if (!playing()) drawResult();
  }

  /** Take the server's word for the game, unless a later one has already arrived. */
  function update(next) {
    const { rows, pattern } = game;
    if (!playing() || next.rows.length < rows.length || (next.rows.length === rows.length && next.status === "playing"))
      return;
    game = next;
    draw(pattern);
    for (const { guess, hit } of game.rows.slice(rows.length)) {
      announce(
        hit
          ? `${t("hangman.hit", { guess })} ${patternInWords(game.pattern)}`
          : `${t("hangman.miss", { guess })} ${livesLeft(game.lives)}`,
      );
    }
    if (!playing()) announce(`${headline(game)} ${secretWas(game)}`);
    otherTabs.postMessage("played");
  }

  async function refresh() {
    if (playing() && !document.hidden && !unanswered.length) update(await loadGame(refreshes, game.id));
  }

  async function sendLetters() {
    for (; unanswered.length && playing(); unanswered.shift()) {
      try {
        update(await send(unanswered[0]));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        toast(error.message);
        if (error.status === 409) update(await loadGame(guesses, game.id));
      }
    }
    unanswered = [];
  }

  function submit(letter) {
    if (!playing()) return;
    clearToast();
    if (unanswered.push(letter) === 1) sendLetters();
  }

  function openWordGuess() {
    const input = h("input", { ...WORD_FIELD, required: true, autofocus: true });
    const content = [
      shownPattern(game.pattern),
      field(t("hangman.word_or_phrase"), input),
      h("p.small.muted", {}, t("hangman.guess_word_note")),
    ];
    // On a line of its own, so that it can't overtake a letter that is still on its way.
    const guess = async () =>
      update(await errands.post(`/games/${game.id}/guesses`, { guess: input.value, turn: game.rows.length + 1 }));
    openForm(t("hangman.guess_word"), content, t("hangman.guess"), guess);
  }

  function toggleHelp() {
    remember("hangman", { helped: (helped = !helped) });
    drawHelp();
  }

  const newGame = () => openNewGame(errands, setup);
  const resign = async () => update(await errands.post(`/games/${game.id}/resign`));
  const menu = () => [
    { icon: "plus", label: t("wordle.new_game"), action: newGame },
    { icon: "link", label: t("play.challenge.title"), action: () => openChallenge(errands, setup) },
    { icon: "help", label: t("play.rules"), action: () => openDialog(t("play.rules"), h("p", {}, t("hangman.rules"))) },
    playing() && { icon: "keyboard", label: t("wordle.device_keyboard"), action: entry.field.focus },
    playing() && { icon: "flag", label: t("play.resign"), action: () => confirmResigning(resign) },
  ];
  fill(
    view.controls,
    setupSummary({ ...setup, strategy: null }, newGame, title(game)),
    wordButton,
    helpButton,
    iconButton("more", t("common.more"), () => openMenu(t("hangman.view.play"), menu())),
    entry.field.element,
  );
  fill(view.stage, figure.element, board);
  fill(view.dock, entry.keys.element);
  otherTabs.onmessage = refresh;
  document.addEventListener("visibilitychange", refresh, { signal });
  signal.addEventListener("abort", () => otherTabs.close());
  draw();
  entry.field.ready();
}
