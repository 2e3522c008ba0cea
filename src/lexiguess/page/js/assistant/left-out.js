// The words left out, as the player sees and edits them.

import { button, field, note, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { icon } from "../components/icons.js";
import { toast } from "../components/notices.js";
import { ApiError, channel } from "../core/api.js";
import { h } from "../core/dom.js";
import { languageName, t } from "../core/i18n.js";
import { spaced } from "../core/phrases.js";
import { MOST_REFUSED } from "../wordle/refused.js";
import { allRefused } from "./question.js";

/**
 * @import { Error as Refusal, PastedWords } from "#api"
 * @import { Setup } from "../wordle/rows.js"
 * @import { Context, PanelParts } from "./panel.js"
 * @import { Listed, Shown } from "./shown.js"
 */

/** @type {(word: string, label: string, onclick: () => void) => Element} */
export const removalChip = (word, label, onclick) =>
  h("button.chip", { type: "button", "aria-label": label, translate: "no", onclick }, word, icon("close"));

/** @type {(words: string[], context: Context) => Element[]} */
const bringBackChips = (words, { send }) =>
  words.map((word) =>
    removalChip(word, t("assistant.unmark", { word }), () => send({ type: "bringBack", words: [word] })),
  );

/**
 * The latest words that the game refused, and those that the address rules out.
 * @type {(shown: Shown, context: Context) => unknown[]}
 */
export function leftOutSections({ used, refused }, context) {
  /** @type {(title: string, list: Listed, onRest: () => void) => unknown} */
  function section(title, { count, words }, onRest) {
    const label = t(words.length ? "wordle.and_more" : "wordle.words_count", { count: count - words.length });
    const rest = count > words.length && h("button.chip", { type: "button", onclick: onRest }, label);
    const chips = h("div.chips", {}, bringBackChips(words, context), rest);
    return count > 0 && h("section.stack.left-out", {}, h("h3", {}, title), chips);
  }
  function offerUsed() {
    const bringBack = () => context.send({ type: "bringBack", words: context.state.used });
    const content = h("p", {}, t("assistant.used_note", { count: used.count }));
    openForm(t("assistant.marked.used"), content, t("assistant.bring_back_all"), bringBack);
  }
  return [
    section(t("assistant.marked.used"), used, offerUsed),
    section(t("assistant.marked.refused"), refused, () => openRefused(context)),
  ];
}

/**
 * For rows that only words left out fit.
 * @type {(refusal: Refusal, context: Context, parts: PanelParts) => Element}
 */
export function onlyLeftOutCard({ message, left_out: words = [] }, context, { onBringBack }) {
  return h(
    "section.stack",
    {},
    h("h2", {}, t("assistant.only_left_out")),
    message ? note(message) : null,
    words.length > 0 && h("div.chips", {}, bringBackChips(words, context)),
    button(t("assistant.bring_back_fitting"), onBringBack, { kind: "primary" }),
  );
}

/**
 * The words of the box. Lines that hold only words of the list as it was need no reading, and would hide from the
 * engine's reader the form of whatever was pasted below them.
 * @type {(text: string, listed: string[], setup: Setup, signal: AbortSignal) => Promise<PastedWords>}
 */
async function readBox(text, listed, { lang, length, accents, game }, signal) {
  const known = new Set(listed);
  /** @param {string} line */
  const wordsOf = (line) => line.split(/\s+/).filter(Boolean);
  /** @param {string} line */
  const isListed = (line) => wordsOf(line).every((word) => known.has(word));
  const lines = text.split("\n");
  const pasted = lines.filter((line) => !isListed(line)).join("\n");
  const read = pasted
    ? await channel(signal).post("/words/read", { text: pasted, lang, length, accents, game })
    : { words: [], count: 0, skipped: 0 };
  return { ...read, words: [...new Set([...lines.filter(isListed).flatMap(wordsOf), ...read.words])] };
}

/** @param {Context} context */
export function openRefused({ state, send }) {
  const listed = allRefused(state);
  const text = listed.length ? `${listed.join(" ")}\n` : "";
  const box = /** @type {HTMLTextAreaElement} */ (h("textarea", { ...WORD_FIELD, type: null, rows: 4 }, text));

  /** @type {(pressed: HTMLElement, signal: AbortSignal) => Promise<void>} */
  async function save(_pressed, signal) {
    const { words, count, skipped, notes = [] } = await readBox(box.value, listed, state.setup, signal);
    if (words.length > MOST_REFUSED)
      throw new ApiError(422, { message: t("assistant.too_many", { given: words.length, most: MOST_REFUSED }) });
    send({ type: "setRefused", words });
    const passedOver = skipped && t("assistant.skipped", { count: skipped });
    if (count || skipped) toast(spaced(t("assistant.taken", { count }), passedOver, ...notes));
  }

  function clear() {
    box.value = "";
  }

  const content = [
    h("p.small", {}, t("assistant.marks_note", { language: languageName(state.setup.lang) })),
    field(t("assistant.marked.refused"), box),
  ];
  openForm(t("assistant.marks"), content, t("common.save"), save, [button(t("assistant.clear"), clear)]);
}
