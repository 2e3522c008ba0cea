// Help beside the board: hints one at a time, the coach, or the whole list.

import { waiting } from "../components/notices.js";
import { shownWord } from "../components/slurs.js";
import { catalogue } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { labelled } from "../core/phrases.js";
import { recall, remember } from "../core/storage.js";
import { adviceNotes, figuresSwitch, strategySelect, suggestionList } from "../wordle/advice.js";
import { candidateLists, MORE_WORDS, withMore, wordsLeft } from "../wordle/candidates.js";
import { coach } from "../wordle/coach.js";
import { chosenProbes, probesSelect } from "../wordle/probes.js";
import { helpPanel } from "./help.js";

const FIRST_WORDS = 12;

/** A help panel whose `consider(letters)` follows the typing. */
export function hints(setup, { signal, onTake, onToggle }) {
  let strategy = catalogue.strategies.wordle.find((name) => name === recall("games").strategy);
  let game;
  let letters = [];
  const tutor = coach(signal, ({ guess }) => [`/games/${game.id}/coach`, { guess, ...chosenProbes() }]);
  const query = () => ({ ...(strategy && { strategy }), ...chosenProbes() });
  const others = { coach: showCoach, list: showList };
  const help = helpPanel({ entry: "games", signal, nudges, others, query, onToggle });
  const suggestion = (advice) => suggestionList(advice, { onTake, dodging: game.absurdle });

  function letterIs({ board, position, letter }) {
    const place = t("play.hint.letter_is", { place: position, letter });
    return game.boards > 1 ? labelled(t("wordle.board", { number: board }), place) : place;
  }

  function nudges() {
    const nudge = (level, reveal) => ({ level, label: t(`play.hint.${level}`), reveal });
    return [
      nudge("count", ({ remaining }) => ({ said: wordsLeft(remaining) })),
      !game.absurdle && nudge("letter", (hint) => ({ said: letterIs(hint) })),
      nudge("suggestion", (hint) => ({ said: shownWord(hint.suggestions[0]), shown: suggestion(hint) })),
    ].filter(Boolean);
  }

  function setStrategy(name) {
    remember("games", { strategy: (strategy = name) });
    loadList();
  }

  function showList() {
    fill(help.body, waiting(t("wordle.thinking")));
    loadList();
  }

  async function loadList() {
    const advice = await help.ask("list", { candidates: FIRST_WORDS });
    if (!advice) return;
    drawList(advice);
    help.advised();
  }

  function drawList(advice) {
    async function onMore(offset, board) {
      const page = await help.ask("list", { candidates: MORE_WORDS, offset });
      if (page) drawList(withMore(advice, page, board));
    }
    fill(
      help.body,
      h("h2", {}, wordsLeft(advice.remaining)),
      adviceNotes(advice),
      suggestion(advice),
      strategySelect(advice.strategy, setStrategy),
      candidateLists(advice, { onPick: onTake, onMore, dodging: game.absurdle }),
      probesSelect(loadList),
      figuresSwitch(() => drawList(advice)),
    );
  }

  const coachOn = () => tutor.consider({ ...setup, rows: game.rows }, letters);

  function showCoach() {
    fill(help.body, tutor.element);
    coachOn();
  }

  function consider(typed) {
    letters = typed;
    // The coach counts as a hint, so it is asked only while it is in sight.
    if (tutor.element.isConnected) coachOn();
  }
  return { toggle: help.toggle, show: (current) => (({ game } = current), help.show(current)), consider };
}
