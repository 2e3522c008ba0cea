// The button that leads on from a finished game.

import { button } from "../components/controls.js";
import { t } from "../core/i18n.js";
import { today } from "../core/today.js";

/**
 * After an earlier day's word it leads to today's. An installed app may sleep through the night with the result open.
 * @param {{ daily?: { date: string } | null }} game
 * @param {{ onRandom: () => void, onDaily: () => void }} handlers
 * @param {AbortSignal} signal
 */
export function nextGameButton({ daily }, { onRandom, onDaily }, signal) {
  let leadsToDaily = false;
  const element = button("", () => (leadsToDaily ? onDaily() : onRandom()), { kind: "primary" });
  function draw() {
    leadsToDaily = Boolean(daily && daily.date < today());
    element.textContent = t(leadsToDaily ? "play.todays_word" : "wordle.new_game");
  }
  draw();
  document.addEventListener("visibilitychange", draw, { signal });
  return element;
}
