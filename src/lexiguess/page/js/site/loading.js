// The bar that shows the engine and the words arriving.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { downloads, shareReceived } from "./downloads.js";

/** It lies over the top edge of the page, so that nothing moves under a finger when it comes or goes. */
export function showDownloads() {
  const bar = h("progress.downloading", { max: 1, hidden: true });
  document.body.append(bar);
  downloads.addEventListener("change", () => {
    const share = shareReceived();
    Object.assign(bar, { hidden: share === null, value: share ?? 0, ariaLabel: t("site.downloading") });
  });
}
