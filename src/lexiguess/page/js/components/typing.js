// The word being typed. It lives in a real, unseen text field, because dead keys and phones' own keyboards compose
// letters there and send no usable key events.

import { h } from "../core/dom.js";
import { keyOf, letterAtPlace, toLetters } from "../core/letters.js";
import { WORD_FIELD } from "./controls.js";

/**
 * Collect up to `length` letters from any keyboard, wherever the focus is, until `signal` aborts. Put `element` in
 * the view. `onChange(letters)` follows each edit; `onKey(key)` is offered other keys, and returns true to take one.
 * `first()` is the letter that the game gives, if any: a word that is typed without it gets it.
 */
export function typing({ label, setup, length, signal, onChange, onEnter, onKey = () => false, first = () => null }) {
  let letters = [];
  // A control that was merely clicked doesn't take Enter from a typed word; one reached by keyboard does.
  let clicked = false;
  const input = h("input.typing", { ...WORD_FIELD, "aria-label": label, enterkeyhint: "go" });
  const element = h("form.typing-form", { onsubmit: (event) => (event.preventDefault(), onEnter()) }, input);

  function set(text, { composing = false } = {}) {
    const before = letters.join("");
    const [given, typed] = [first(), toLetters(text, setup)];
    const lacksFirst = given && typed.length > 0 && keyOf(typed[0], setup) !== given;
    letters = (lacksFirst ? [given, ...typed] : typed).slice(0, length);
    // Writing to the field would cut a composition short.
    if (!composing) input.value = letters.join("");
    if (letters.join("") !== before) onChange(letters);
  }
  const add = (letter) => set(letters.join("") + letter);
  const erase = () => set(letters.slice(0, -1).join(""));
  const focus = () => input.focus({ preventScroll: true });

  function keydown(event) {
    const { key = "", target } = event;
    const elsewhere = target !== input && target.closest?.("dialog, textarea, select, input:not([type=radio], [type=checkbox])");
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (elsewhere || shortcut || event.isComposing || !element.isConnected || document.querySelector("dialog[open]"))
      return;
    if (key === "Tab") clicked = false;
    // A held Enter would go on to enter whatever the first press brought up.
    if (key === "Enter" && event.repeat) return event.preventDefault();
    if (onKey(key)) return event.preventDefault();
    const placed = !event.altKey && letterAtPlace(event, setup);
    if (placed) {
      event.preventDefault();
      focus();
      add(placed);
    } else if (target === input) {
      // The caret can't be seen, so it stays at the end.
      if (["ArrowLeft", "ArrowUp", "Home"].includes(key)) event.preventDefault();
    } else if (key === "Enter" && ((clicked && letters.length) || !target.closest?.("button, a, summary"))) {
      event.preventDefault();
      onEnter();
    } else if (key === "Backspace" || /^\p{L}$/u.test(key)) {
      if (event.altKey && !event.ctrlKey && /^[a-z]$/i.test(key)) return;
      event.preventDefault();
      focus();
      key === "Backspace" ? erase() : add(key);
    } else if (["Dead", "Process", "Unidentified"].includes(key)) {
      focus();
    }
  }

  input.addEventListener("input", (event) => set(input.value, { composing: event.isComposing }));
  input.addEventListener("compositionend", () => set(input.value));
  input.addEventListener("focus", () => input.setSelectionRange(input.value.length, input.value.length));
  document.addEventListener("pointerdown", () => (clicked = true), { signal });
  document.addEventListener("keydown", keydown, { signal });

  return {
    element,
    letters: () => letters,
    set,
    add,
    erase,
    /** On a phone this opens its own keyboard. */
    focus,
    /** Take the focus, unless that would cover our keyboard with a phone's. */
    ready: () => matchMedia("(pointer: fine)").matches && focus(),
  };
}
