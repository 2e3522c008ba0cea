// Help beside the board: hints one at a time, the coach, or the whole list.

import { button, choice, note } from "../components/controls.js";
import { announce, waiting } from "../components/notices.js";
import { ApiError, channel } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { adviceNotes, candidateLists, strategySelect, suggestionList, wordsLeft } from "../wordle/advice.js";
import { coach } from "../wordle/coach.js";

const KINDS = ["steps", "coach", "list"];
const FIRST_WORDS = 12;

/** The advice with at most `most` words in each list: the most telling one, then the common ones, each by its bits. */
function byBits(advice, most) {
  const arrange = (list) => {
    const sorted = list.candidates.toSorted((one, other) => (other.bits ?? 0) - (one.bits ?? 0));
    const rest = sorted.splice(1).sort((one, other) => other.common - one.common);
    return { ...list, candidates: [...sorted, ...rest].slice(0, most) };
  };
  return { ...arrange(advice), boards: advice.boards?.map(arrange) };
}

/** `show(game)` starts afresh for each turn; `consider(letters)` follows the typing; `hide()` stops both. */
export function hints(setup, { signal, onTake }) {
  const server = channel(signal);
  const tutor = coach(signal);
  const body = h("div.stack.hint-steps");
  let kind = KINDS.find((name) => name === recall("games").help) ?? KINDS[0];
  let strategy = catalogue.strategies.wordle.find((name) => name === recall("games").strategy);
  let game;
  let letters = [];

  const kinds = KINDS.map((name) => [name, name === "coach" ? t("wordle.coach") : t(`play.help.${name}`)]);
  const element = h("div.stack", {}, choice(t("play.help"), kinds, kind, setKind, { hideLegend: true }), body);
  const advised = () => element.dispatchEvent(new Event("advised", { bubbles: true }));

  function setKind(name) {
    remember("games", { help: (kind = name) });
    show(game);
  }

  function setStrategy(name) {
    remember("games", { strategy: (strategy = name) });
    showList();
  }

  /** The hint, or nothing once the server's refusal is shown in its place. */
  async function ask(level) {
    try {
      return await server.get(
        `/games/${game.id}/hint?${new URLSearchParams({ level, ...(strategy && { strategy }) })}`,
      );
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(body, note(error.message, "warning"));
    }
  }

  function reveal(level, hint) {
    if (level === "suggestion")
      return [suggestionList(hint, { onTake, dodging: game.absurdle }), hint.suggestions[0].word];
    const place = level === "letter" && t("play.hint.letter_is", { place: hint.position, letter: hint.letter });
    const text = place
      ? [game.boards > 1 && t("wordle.board", { number: hint.board }), place].filter(Boolean).join(": ")
      : wordsLeft(hint.remaining);
    return [note(text, "good"), text];
  }

  /** The hints given so far, and a button for the next. */
  function showSteps(given, [level, ...later]) {
    const next = async () => {
      const hint = await ask(level);
      if (!hint) return;
      const [shown, said] = reveal(level, hint);
      showSteps([...given, shown], later);
      announce(said);
      advised();
    };
    fill(body, given, level && button(t(`play.hint.${level}`), next, { icon: "hint", "data-focus": "next" }));
  }

  async function showList() {
    const advice = await ask("list");
    if (!advice) return;
    const draw = (shown, onMore) =>
      fill(
        body,
        h("h2", {}, wordsLeft(advice.remaining)),
        adviceNotes(advice),
        suggestionList(advice, { onTake, dodging: game.absurdle }),
        candidateLists(shown, { onPick: onTake, onMore, withBits: true }),
        strategySelect(advice.strategy, setStrategy),
      );
    draw(byBits(advice, FIRST_WORDS), () => draw(byBits(advice)));
    advised();
  }

  function consider(typed) {
    letters = typed;
    if (game && kind === "coach") tutor.consider({ ...setup, rows: game.rows }, letters);
  }

  function show(current) {
    game = current;
    server.cancel();
    if (kind === "steps")
      return showSteps([], game.absurdle ? ["count", "suggestion"] : ["count", "letter", "suggestion"]);
    fill(body, kind === "coach" ? tutor.element : waiting(t("wordle.thinking")));
    kind === "coach" ? consider(letters) : showList();
  }

  function hide() {
    game = undefined;
    server.cancel();
  }
  return { element, show, hide, consider };
}
