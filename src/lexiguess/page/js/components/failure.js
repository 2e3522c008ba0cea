// What stands in for content that the server failed to give.

import { hasServer } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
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
  );
}
