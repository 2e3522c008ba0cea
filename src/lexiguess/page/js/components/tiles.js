// Tiles and their colours. Each colour has a shape too: green is square, yellow is round, grey lies flat.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keyOf } from "../core/letters.js";

const NAMES = { G: "green", Y: "yellow", "-": "grey" };

/** What a colour means, in words. */
export const colourName = (colour) => t(`common.colour.${NAMES[colour] ?? "unknown"}`);

/** What a tile's colour means in its row: a grey letter may be in the word after all, where a copy of it is coloured. */
export function tileMeaning(guess, feedback, place, setup) {
  const keys = [...guess].map((letter) => (setup && keyOf(letter, setup)) ?? letter);
  const isSurplus = feedback[place] === "-" && keys.some((key, at) => key === keys[place] && feedback[at] !== "-");
  return isSurplus ? t("wordle.surplus") : colourName(feedback[place]);
}

/** "C not in the word, R in the right place, ...", or the word alone while it has no colours. */
export function rowInWords(guess, feedback, setup) {
  if (!feedback) return guess;
  const letters = [...guess];
  const tiles = [...feedback].map((_, place) => `${letters[place] ?? ""} ${tileMeaning(guess, feedback, place, setup)}`.trim());
  return `${guess && `${guess}: `}${tiles.join(", ")}`;
}

export function tile(letter = "", colour = "", { tag = "span", ...attributes } = {}) {
  return h(`${tag}.tile`, { "data-colour": colour || null, class: letter && "filled", ...attributes }, letter);
}

/** A small word in tiles, for use among text. */
export function wordTiles(guess, feedback = "") {
  const tiles = [...guess].map((letter, place) => tile(letter, feedback[place], { "--place": place }));
  return h(
    "span.word-tiles",
    { role: "img", "aria-label": rowInWords(guess, feedback), "--length": tiles.length, dir: "auto" },
    tiles,
  );
}

/** What each colour means. */
export function legend() {
  const entry = (colour, place) => h("li", {}, tile("ABC"[place], colour, { "aria-hidden": true }), colourName(colour));
  return h("ul.legend", {}, Object.keys(NAMES).map(entry));
}
