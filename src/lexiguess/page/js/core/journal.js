// What each step of this tab's history did to storage, so that Back and Forward can undo and redo it.

import { changed, reversed } from "./changes.js";
import { recall, remember } from "./storage.js";

/** @import { Change } from "./changes.js" */

/** @param {Change} change */
export function makeChange({ from, to }) {
  for (const name of Object.keys({ ...from, ...to })) {
    const before = recall(name);
    const gone = Object.fromEntries(Object.keys(before).map((field) => [field, undefined]));
    remember(name, { ...gone, ...changed(before, { from: from[name], to: to[name] }) });
  }
}

/**
 * The journal is in `sessionStorage`, which lasts as long as the tab's history does.
 * @param {string} visit Tells apart the runs of steps that one tab may have, each numbered from 0.
 */
export function openJournal(visit) {
  const key = `lexiguess.steps.${visit}`;
  /** The changes of each step, by its index. @type {(Change[] | null)[]} */
  let steps = [];
  try {
    steps = JSON.parse(sessionStorage.getItem(key) ?? "[]");
  } catch {
    // Then nothing was kept, and the journal lasts until the page is loaded again.
  }

  function keep() {
    try {
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, JSON.stringify(steps));
    } catch {
      // Likewise.
    }
  }

  return {
    /** A new step at this index drops those that Forward led to. @param {number} index */
    begin(index) {
      if (steps.splice(index).length) keep();
    },
    /** @type {(index: number, change: Change) => void} */
    note(index, change) {
      steps[index] = [...(steps[index] ?? []), change];
      keep();
    },
    /**
     * Undo or redo the steps between two indexes, and say whether any of them had changed storage.
     * @type {(from: number, to: number) => boolean}
     */
    retrace(from, to) {
      const crossed = steps.slice(Math.min(from, to) + 1, Math.max(from, to) + 1).flatMap((step) => step ?? []);
      for (const change of to < from ? crossed.toReversed().map(reversed) : crossed) makeChange(change);
      return crossed.length > 0;
    },
  };
}
