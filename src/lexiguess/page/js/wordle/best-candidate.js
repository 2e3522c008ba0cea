// Beside a probe: the best word that could be the answer, and what choosing it costs.

import { maskedUntilTapped, revealLabel, shownWord } from "../components/slurs.js";
import { h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { spaced } from "../core/phrases.js";
import { pastMark } from "./past-evidence.js";

/** @import { Suggestion } from "#api" */

// The least differences that are worth a mention.
const [GUESSES, BITS, CHANCE] = [0.005, 0.005, 0.001];

/**
 * @param {Suggestion} candidate
 * @param {Suggestion} probe
 */
function cost(candidate, probe) {
  const searched = typeof candidate.expected_guesses === "number";
  const guesses = (candidate.expected_guesses ?? 0) - (probe.expected_guesses ?? 0);
  const risk = (probe.win_probability ?? 0) - (candidate.win_probability ?? 0);
  const bits = probe.bits - candidate.bits;
  const costs = spaced(
    guesses >= GUESSES && t("wordle.cost.guesses", { guesses: number(guesses, 2) }),
    risk >= CHANCE && t("wordle.cost.risk", { chance: percent(risk) }),
    !searched && bits >= BITS && t("wordle.cost.bits", { bits: number(bits, 2) }),
  );
  return costs || t("wordle.cost.none");
}

/**
 * @param {Suggestion} candidate
 * @param {Suggestion} probe
 * @param {{ onTake: (word: string) => void, dodging?: boolean }} options Absurdle's words have no chances.
 */
export function bestCandidate(candidate, probe, { onTake, dodging }) {
  const standing = dodging
    ? t("wordle.candidate")
    : t("wordle.may_be_answer", { chance: percent(candidate.probability) });
  const attributes = { type: "button", onclick: () => onTake(candidate.word), "data-focus": "best-candidate" };
  return maskedUntilTapped([candidate], (isMasked) =>
    h(
      "li.best-candidate",
      {},
      h(
        "button",
        { ...attributes, "aria-label": revealLabel(isMasked) },
        h("strong", { translate: "no" }, shownWord(candidate)),
        candidate.past && pastMark(),
        " ",
        h("span", {}, h("span.standing.possible", {}, standing), " ", h("span.why", {}, cost(candidate, probe))),
      ),
    ),
  );
}

/**
 * Each suggestion's chance of winning, as shown. The search gives up a chance of one in thousands to save guesses, so
 * a sure win can rank below a nearly sure one. Both then read ">99.9%", since the difference is not what ranks them.
 * @param {Suggestion[]} suggestions
 */
export function winningChances(suggestions) {
  const [sure, nearly] = [percent(1), percent(0.9999)];
  const shown = suggestions.map((suggestion) => percent(suggestion.win_probability ?? 0));
  return shown.map((chance, rank) => (chance === sure && shown.slice(0, rank).includes(nearly) ? nearly : chance));
}
