// A slur or an obscenity shows only its first letter until the player taps it.

import { t } from "../core/i18n.js";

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
