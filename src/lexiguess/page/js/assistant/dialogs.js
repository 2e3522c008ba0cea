// The assistant's dialogs.

import { openDialog, openForm, openMenu } from "../components/dialog.js";
import { legend } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { definition } from "../wordle/definition.js";
import { setupFields } from "../wordle/setup.js";

export function openSetup(setup, onSetup) {
  const fields = setupFields(setup);
  openForm(t("wordle.your_game"), fields.element, t("common.done"), () => onSetup(fields.value()));
}

export function openWordMenu(word, { lang, boards }, { take, answer, mark }) {
  openMenu(word, [
    { icon: "enter", label: t("assistant.take"), action: () => take(word) },
    boards === 1 && { icon: "check", label: t("assistant.was_answer"), action: () => answer(word) },
    {
      icon: "daily",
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
    { icon: "book", label: t("wordle.define", { word }), link: definition(word, lang) },
  ]);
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
