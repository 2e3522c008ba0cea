// The words left out, as the player sees and edits them.

import { button, checkbox, field, note, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { icon } from "../components/icons.js";
import { toast } from "../components/notices.js";
import { channel } from "../core/api.js";
import { h } from "../core/dom.js";
import { languageName, t } from "../core/i18n.js";
import { KINDS, leavesOutSolved, leftOut, setLeavesOutSolved } from "./memory.js";

const WORDS_SHOWN = 12;

/** @typedef {import("./memory.js").Kind} Kind */
/** @typedef {import("./memory.js").Lists} Lists */
/** @typedef {Lists & { setup: { lang: string, length: number, accents: string, game?: string }, coached: boolean }} Position */
/** @typedef {{ bringBack: (words: string[]) => void, editLists: () => void }} Actions */

/**
 * @param {string} word
 * @param {Actions} actions
 */
function bringBackChip(word, { bringBack }) {
  const attributes = {
    type: "button",
    "aria-label": t("assistant.unmark", { word }),
    onclick: () => bringBack([word]),
  };
  return h("button.chip", attributes, word, icon("close"));
}

/**
 * The latest words of each list. The coach shows none, for one of them may be the answer.
 * @param {Position} position
 * @param {Actions} actions
 */
export function leftOutSections(position, actions) {
  const lists = leftOut(position);
  return KINDS.filter((kind) => lists[kind].length).map((kind) => {
    const shown = position.coached ? [] : lists[kind].slice(-WORDS_SHOWN);
    const count = lists[kind].length - shown.length;
    const label = t(shown.length ? "wordle.and_more" : "wordle.words_count", { count });
    const rest = count > 0 && h("button.chip", { type: "button", onclick: actions.editLists }, label);
    const chips = shown.map((word) => bringBackChip(word, actions));
    return h("section.stack.left-out", {}, h("h3", {}, t(`assistant.marked.${kind}`)), h("div.chips", {}, chips, rest));
  });
}

/**
 * For rows that only words left out fit.
 * @param {{ message: string, left_out: string[] }} error
 * @param {Position} position
 * @param {Actions} actions
 */
export function onlyLeftOutCard({ message, left_out: words }, { coached }, actions) {
  const chips = words.map((word) => bringBackChip(word, actions));
  return h(
    "section.stack.only-left-out",
    {},
    h("h2", {}, t("assistant.only_left_out")),
    note(message),
    !coached && h("div.chips", {}, chips),
    button(t("assistant.bring_back_fitting"), () => actions.bringBack(words), { kind: "primary" }),
  );
}

/** @param {() => void} onChange */
export function solvedCheckbox(onChange) {
  return checkbox(t("assistant.leave_out_solved"), leavesOutSolved(), (/** @type {boolean} */ wanted) => {
    setLeavesOutSolved(wanted);
    onChange();
  });
}

/**
 * The words of a box. Lines that hold only words of the list as it was need no reading, and would hide from the
 * server's reader the form of whatever was pasted below them.
 * @param {string} text
 * @param {string[]} listed
 * @param {Position["setup"]} setup
 * @param {AbortSignal} signal
 * @returns {Promise<{ words: string[], taken: number, skipped: number, notes: string[] }>}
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
  const words = [...lines.filter(isListed).flatMap(wordsOf), ...read.words];
  return { words, taken: read.count, skipped: read.skipped, notes: read.notes ?? [] };
}

/**
 * Both lists as text: a player may paste all of a game's past answers.
 * @param {Position} position
 * @param {(kind: Kind, change: { add: string[], remove: string[] }) => void} amend
 * @param {() => void} onChange
 */
export function openLists(position, amend, onChange) {
  const lists = leftOut(position);
  const boxes = KINDS.map((kind) => {
    const text = lists[kind].length ? `${lists[kind].join(" ")}\n` : "";
    return /** @type {HTMLTextAreaElement} */ (h("textarea", { ...WORD_FIELD, type: null, rows: 3 }, text));
  });

  /**
   * @param {HTMLElement} _pressed
   * @param {AbortSignal} signal
   */
  async function save(_pressed, signal) {
    const reading = KINDS.map((kind, index) => readBox(boxes[index].value, lists[kind], position.setup, signal));
    const [used, refused] = await Promise.all(reading);
    for (const kind of KINDS) {
      const words = new Set({ used, refused }[kind].words);
      amend(kind, { add: [...words], remove: lists[kind].filter((word) => !words.has(word)) });
    }
    onChange();
    const [taken, skipped] = [used.taken + refused.taken, used.skipped + refused.skipped];
    const passedOver = skipped ? ` ${t("assistant.skipped", { count: skipped })}` : "";
    const counted = t("assistant.taken", { count: taken }) + passedOver;
    if (taken || skipped) toast([counted, ...used.notes, ...refused.notes].join(" "));
  }

  function clear() {
    for (const box of boxes) box.value = "";
  }

  const content = [
    h("p.small", {}, t("assistant.marks_note", { language: languageName(position.setup.lang) })),
    KINDS.map((kind, index) => field(t(`assistant.marked.${kind}`), boxes[index])),
    solvedCheckbox(onChange),
  ];
  openForm(t("assistant.marks"), content, t("common.save"), save, [button(t("assistant.clear"), clear)]);
}
