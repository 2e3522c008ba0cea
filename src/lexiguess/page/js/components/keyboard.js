// The on-screen keyboard.

import { arrowKeys, fill, h, keepFocus } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "./icons.js";
import { colourName } from "./tiles.js";

const QWERTY = ["QWERTYUIOP", "ASDFGHJKLÑÇ", "ZXCVBNM"].map((row) => [...row]);
const LONGEST_ROW = 13;

/** QWERTY, under as many even rows as the alphabet's other letters need. */
function layout(letters) {
  const others = letters.filter((letter) => !QWERTY.flat().includes(letter));
  const size = Math.ceil(others.length / Math.ceil(others.length / LONGEST_ROW));
  const rows = [];
  while (others.length) rows.push(others.splice(0, size));
  return [...rows, ...QWERTY.map((row) => row.filter((letter) => letters.includes(letter)))].filter(
    (row) => row.length,
  );
}

/**
 * A keyboard for `letters`. Enter and Backspace are there only if they have a handler.
 * `colour({A: "G", B: "-", C: "Y,,-"})` shows what is known of each letter, board by board.
 */
export function keyboard({ letters, onLetter, onEnter, onBackspace }) {
  const key = (attributes, ...content) =>
    h("button.key", { type: "button", onmousedown: keepFocus, ...attributes }, content);
  const command = (name, label, onclick) =>
    onclick && key({ class: `wide ${name}`, "aria-label": label, onclick }, icon(name));
  const keys = new Map(
    letters.map((letter) => [letter, key({ "data-key": letter, onclick: () => onLetter(letter) }, letter)]),
  );
  const rows = layout(letters).map((row) => row.map((letter) => keys.get(letter)));
  if (!rows.length) rows.push([]);
  rows.at(-1).unshift(command("enter", t("common.key.enter"), onEnter));
  rows.at(-1).push(command("backspace", t("common.key.backspace"), onBackspace));

  const element = h(
    "div.keyboard",
    { role: "group", "aria-label": t("common.keyboard"), "--rows": rows.length },
    rows.map((row) => h("div.key-row", {}, row)),
  );
  arrowKeys(element, ".key-row")(element.querySelector("button"));

  function colour(known) {
    for (const [letter, button] of keys) {
      const colours = known[letter] ? known[letter].split(",") : [];
      const several = new Set(colours).size > 1;
      const parts = several && colours.map((part) => h("i", { "data-colour": part }));
      button.dataset.colour = several ? "" : (colours[0] ?? "");
      button.ariaLabel = [letter, ...(several ? colours : colours.slice(0, 1)).map(colourName)].join(", ");
      fill(button, letter, parts && h("span.key-parts", {}, parts));
    }
  }
  return { element, colour };
}
