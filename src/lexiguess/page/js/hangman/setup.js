// Hangman's settings: their defaults, the toolbar's summary, and the dialog that changes them.

import { select, setupButton } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { languageList, wordfreqNote } from "../components/language-list.js";
import { catalogue, lexiconOf, likelyLanguage, ownLanguage } from "../core/catalogue.js";
import { fill, h, range } from "../core/dom.js";
import { languageName, number, t, tOr } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";

const ACCENTS = ["fold", "exact"];
const LIVES = range(1, 100);
const LIVES_OFFERED = range(1, 15);
const USUAL_LIVES = 6;

export const strategyName = (name) => tOr(`hangman.strategy.${name}`, name);

/** Whole settings from partial or doubtful ones. A `length` of null is any. */
export function settle(wishes, lexicons = catalogue.lexicons) {
  const pick = (name, offered, usual = offered[0]) => offered.find((one) => `${one}` === `${wishes[name]}`) ?? usual;
  const lang = pick("lang", lexicons.map((lexicon) => lexicon.lang), likelyLanguage(lexicons));
  return {
    lang,
    accents: pick("accents", ACCENTS, catalogue.default_accents),
    lives: pick("lives", LIVES, USUAL_LIVES),
    length: pick("length", lexiconOf(lang).hangman_lengths, null),
    strategy: pick("strategy", catalogue.strategies.hangman),
  };
}

/**
 * The settings that an address spells out; an address that has none gets those last chosen. Only the assistant gives
 * its `lexicons`: the other views deal secrets, and by default from the owner's list.
 */
export function setupFrom(params, lexicons) {
  if (params.has("lang")) return settle(Object.fromEntries(params), lexicons);
  const last = recall("hangman").setup;
  return settle({ ...last, lang: (!lexicons && ownLanguage()) || last?.lang }, lexicons);
}

/** The language, and whatever is not the usual. */
export function setupParams(setup) {
  const usual = settle({ lang: setup.lang });
  return {
    lang: setup.lang,
    ...Object.fromEntries(Object.entries(setup).filter(([name, value]) => value !== usual[name])),
  };
}

export function setupSummary({ lang, lives, length, strategy }, onclick, title) {
  const [first, ...rest] = [title, languageName(lang)].filter(Boolean);
  const details = [
    ...rest,
    t("hangman.lives_count", { count: lives }),
    length && t("wordle.letters_count", { count: length }),
    strategy && strategyName(strategy),
  ];
  return setupButton(first, details, onclick);
}

/** Ask for the settings in `names`, and hand them all to `submit`, with the button pressed and the form's signal. */
export function openSetup(form, initial, submit) {
  const { title, names, action, otherButtons, strategies = catalogue.strategies.hangman, lexicons = catalogue.lexicons } = form;
  let setup = initial;
  const element = h("div.stack");
  const choose = (name, value) => {
    setup = settle({ ...setup, [name]: value }, lexicons);
    draw();
  };
  const list = (name, label, values, text) =>
    names.includes(name) &&
    select(
      label,
      values.map((value) => [value, text(value)]),
      setup[name],
      (value) => choose(name, value),
    );

  function draw() {
    const lives = [...new Set([...LIVES_OFFERED, setup.lives])];
    const lengths = [null, ...lexiconOf(setup.lang).hangman_lengths];
    fill(
      element,
      h(
        "div.fields",
        {},
        names.includes("lang") &&
          languageList(t("wordle.setting.lang"), lexicons, setup.lang, (lang) => choose("lang", lang)),
        list("lives", t("hangman.lives"), lives, number),
      ),
      wordfreqNote(lexiconOf(setup.lang)),
      list("length", t("wordle.setting.length"), lengths, (length) =>
        length ? number(length) : t("hangman.any_length"),
      ),
      list("accents", t("wordle.setting.accents"), ACCENTS, (accents) => t(`wordle.accents.${accents}`)),
      list("strategy", t("wordle.setting.strategy"), strategies, strategyName),
      names.includes("strategy") && h("p.small.muted", {}, tOr(`hangman.strategy_note.${setup.strategy}`, "")),
    );
  }
  draw();
  const chosen = async (submitter, signal) => {
    await submit(setup, submitter, signal);
    remember("hangman", { setup });
  };
  openForm(title ?? t("common.settings"), element, action ?? t("common.done"), chosen, otherButtons);
}
