// Everything that the page says in passing: toasts, banners, the progress bar, and words for screen readers.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { iconButton } from "./controls.js";

const byId = (id) => document.getElementById(id);
// It moves with its seat, and so is at times out of the document. Without a document, as in tests, there is none.
const notices = globalThis.document?.getElementById("notices");

/**
 * A banner takes room of its own where that moves no control: above the keyboard, else at the foot of the page.
 * Whatever is outside an open dialog is dimmed and deaf, so then it goes at the top of that.
 */
export function seatNotices() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const seat = dialog ?? document.querySelector(".frame") ?? document.body;
  if (notices.parentNode !== seat) seat.append(notices);
}

if (notices) new MutationObserver(seatNotices).observe(byId("view"), { childList: true });

/** Say something to screen readers only. */
export function announce(text) {
  const line = h("p", {}, text);
  byId("announcer").append(line);
  setTimeout(() => line.remove(), 20_000);
}

/** What was said stays a while where a screen reader can find it again. This removes it at once. */
export const clearAnnouncements = () => byId("announcer").replaceChildren();

/** A message that replaces the last one, and leaves once there was time to read it. */
export function toast(text) {
  clearToast();
  const element = h("p.toast", {}, text);
  notices.append(element);
  setTimeout(() => element.remove(), 2500 + 50 * text.length);
}

export const clearToast = () => notices.querySelector(".toast")?.remove();

const banners = new Map();

/**
 * A message that stays until the returned function is called, or the player closes a `closable` one. Callers with the
 * same text share one banner.
 */
export function banner(text, { label, action, kind, closable } = {}) {
  if (!banners.has(text)) {
    const callers = new Set();
    const onclick = () => callers.forEach((caller) => caller.action());
    const element = h(
      "div.banner",
      { class: kind },
      h("p", {}, text),
      label && h("button.button", { type: "button", onclick }, label),
      closable && iconButton("close", t("common.close"), () => (element.remove(), banners.delete(text), callers.clear())),
    );
    banners.set(text, { element, callers });
    notices.append(element);
  }
  const { element, callers } = banners.get(text);
  const caller = { action };
  callers.add(caller);
  // Closing waits a moment, so that a banner which is raised again at once neither blinks nor is read out twice.
  return () =>
    setTimeout(() => {
      if (!callers.delete(caller) || callers.size) return;
      element.remove();
      banners.delete(text);
    });
}

let tasks = 0;

/** Show the progress bar until the returned function is called. */
export function busy() {
  const count = (step) => (byId("progress").hidden = !(tasks += step));
  count(1);
  return () => count(-1);
}

/** Stands in for content that is on its way. */
export function waiting(text) {
  return h("p.waiting", {}, h("span.waiting-tiles", { "aria-hidden": true }, h("i"), h("i"), h("i")), text);
}
