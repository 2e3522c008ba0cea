// Entering a game to review: its guesses, the secret if they didn't find it, and its day.

import { button, field, frame, iconButton, linkButton, note, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { announce, toast } from "../components/notices.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { DAY_MS, dateOn, today } from "../core/today.js";
import { acceptScreenshots } from "../screenshots/reading.js";
import { readingRemarks } from "../screenshots/remarks.js";
import { boards } from "../wordle/boards.js";
import { openRowEditor, rowButtons } from "../wordle/editing.js";
import { guessEntry } from "../wordle/entry.js";
import { acceptPastes } from "../wordle/paste.js";
import { setupFields, setupSummary } from "../wordle/setup.js";
import { evidentSecret, isFilled, lacking, missingWords, rowsOf } from "./state.js";

/** @import { Row, Setup } from "../wordle/rows.js" */
/** @import { Action, State } from "./state.js" */

// A year that is typed as "26" is the year 26.
const EARLIEST_DAY = "2000-01-01";

const newDraft = () => Math.random().toString(36).slice(2, 8);

/**
 * Lay the form out for the state's settings. `draw(problem)` follows each change, with the server's refusal if any.
 * @param {HTMLElement} root
 * @param {{ state: () => State, send: (action: Action) => void }} store
 * @param {AbortSignal} signal
 */
export function gameForm(root, { state, send }, signal) {
  const { setup, colours } = state();
  const view = frame(root, t("common.section.review"));
  const entry = guessEntry(setup, {
    signal,
    onChange: drawBoard,
    onWord,
    onEmpty: submit,
    onKey: undefined,
    first: undefined,
  });
  /** @type {(row: number, board: number, place: number) => void} */
  const onTile = (row, board, place) => send({ type: "tap", row, board, place });
  const board = boards(colours.length ? setup : { ...setup, boards: 1 }, { onTile, onEdit, onType: entry.focus });
  const secret = h("input", { ...WORD_FIELD, oninput: () => send({ type: "secret", text: secret.value }) });
  const onDate = () => send({ type: "date", date: date.validity.valid ? date.value : "" });
  const date = h("input", { type: "date", min: EARLIEST_DAY, onchange: onDate });
  const dateField = field(t("review.date"), date);
  const [warning, edits] = [h("div", { role: "alert" }), h("div.row-buttons")];
  const remarks = readingRemarks(() => send({ type: "checked" }));

  const screenshots = acceptScreenshots(
    setup,
    (read, rows, unsure) => send({ type: "fill", setup: /** @type {Setup} */ (read), rows, unsure, draft: newDraft() }),
    { signal },
  );
  /** @type {(setup: Setup, rows: Row[], date?: string, secret?: string) => void} */
  const onPaste = (setup, rows, date, secret) => send({ type: "fill", setup, rows, date, secret, draft: newDraft() });
  const openPaste = acceptPastes(setup, signal, onPaste);

  function drawBoard() {
    const game = state();
    if (isFilled(game) && entry.letters().length) {
      entry.set("");
      return toast(t("review.all_typed"));
    }
    board.update({ rows: rowsOf(game), draft: isFilled(game) ? null : entry.letters(), unsure: game.unsure });
    board.showCurrent();
  }

  /** @param {string} problem */
  function draw(problem) {
    const game = state();
    const rows = rowsOf(game);
    remarks.draw(rows, game.unsure);
    fill(edits, colours.length > 0 && rowButtons(setup, rows.slice(0, game.guesses.length), onEdit));
    fill(warning, problem && note(problem, "warning"));
    if (secret.value !== game.secret) secret.value = game.secret;
    secret.placeholder = evidentSecret(game);
    // A friend's puzzle may be of a day that has not yet begun here.
    date.max = dateOn(new Date(Date.now() + DAY_MS));
    // A date that is half typed has no value.
    if (document.activeElement !== date) date.value = game.date || today();
    dateField.hidden = game.isHosted;
    // Typing in a field must not scroll it away.
    if (![secret, date].includes(document.activeElement)) drawBoard();
    if (problem) warning.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} word */
  function onWord(word) {
    const number = state().guesses.length + 1;
    entry.set("");
    send({ type: "guess", word, draft: newDraft() });
    announce(`${t("wordle.row", { number })}. ${word}`);
  }

  /** @param {number} row */
  function onEdit(row) {
    openRowEditor(setup, row, state().guesses[row], {
      onWord: (/** @type {string} */ word) => send({ type: "correct", row, word }),
      onRemove: () => send({ type: "remove", row }),
      remark: undefined,
    });
  }

  function submit() {
    if (!date.reportValidity()) return;
    const typed = entry.letters().length === setup.length ? entry.letters().join("") : "";
    if (typed) entry.set("");
    send({ type: "submit", typed, draft: newDraft() });
    const lacks = state().isEditing && lacking(state());
    if (!lacks) return;
    drawBoard();
    toast(t(`review.needs_${lacks}`, { count: missingWords(state()) }));
    if (lacks === "secret") return secret.focus();
    secret.blur();
    entry.ready();
  }

  function openSetup() {
    const fields = setupFields(setup);
    const apply = () => send({ type: "setup", setup: fields.value() });
    openForm(t("wordle.your_game"), fields.element, t("common.done"), apply);
  }

  function reset() {
    entry.set("");
    send({ type: "reset" });
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }

  fill(
    view.toolbar,
    setupSummary(setup, openSetup),
    iconButton("image", t("screenshot.choose"), screenshots.choose),
    iconButton("reset", t("wordle.reset"), reset),
    entry.element,
    screenshots.element,
  );
  fill(view.stage, h("p.prompt", {}, t("review.prompt")), board.element, remarks.element);
  fill(
    view.panel,
    h(
      "form.stack",
      { onsubmit },
      warning,
      field(t(setup.boards > 1 ? "review.secrets" : "review.secret"), secret),
      button(t("review.submit"), null, { icon: "review", kind: "primary", type: "submit" }),
    ),
    dateField,
    edits,
    screenshots.paste && button(t("screenshot.paste"), screenshots.paste, { icon: "image" }),
    button(t("wordle.paste.title"), openPaste, { icon: "paste" }),
    linkButton(t("common.section.history"), href("history"), { icon: "daily" }),
    h("p.small.muted", {}, t("review.about")),
  );
  fill(view.dock, entry.keys.element);
  entry.ready();
  return { draw };
}
