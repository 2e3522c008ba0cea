// Correcting or removing a row that is already on the board.

import { button, field, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { icon } from "../components/icons.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toLetters } from "../core/letters.js";

/** Several boards have no room for a pencil beside each row. */
export function rowButtons({ boards }, rows, editRow) {
  const chip = ({ guess }, index) => {
    const label = `${guess}, ${t("wordle.edit_row", { number: index + 1 })}`;
    const attributes = { type: "button", "aria-label": label, "data-focus": `edit:${index}` };
    return h("button.chip", { ...attributes, onclick: () => editRow(index) }, guess, icon("edit"));
  };
  const chips = rows.map(chip);
  return (
    boards > 1 &&
    chips.length > 0 &&
    h("section.stack", {}, h("h3", {}, t("assistant.edit_rows")), h("div.chips", {}, chips))
  );
}

export function openRowEditor(setup, index, guess, { onWord, onRemove, remark }) {
  const { length } = setup;
  const input = h("input", { ...WORD_FIELD, value: guess, required: true });
  const letters = () => toLetters(input.value, setup);
  input.oninput = () =>
    input.setCustomValidity(letters().length === length ? "" : t("wordle.too_short", { count: length }));
  const remove = () => {
    dialog.close();
    onRemove();
  };
  const dialog = openForm(
    t("wordle.edit_row", { number: index + 1 }),
    [field(t("wordle.word"), input), remark && h("p.small.muted", {}, remark)],
    t("common.save"),
    () => onWord(letters().join("")),
    button(t("wordle.remove_row"), remove, { icon: "remove" }),
  );
}
