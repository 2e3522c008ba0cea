// The server's advice: suggestions with their reasons.

import { iconButton, note, select } from "../components/controls.js";
import { maskedUntilTapped, revealLabel, shownWord } from "../components/slurs.js";
import { wordTiles } from "../components/tiles.js";
import { catalogue } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { number, percent, t, tOr } from "../core/i18n.js";
import { bestCandidate, winningChances } from "./best-candidate.js";
import { inBits } from "./candidates.js";

/** A wrong tile is likelier than the words left, so nothing about them is sure. */
const isDoubted = ({ repairs }) => repairs?.length > 0;

export function strategySelect(chosen, onchange) {
  const options = catalogue.strategies.wordle.map((name) => [name, tOr(`wordle.strategy.${name}`, name)]);
  return select(t("wordle.setting.strategy"), options, chosen, onchange);
}

function standing({ sure, candidate, probability }, advice, dodging) {
  if (candidate && isDoubted(advice)) return t("wordle.if_right");
  if (sure) return t("wordle.sure");
  if (!candidate) return t("wordle.probe");
  return probability && !dodging ? t("wordle.may_be_answer", { chance: percent(probability) }) : t("wordle.candidate");
}

/** Why a guess is good, in plain words. */
function reasons(suggestion, advice, dodging, wins) {
  const { expected_remaining: usual, worst_remaining: worst, expected_guesses: guesses } = suggestion;
  if (suggestion.sure) return t(advice.boards ? "wordle.why.sure" : "wordle.why.only");
  if (dodging) return t("wordle.why.dodged", { count: worst });
  const narrows =
    worst <= 1 ? t("wordle.why.settles") : t("wordle.why.narrows", { count: Math.max(1, Math.round(usual)), worst });
  return typeof guesses === "number" && !isDoubted(advice)
    ? `${t("wordle.why.wins", { chance: wins, guesses: number(guesses, 2) })} ${narrows}`
    : narrows;
}

/**
 * The suggestions ranked `from` to `to`, by default the best alone. `onTake(word)` puts a word on the board, and
 * `onRefuse(word)`, if given, drops it. `dodging` is for Absurdle; `opener` is the player's own first guess.
 * If the best is a probe, the best word that could be the answer follows it.
 */
export function suggestionList(advice, { onTake, onRefuse, dodging, opener, from = 0, to = 1 }) {
  const chances = winningChances(advice.suggestions);
  const item = (suggestion, rank, isMasked) => {
    const { word, candidate } = suggestion;
    const shown = shownWord(suggestion);
    const proven = advice.proven && !isDoubted(advice);
    const best = rank === 0 && t(opener ? "wordle.your_opener" : proven ? "wordle.proven_best" : "wordle.best");
    return h(
      "li.suggestion",
      { class: best && "best", "data-word": shown },
      h(
        "button.take",
        { type: "button", onclick: () => onTake(word), "data-focus": `take:${rank}`, "aria-label": revealLabel(isMasked) },
        h("span.suggestion-head", {}, wordTiles(shown), h("span.muted", {}, inBits(suggestion.letter_bits ?? suggestion.bits))),
        h("span.standing", { class: candidate && "possible" }, standing(suggestion, advice, dodging)),
        h("span.why", {}, reasons(suggestion, advice, dodging, chances[rank])),
      ),
      best && h("span.badge.pick", {}, best),
      onRefuse &&
        !isMasked &&
        iconButton("ban", t("wordle.refuse", { word }), () => onRefuse(word), { "data-focus": `refuse:${rank}` }),
    );
  };
  const items = advice.suggestions
    .map((suggestion, rank) => maskedUntilTapped([suggestion], (isMasked) => item(suggestion, rank, isMasked)))
    .slice(from, to);
  const [first] = advice.suggestions;
  if (from === 0 && first && !first.candidate) items.push(bestCandidate(advice.best_candidate, first, { onTake, dodging }));
  return items.length > 0 && h("ol.suggestions", { start: from + 1, "aria-label": t("wordle.suggestions") }, items);
}

/** A doubt about the colours is a warning, unless the player is still at work on them. */
export const adviceNotes = ({ notes = [] }, unfinished = false) =>
  notes.map(({ code, message }) => note(message, code === "doubtful_row" && !unfinished ? "warning" : "info"));
