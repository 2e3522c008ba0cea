// Help beside the gallows: hints one at a time, or the letters' chances and the words that fit.

import { waiting } from "../components/notices.js";
import { fill } from "../core/dom.js";
import { percent, t } from "../core/i18n.js";
import { helpPanel } from "../play/help.js";
import { figuresSwitch, showsBits } from "../wordle/advice.js";
import { wordsLeft } from "../wordle/candidates.js";
import { adviceFigures, adviceNotes, letterList, MORE_WORDS, wordList } from "./advice.js";

const [LETTERS, WORDS] = [6, 12];

const nudge = (level, label, say) => ({ level, label, reveal: (hint) => ({ said: say(hint) }) });

const nudges = () => [
  nudge("count", t("play.hint.count"), ({ remaining }) =>
    remaining ? wordsLeft(remaining) : t("hangman.hint.none_listed"),
  ),
  nudge("suggestion", t("hangman.hint.suggestion"), ({ suggestions: [{ letter, overall_probability: chance }] }) =>
    t("hangman.try", { letter, chance: percent(chance) }),
  ),
  nudge("letter", t("play.hint.letter"), ({ position, letter }) =>
    t("play.hint.letter_is", { place: position, letter }),
  ),
];

export function hints({ signal, onPick, onToggle }) {
  const help = helpPanel({ entry: "hangman", signal, nudges, others: { list: showList }, onToggle });
  help.body.addEventListener("advised", () => help.body.lastChild.scrollIntoView({ block: "nearest" }));

  async function showList() {
    fill(help.body, waiting(t("wordle.thinking")));
    const advice = await help.ask("list", { candidates: WORDS });
    if (advice) drawList(advice);
  }

  function drawList(advice) {
    async function listMore() {
      const more = await help.ask("list", { candidates: MORE_WORDS, offset: advice.candidates.length });
      if (more) drawList({ ...advice, candidates: [...advice.candidates, ...more.candidates] });
    }
    const options = { withBits: showsBits(advice.strategy) };
    fill(
      help.body,
      adviceNotes(advice),
      adviceFigures(advice, options),
      letterList({ suggestions: advice.suggestions.slice(0, LETTERS) }, onPick, options),
      wordList(advice, listMore),
      figuresSwitch(() => drawList(advice)),
    );
  }
  return help;
}
