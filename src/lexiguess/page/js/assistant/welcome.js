// The first screen: choose the language of the words, or a game by name.

import { icon } from "../components/icons.js";
import { wordTiles } from "../components/tiles.js";
import { catalogue } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { languageName, t } from "../core/i18n.js";
import { settle } from "../wordle/setup.js";

const GREETINGS = { en: ["HELLO", "G-Y--"], es: ["SUEÑO", "-Y-G-"], pt: ["LIMÃO", "Y--GG"], ro: ["ȘARPE", "GY--G"] };

export function welcome(root, onChoose) {
  const language = ({ lang, custom }) =>
    h(
      "button.language",
      { type: "button", "data-lang": lang, onclick: () => onChoose(settle({ lang })) },
      h("strong", { lang }, languageName(lang, lang)),
      custom
        ? h("span.badge", {}, t("assistant.own_list"))
        : GREETINGS[lang] && h("span", { "aria-hidden": true }, wordTiles(...GREETINGS[lang])),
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
      h("div.languages", {}, catalogue.lexicons.map(language)),
      h("h2", {}, t("assistant.or_named")),
      h("div.chips", {}, catalogue.games.map(game)),
      h("p.small.muted", {}, t("wordle.not_affiliated")),
    ),
  );
}
