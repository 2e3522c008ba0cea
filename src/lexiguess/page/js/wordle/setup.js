// A game's settings: their defaults, their place in the address, and the fields that choose them.

import { choice, select, setupButton } from "../components/controls.js";
import { languageList, wordfreqNote } from "../components/language-list.js";
import { allLexicons, catalogue, lexiconOf, likelyLanguage, ownLanguage } from "../core/catalogue.js";
import { fill, h, range } from "../core/dom.js";
import { languageName, number, t } from "../core/i18n.js";

const MODES = ["normal", "hard", "ultra"];
const ACCENTS = ["fold", "exact"];
const BOARDS = range(1, 8);
const TURNS = range(0, 100);

export const namedGame = (name) => catalogue.games.find((game) => game.name === name);

/** The named games, those of one language first. */
export const gamesFor = (lang) => catalogue.games.toSorted((one, other) => (other.lang === lang) - (one.lang === lang));

export const usualTurns = (boards) => boards + 5;

export const ANY_LENGTH = "any";

const lexiconsFor = (forNewGame) => (forNewGame ? catalogue.lexicons : allLexicons());

/** A new game on a short list, such as a class's, may leave the length to be drawn. */
function lengthsFor(lang, game, forNewGame) {
  const { lengths, short } = lexiconOf(lang);
  return forNewGame && short && !game && lengths.length > 1 ? [ANY_LENGTH, ...lengths] : lengths;
}

/** The settings of a new game that is like this one, or like these wishes. */
export const newGameSetup = (like = {}) => settle(like.any_length ? { ...like, length: ANY_LENGTH } : like, true);

/** Whole settings from partial or doubtful ones: each is what was wished if that is on offer, else the usual. */
export function settle(wishes = {}, forNewGame = false) {
  const game = namedGame(wishes.game);
  const pick = (name, offered, ...usual) =>
    [wishes[name], game?.[name], ...usual, offered[0]]
      .map((wish) => offered.find((one) => `${one}` === `${wish}`))
      .find((one) => one !== undefined);
  const lang = pick(
    "lang",
    lexiconsFor(forNewGame).map((lexicon) => lexicon.lang),
    forNewGame && ownLanguage(),
    likelyLanguage(lexiconsFor(forNewGame)),
  );
  const boards = pick("boards", BOARDS);
  return {
    ...(game && { game: game.name }),
    lang,
    length: pick("length", lengthsFor(lang, game, forNewGame), ANY_LENGTH, 5) ?? 5,
    accents: pick("accents", ACCENTS, catalogue.default_accents),
    mode: pick("mode", MODES),
    turns: pick("turns", TURNS, usualTurns(boards)),
    boards,
  };
}

/** The settings that an address must spell out: the language, and whatever is not the usual. */
export function setupParams(setup, forNewGame = false) {
  const usual = settle({ game: setup.game, lang: setup.lang }, forNewGame);
  const unusual = Object.entries(setup).filter(([name, value]) => value !== usual[name]);
  const turns = settle({ ...setup, turns: undefined }).turns === setup.turns ? undefined : setup.turns;
  return { game: setup.game, lang: setup.lang, ...Object.fromEntries(unusual), turns };
}

/** The name of the mode, unless it is the normal one. */
export const unusualMode = (setup) => setup.mode && setup.mode !== "normal" && t(`wordle.mode.${setup.mode}`);

/** The toolbar's button. A `title` goes before the game's or the language's name. */
export function setupSummary(setup, onclick, title) {
  const game = namedGame(setup.game);
  const [first, ...rest] = [title, game?.title, languageName(setup.lang)].filter(Boolean);
  const details = [
    ...rest,
    setup.boards > 1 && t("wordle.boards_count", { count: setup.boards }),
    unusualMode(setup),
    t("wordle.letters_count", { count: setup.length }),
  ];
  return setupButton(first, details, onclick);
}

/** The wishes after one setting changes. The game keeps its name while they are still that game's. */
function amend(setup, name, value) {
  const game = namedGame(setup.game);
  const stillThatGame = game?.absurdle
    ? name !== "boards"
    : name === "mode" || (name === "length" && game?.lengths.includes(value));
  const turnsFollow = name === "boards" && setup.turns !== 0;
  return {
    ...setup,
    game: stillThatGame ? game?.name : undefined,
    ...(turnsFollow && { turns: undefined }),
    [name]: value,
  };
}

/** Fields for every setting; `value()` is what they say now. */
export function setupFields(initial, forNewGame = false) {
  let setup = initial;
  // Choosing a game changes the language too, but must not move the games under the finger.
  let firstLang = initial.lang;
  const element = h("div.stack");
  const change = (wishes) => {
    setup = settle(wishes, forNewGame);
    draw();
  };
  const list = (name, values, label) =>
    select(
      t(`wordle.setting.${name}`),
      values.map((value) => [value, label(value)]),
      setup[name],
      (value) => change(amend(setup, name, value)),
    );
  const chooseGame = (game) => change(game ? { game, mode: setup.mode } : { ...setup, game: undefined });

  function draw() {
    const games = [["", t("wordle.own_settings")], ...gamesFor(firstLang).map(({ name, title }) => [name, title])];
    const turns = [...new Set([...range(3, 15), setup.turns || 3])].sort((a, b) => a - b);
    const modes = MODES.map((mode) => [mode, t(`wordle.mode.${mode}`)]);
    fill(
      element,
      h(
        "div.fields",
        {},
        languageList(t("wordle.setting.lang"), lexiconsFor(forNewGame), setup.lang, (lang) =>
          change(amend(setup, "lang", (firstLang = lang))),
        ),
        list("length", lengthsFor(setup.lang, setup.game, forNewGame), (length) =>
          length === ANY_LENGTH ? t("hangman.any_length") : number(length),
        ),
        list("boards", BOARDS, number),
        list("turns", [...turns, 0], (count) => (count ? number(count) : t("wordle.unlimited"))),
      ),
      wordfreqNote(lexiconOf(setup.lang)),
      choice(t("wordle.setting.mode"), modes, setup.mode, (mode) => change(amend(setup, "mode", mode)), {
        note: t(`wordle.mode_note.${setup.mode}`),
      }),
      list("accents", ACCENTS, (accents) => t(`wordle.accents.${accents}`)),
      choice(t("wordle.named_games"), games, setup.game ?? "", chooseGame, {
        kind: "chips",
        note: t("wordle.not_affiliated"),
      }),
    );
  }
  draw();
  return { element, value: () => setup };
}
