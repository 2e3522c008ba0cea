// The first screen: choose the language of the words, or a game by name.

import { button, checkbox } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { languageList } from "../components/language-list.js";
import { wordTiles } from "../components/tiles.js";
import { catalogue, likelyLanguage } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { languageName, t, uiLanguage } from "../core/i18n.js";
import { gamesFor, settle } from "../wordle/setup.js";
import { helpFor, prefer } from "./help.js";

/** @import { NamedGame, Offer, OfferedWords } from "#api" */

const COLOURS = ["G-Y--", "-Y-G-", "Y--GG", "GY--G", "--GY-"];

/**
 * @param {HTMLElement} root
 * @param {(setup: import("../wordle/rows.js").Setup) => void} onChoose
 * @param {{ element: Element, choose: () => void }} screenshots
 */
export function welcome(root, onChoose, screenshots) {
  const { lexicons, other_languages: others } = /** @type {Offer} */ (catalogue);
  /** On a small phone the last ones are out of sight. @param {OfferedWords} words */
  const rank = ({ custom, lang }) => (custom ? 0 : lang === uiLanguage() ? 1 : 2);
  const inOrder = lexicons.toSorted((one, other) => rank(one) - rank(other));
  /** @param {string} lang */
  const chooseLanguage = (lang) => onChoose(settle({ lang }));
  /** @type {(words: OfferedWords, index: number) => Element} */
  const language = ({ lang, custom, greeting }, index) =>
    h(
      "button.language",
      { type: "button", "data-lang": lang, onclick: () => chooseLanguage(lang) },
      h("strong", { lang }, languageName(lang)),
      custom
        ? h("span.badge", {}, t("assistant.own_list"))
        : greeting && h("span", { "aria-hidden": true }, wordTiles(greeting, COLOURS[index % COLOURS.length])),
      icon("right"),
    );
  /** @param {NamedGame} game */
  const game = ({ name, title }) =>
    h("button.chip", { type: "button", onclick: () => onChoose(settle({ game: name })) }, title);
  // A screenshot leads straight to the best words, so Coach must be on offer before it.
  const coach = checkbox(t("assistant.coach_first"), helpFor().coached, (/** @type {boolean} */ wanted) =>
    prefer("coached", wanted),
  );
  const screenshot = button(t("screenshot.choose"), screenshots.choose, { icon: "image" });
  fill(
    root,
    h(
      "div.page.welcome",
      {},
      h("div.hero", { "aria-hidden": true }, wordTiles("LEXI", "-Y-Y"), wordTiles("GUESS", "GGGGG")),
      h("h1", {}, t("assistant.welcome")),
      h("p.muted", {}, t("assistant.welcome_more")),
      h("div.first-steps", {}, screenshot, coach, screenshots.element),
      h("div.languages", {}, inOrder.map(language)),
      others.length > 0 && languageList(t("wordle.other_languages"), others, "", chooseLanguage),
      h("h2", {}, t("assistant.or_named")),
      h("div.chips", {}, gamesFor(likelyLanguage()).map(game)),
      h("p.small.muted", {}, t("wordle.not_affiliated")),
    ),
  );
}
