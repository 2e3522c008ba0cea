// The server's advice: suggestions with their reasons.

import { iconButton, note, select } from "../components/controls.js";
import { wordTiles } from "../components/tiles.js";
import { catalogue } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { number, percent, t, tOr } from "../core/i18n.js";
import { inBits } from "./candidates.js";

export { candidateLists, MORE_WORDS, withMore, wordsLeft } from "./candidates.js";

export function strategySelect(chosen, onchange) {
  const options = catalogue.strategies.wordle.map((name) => [name, tOr(`wordle.strategy.${name}`, name)]);
  return select(t("wordle.setting.strategy"), options, chosen, onchange);
}

function standing({ sure, candidate, probability }, dodging) {
  if (sure) return t("wordle.sure");
  if (!candidate) return t("wordle.probe");
  return probability && !dodging ? t("wordle.may_be_answer", { chance: percent(probability) }) : t("wordle.candidate");
}

/** Why a guess is good, in plain words. */
function reasons(suggestion, advice, dodging) {
  const {
    expected_remaining: usual,
    worst_remaining: worst,
    expected_guesses: guesses,
    win_probability: wins,
  } = suggestion;
  if (suggestion.sure) return t(advice.boards ? "wordle.why.sure" : "wordle.why.only");
  if (dodging) return t("wordle.why.dodged", { count: worst });
  const narrows =
    worst <= 1 ? t("wordle.why.settles") : t("wordle.why.narrows", { count: Math.max(1, Math.round(usual)), worst });
  return typeof guesses === "number"
    ? `${t("wordle.why.wins", { chance: percent(wins), guesses: number(guesses, 2) })} ${narrows}`
    : narrows;
}

/**
 * The suggestions ranked `from` to `to`, by default the best alone. `onTake(word)` puts a word on the board, and
 * `onRefuse(word)`, if given, drops it. `dodging` is for Absurdle; `opener` is the player's own first guess.
 */
export function suggestionList(advice, { onTake, onRefuse, dodging, opener, from = 0, to = 1 }) {
  const item = (suggestion, rank) => {
    const { word, candidate } = suggestion;
    const badge = opener ? "wordle.your_opener" : advice.proven ? "wordle.proven_best" : "wordle.best";
    const best = rank === 0 && t(badge);
    return h(
      "li.suggestion",
      { class: best && "best", "data-word": word },
      h(
        "button.take",
        { type: "button", onclick: () => onTake(word), "data-focus": `take:${rank}` },
        h("span.suggestion-head", {}, wordTiles(word), h("span.muted", {}, inBits(suggestion.letter_bits ?? suggestion.bits))),
        h("span.standing", { class: candidate && "possible" }, standing(suggestion, dodging)),
        h("span.why", {}, reasons(suggestion, advice, dodging)),
      ),
      best && h("span.badge", {}, best),
      onRefuse &&
        iconButton("ban", t("wordle.refuse", { word }), () => onRefuse(word), { "data-focus": `refuse:${rank}` }),
    );
  };
  const items = advice.suggestions.map(item).slice(from, to);
  return items.length > 0 && h("ol.suggestions", { start: from + 1, "aria-label": t("wordle.suggestions") }, items);
}

export const adviceNotes = ({ notes = [] }) => notes.map(({ message }) => note(message));
