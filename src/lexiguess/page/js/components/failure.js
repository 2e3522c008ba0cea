// What stands in for content that the server failed to give.

import { ApiError, hasServer, ServerError } from "../core/api.js";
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
 * The message of a request's refusal or failure. Anything else that was caught is a fault of ours, and is thrown on.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (!(error instanceof ApiError)) throw error;
  return error.message;
}

/**
 * What to show in the place of a reply. With `retry`, a failure of the server can be tried again.
 * @type {(error: unknown, retry?: () => void) => HTMLElement}
 */
export const problem = (error, retry) =>
  retry && error instanceof ServerError ? failureCard(error, retry) : note(reasonOf(error), "warning");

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
