// Modal dialogs: sheets that rise from the bottom of a phone, and boxes on a wide screen.

import { ApiError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, iconButton, note } from "./controls.js";
import { icon } from "./icons.js";

/** Whatever is outside an open dialog is dimmed and deaf, so notices move into it. */
function seatNotices() {
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(document.getElementById("notices"));
}

/** Open a dialog and return it; `.close()` removes it. */
export function openDialog(title, ...content) {
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => (seatNotices(), dialog.remove()),
      onmousedown: ({ target }) => target === dialog && dialog.close(),
    },
    h(
      "div.dialog-head",
      {},
      h("h2", {}, title),
      iconButton("close", t("common.close"), () => dialog.close()),
    ),
    h("div.dialog-body", {}, content),
  );
  document.body.append(dialog);
  dialog.showModal();
  seatNotices();
  return dialog;
}

/** A dialog with one main action. It closes once `submit(button)` succeeds, and else shows the server's refusal. */
export function openForm(title, content, submitLabel, submit, otherButtons = []) {
  const problem = h("div", { role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit(event.submitter);
      dialog.close();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(problem, note(error.message, "warning"));
    }
  };
  const actions = h("div.actions", {}, otherButtons, button(submitLabel, null, { kind: "primary", type: "submit" }));
  const dialog = openDialog(title, h("form.stack", { onsubmit }, content, problem, actions));
  return dialog;
}

/** A list of actions: [{ icon, label, detail, action }, ...]. Falsy entries are left out. */
export function openMenu(title, items) {
  const entry = ({ icon: name, label, detail, action }) => {
    const onclick = () => {
      dialog.close();
      action();
    };
    return h("button", { type: "button", onclick }, icon(name), h("span", {}, label, detail && h("small", {}, detail)));
  };
  const dialog = openDialog(title, h("div.menu", {}, items.filter(Boolean).map(entry)));
}

export const closeDialogs = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
