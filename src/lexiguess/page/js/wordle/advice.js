// The server's advice: suggestions with their reasons, and the words that still fit.

import { button, iconButton, note, select } from "../components/controls.js";
import { wordTiles } from "../components/tiles.js";
import { catalogue } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { number, percent, t, tOr } from "../core/i18n.js";

export const wordsLeft = (count) => t("wordle.words_left", { count });

const bits = (value) => t("wordle.bits", { bits: number(value, 2) });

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
 * `onRefuse(word)`, if given, drops it. `dodging` is for Absurdle.
 */
export function suggestionList(advice, { onTake, onRefuse, dodging, from = 0, to = 1 }) {
  const item = (suggestion, rank) => {
    const { word, candidate } = suggestion;
    const best = rank === 0 && t(advice.proven ? "wordle.proven_best" : "wordle.best");
    return h(
      "li.suggestion",
      { class: best && "best", "data-word": word },
      h(
        "button.take",
        { type: "button", onclick: () => onTake(word), "data-focus": `take:${rank}` },
        h("span.suggestion-head", {}, wordTiles(word), h("span.muted", {}, bits(suggestion.bits))),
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

/** The words that fit. With `withBits` each has its entropy too, and the highest is starred. */
export function candidateList({ candidates, remaining }, { title, onPick, onMore, withBits }) {
  const most = withBits && Math.max(...candidates.map((candidate) => candidate.bits ?? 0));
  const likeliest = Math.max(...candidates.map((candidate) => candidate.probability));
  const item = ({ word, probability, common, bits: entropy }) =>
    h(
      "li",
      {},
      h(
        "button.candidate",
        {
          type: "button",
          class: !common && "rare",
          "--share": probability / likeliest,
          "data-focus": `word:${word}`,
          onclick: () => onPick(word),
        },
        h("strong", { translate: "no" }, word),
        " ",
        withBits &&
          entropy !== undefined &&
          h(
            "span.entropy",
            {},
            entropy === most && h("span.star", { role: "img", "aria-label": t("wordle.most_bits") }, "★ "),
            bits(entropy),
          ),
        " ",
        h("span", {}, percent(probability)),
      ),
    );
  const hidden = remaining - candidates.length;
  const width = (candidates[0]?.word.length ?? 0) + (withBits ? 7 : 0);
  return h(
    "section.stack.candidates",
    {},
    h("h3", {}, title),
    h("ul", { "--letters": width }, candidates.map(item)),
    hidden > 0 &&
      (onMore
        ? button(t("wordle.show_more", { count: hidden }), onMore, { "data-focus": `more:${title}` })
        : h("p.small.muted", {}, t("wordle.and_more", { count: hidden }))),
  );
}

/** One list, or one for each unsolved board. */
export function candidateLists(advice, options) {
  if (!advice.boards) return candidateList(advice, { title: t("wordle.candidates"), ...options });
  const title = (board, index) => `${t("wordle.board", { number: index + 1 })} · ${wordsLeft(board.remaining)}`;
  return advice.boards.map(
    (board, index) => !board.solved && candidateList(board, { title: title(board, index), ...options }),
  );
}

export const adviceNotes = ({ notes = [] }) => notes.map(({ message }) => note(message));
