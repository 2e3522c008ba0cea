// Leaving words out, and bringing them back.

import { toast } from "../components/notices.js";
import { t } from "../core/i18n.js";
import { interceptBack } from "../core/steps.js";
import { watch } from "../core/storage.js";
import { openLists } from "./left-out.js";
import { amendList, KINDS, leftOut } from "./memory.js";

/** @typedef {import("./memory.js").Kind} Kind */

/**
 * The lists are not in the address, so Back undoes a change to them only while it is the latest action. Going back
 * further, to leave the page, must not empty them.
 * @param {import("./left-out.js").Position} position
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function marking(position, onChange, signal) {
  /**
   * @param {Kind} kind
   * @param {{ add?: string[], remove?: string[] }} change
   */
  function amend(kind, change) {
    amendList(position.setup.lang, kind, change);
    position[kind] = position[kind].filter((word) => !change.remove?.includes(word));
  }

  /** @param {() => void} undo */
  function changed(undo) {
    const release = interceptBack(() => {
      undo();
      onChange();
      toast(t("assistant.undone"));
    });
    signal.addEventListener("abort", release);
    onChange();
  }

  watch("leftOut", onChange, signal);
  return {
    /**
     * @param {Kind} kind
     * @param {string} word
     */
    mark(kind, word) {
      if (leftOut(position)[kind].includes(word)) return;
      amend(kind, { add: [word] });
      changed(() => amend(kind, { remove: [word] }));
    },
    /** @param {string[]} words */
    bringBack(words) {
      const before = leftOut(position);
      for (const kind of KINDS) amend(kind, { remove: words });
      changed(() => {
        for (const kind of KINDS) amend(kind, { add: words.filter((word) => before[kind].includes(word)) });
      });
    },
    editLists: () => openLists(position, amend, onChange),
  };
}
