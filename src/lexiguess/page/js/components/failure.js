// What stands in for content that the server failed to give.

import { hasServer } from "../core/api.js";
import { h } from "../core/dom.js";
import { languageName, t } from "../core/i18n.js";
import { currentRoute, navigate } from "../core/router.js";
import { remember } from "../core/storage.js";
import { button, note } from "./controls.js";

/**
 * While it is on the page, it also presses itself when the connection comes back.
 * @param {() => void} retry
 */
export function retryButton(retry) {
  const element = button(t("common.retry"), () => retry(), { kind: "primary" });
  addEventListener("online", () => element.isConnected && retry(), { once: true });
  return element;
}

/**
 * On a static site that lacks a language's words, a button for each language that it has.
 * @param {Error & { languages?: string[] }} error
 */
export function otherLanguages({ languages = [] }) {
  const choose = (/** @type {string} */ lang) => {
    remember("preferences", { lang });
    navigate(currentRoute().path, { lang });
  };
  return languages.map((lang) => button(t("site.use_language", { language: languageName(lang) }), () => choose(lang)));
}

/**
 * @param {Error} error A ServerError: nothing is wrong with what the player entered.
 * @param {() => void} retry
 */
export function failureCard(error, retry) {
  return h(
    "section.stack.failure",
    {},
    h("h2", {}, t(hasServer() ? "common.server_failed" : "site.failed")),
    note(error.message, "warning"),
    retryButton(retry),
    otherLanguages(error),
  );
}
