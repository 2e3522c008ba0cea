// The player's own first guess.

import { button, field, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { toast } from "../components/notices.js";
import { channel } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toLetters } from "../core/letters.js";
import { navigate } from "../core/router.js";
import { namedGame } from "../wordle/setup.js";
import { positionParams } from "./address.js";
import { savedOpener, saveOpener } from "./help.js";

/** @import { Position } from "./position.js" */

/**
 * Several boards have too many sets of colours for a sheet, and Absurdle only one. A game that gives the first letter
 * has no opener to keep. The sheet's address has the position, for the way back.
 * @param {Position} position
 * @param {() => string | undefined} chosenWord
 */
export function sheetButton(position, chosenWord) {
  const { setup } = position;
  const game = namedGame(setup.game);
  if (setup.boards > 1 || game?.absurdle || game?.gives_first) return null;
  function open() {
    const opener = chosenWord();
    if (opener) navigate("sheet", { ...positionParams(position), opener });
  }
  return button(t("assistant.sheet.open"), open, { icon: "book" });
}

/**
 * @param {Position} position
 * @param {() => void} onChange
 */
export function openOpener(position, onChange) {
  const { setup } = position;
  const saved = savedOpener(setup);
  const attributes = {
    ...WORD_FIELD,
    value: saved ?? (position.rows[0]?.guess || position.typed),
    required: true,
    autofocus: true,
  };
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

  function wholeWord() {
    const letters = toLetters(input.value, setup);
    if (letters.length === setup.length) return letters.join("");
    toast(t("wordle.too_short", { count: setup.length }));
    return undefined;
  }

  const content = [
    h("p.small", {}, t("assistant.opener_note")),
    field(t("wordle.word"), input),
    sheetButton(position, wholeWord),
  ];
  const others = saved ? [button(t("assistant.forget_opener"), forget)] : [];
  const dialog = openForm(t("wordle.your_opener"), content, t("common.save"), save, others);
}
