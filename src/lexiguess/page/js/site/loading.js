// Showing that the engine and the words are arriving, or that the engine is slow.

import { banner } from "../components/notices.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { downloads, isUnderWay, shareReceived } from "./downloads.js";

// A shorter wait needs no words.
const PATIENCE_MS = 1500;

/** It lies over the top edge of the page, so that nothing moves under a finger when it comes or goes. */
export function showDownloads() {
  const bar = h("progress.downloading", { max: 1, hidden: true });
  document.body.append(bar);
  downloads.addEventListener("change", () => {
    const share = shareReceived();
    Object.assign(bar, { hidden: share === null, value: share ?? 0, ariaLabel: t("site.downloading") });
  });
}

/**
 * A request has need of these files. If it has to wait for them, say why, until they have arrived or failed.
 * @param {import("./site.js").Download[]} files
 */
export function explainWaitFor(files) {
  setTimeout(() => {
    if (!files.some(isUnderWay)) return;
    const close = banner(t("site.awaiting"), { kind: "news" });
    downloads.addEventListener("change", function closeWhenOver() {
      if (files.some(isUnderWay)) return;
      downloads.removeEventListener("change", closeWhenOver);
      close();
    });
  }, PATIENCE_MS);
}

/**
 * Returns a function that takes the explanation away.
 * @param {() => void} restart
 */
export const explainSilence = (restart) =>
  banner(t("site.slow"), { label: t("site.restart"), action: restart, kind: "news" });
