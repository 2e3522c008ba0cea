// Buttons, fields and the frame of a view.

import { h } from "../core/dom.js";
import { icon } from "./icons.js";

/** button("Share", share, { icon: "share", kind: "primary" }). Kinds: "primary", "quiet", or none. */
export function button(label, onclick, { icon: name, kind, ...attributes } = {}) {
  return h("button.button", { type: "button", class: kind, onclick, ...attributes }, name && icon(name), label);
}

/** A link that looks like a button. */
export function linkButton(label, href, { icon: name, kind, ...attributes } = {}) {
  return h("a.button", { href, class: kind, ...attributes }, name && icon(name), label);
}

export function iconButton(name, label, onclick, attributes = {}) {
  return h(
    "button.icon-button",
    { type: "button", "aria-label": label, title: label, onclick, ...attributes },
    icon(name),
  );
}

/** The toolbar's summary of the settings, which opens them. */
export function setupButton(title, details, onclick) {
  const text = h("span", {}, h("strong", {}, title), " ", h("small", {}, details.filter(Boolean).join(" · ")));
  return h(
    "button.setup-button",
    { type: "button", "aria-haspopup": "dialog", "data-focus": "setup", onclick },
    text,
    icon("down"),
  );
}

let groups = 0;

/** One choice among a few, as radio buttons. `options` is [[value, label], ...]; `onchange` gets the value. */
export function choice(legend, options, chosen, onchange, { hideLegend = false, kind = "segments", note } = {}) {
  const name = `choice-${groups++}`;
  const option = ([value, label]) => {
    const radio = {
      type: "radio",
      name,
      value: String(value),
      checked: value === chosen,
      "data-focus": `${legend}:${value}`,
    };
    return h("label", {}, h("input", { ...radio, onchange: () => onchange(value) }), h("span", {}, label));
  };
  return h(
    "fieldset.choice",
    {},
    h("legend", { class: hideLegend && "visually-hidden" }, legend),
    h("div", { class: kind }, options.map(option)),
    note && h("p.small.muted", {}, note),
  );
}

/** One choice among many, as a drop-down list. */
export function select(label, options, chosen, onchange) {
  const list = h(
    "select",
    { "data-focus": label, onchange: () => onchange(options[list.selectedIndex][0]) },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
  return field(label, list);
}

/** Something that is on or off. `onchange` gets which. */
export function checkbox(label, checked, onchange) {
  const box = h("input", { type: "checkbox", checked, "data-focus": label, onchange: () => onchange(box.checked) });
  return h("label.checkbox", {}, box, label);
}

export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

/** Attributes for an input that takes a word: no phone should correct or remember it. */
export const WORD_FIELD = {
  type: "text",
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "characters",
  spellcheck: "false",
};

/** A remark in a box. Kinds: "info", "warning", "good". */
export function note(text, kind = "info") {
  return h(
    "p.note",
    { class: kind },
    icon({ info: "help", warning: "warning", good: "check" }[kind]),
    h("span", {}, text),
  );
}

/** Figures with captions: [[value, caption], ...]. */
export function figures(entries) {
  const figure = ([value, caption]) => h("div", {}, h("dt", {}, caption), h("dd", {}, value));
  return h("dl.figures", {}, entries.filter(Boolean).map(figure));
}

/** Links to the views of one section: [[href, label, isCurrent], ...]. */
export function tabs(label, links) {
  const tab = ([href, text, current]) => h("a", { href, "aria-current": current ? "page" : null }, text);
  return h("nav.tabs", { "aria-label": label }, links.map(tab));
}

/**
 * Lay a view out in `root`, and return its empty parts. On a phone, `stage` and `panel` scroll as one column between
 * the `toolbar` and the `dock`, which holds the keyboard. On a wide screen the panel stands beside the others.
 */
export function frame(root, title) {
  const [toolbar, stage, panel, dock] = ["toolbar", "stage", "panel", "dock"].map((part) => h(`div.${part}`));
  const scroller = h("div.scroller", {}, stage, panel);
  const element = h("div.frame", {}, h("h1.visually-hidden", {}, title), toolbar, scroller, dock);
  // A part that scrolls must be reachable by keyboard even when it holds no control.
  const reachable = new ResizeObserver(() => {
    for (const part of [scroller, stage, panel]) {
      if (part.scrollHeight > part.clientHeight && getComputedStyle(part).overflowY === "auto") part.tabIndex = 0;
      else if (part.tabIndex === 0) part.tabIndex = -1;
    }
  });
  const watch = () =>
    [scroller, stage, panel, ...stage.children, ...panel.children].forEach((part) => reachable.observe(part));
  const changes = new MutationObserver(() => (reachable.disconnect(), watch()));
  for (const part of [stage, panel]) changes.observe(part, { childList: true });
  root.replaceChildren(element);
  return { element, toolbar, scroller, stage, panel, dock };
}
