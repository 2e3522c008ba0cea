// A slur or an obscenity shows only its first letter until the player taps it.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "./controls.js";

/** The slurs that the player has tapped. They stay whole until the page is loaded again. @type {Set<string>} */
const revealed = new Set();

/**
 * The word as it may be shown or said now.
 * @param {{ word: string, offensive?: boolean }} entry
 */
export const shownWord = ({ word, offensive }) =>
  offensive && !revealed.has(word) ? word.replace(/(?!^)\p{L}/gu, "*") : word;

/**
 * For a button's `aria-label`, while its word is masked.
 * @param {boolean} isMasked
 */
export const revealLabel = (isMasked) => (isMasked ? t("common.show_slur") : null);

/** To go beside a word that is no button itself. @param {boolean} isMasked */
export const revealButton = (isMasked) => isMasked && button(t("common.show_slur"), null, { kind: "quiet" });

/**
 * An element that shows these words. While one is masked, a tap on the element does nothing but draw it again, whole.
 * @param {{ word: string, offensive?: boolean }[]} entries
 * @param {(isMasked: boolean) => Element} draw It must take its words from `shownWord`, and have a button if masked.
 */
export function maskedUntilTapped(entries, draw) {
  const masked = entries.filter((entry) => shownWord(entry) !== entry.word);
  const element = draw(masked.length > 0);

  /** @param {Event} event */
  function reveal(event) {
    event.stopPropagation();
    for (const { word } of masked) revealed.add(word);
    const whole = /** @type {HTMLElement} */ (draw(false));
    element.replaceWith(whole);
    const control = whole.querySelector("button") ?? Object.assign(whole, { tabIndex: -1 });
    control.focus({ preventScroll: true });
  }
  if (masked.length) element.addEventListener("click", reveal, { capture: true });
  return element;
}

/**
 * A word among text, which is a button while it is masked.
 * @type {(tag: string, entry: { word: string, offensive?: boolean }, attributes?: object) => Element}
 */
export const maskedWord = (tag, entry, attributes) =>
  maskedUntilTapped([entry], (isMasked) => {
    const word = h(tag, { translate: "no", ...attributes }, shownWord(entry));
    return isMasked ? h("button", { type: "button", "aria-label": revealLabel(true) }, word) : word;
  });
