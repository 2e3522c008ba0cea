// Whether advice plays familiar words, or any that the game accepts. One choice serves the whole page.

import { select } from "../components/controls.js";
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";

/** What a request for advice, the coach or a review must add. Familiar words are the server's default. */
export const chosenProbes = () => (recall("preferences").probes === "all" ? { probes: "all" } : {});

/** @param {() => void} onChange */
export function probesSelect(onChange) {
  const options = ["familiar", "all"].map((probes) => [probes, t(`wordle.probes.${probes}`)]);
  /** @param {string} probes */
  function choose(probes) {
    remember("preferences", { probes });
    onChange();
  }
  return select(t("wordle.setting.probes"), options, chosenProbes().probes ?? "familiar", choose);
}
