// Fills the page's catalogue with a small offer: English and French, and four named games.

import "./tab.js";

const { catalogue } = await import("../../src/lexiguess/page/js/core/catalogue.js");

const ROWS = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const keyboard = (rows, folds) => ({ rows, layout: ROWS, typed: {}, folds, right_to_left: false });
const lexicon = (lang, folds) => ({
  lang,
  lengths: [4, 5, 6, 7],
  hangman_lengths: [3, 4, 5, 6, 7],
  keyboards: { fold: keyboard(ROWS, folds), exact: keyboard([Object.keys(folds).join(""), ...ROWS], {}) },
});
const usual = { lang: "en", boards: 1, turns: 6, length: 5, lengths: [5], accents: "fold" };
const game = (name, rules) => ({ name, title: name, ...usual, ...rules });

Object.assign(catalogue, {
  lexicons: [lexicon("en", {}), lexicon("fr", { É: "E", À: "A" })],
  other_languages: [],
  games: [
    game("wordle"),
    game("dordle", { boards: 2, turns: 7 }),
    game("absurdle", { turns: 0, absurdle: true }),
    game("sutom", { lang: "fr", length: 6, lengths: [6, 7], gives_first: true }),
  ],
  strategies: { wordle: ["best", "entropy", "minimax"], hangman: ["best", "entropy"] },
  default_lang: "en",
  default_accents: "fold",
});
