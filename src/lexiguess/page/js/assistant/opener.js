// The player's own first guess.

import { button, field, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { channel } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { savedOpener, saveOpener } from "./memory.js";

/**
 * @param {import("./memory.js").Setup} setup
 * @param {string | undefined} offered What the field holds if no opener is saved.
 * @param {() => void} onChange
 */
export function openOpener(setup, offered, onChange) {
  const saved = savedOpener(setup);
  const attributes = { ...WORD_FIELD, value: saved ?? offered, required: true, autofocus: true };
  const input = /** @type {HTMLInputElement} */ (h("input", attributes));

  /**
   * The server refuses a word that the game would not take, and spells one that it would.
   * @param {HTMLElement} _pressed
   * @param {AbortSignal} signal
   */
  async function save(_pressed, signal) {
    const question = { ...setup, opener: input.value.trim(), strategy: "common", count: 1, candidates: 0 };
    const { suggestions } = await channel(signal).post("/wordle/suggest", question);
    saveOpener(setup, suggestions[0].word);
    onChange();
  }

  function forget() {
    dialog.close();
    saveOpener(setup, undefined);
    onChange();
  }

  const content = [h("p.small", {}, t("assistant.opener_note")), field(t("wordle.word"), input)];
  const others = saved ? [button(t("assistant.forget_opener"), forget)] : [];
  const dialog = openForm(t("wordle.your_opener"), content, t("common.save"), save, others);
}
