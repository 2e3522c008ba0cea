// What stands in for content that the server failed to give.

import { hasServer } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, note } from "./controls.js";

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
    button(t("common.retry"), () => retry(), { kind: "primary" }),
  );
}
