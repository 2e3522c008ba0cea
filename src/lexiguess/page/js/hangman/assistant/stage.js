// The pattern of Hangman's assistant, and the turn that is being entered on it.

import { button, iconButton } from "../../components/controls.js";
import { tile } from "../../components/tiles.js";
import { h, keepFocus } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { directionOf } from "../../core/letters.js";
import { HIDDEN, isSeparator, patternTiles, standing } from "../board.js";
import { isTried, isUntouched, LONGEST, placed } from "./state.js";

/**
 * @import { Action, State } from "./state.js"
 * @typedef {{ state: State, suggested?: string, send: (action: Action) => void }} Context
 */

/** Letters are counted without the spaces, digits and punctuation between them. @param {State} state */
export const letterPlaces = ({ pattern }) =>
  [...pattern].flatMap((symbol, place) => (isSeparator(symbol) ? [] : [place]));

/** @param {Context} context */
function lengthStepper({ state, send }) {
  const { length } = [...state.pattern];
  /** @type {(by: number, name: string, label: string) => Element} */
  const step = (by, name, label) =>
    iconButton(name, label, () => send({ type: "resize", by }), {
      "data-focus": name,
      disabled: length + by < 1 || length + by > LONGEST,
    });
  const count = h("strong", {}, t("wordle.letters_count", { count: length }));
  return h("div.stepper", {}, step(-1, "left", t("hangman.shorter")), count, step(1, "right", t("hangman.longer")));
}

/** @param {Context} context */
export function boardContent(context) {
  const { state, suggested, send } = context;
  const [symbols, numbers] = [[...placed(state, state.chosen, state.places).pattern], letterPlaces(state)];
  /** @type {(symbol: string, place: number) => Element} */
  function drawTile(_, place) {
    const [shown, isMarked] = [symbols[place].replace(HIDDEN, ""), state.places.includes(place)];
    const attributes = {
      tag: "button",
      type: "button",
      class: isMarked ? "marked" : !shown && "blank",
      "aria-label": t("hangman.place", { place: numbers.indexOf(place) + 1, letter: shown || t("hangman.blank") }),
      "aria-pressed": isMarked,
      "data-focus": `place:${place}`,
      "data-tap": `place:${place}`,
      onmousedown: keepFocus,
      onclick: () => send({ type: "toggle", place, suggested }),
    };
    return tile(shown, shown && !isMarked ? "G" : "", attributes);
  }
  const attributes = { role: "group", "aria-label": t("hangman.pattern"), dir: directionOf(state.setup) };
  const missed = [...state.missed];
  const lives = Math.max(state.setup.lives - missed.length, 0);
  return [
    patternTiles(state.pattern, drawTile, attributes),
    isUntouched(state) ? lengthStepper(context) : standing(lives, missed),
  ];
}

/** @type {(context: Context, onConfirm: (event: Event) => void) => unknown} */
export function turnContent({ state, suggested, send }, onConfirm) {
  const letter = state.chosen || suggested;
  if (!letter) return null;
  const attributes = { tag: "span", class: "marked", "aria-hidden": true, translate: "no" };
  const confirm = {
    kind: "primary",
    "data-focus": "confirm",
    // The next turn's button reads the same, but is another control.
    "data-tap": `confirm:${state.pattern}:${state.missed}`,
    onmousedown: keepFocus,
  };
  return [
    tile(letter, "", attributes),
    h("p", {}, t("hangman.mark", { letter })),
    isTried(state, letter) && iconButton("remove", t("hangman.forget", { letter }), () => send({ type: "forget" })),
    button(t(state.places.length ? "common.done" : "hangman.missed"), onConfirm, confirm),
  ];
}
