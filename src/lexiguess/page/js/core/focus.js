// Keeping the focus where the player had it while the page is redrawn.

const FOCUSABLE = "button:enabled, a[href], input:enabled, select:enabled, textarea:enabled, summary";

/** @param {ParentNode} scope */
const controlsIn = (scope) => /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(FOCUSABLE)]);

/** @param {HTMLElement} control */
const nameOf = (control) => control.dataset.focus ?? control.ariaLabel ?? control.textContent;

/**
 * Note the focus, if it is inside `scope`. Should it then be dropped, the returned function gives it to the same
 * control, else to the one with the same `data-focus` or label, else to `scope`, from where Tab goes on.
 * @param {HTMLElement} scope
 * @returns {() => void}
 */
export function noteFocus(scope) {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement && scope.contains(focused))) return () => {};
  const name = nameOf(focused);
  return () => {
    const now = document.activeElement;
    if (now && now !== document.body && now !== scope && now.checkVisibility()) return;
    const heirs = [focused, ...controlsIn(scope).filter((control) => name && nameOf(control) === name)];
    const heir = heirs.find((control) => control.checkVisibility());
    if (!heir && !scope.hasAttribute("tabindex")) scope.tabIndex = -1;
    (heir ?? scope).focus({ preventScroll: true });
  };
}
