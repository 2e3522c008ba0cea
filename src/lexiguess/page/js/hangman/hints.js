// Help beside the gallows: hints one at a time, or the letters' chances and the words that fit.

import { button, choice, note } from "../components/controls.js";
import { announce, waiting } from "../components/notices.js";
import { ApiError, channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { percent, t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { adviceFigures, adviceNotes, letterList, wordList, wordsLeft } from "./advice.js";

const KINDS = ["steps", "list"];
// Each gives away more than the last.
const STEPS = {
  count: ({ remaining }) => wordsLeft(remaining),
  suggestion: ({ suggestions: [{ letter, hit_probability: chance }] }) =>
    t("hangman.try", { letter, chance: percent(chance) }),
  letter: ({ position, letter }) => t("play.hint.letter_is", { place: position, letter }),
};
const [LETTERS, WORDS] = [6, 12];

/** `show(game)` starts afresh for each turn. */
export function hints({ signal, onPick }) {
  const server = channel(signal);
  const body = h("div.stack");
  let kind = KINDS.find((name) => name === recall("hangman").help) ?? KINDS[0];
  let game;

  const kinds = KINDS.map((name) => [name, t(`play.help.${name}`)]);
  const element = h("div.stack", {}, choice(t("play.help"), kinds, kind, setKind, { hideLegend: true }), body);

  function setKind(name) {
    remember("hangman", { help: (kind = name) });
    show(game);
  }

  /** The hint, or nothing once the server's refusal is shown in its place. */
  async function ask(level) {
    try {
      return await server.get(`/games/${game.id}/hint?level=${level}`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(body, note(error.message, "warning"));
    }
  }

  function showSteps(given, [level, ...later]) {
    const next = async () => {
      const hint = await ask(level);
      if (!hint) return;
      showSteps([...given, note(STEPS[level](hint), "good")], later);
      announce(STEPS[level](hint));
      body.lastChild.scrollIntoView({ block: "nearest" });
    };
    fill(
      body,
      given,
      level &&
        button(t(level === "suggestion" ? "hangman.hint.suggestion" : `play.hint.${level}`), next, {
          icon: "hint",
          "data-focus": "next",
        }),
    );
  }

  async function showList() {
    fill(body, waiting(t("wordle.thinking")));
    const advice = await ask("list");
    if (!advice) return;
    const letters = letterList({ suggestions: advice.suggestions.slice(0, LETTERS) }, onPick);
    const draw = (words) => fill(body, adviceNotes(advice), adviceFigures(advice), letters, words);
    const more = button(t("wordle.show_more", { count: advice.remaining - WORDS }), () => draw(wordList(advice)));
    draw(wordList({ ...advice, candidates: advice.candidates.slice(0, WORDS) }, more));
  }

  function show(current) {
    game = current;
    server.cancel();
    kind === "list" ? showList() : showSteps([], Object.keys(STEPS));
  }
  return { element, show, hide: server.cancel };
}
