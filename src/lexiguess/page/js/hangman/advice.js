// The server's advice: its figures, the letters with their chances, and the words that still fit.

import { figures, note } from "../components/controls.js";
import { tile } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";

export const wordsLeft = (count) => t("wordle.words_left", { count });

export const adviceNotes = ({ notes }) => notes.map(({ message }) => note(message));

export function adviceFigures({ remaining, bits, win_probability: chance, proven }) {
  if (!remaining) return null;
  return figures([
    [number(remaining), t("hangman.words_left")],
    [number(bits, 1), t("hangman.bits_left")],
    chance !== null && [percent(chance), t(proven ? "hangman.best_chance" : "hangman.chance")],
  ]);
}

/** The strategy's letter comes first. With `onPick(letter)` each is a button. */
export function letterList({ suggestions }, onPick) {
  const item = ({ letter, hit_probability: chance, bits }, rank) => {
    const control = onPick && { type: "button", onclick: () => onPick(letter), "data-focus": `letter:${rank}` };
    const parts = [
      tile(letter, "", { translate: "no" }),
      " ",
      h("span.odds", {}, h("i"), h("strong", {}, percent(chance))),
      " ",
      rank === 0 && h("span.badge", {}, t("hangman.pick")),
      " ",
      h("span.muted", {}, t("wordle.bits", { bits: number(bits, 2) })),
    ];
    return h(
      "li",
      { "data-letter": letter },
      h(`${onPick ? "button" : "div"}.letter`, { ...control, "--share": chance }, parts),
    );
  };
  const overruled = suggestions.some(({ hit_probability: chance }) => chance > suggestions[0].hit_probability + 0.005);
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

/** `more` is a button that lists the rest. */
export function wordList({ candidates, remaining }, more) {
  const item = ({ word, probability, common }) =>
    h(
      "li.candidate",
      { class: !common && "rare", "--share": probability / candidates[0].probability },
      h("strong", { translate: "no" }, word),
      " ",
      h("span", {}, percent(probability)),
    );
  const unlisted = remaining - candidates.length;
  return (
    candidates.length > 0 &&
    h(
      "section.stack.candidates",
      {},
      h("h2", {}, t("wordle.candidates")),
      h("ul", { "--letters": candidates[0].word.length }, candidates.map(item)),
      unlisted > 0 && (more || h("p.small.muted", {}, t("wordle.and_more", { count: unlisted }))),
    )
  );
}
