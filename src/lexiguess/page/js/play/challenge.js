// Making a challenge of either kind.

import { button, field } from "../components/controls.js";
import { openDialog } from "../components/dialog.js";
import { absolute, share } from "../components/sharing.js";
import { channel } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { send } from "./store.js";

/**
 * Make a challenge, and show its link.
 * @param {string} route The view that plays it.
 * @param {object} request
 * @param {AbortSignal} signal
 */
export async function createChallenge(route, request, signal) {
  const { challenge } = await channel(signal).post("/challenges", request);
  send({ type: "challenged", token: challenge });
  const link = absolute(href(route, { challenge }));
  const box = h("input", { type: "text", readonly: true, value: link, onfocus: () => box.select() });
  function shareLink() {
    dialog.close();
    share(link);
  }
  const sendButton = button(t("common.share"), shareLink, { icon: "share", kind: "primary" });
  const dialog = openDialog(t("play.challenge.ready"), field(t("play.challenge.link"), box), sendButton);
}
