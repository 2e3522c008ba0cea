// Links to Wiktionary. They are plain links, so nothing is sent there until one is tapped.

import { icon } from "../components/icons.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/**
 * The attributes of a link to a word in its own language's Wiktionary. An owner's list may go by any name, and
 * then it is the English one, which has words of every language. The link is a search, which leads straight to the
 * page whatever its capitals and accents: German has Apfel, and no apfel.
 * @param {string} word
 * @param {string} lang
 */
export function definition(word, lang) {
  const edition = /^[a-z]{2,3}$/.test(lang) ? lang : "en";
  const search = encodeURIComponent(word.toLocaleLowerCase(edition));
  const href = `https://${edition}.wiktionary.org/w/index.php?search=${search}`;
  return { href, target: "_blank", rel: "noopener noreferrer" };
}

/**
 * @param {string[]} words
 * @param {string} lang
 */
export function definitionLinks(words, lang) {
  /** @param {string} word */
  const link = (word) =>
    h("a.chip", { ...definition(word, lang), "aria-label": t("wordle.define", { word }) }, icon("book"), word);
  return h("p.chips.definitions", {}, [...new Set(words)].map(link));
}
