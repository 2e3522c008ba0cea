// Asking the player before something is lost.

import { h } from "../core/dom.js";
import { button } from "./controls.js";
import { openForm } from "./dialog.js";

/**
 * A stray Enter says no.
 * @param {Record<"title" | "text" | "yes" | "no", string>} question
 * @param {(untilDismissed: AbortSignal) => unknown} action
 * @returns {HTMLDialogElement}
 */
export function askFirst({ title, text, yes, no }, action) {
  const cancel = button(no, () => dialog.close(), { autofocus: true });
  /** @type {(pressed: Element, signal: AbortSignal) => unknown} */
  const submit = (_, signal) => action(signal);
  const dialog = openForm(title, h("p", {}, text), yes, submit, cancel);
  return dialog;
}
