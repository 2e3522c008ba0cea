// A game against the server, which keeps the secret.

import { field, iconButton, linkButton, WORD_FIELD } from "../components/controls.js";
import { openDialog, openForm, openMenu } from "../components/dialog.js";
import { announce } from "../components/notices.js";
import { channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href, saveRoute } from "../core/router.js";
import { remember } from "../core/storage.js";
import { backButton, confirmResigning, gameTitle, openGame } from "../play/dialogs.js";
import { nextGameButton } from "../play/next-game.js";
import { session } from "../play/session.js";
import { afterGame, statisticsMenuItem } from "../play/statistics.js";
import { gallows, keyColours, letterEntry, livesLeft, patternInWords, shownPattern, standing } from "./board.js";
import { gameFor, openChallenge, openNewGame, ROUTE, startRandom, startTodays } from "./games.js";
import { hints } from "./hints.js";
import { settle, setupParams, setupSummary } from "./setup.js";

const headline = ({ status }) => t(status === "won" ? "hangman.won" : "play.lost");
const secretWas = ({ secret }) => t("hangman.secret_was", { word: secret });
const guessesThat = (hit, { rows }) => rows.filter((row) => row.hit === hit).map((row) => row.guess);

export async function play(open, params, signal) {
  const errands = channel(signal);
  let game = await gameFor(errands, params);
  if (game.kind !== "hangman") return openGame(game, { push: false });
  remember("hangman", { current: game.id });
  saveRoute(ROUTE, { id: game.id });

  const setup = settle({ ...game, lives: game.total_lives });
  const view = open();
  const server = session(game, { signal, onChange: changed, onQueue: drawKeys, onRefused: refused });
  const entry = letterEntry({ ...setup, lang: game.lang, keyboard: game.keyboard }, { signal, onLetter: submit });
  const help = hints({ signal, onPick: submit, onToggle: drawPanel });
  const wordButton = iconButton("edit", t("hangman.guess_word"), openWordGuess);
  const [figure, board] = [gallows(), h("div.stack")];
  // A whole word that the server refused waits in its dialog, to be corrected.
  let refusedWord = "";

  const playing = () => game.status === "playing";

  function drawPanel() {
    fill(view.panel, help.show(game), !playing() && afterGame(game, signal));
  }

  function drawKeys() {
    const unanswered = server.unanswered();
    entry.keys.colour(keyColours(guessesThat(true, game), guessesThat(false, game)));
    for (const key of entry.keys.element.querySelectorAll("[data-key]"))
      key.classList.toggle("unanswered", unanswered.includes(key.dataset.key));
  }

  function drawResult() {
    const starting = (start) => async () => openGame(await start(errands, setup));
    const replay = href("hangman/watch", { ...setupParams({ ...setup, length: null }), secret: game.secret });
    const actions = h(
      "div.actions",
      {},
      linkButton(t("hangman.watch_this"), replay),
      nextGameButton(game, { onRandom: starting(startRandom), onDaily: starting(startTodays) }, signal),
    );
    const heading = h("h2", { tabindex: -1 }, headline(game));
    fill(view.dock, h("section.result", {}, heading, h("p.muted", {}, secretWas(game)), actions));
    if (entry.field.element.contains(document.activeElement)) heading.focus();
    entry.field.element.remove();
  }

  function draw(before) {
    const misses = guessesThat(false, game);
    figure.update(game.lives, game.total_lives, game.status);
    fill(board, shownPattern(game.pattern, { before, secret: game.secret }), standing(game.lives, misses));
    wordButton.hidden = !playing();
    drawKeys();
    drawPanel();
    if (!playing()) drawResult();
  }

  function changed(next, { rows, pattern }) {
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
  }

  function refused(guess) {
    if ([...guess].length > 1) refusedWord = guess;
  }

  function submit(guess) {
    if (playing()) server.play(guess);
  }

  function openWordGuess() {
    const input = h("input", { ...WORD_FIELD, value: refusedWord, required: true, autofocus: true });
    refusedWord = "";
    const content = [
      shownPattern(game.pattern),
      field(t("hangman.word_or_phrase"), input),
      h("p.small.muted", {}, t("hangman.guess_word_note")),
    ];
    openForm(t("hangman.guess_word"), content, t("hangman.guess"), () => submit(input.value));
  }

  const newGame = () => (errands.cancel(), openNewGame(setup));
  const menu = () => [
    { icon: "plus", label: t("wordle.new_game"), action: newGame },
    { icon: "link", label: t("play.challenge.title"), action: () => openChallenge(setup) },
    statisticsMenuItem(game, signal),
    { icon: "help", label: t("play.rules"), action: () => openDialog(t("play.rules"), h("p", {}, t("hangman.rules"))) },
    playing() && { icon: "keyboard", label: t("wordle.device_keyboard"), action: entry.field.focus },
    playing() && { icon: "flag", label: t("play.resign"), action: () => confirmResigning(server.resign) },
  ];
  fill(
    view.controls,
    backButton(errands, game),
    setupSummary({ ...setup, strategy: null }, newGame, gameTitle(game)),
    wordButton,
    help.toggle,
    iconButton("more", t("common.more"), () => openMenu(t("hangman.view.play"), menu())),
    entry.field.element,
  );
  fill(view.stage, figure.element, board);
  fill(view.dock, entry.keys.element);
  draw();
  entry.field.ready();
}
