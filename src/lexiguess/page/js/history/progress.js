// The progress in games of one kind. The browser has the games, and the server does the reckoning. Its last reply is
// drawn at once, so that a visit does not wait for the engine, and is then brought up to date.

import { note } from "../components/controls.js";
import { reasonOf, retryButton } from "../components/failure.js";
import { waiting } from "../components/notices.js";
import { channel, ServerError } from "../core/api.js";
import { isSame } from "../core/changes.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keepReply, seenReply } from "../core/seen.js";
import { today } from "../core/today.js";
import { practised } from "../practice/drill.js";
import { costsCard } from "./costs.js";
import { dateOf } from "./games.js";
import { monthsCard } from "./months.js";
import { openersCard } from "./openers.js";

/** @import { Drill, Progress } from "#api" */
/** @import { PastGame } from "./games.js" */

/** @param {PastGame} game */
function asked(game) {
  const { id, setup, won, guesses, rows, score } = game;
  return { id, date: dateOf(game), boards: setup.boards, turns: setup.turns, won, guesses, used: rows, score };
}

/**
 * @param {string} kind Names what is kept of the replies.
 * @param {AbortSignal} signal
 */
export function progressCards(kind, signal) {
  const [element, server, name] = [h("div.stack.progress-cards"), channel(signal), `progress.${kind}`];
  const openers = openersCard(`openers.${kind}`, today(), signal);

  /** @param {PastGame[]} games Oldest first. */
  async function update(games) {
    const byId = new Map(games.map((game) => [game.id, game]));
    /** @param {Progress & Drill} reply */
    const cards = (reply) => [monthsCard(reply), costsCard(reply, byId), openers(reply.openers, byId)];
    const seen = seenReply(name, null);
    fill(element, seen ? cards(seen) : h("section.card", {}, waiting(t("progress.working"))));
    try {
      const reply = await server.post("/progress", { games: games.map(asked), today: today(), practised: practised() });
      if (isSame(reply, seen)) return;
      keepReply(name, null, reply);
      fill(element, cards(reply));
    } catch (error) {
      const retry = error instanceof ServerError && retryButton(() => update(games));
      const reason = note(`${t(seen ? "progress.outdated" : "progress.failed")} ${reasonOf(error)}`, "warning");
      fill(element, h("section.card", {}, reason, retry), seen && cards(seen));
    }
  }
  return { element, update };
}
