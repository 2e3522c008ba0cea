// Entering a game to review: its guesses, and the secret if they didn't find it.

import { asPlayed, padded, tapped } from "../assistant/position.js";
import { button, field, frame, iconButton, linkButton, note, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { announce, toast } from "../components/notices.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href, navigate, saveRoute } from "../core/router.js";
import { acceptScreenshots } from "../screenshots/reading.js";
import { readingRemarks } from "../screenshots/remarks.js";
import { stillUnsure } from "../screenshots/unsure.js";
import { boards } from "../wordle/boards.js";
import { solvingRow } from "../wordle/rows.js";
import { openRowEditor, rowButtons } from "../wordle/editing.js";
import { guessEntry } from "../wordle/entry.js";
import { acceptPastes } from "../wordle/paste.js";
import { setupFields, setupSummary } from "../wordle/setup.js";
import { reviewParams } from "./address.js";

const edit = (game) => navigate("review", reviewParams(game, { editing: true }));

function openScreenshot(setup, rows, unsure) {
  edit({ setup, guesses: rows.map((row) => row.guess), colours: rows.map((row) => row.feedback), unsure });
}

function rowsOf({ guesses, colours }) {
  const length = Math.max(guesses.length, colours.length);
  return Array.from({ length }, (_, index) => ({ guess: guesses[index] ?? "", feedback: colours[index] ?? "" }));
}

/** The secrets that go without saying: the words that the colours show to have won, else a lone board's uncoloured last guess. */
function evidentSecrets(game) {
  if (game.guesses.length > game.colours.length) return game.setup.boards === 1 ? game.guesses.at(-1) : undefined;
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
    onTile: tap,
    onEdit: editGuess,
    onType: entry.focus,
  });
  const secret = h("input", { ...WORD_FIELD, value: game.secret, oninput: typeSecret });
  const warning = h("div", { role: "alert" }, problem && note(problem, "warning"));
  const edits = h("div.row-buttons");
  const screenshots = acceptScreenshots(setup, openScreenshot, { signal });
  const remarks = readingRemarks(() => change({ unsure: [] }));

  /** The colours show the game's end, and each row has its word. A screenshot may be from before the end. */
  function filled() {
    const { guesses, colours } = game;
    const hasEnded = colours.length === setup.turns || evidentSecrets(game) !== undefined;
    return colours.length > 0 && guesses.length === colours.length && hasEnded;
  }

  function draw() {
    if (filled() && entry.letters().length) {
      entry.set("");
      return toast(t("review.all_typed"));
    }
    board.update({ rows: rowsOf(game), draft: filled() ? null : entry.letters(), unsure: game.unsure });
    remarks.draw(rowsOf(game), game.unsure);
    fill(edits, game.colours.length > 0 && rowButtons(setup, rowsOf(game).slice(0, game.guesses.length), editGuess));
    board.showCurrent();
    secret.placeholder = evidentSecrets(game) ?? "";
  }

  function change(changes, { push = true } = {}) {
    const unsure = stillUnsure(game.unsure, rowsOf(game), rowsOf({ ...game, ...changes }));
    Object.assign(game, { unsure }, changes);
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

  function tap(index, boardIndex, place) {
    const rows = game.colours.map((feedback) => padded(setup, { guess: "", feedback }));
    const changed = asPlayed(setup, rows.with(index, tapped(rows[index], boardIndex, place)));
    change({ colours: changed.map((row) => row.feedback) });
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
    iconButton("image", t("screenshot.choose"), screenshots.choose),
    iconButton("reset", t("wordle.reset"), () => edit({ setup })),
    entry.element,
    screenshots.element,
  );
  fill(view.stage, h("p.prompt", {}, t("review.prompt")), board.element, remarks.element);
  fill(
    view.panel,
    h(
      "form.stack",
      { onsubmit: (event) => (event.preventDefault(), submit()) },
      warning,
      field(t(setup.boards > 1 ? "review.secrets" : "review.secret"), secret),
      button(t("review.submit"), null, { icon: "review", kind: "primary", type: "submit" }),
    ),
    edits,
    screenshots.paste && button(t("screenshot.paste"), screenshots.paste, { icon: "image" }),
    button(t("wordle.paste.title"), openPaste, { icon: "paste" }),
    linkButton(t("common.section.history"), href("history"), { icon: "daily" }),
    h("p.small.muted", {}, t("review.about")),
  );
  fill(view.dock, entry.keys.element);
  draw();
  entry.ready();
  if (problem) warning.scrollIntoView({ block: "nearest" });
}
