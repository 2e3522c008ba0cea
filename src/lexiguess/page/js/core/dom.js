// Building elements. Text only ever becomes a text node, so nothing that a user or a server sends is read as markup.

import { noteFocus } from "./focus.js";

/** h("button.primary.wide", { onclick, "aria-label": name }, ...children). Null, undefined and false are left out. */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return build(document.createElement(name), classes, attributes, children);
}

/** The same for SVG. */
export function svg(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", name), classes, attributes, children);
}

const present = (value) => value !== null && value !== undefined && value !== false;
const nodes = (children) => children.flat(Infinity).filter(present);

function build(element, classes, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("aria-") && value === false) element.setAttribute(name, "false");
    else if (!present(value)) continue;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    // The content security policy forbids a style attribute, but not setting a custom property.
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...nodes(children));
  return element;
}

/** Replace an element's children, and keep the focus if it is among them. */
export function fill(element, ...children) {
  const restoreFocus = noteFocus(element);
  element.replaceChildren(...nodes(children));
  restoreFocus();
}

/** For onmousedown: a click on this control leaves the focus where the player types. */
export const keepFocus = (event) => event.preventDefault();

/** Make the buttons of a group one stop for Tab, with the arrow keys moving between them. Rows match `rowSelector`. */
export function arrowKeys(group, rowSelector) {
  const buttonsOf = (parent) => [...parent.querySelectorAll("button:enabled")];
  const stopAt = (button) => group.querySelectorAll("button").forEach((other) => (other.tabIndex = other === button ? 0 : -1));
  group.addEventListener("focusin", ({ target }) => target.matches("button") && stopAt(target));
  group.addEventListener("keydown", (event) => {
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!across && !down) return;
    event.preventDefault();
    const rows = [...group.querySelectorAll(rowSelector)].map(buttonsOf).filter((row) => row.length);
    const at = rows.findIndex((row) => row.includes(event.target));
    if (across) return rows.flat()[rows.flat().indexOf(event.target) + across]?.focus();
    const next = rows[at + down];
    next?.[Math.min(rows[at].indexOf(event.target), next.length - 1)].focus();
  });
  return stopAt;
}

export const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
