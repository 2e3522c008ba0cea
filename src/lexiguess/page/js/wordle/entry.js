// Entering a guess: the unseen field and the on-screen keyboard, joined.

import { keyboard } from "../components/keyboard.js";
import { toast } from "../components/notices.js";
import { typing } from "../components/typing.js";
import { t } from "../core/i18n.js";
import { keyboardOf } from "../core/letters.js";

/** Everything that `typing` returns, plus `keys`. `onWord(word)` hears Enter on a whole word, `onEmpty()` on none. */
export function guessEntry(setup, { signal, onChange, onWord, onEmpty, onKey, first }) {
  const { length } = setup;
  function onEnter() {
    const typed = entry.letters();
    if (typed.length === length) onWord(typed.join(""));
    else if (!typed.length && onEmpty) onEmpty();
    else toast(t("wordle.too_short", { count: length }));
  }
  const entry = typing({
    label: t("wordle.your_guess", { count: length }),
    setup,
    length,
    signal,
    onChange,
    onEnter,
    onKey,
    first,
  });
  const keys = keyboard({ rows: keyboardOf(setup).rows, onLetter: entry.add, onEnter, onBackspace: entry.erase });
  return {
    ...entry,
    keys,
    deviceKeyboard: { icon: "keyboard", label: t("wordle.device_keyboard"), action: entry.focus },
  };
}
