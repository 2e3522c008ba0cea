// The engine's advice: suggestions with their reasons.

import { checkbox, iconButton, note, select } from "../components/controls.js";
import { maskedUntilTapped, revealLabel, shownWord } from "../components/slurs.js";
import { wordTiles } from "../components/tiles.js";
import { catalogue } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { number, percent, t, tOr } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { bestCandidate, winningChances } from "./best-candidate.js";
import { inBits } from "./candidates.js";
import { pastMark } from "./past-evidence.js";

/** @import { Advice, Note, Offer, Suggestion } from "#api" */
/** @typedef {Pick<Advice, "suggestions" | "best_candidate" | "boards" | "proven" | "repairs" | "strategy">} Ranking */

const wantsFigures = () => recall("preferences").figures === true;

/** Bits are shown with the strategies that rank by them, or on request. @param {string | null} [strategy] */
export const showsBits = (strategy) => wantsFigures() || strategy === "entropy" || strategy === "letter-entropy";

/** Likewise. @param {string | null} [strategy] */
const showsWorst = (strategy) => wantsFigures() || strategy === "minimax";

/** @param {() => void} onChange */
export function figuresSwitch(onChange) {
  return checkbox(t("wordle.figures"), wantsFigures(), (/** @type {boolean} */ figures) => {
    remember("preferences", { figures });
    onChange();
  });
}

/** @type {(chosen: string | null | undefined, onChoose: (strategy: string) => void) => Element} */
export function strategySelect(chosen, onChoose) {
  const names = /** @type {Offer} */ (catalogue).strategies.wordle;
  const options = names.map((name) => [name, tOr(`wordle.strategy.${name}`, name)]);
  return select(t("wordle.setting.strategy"), options, chosen, onChoose);
}

/** A wrong tile is likelier than the words left, so nothing about them is sure. @param {Ranking} advice */
const isDoubted = ({ repairs }) => Boolean(repairs?.length);

/** @type {(suggestion: Suggestion, advice: Ranking, dodging?: boolean) => string} */
function standing({ sure, candidate, probability }, advice, dodging) {
  if (candidate && isDoubted(advice)) return t("wordle.if_right");
  if (sure) return t("wordle.sure");
  if (!candidate) return t("wordle.probe");
  return probability && !dodging ? t("wordle.may_be_answer", { chance: percent(probability) }) : t("wordle.candidate");
}

/**
 * Why a guess is good, in plain words.
 * @type {(suggestion: Suggestion, advice: Ranking, wins: string, dodging?: boolean) => string}
 */
function reasons(suggestion, advice, wins, dodging) {
  const { expected_remaining: usual, worst_remaining: worst, expected_guesses: guesses } = suggestion;
  if (suggestion.sure) return t(advice.boards ? "wordle.why.sure" : "wordle.why.only");
  if (dodging) return t("wordle.why.dodged", { count: worst });
  const leaves = showsWorst(advice.strategy) ? "wordle.why.narrows" : "wordle.why.leaves";
  const narrows = worst <= 1 ? t("wordle.why.settles") : t(leaves, { count: Math.max(1, Math.round(usual)), worst });
  return typeof guesses === "number" && !isDoubted(advice)
    ? `${t("wordle.why.wins", { chance: wins, guesses: number(guesses, 2) })} ${narrows}`
    : narrows;
}

/**
 * The suggestions ranked `from` to `to`, by default the best alone. If the best is a probe, the best word that could be
 * the answer follows it.
 * @param {Ranking} advice
 * @param {object} options
 * @param {(word: string) => void} options.onTake Puts a word on the board.
 * @param {(word: string) => void} [options.onRefuse] Drops it.
 * @param {boolean} [options.dodging] For Absurdle.
 * @param {string} [options.opener] The player's own first guess.
 * @param {number} [options.from]
 * @param {number} [options.to]
 */
export function suggestionList(advice, { onTake, onRefuse, dodging, opener, from = 0, to = 1 }) {
  const suggestions = advice.suggestions ?? [];
  const chances = winningChances(suggestions);
  /** @type {(suggestion: Suggestion, rank: number, isMasked: boolean) => Element} */
  function item(suggestion, rank, isMasked) {
    const { word, candidate, past } = suggestion;
    const shown = shownWord(suggestion);
    const proven = advice.proven && !isDoubted(advice);
    const best = rank === 0 && t(opener ? "wordle.your_opener" : proven ? "wordle.proven_best" : "wordle.best");
    const bits = showsBits(advice.strategy) && h("span.muted", {}, inBits(suggestion.letter_bits ?? suggestion.bits));
    return h(
      "li.suggestion",
      { class: best && "best", "data-word": shown },
      h(
        "button.take",
        {
          type: "button",
          onclick: () => onTake(word),
          "data-focus": `take:${rank}`,
          "aria-label": revealLabel(isMasked),
        },
        h("span.suggestion-head", {}, wordTiles(shown), past && pastMark(), bits),
        h("span.standing", { class: candidate && "possible" }, standing(suggestion, advice, dodging)),
        h("span.why", {}, reasons(suggestion, advice, chances[rank], dodging)),
      ),
      best && h("span.badge.pick", {}, best),
      onRefuse &&
        !isMasked &&
        iconButton("ban", t("wordle.refuse", { word }), () => onRefuse(word), { "data-focus": `refuse:${rank}` }),
    );
  }
  const items = suggestions
    .map((suggestion, rank) => maskedUntilTapped([suggestion], (isMasked) => item(suggestion, rank, isMasked)))
    .slice(from, to);
  const [first] = suggestions;
  if (from === 0 && first && !first.candidate && advice.best_candidate)
    items.push(bestCandidate(advice.best_candidate, first, { onTake, dodging }));
  return items.length > 0 && h("ol.suggestions", { start: from + 1, "aria-label": t("wordle.suggestions") }, items);
}

/**
 * A doubt about the colours is a warning, unless the player is still at work on them.
 * @type {(reply: { notes?: Note[] }, isColouring?: boolean) => Element[]}
 */
export const adviceNotes = ({ notes = [] }, isColouring = false) =>
  notes.map(({ code, message }) => note(message, code === "doubtful_row" && !isColouring ? "warning" : "info"));
