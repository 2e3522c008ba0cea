// Saying "Ready to use offline", once for each language, and only of the one that the player is using.

import { toast } from "../components/notices.js";
import { languageName, t } from "../core/i18n.js";
import { isKept } from "./downloads.js";
import { fetchWords, startEngine } from "./engine.js";
import { languageInUse } from "./exchange.js";
import { keepSite } from "./offline.js";
import { noteSaid, wasSaid } from "./own-storage.js";
import { SITE } from "./site.js";

const OTHER_NEWS = ".failure, .toast, .banner:not(.news)";

/** @param {string} lang */
async function worksOffline(lang) {
  await fetchWords(lang).catch(() => {});
  return (await keepSite()) && (await isKept(SITE.words[lang])) && startEngine();
}

/** @param {string} lang That of a request which has been answered. */
export async function announceIfReady(lang) {
  const isDue = () => lang === languageInUse() && !wasSaid(`ready ${lang}`);
  if (!isDue() || !(await worksOffline(lang))) return;
  while (isDue() && document.querySelector(OTHER_NEWS)) await new Promise((resume) => setTimeout(resume, 500));
  if (!isDue()) return;
  noteSaid(`ready ${lang}`);
  toast(t("site.ready", { language: languageName(lang) }));
}
