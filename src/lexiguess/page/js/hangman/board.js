// The gallows, the pattern, the misses, and the keys that play letters.

import { keyboard } from "../components/keyboard.js";
import { tile } from "../components/tiles.js";
import { typing } from "../components/typing.js";
import { h, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keyboardOf } from "../core/letters.js";

export const HIDDEN = "_";
export const isSeparator = (symbol) => symbol !== HIDDEN && !/[\p{L}\p{M}]/u.test(symbol);

const FRAME = "M8 114h64M26 114V8h60v16M26 32L50 8M14 114l12-14 12 14";
const HEAD = "M86 24a11 11 0 010 22 11 11 0 010-22z";
const BODY = [HEAD, "M86 46v32", "M86 54L70 68", "M86 54l16 14", "M86 78l-14 22", "M86 78l14 22"];
const FACES = { won: "M82 32v1M90 32v1M81 38q5 5 10 0", lost: "M80 31l4 4m0-4l-4 4M88 31l4 4m0-4l-4 4M83 40h6" };

/** The figure is drawn in proportion to the lives lost, so it is whole when the last one goes. */
export function gallows() {
  const parts = BODY.map((d) => svg("path.part", { d, pathLength: 1 }));
  const face = svg("path.face");
  const ghost = svg("path.ghost", { d: BODY.join("") });
  const element = svg(
    "svg.gallows",
    { viewBox: "0 0 120 120", "aria-hidden": true },
    svg("path.beams", { d: FRAME }),
    ghost,
    parts,
    face,
  );
  function update(left, total, status = "playing") {
    const drawn = status === "lost" ? parts.length : (parts.length * (total - left)) / total;
    parts.forEach((part, index) => {
      const share = Math.min(Math.max(drawn - index, 0), 1);
      part.style.setProperty("--share", share);
      part.classList.toggle("begun", share > 0);
    });
    face.setAttribute("d", (drawn >= 1 && FACES[status]) || "");
    element.dataset.status = status;
  }
  return { element, update };
}

export const patternInWords = (pattern) =>
  [...pattern]
    .map((symbol) => ({ [HIDDEN]: t("hangman.blank"), " ": t("hangman.space") })[symbol] ?? symbol)
    .join(", ");

/** The words of a pattern, which wrap between words. `drawTile(symbol, place)` gives each letter's or blank's tile. */
export function patternTiles(pattern, drawTile, attributes) {
  const words = [[]];
  [...pattern].forEach((symbol, place) => {
    if (symbol === " ") words.push([]);
    else words.at(-1).push(isSeparator(symbol) ? h("span.separator", {}, symbol) : drawTile(symbol, place));
  });
  const longest = Math.max(...words.map((word) => word.length));
  const across = words.length > 1 ? Math.max(longest, Math.min([...pattern].length, 10)) : longest;
  const drawn = words.map((word) => h("span.pattern-word", {}, word));
  return h("div.pattern", { dir: "auto", ...attributes, "--length": across, translate: "no" }, drawn);
}

/** A pattern to look at. Letters that `before` lacked turn over, and those of `secret` show faintly in the blanks. */
export function shownPattern(pattern, { before = pattern, secret = "" } = {}) {
  const [was, hidden] = [[...before], [...secret]];
  const drawTile = (symbol, place) =>
    symbol === HIDDEN
      ? tile(hidden[place], "", { class: "blank" })
      : tile(symbol, "G", { class: was[place] === HIDDEN && "fresh" });
  return patternTiles(pattern, drawTile, { role: "img", "aria-label": patternInWords(pattern) });
}

export const livesLeft = (count) => t("hangman.lives_left", { count });

/** The lives left, and the letters and words that cost the others. */
export function standing(left, misses) {
  const miss = (guess) => h("li", { translate: "no" }, [...guess].length > 1 ? h("s", {}, guess) : tile(guess, "-"));
  return h(
    "div.lives",
    {},
    h("strong", { class: left <= 1 && "last" }, livesLeft(left)),
    misses.length > 0 && h("ul.misses", { "aria-label": t("hangman.misses") }, misses.map(miss)),
  );
}

/** What is known of each letter, for a keyboard's `colour`. */
export const keyColours = (hits, misses) =>
  Object.fromEntries([...hits.map((key) => [key, "G"]), ...misses.map((key) => [key, "-"])]);

/** Single letters from the keys on the screen and from any real keyboard. Put `field` in the view, and `keys` in its dock. */
export function letterEntry(setup, { signal, onLetter, onEnter, onBackspace, onKey }) {
  const onChange = (letters) => {
    // A dead key's letter may still be under composition, so the field is emptied afterwards.
    if (letters.length) queueMicrotask(() => (field.set(""), onLetter(letters.at(-1))));
  };
  const field = typing({
    label: t("hangman.type_letter"),
    setup,
    length: 1,
    signal,
    onChange,
    onEnter: onEnter ?? (() => {}),
    onKey,
  });
  return { field, keys: keyboard({ rows: keyboardOf(setup).rows, onLetter, onEnter, onBackspace }) };
}
