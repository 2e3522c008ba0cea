// The browser's history, as steps for Back. Something without an address, such as an open dialog, can take the next
// Back for itself. It does so through a spare entry on top of the history, which the next real step reuses.

import { makeChange, openJournal } from "./journal.js";

/** @typedef {{ index: number, spare: boolean, address: string }} Step */

/** What the next presses of Back do in place of leaving the address, the latest last. @type {(() => void)[]} */
let interceptors = [];

/** The entry that the page shows. @type {Step} */
let shown;
/** @type {string} */
let visit;
/** @type {ReturnType<typeof openJournal>} */
let journal;

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Step} step
 */
function write(method, step) {
  const kept = method === "replaceState" && step.address === location.hash ? history.state : {};
  try {
    history[method]({ ...kept, visit, index: step.index, spare: step.spare }, "", step.address || undefined);
    shown = step;
    if (method === "pushState") journal.begin(step.index);
  } catch (error) {
    // Safari refuses a page that writes too often. The next write has the whole state again.
    if (!(error instanceof DOMException && error.name === "SecurityError")) throw error;
  }
}

function pushSpare() {
  if (!shown.spare) write("pushState", { ...shown, index: shown.index + 1, spare: true });
}

/**
 * Have the next Back call `undo` and do nothing else, until a new step is taken or the returned function is called.
 * @param {() => void} undo
 * @returns {() => void}
 */
export function interceptBack(undo) {
  interceptors.push(undo);
  pushSpare();
  return () => {
    interceptors = interceptors.filter((other) => other !== undo);
  };
}

/** @param {string} address */
export function pushAddress(address) {
  interceptors = [];
  if (shown.spare) write("replaceState", { ...shown, spare: false, address });
  else write("pushState", { index: shown.index + 1, spare: false, address });
}

/** @param {string} address */
export function replaceAddress(address) {
  write("replaceState", { ...shown, address });
}

/** The step that the page is at. */
export const currentStep = () => shown.index - Number(shown.spare);

/**
 * Undo every step since this one, as Back would.
 * @param {number} step
 */
export const backTo = (step) => history.go(step - shown.index);

/**
 * Change storage as a part of the current step, so that Back undoes it and Forward makes it again.
 * @param {import("./changes.js").Change} change
 */
export function changeInStep(change) {
  makeChange(change);
  journal.note(currentStep(), change);
}

/**
 * Call `onAddress` whenever Back, Forward or a link leads to another address, or to other stored data.
 * @param {(how: { retraced: boolean }) => void} onAddress A step is retraced by Back or Forward.
 */
export function followSteps(onAddress) {
  shown = { index: history.state?.index ?? 0, spare: history.state?.spare ?? false, address: location.hash };
  visit = history.state?.visit ?? `${Date.now()}`;
  journal = openJournal(visit);
  replaceAddress(location.hash);
  addEventListener("popstate", () => {
    const left = shown;
    const followedLink = history.state?.index === undefined;
    const index = followedLink ? left.index + 1 : history.state.index;
    const leftSpare = left.spare && index === left.index - 1;
    // The address may have been amended while the spare entry was on top.
    const address = leftSpare ? left.address : location.hash;
    write("replaceState", { index, spare: history.state?.spare ?? false, address });
    if (followedLink) journal.begin(index);
    const hasRetraced = journal.retrace(left.index, index);

    const undo = leftSpare && interceptors.pop();
    if (undo) {
      if (interceptors.length) pushSpare();
      undo();
    } else if (address !== left.address || hasRetraced) {
      interceptors = [];
      onAddress({ retraced: !followedLink });
    } else if (!followedLink) {
      // A step that changes nothing is passed over.
      history.go(index < left.index ? -1 : 1);
    }
  });
}
