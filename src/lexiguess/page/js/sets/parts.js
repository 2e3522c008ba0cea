// What several views of the word sets have.

import { askFirst } from "../components/asking.js";
import { button, iconButton, tabs } from "../components/controls.js";
import { openMenu } from "../components/dialog.js";
import { problem } from "../components/failure.js";
import { icon } from "../components/icons.js";
import { fill, h } from "../core/dom.js";
import { languageName, t } from "../core/i18n.js";
import { href, navigate } from "../core/router.js";
import { edit, send } from "./store.js";

/** @import { SetSummary } from "#api" */
/** @import { Made } from "./state.js" */

/** The code of a language that has no name here. */
export const OTHER_LANGUAGE = "und";

/** @param {string} lang */
export const nameOfLanguage = (lang) => (lang === OTHER_LANGUAGE ? t("sets.other_language") : languageName(lang));

/** @param {SetSummary} set */
export const titleOf = ({ title }) => title || t("sets.untitled");

/** @param {SetSummary} set */
export const summaryOf = ({ lang, size }) => `${nameOfLanguage(lang)} · ${t("wordle.words_count", { count: size })}`;

/** @type {(label: string, address: string) => HTMLElement} */
export const backLink = (label, address) =>
  h("a.icon-button", { href: address, "aria-label": label, title: label }, icon("left"));

/** @type {(title: string, back: HTMLElement, after?: HTMLElement) => HTMLElement} */
export const heading = (title, back, after) => h("div.set-heading", {}, back, h("h1", { dir: "auto" }, title), after);

export const toHome = () => backLink(t("common.section.sets"), href("sets"));

/**
 * Do something that the server may refuse, and show the refusal in `place`.
 * @type {(place: HTMLElement, work: () => Promise<unknown>) => Promise<void>}
 */
export async function trying(place, work) {
  fill(place);
  try {
    await work();
  } catch (error) {
    fill(place, problem(error));
  }
}

/**
 * A form whose submission is `trying`. Its refusal stands above its last child, which has the buttons.
 * @type {(submit: () => Promise<unknown>, ...children: unknown[]) => HTMLElement}
 */
export function form(submit, ...children) {
  const refusal = h("div", { role: "alert" });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    trying(refusal, submit);
  }
  return h("form.stack", { onsubmit }, children.slice(0, -1), refusal, children.at(-1));
}

/** @type {(label: string, options?: object) => HTMLElement} */
export const submitButton = (label, options) => button(label, null, { kind: "primary", type: "submit", ...options });

/** @type {(title: string, warning: string, action: () => void) => void} */
export const confirm = (title, text, action) =>
  void askFirst({ title, text, yes: title, no: t("sets.cancel") }, action);

/**
 * The top of both pages of a set that was made here.
 * @type {(made: Made, open: "link" | "results") => HTMLElement[]}
 */
export function madeHeading(made, open) {
  const { id, draft } = made;
  function copy() {
    edit({ type: "chosen", choices: draft ?? {} });
    navigate("sets/check");
  }
  function remove() {
    send({ type: "deleted", id });
    navigate("sets", {}, { push: false });
  }
  const confirmRemoval = () => confirm(t("sets.delete"), t("sets.delete_note"), remove);
  const more = iconButton("more", t("common.more"), () =>
    openMenu(titleOf(made), [
      draft && { icon: "edit", label: t("sets.copy"), detail: t("sets.copy_note"), action: copy },
      { icon: "remove", label: t("sets.delete"), action: confirmRemoval },
    ]),
  );
  const tab = (/** @type {string} */ name) => [href(`sets/${name}`, { id }), t(`sets.tab.${name}`), name === open];
  return [
    heading(titleOf(made), toHome(), more),
    h("p.muted", {}, summaryOf(made)),
    tabs(titleOf(made), ["link", "results"].map(tab)),
  ];
}
