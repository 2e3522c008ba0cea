// The first screen: choose the language of the words, or a game by name.

import { button } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { languageList } from "../components/language-list.js";
import { wordTiles } from "../components/tiles.js";
import { catalogue } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { languageName, t } from "../core/i18n.js";
import { settle } from "../wordle/setup.js";

const COLOURS = ["G-Y--", "-Y-G-", "Y--GG", "GY--G", "--GY-"];

export function welcome(root, onChoose, screenshots) {
  const language = ({ lang, custom, greeting }, index) =>
    h(
      "button.language",
      { type: "button", "data-lang": lang, onclick: () => onChoose(settle({ lang })) },
      h("strong", { lang }, languageName(lang, lang)),
      custom
        ? h("span.badge", {}, t("assistant.own_list"))
        : greeting && h("span", { "aria-hidden": true }, wordTiles(greeting, COLOURS[index % COLOURS.length])),
      icon("right"),
    );
  const game = ({ name, title }) =>
    h("button.chip", { type: "button", onclick: () => onChoose(settle({ game: name })) }, title);
  fill(
    root,
    h(
      "div.page.welcome",
      {},
      h("div.hero", { "aria-hidden": true }, wordTiles("LEXI", "-Y-Y"), wordTiles("GUESS", "GGGGG")),
      h("h1", {}, t("assistant.welcome")),
      h("p.muted", {}, t("assistant.welcome_more")),
      h("div", {}, button(t("screenshot.choose"), screenshots.choose, { icon: "image" }), screenshots.element),
      h("div.languages", {}, catalogue.lexicons.map(language)),
      catalogue.other_languages.length > 0 &&
        languageList(t("wordle.other_languages"), catalogue.other_languages, "", (lang) => onChoose(settle({ lang }))),
      h("h2", {}, t("assistant.or_named")),
      h("div.chips", {}, catalogue.games.map(game)),
      h("p.small.muted", {}, t("wordle.not_affiliated")),
    ),
  );
}
