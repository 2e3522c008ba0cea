// The assistant's dialogs.

import { field, WORD_FIELD } from "../components/controls.js";
import { openDialog, openForm, openMenu } from "../components/dialog.js";
import { legend } from "../components/tiles.js";
import { toLetters } from "../components/typing.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { setupFields } from "../wordle/setup.js";

export function openSetup(setup, onSetup) {
  const fields = setupFields(setup);
  openForm(t("wordle.your_game"), fields.element, t("common.done"), () => onSetup(fields.value()));
}

export function openWordMenu(word, { take, mark }) {
  openMenu(word, [
    { icon: "enter", label: t("assistant.take"), action: () => take(word) },
    {
      icon: "check",
      label: t("assistant.mark.used"),
      detail: t("assistant.mark_note.used"),
      action: () => mark("used", word),
    },
    {
      icon: "ban",
      label: t("assistant.mark.refused"),
      detail: t("assistant.mark_note.refused"),
      action: () => mark("refused", word),
    },
  ]);
}

/** Both lists of words set aside, as text: a player may paste all of a game's past answers. */
export function openMarks(position, onMarks) {
  const boxes = ["used", "refused"].map((kind) => [
    kind,
    h("textarea", { ...WORD_FIELD, type: null, rows: 3 }, position[kind].join(" ")),
  ]);
  const words = (box) =>
    [...new Set(box.value.split(/[\s,;]+/).map((word) => toLetters(word, position.setup.lang).join("")))].filter(
      Boolean,
    );
  const fields = boxes.map(([kind, box]) => field(t(`assistant.marked.${kind}`), box));
  const save = () => onMarks(Object.fromEntries(boxes.map(([kind, box]) => [kind, words(box)])));
  openForm(t("assistant.marks"), [h("p.small", {}, t("assistant.marks_note")), fields], t("common.save"), save);
}

export function openHelp() {
  const steps = [t("assistant.help.type"), t("assistant.help.colour"), t("assistant.help.repeat")];
  openDialog(
    t("assistant.help"),
    h(
      "ol.steps",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    legend(),
    h("p.small.muted", {}, t("assistant.help.keys")),
  );
}
