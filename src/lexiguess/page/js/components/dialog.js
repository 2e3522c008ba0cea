// Modal dialogs: sheets that rise from the bottom of a phone, and boxes on a wide screen.

import { ApiError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { noteFocus } from "../core/focus.js";
import { t } from "../core/i18n.js";
import { interceptBack } from "../core/steps.js";
import { button, iconButton, note } from "./controls.js";
import { icon } from "./icons.js";
import { seatNotices } from "./notices.js";

/** Open a dialog and return it. Back or `.close()` removes it, and then its `.signal` aborts. */
export function openDialog(title, ...content) {
  const life = new AbortController();
  const restoreFocus = noteFocus(document.getElementById("view"));
  const releaseBack = interceptBack(() => dialog.close());
  let pressedOutside = false;
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onmousedown: ({ target }) => (pressedOutside = target === dialog),
      onclick: ({ target }) => pressedOutside && target === dialog && dialog.close(),
      onclose: () => {
        life.abort();
        releaseBack();
        seatNotices();
        dialog.remove();
        restoreFocus();
      },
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
  return Object.assign(dialog, { signal: life.signal });
}

/**
 * A dialog with one main action. It closes once `submit(button, signal)` succeeds, and else shows the server's refusal.
 * The signal aborts when the dialog is dismissed or submitted again, so a request on `channel(signal)` is abandoned.
 */
export function openForm(title, content, submitLabel, submit, otherButtons = []) {
  const problem = h("div", { role: "alert" });
  let submission = new AbortController();
  const onsubmit = async (event) => {
    event.preventDefault();
    submission.abort();
    submission = new AbortController();
    try {
      await submit(event.submitter, AbortSignal.any([dialog.signal, submission.signal]));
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

/**
 * A list of actions: [{ icon, label, detail, action }, ...]. A link has its attributes as `link`, and no action.
 * Falsy entries are left out.
 */
export function openMenu(title, items) {
  const entry = ({ icon: name, label, detail, action, link }) => {
    const onclick = () => {
      dialog.close();
      action?.();
    };
    const content = [icon(name), h("span", {}, label, detail && h("small", {}, detail))];
    return link ? h("a", { ...link, onclick }, content) : h("button", { type: "button", onclick }, content);
  };
  const dialog = openDialog(title, h("div.menu", {}, items.filter(Boolean).map(entry)));
}

export const closeDialogs = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
