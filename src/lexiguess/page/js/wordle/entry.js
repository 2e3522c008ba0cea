// Entering a guess: the unseen field and the on-screen keyboard, joined.

import { keyboard } from "../components/keyboard.js";
import { toast } from "../components/notices.js";
import { typing } from "../components/typing.js";
import { lettersOf } from "../core/catalogue.js";
import { t } from "../core/i18n.js";

/** Everything that `typing` returns, plus `keys`. `onWord(word)` hears Enter on a whole word, `onEmpty()` on none. */
export function guessEntry(
  { lang, length, accents },
  { signal, onChange, onWord, onEmpty, onKey, letters = lettersOf(lang, accents) },
) {
  function onEnter() {
    const typed = entry.letters();
    if (typed.length === length) onWord(typed.join(""));
    else if (!typed.length && onEmpty) onEmpty();
    else toast(t("wordle.too_short", { count: length }));
  }
  const entry = typing({
    label: t("wordle.your_guess", { count: length }),
    lang,
    length,
    signal,
    onChange,
    onEnter,
    onKey,
  });
  const keys = keyboard({ letters, onLetter: entry.add, onEnter, onBackspace: entry.erase });
  return {
    ...entry,
    keys,
    deviceKeyboard: { icon: "keyboard", label: t("wordle.device_keyboard"), action: entry.focus },
  };
}
