// A double tap is meant for one control. Its second half is dropped if it lands on a control that was not at that
// spot for the first: one that a redraw, a scroll or a dialog has just put under the finger.

const DOUBLE_TAP_MS = 400;
// What is under a tap is noted on a grid around it. A tap beyond the grid was aimed anew.
const GRID_PX = 12;
const OFFSETS = [-2, -1, 0, 1, 2].map((steps) => steps * GRID_PX);
const CONTROLS = "button, a, label, input, select, textarea, summary, dialog";

/** @typedef {{ element: Element, dialog: Element | null, name: string | null }} Control */
/** @typedef {{ x: number, y: number, control: Control | null }} Spot */

/**
 * A redraw replaces a control with its like, which is known by its name. A control whose label changes with each tap,
 * as a tile's does, gives a steady name in `data-tap`.
 * @param {EventTarget | null} target
 * @returns {Control | null}
 */
function controlOf(target) {
  const element = target instanceof Element && target.closest(CONTROLS);
  if (!element) return null;
  const name = element.getAttribute("data-tap") ?? element.getAttribute("aria-label") ?? element.textContent;
  return { element, dialog: element.closest("dialog"), name };
}

/**
 * @param {Control | null} one
 * @param {Control} other
 */
const same = (one, other) =>
  one !== null && (one.element === other.element || (one.dialog === other.dialog && one.name === other.name));

/**
 * @param {MouseEvent} tap
 * @returns {Spot[]}
 */
function spotsAround({ clientX, clientY }) {
  const points = OFFSETS.flatMap((across) => OFFSETS.map((down) => ({ x: clientX + across, y: clientY + down })));
  return points.map(({ x, y }) => ({ x, y, control: controlOf(document.elementFromPoint(x, y)) }));
}

export function guardTaps() {
  /** @type {Spot[]} */
  let spots = [];
  let tappedAt = -Infinity;
  let isSecond = false;

  /** @param {MouseEvent} event */
  function hitsNewControl({ target, clientX, clientY }) {
    const control = controlOf(target);
    const nearest = spots.filter(({ x, y }) => Math.abs(x - clientX) < GRID_PX && Math.abs(y - clientY) < GRID_PX);
    return control !== null && nearest.length > 0 && !nearest.some((spot) => same(spot.control, control));
  }

  /** @param {MouseEvent} event */
  function check(event) {
    const byKeyboard = event.detail === 0;
    if (byKeyboard) return;
    if (isSecond && hitsNewControl(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      [spots, tappedAt, isSecond] = [spotsAround(event), event.timeStamp, false];
    }
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    isSecond = event.timeStamp - tappedAt <= DOUBLE_TAP_MS;
  }

  addEventListener("pointerdown", begin, { capture: true });
  addEventListener("mousedown", check, { capture: true });
  addEventListener("click", check, { capture: true });
}
