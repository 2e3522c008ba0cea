// The server's advice: its figures, the letters with their chances, and the words that still fit.

import { button, figures, note } from "../components/controls.js";
import { maskedUntilTapped, revealLabel, shownWord } from "../components/slurs.js";
import { tile } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { inBits, wordsLeft } from "../wordle/candidates.js";

export const MORE_WORDS = 300;

export const adviceNotes = ({ notes }) => notes.map(({ message }) => note(message));

/** The chance of winning holds only for a listed word, so it is not shown where the word is likelier unlisted. */
function outlook({ win_probability: chance, proven, unlisted_probability: unlisted }) {
  if (unlisted > 0.5) return [percent(unlisted), t("hangman.chance_unlisted")];
  const winning = t(proven ? "hangman.best_chance" : "wordle.chance_to_win");
  return chance !== null && [percent(chance), unlisted ? t("hangman.if_listed", { chance: winning }) : winning];
}

export function adviceFigures(advice, { withBits = true } = {}) {
  const { remaining, words, bits } = advice;
  if (!remaining && !words.length) return null;
  return figures([
    remaining > 0 && [number(remaining), t("hangman.words_left", { count: remaining })],
    withBits && [number(bits, 1), t("hangman.bits_left")],
    outlook(advice),
  ]);
}

/** The strategy's letter comes first. With `onPick(letter)` each is a button. */
export function letterList({ suggestions }, onPick, { withBits = true } = {}) {
  const item = ({ letter, overall_probability: chance, bits }, rank) => {
    const control = onPick && { type: "button", onclick: () => onPick(letter), "data-focus": `letter:${rank}` };
    const parts = [
      tile(letter, "", { translate: "no" }),
      " ",
      h("span.odds", {}, h("i"), h("strong", {}, percent(chance))),
      " ",
      rank === 0 && h("span.badge.pick", {}, t("hangman.pick")),
      " ",
      withBits && h("span.muted", {}, inBits(bits)),
    ];
    return h(
      "li",
      { "data-letter": letter },
      h(`${onPick ? "button" : "div"}.letter`, { ...control, "--share": chance }, parts),
    );
  };
  const chances = suggestions.map((suggestion) => suggestion.overall_probability);
  const overruled = Math.max(...chances) > chances[0] + 0.005;
  return (
    suggestions.length > 0 &&
    h(
      "section.stack.letters",
      {},
      h("h2", {}, t("hangman.letters")),
      h("ol", {}, suggestions.map(item)),
      overruled && h("p.small.muted", {}, t("hangman.overruled")),
    )
  );
}

function candidateList(title, { candidates, remaining, unlisted_probability: unlisted }, onMore) {
  const item = (candidate) =>
    maskedUntilTapped([candidate], (isMasked) => {
      const { probability, common } = candidate;
      const attributes = { class: !common && "rare", "--share": probability / candidates[0].probability };
      const chance = h("span", {}, percent(probability * (1 - (unlisted ?? 0))));
      const parts = [h("strong", { translate: "no" }, shownWord(candidate)), " ", chance];
      if (!isMasked) return h("li.candidate", attributes, parts);
      return h("li", {}, h("button.candidate", { ...attributes, type: "button", "aria-label": revealLabel(true) }, parts));
    });
  const hidden = remaining - candidates.length;
  return (
    candidates.length > 0 &&
    h(
      "section.stack.candidates",
      {},
      h("h2", {}, title),
      h("ul", { "--letters": candidates[0].word.length }, candidates.map(item)),
      hidden > 0 &&
        (onMore
          ? button(t("wordle.show_more", { count: Math.min(hidden, MORE_WORDS) }), onMore, { "data-focus": "more" })
          : h("p.small.muted", {}, t("wordle.and_more", { count: hidden }))),
      unlisted > 0 && h("p.small.muted", {}, t("hangman.unlisted", { chance: percent(unlisted) })),
    )
  );
}

/** The words that fit, or those that fit each word of a phrase. `onMore()`, if given, adds up to MORE_WORDS. */
export const wordList = (advice, onMore) => [
  candidateList(t("wordle.candidates"), advice, onMore),
  advice.words.map((word) => candidateList(`${[...word.pattern].join(" ")} · ${wordsLeft(word.remaining)}`, word)),
];
