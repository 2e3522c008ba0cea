// Starts the page on a static site, where index.html loads this module in the place of main.js.

import { settingsSections } from "../components/masthead.js";
import { banner, toast } from "../components/notices.js";
import { answerWith } from "../core/api.js";
import { catalogue, likelyLanguage } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { downloads } from "./downloads.js";
import { engine } from "./engine.js";
import { exchange, isSupported, warmUp } from "./exchange.js";
import { showDownloads } from "./loading.js";
import { keepSite, wasInstalled, watchForUpdates } from "./offline.js";
import { offlineSettings } from "./settings.js";
import { collectSharedImage } from "./shared-image.js";
import "../main.js";

// On a first visit, the first view and its font have this long with the connection to themselves.
const HEAD_START_MS = 300;

/** Resolves once the first view is drawn. One that needs the engine has by then asked for it. */
async function firstView() {
  const pause = (/** @type {number} */ ms) => new Promise((resume) => setTimeout(resume, ms));
  while (!("lexicons" in catalogue) || document.querySelector("#view .waiting")) await pause(50);
  if (!wasInstalled) await pause(HEAD_START_MS);
}

async function prepareForOffline() {
  let fetched = false;
  downloads.addEventListener("change", () => {
    fetched = true;
  });
  await firstView();
  if (!isSupported) return banner(t("site.unsupported"), { closable: true });
  watchForUpdates();
  const hasWords = await warmUp(likelyLanguage);
  const isNews = (await keepSite()) && hasWords && fetched;
  if (isNews && !document.querySelector(".toast")) toast(t("site.ready"));
  addEventListener("online", keepSite);
}

answerWith(exchange);
collectSharedImage();
showDownloads();
if (isSupported) settingsSections.push(offlineSettings);
engine.addEventListener("unsaved", () => toast(t("site.unsaved")), { once: true });
// A browser that is short of room clears other sites' data before an installed app's that has asked for this.
if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
prepareForOffline();
