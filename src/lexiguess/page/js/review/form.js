// Entering a game to review: its guesses, and the secret if they didn't find it.

import { button, field, frame, iconButton, linkButton, note, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { announce, toast } from "../components/notices.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href, navigate, saveRoute } from "../core/router.js";
import { boards, solvingRow } from "../wordle/boards.js";
import { openRowEditor } from "../wordle/editing.js";
import { guessEntry } from "../wordle/entry.js";
import { acceptPastes } from "../wordle/paste.js";
import { setupFields, setupSummary } from "../wordle/setup.js";
import { reviewParams } from "./address.js";

const edit = (game) => navigate("review", reviewParams(game, { editing: true }));

function rowsOf({ guesses, colours }) {
  const length = Math.max(guesses.length, colours.length);
  return Array.from({ length }, (_, index) => ({ guess: guesses[index] ?? "", feedback: colours[index] ?? "" }));
}

/** The secrets that go without saying: the words that pasted colours show to have won, else a lone board's last guess. */
function evidentSecrets(game) {
  if (!game.colours.length) return game.setup.boards === 1 ? game.guesses.at(-1) : undefined;
  const winners = Array.from(
    { length: game.setup.boards },
    (_, board) => game.guesses[solvingRow(rowsOf(game), board)],
  );
  return winners.every(Boolean) ? winners.join(",") : undefined;
}

/** `problem` is why the server would not review the game as it stands. */
export function askForGame(root, game, signal, problem) {
  const { setup } = game;
  // A secret that goes without saying is not the player's word, and must follow the guesses as they are corrected.
  if (game.secret.toUpperCase() === evidentSecrets(game)?.toUpperCase()) game.secret = "";
  const view = frame(root, t("common.section.review"));
  const entry = guessEntry(setup, { signal, onChange: draw, onWord: enterGuess, onEmpty: submit });
  const board = boards(game.colours.length ? setup : { ...setup, boards: 1 }, {
    onEdit: editGuess,
    onType: entry.focus,
  });
  const secret = h("input", { ...WORD_FIELD, value: game.secret, oninput: typeSecret });
  const warning = h("div", { role: "alert" }, problem && note(problem, "warning"));

  const filled = () => game.colours.length > 0 && game.guesses.length >= game.colours.length;

  function draw() {
    if (filled() && entry.letters().length) {
      entry.set("");
      return toast(t("review.all_typed"));
    }
    board.update({ rows: rowsOf(game), draft: filled() ? null : entry.letters() });
    board.showCurrent();
    secret.placeholder = evidentSecrets(game) ?? "";
  }

  function change(changes, { push = true } = {}) {
    Object.assign(game, changes);
    saveRoute("review", reviewParams(game, { editing: true }), { push });
    fill(warning);
    draw();
  }

  function typeSecret() {
    change({ secret: secret.value }, { push: false });
  }

  function addGuess(guess) {
    entry.set("");
    change({ guesses: [...game.guesses, guess] });
    announce(`${t("wordle.row", { number: game.guesses.length })}. ${guess}`);
  }

  function enterGuess(guess) {
    addGuess(guess);
    if (filled() && evidentSecrets(game)) submit();
  }

  function editGuess(index) {
    openRowEditor(setup, index, game.guesses[index], {
      onWord: (guess) => change({ guesses: game.guesses.with(index, guess) }),
      onRemove: () => change({ guesses: game.guesses.toSpliced(index, 1), colours: game.colours.toSpliced(index, 1) }),
    });
  }

  function submit() {
    if (entry.letters().length === setup.length) addGuess(entry.letters().join(""));
    if (!game.guesses.length) return toast(t("review.needs_guess"));
    const secrets =
      game.secret
        .split(/[\s,;]+/)
        .filter(Boolean)
        .join(",") || evidentSecrets(game);
    if (secrets) return navigate("review", reviewParams({ ...game, secret: secrets }));
    toast(t("review.needs_secret"));
    secret.focus();
  }

  function openSetup() {
    const fields = setupFields(setup);
    const apply = (chosen) =>
      edit(
        chosen.length === setup.length
          ? { ...game, setup: chosen, colours: chosen.boards === setup.boards ? game.colours : [] }
          : { setup: chosen },
      );
    openForm(t("wordle.your_game"), fields.element, t("common.done"), () => apply(fields.value()));
  }

  const openPaste = acceptPastes(setup, signal, (pasted, rows) =>
    edit({ setup: pasted, colours: rows.map((row) => row.feedback) }),
  );
  fill(
    view.toolbar,
    setupSummary(setup, openSetup),
    iconButton("reset", t("wordle.reset"), () => edit({ setup })),
    entry.element,
  );
  fill(view.stage, h("p.prompt", {}, t("review.prompt")), board.element);
  fill(
    view.panel,
    h(
      "form.stack",
      { onsubmit: (event) => (event.preventDefault(), submit()) },
      warning,
      field(t(setup.boards > 1 ? "review.secrets" : "review.secret"), secret),
      button(t("review.submit"), null, { icon: "review", kind: "primary", type: "submit" }),
    ),
    button(t("wordle.paste.title"), openPaste, { icon: "paste" }),
    linkButton(t("common.section.history"), href("history"), { icon: "daily" }),
    h("p.small.muted", {}, t("review.about")),
  );
  fill(view.dock, entry.keys.element);
  draw();
  entry.ready();
  if (problem) warning.scrollIntoView({ block: "nearest" });
}
