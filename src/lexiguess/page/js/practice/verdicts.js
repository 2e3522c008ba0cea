// Coach's verdict on each guess of a game of practice, the latest first.

import { note } from "../components/controls.js";
import { problem } from "../components/failure.js";
import { announce, waiting } from "../components/notices.js";
import { channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { verdictCard, verdictInWords } from "../wordle/coach.js";
import { chosenProbes } from "../wordle/probes.js";

/** @import { Game } from "../play/game.js" */

/**
 * A function that gives the verdicts for a game as it stands. Each turn's is asked for once.
 * @type {(signal: AbortSignal) => (game: Game) => HTMLElement}
 */
export function verdicts(signal) {
  const list = h("ol.stack.verdicts", { reversed: true, "aria-label": t("history.practice.verdicts") });
  let isPlaying = true;

  /** @type {(item: HTMLElement, id: string, turn: number) => Promise<void>} */
  async function judge(item, id, turn) {
    fill(item, waiting(t("wordle.thinking")));
    try {
      const verdict = await channel(signal).post(`/games/${id}/verdict`, { turn, ...chosenProbes() });
      fill(item, verdictCard(verdict, { wasPlayed: true }));
      if (item === list.firstChild) announce(verdictInWords(verdict));
    } catch (error) {
      const retry = () => judge(item, id, turn);
      fill(item, problem(error, retry));
    }
    if (item === list.firstChild && isPlaying) item.dispatchEvent(new Event("advised", { bubbles: true }));
  }

  return ({ id, rows, practice = 1, status }) => {
    isPlaying = status === "playing";
    for (let turn = practice + list.children.length; turn <= rows.length; turn++) {
      const item = h("li");
      list.prepend(item);
      judge(item, id, turn);
    }
    return list.children.length || !isPlaying ? list : note(t("history.practice.explain"));
  };
}
