// What the server offers: its word lists, named games and strategies.

import { channel } from "./api.js";
import { uiLanguage } from "./i18n.js";
import { recall } from "./storage.js";

/** The reply of GET /lexicons. It is filled before any view opens. */
export const catalogue = {};

export async function loadCatalogue(signal) {
  Object.assign(catalogue, await channel(signal).get("/lexicons"));
}

export const lexiconOf = (lang) => catalogue.lexicons.find((lexicon) => lexicon.lang === lang);

/** The letters that a keyboard for this language needs. */
export const lettersOf = (lang, accents = "fold") => [...(lexiconOf(lang)?.letters[accents] ?? "")];

/** The words' language to offer first: the last one chosen, else that of the owner's own list, else the interface's. */
export function likelyLanguage() {
  const own = catalogue.lexicons.find((lexicon) => lexicon.custom)?.lang;
  return [recall("preferences").lang, own, uiLanguage()].find(lexiconOf) ?? catalogue.default_lang;
}
