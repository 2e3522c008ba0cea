// The on-screen keyboard.

import { arrowKeys, fill, h, keepFocus } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "./icons.js";
import { colourName } from "./tiles.js";

/**
 * A keyboard with these `rows` of letters. Enter and Backspace are there only if they have a handler.
 * `colour({A: "G", B: "-", C: "Y,,-"})` shows what is known of each letter, board by board.
 */
export function keyboard({ rows: layout, onLetter, onEnter, onBackspace }) {
  const key = (attributes, ...content) =>
    h("button.key", { type: "button", onmousedown: keepFocus, ...attributes }, content);
  const command = (name, label, onclick) =>
    onclick && key({ class: `wide ${name}`, "aria-label": label, onclick }, icon(name));
  const keys = new Map(
    [...layout.join("")].map((letter) => [letter, key({ "data-key": letter, onclick: () => onLetter(letter) }, letter)]),
  );
  const rows = layout.map((row) => [...row].map((letter) => keys.get(letter)));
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
