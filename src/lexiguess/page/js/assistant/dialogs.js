// The assistant's dialogs and menus.

import { openDialog, openForm, openMenu } from "../components/dialog.js";
import { absolute, share } from "../components/sharing.js";
import { legend } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { definition } from "../wordle/definition.js";
import { openRowEditor } from "../wordle/editing.js";
import { isAmong, listNames, pastEntries, wordOf } from "../wordle/past-answers.js";
import { setupFields } from "../wordle/setup.js";
import { positionParams } from "./address.js";
import { openClues } from "./clues.js";
import { openRefused } from "./left-out.js";
import { openOpener } from "./opener.js";
import { openPast } from "./past.js";

/** @import { Context } from "./panel.js" */

/** @param {Context} context */
export function openSetup({ state, send }) {
  const fields = setupFields(state.setup);
  const choose = () => send({ type: "setSetup", setup: fields.value() });
  openForm(t("wordle.your_game"), fields.element, t("common.done"), choose);
}

/** @type {(row: number, context: Context) => void} */
export function editRow(row, { state, send }) {
  openRowEditor(state.setup, row, state.rows[row].guess, {
    remark: t("assistant.edit_note"),
    onWord: (/** @type {string} */ word) => send({ type: "editRow", row, word }),
    onRemove: () => send({ type: "removeRow", row }),
  });
}

/** @param {Context} context */
export const editClues = ({ state, send }) =>
  openClues(state.setup, state.clues, (clues) => send({ type: "setClues", clues }));

/** @type {(candidate: { word: string, past?: boolean | null }, context: Context) => void} */
export function openWordMenu({ word, past }, { state: { setup, stored }, send }) {
  /** @type {(type: "take" | "answer" | "refuse" | "markPast" | "unmarkPast") => () => void} */
  const sending = (type) => () => send({ type, word });
  // The engine says which words count as past. A list may also hold today's answer, and that must not show here.
  const isOwnPast = past && isAmong(setup, pastEntries(stored, setup).map(wordOf))(word);
  openMenu(word, [
    { icon: "enter", label: t("assistant.take"), action: sending("take") },
    setup.boards === 1 && { icon: "check", label: t("assistant.was_answer"), action: sending("answer") },
    isOwnPast && { icon: "daily", label: t("assistant.past.unmark", { word }), action: sending("unmarkPast") },
    !past &&
      listNames(setup).length > 0 && {
        icon: "daily",
        label: t("assistant.mark.past"),
        detail: t("assistant.mark_note.past"),
        action: sending("markPast"),
      },
    {
      icon: "ban",
      label: t("assistant.mark.refused"),
      detail: t("assistant.mark_note.refused"),
      action: sending("refuse"),
    },
    { icon: "book", label: t("wordle.define", { word }), link: definition(word, setup.lang) },
  ]);
}

function openHelp() {
  const steps = [t("assistant.help.type"), t("assistant.help.colour"), t("assistant.help.repeat")];
  const items = steps.map((step) => h("li", {}, step));
  openDialog(t("assistant.help"), h("ol.steps", {}, items), legend(), h("p.small.muted", {}, t("assistant.help.keys")));
}

/**
 * @param {Context} context
 * @param {{ pasteImage?: () => void, pasteText: () => void, deviceKeyboard: object }} inputs
 */
export function openMore(context, { pasteImage, pasteText, deviceKeyboard }) {
  const { state, help } = context;
  const shared = href("assistant", positionParams({ ...state, typed: "", unsure: [], linked: help }));
  openMenu(t("common.section.assistant"), [
    pasteImage && { icon: "image", label: t("screenshot.paste"), action: pasteImage },
    { icon: "paste", label: t("wordle.paste.title"), action: pasteText },
    state.setup.boards === 1 && { icon: "edit", label: t("assistant.clues"), action: () => editClues(context) },
    { icon: "link", label: t("assistant.share"), action: () => share(absolute(shared)) },
    listNames(state.setup).length > 0 && { icon: "daily", label: t("assistant.past"), action: () => openPast(context) },
    { icon: "ban", label: t("assistant.marks"), action: () => openRefused(context) },
    { icon: "flag", label: t("wordle.your_opener"), action: () => openOpener(state, context.refresh) },
    deviceKeyboard,
    { icon: "help", label: t("assistant.help"), action: openHelp },
  ]);
}
