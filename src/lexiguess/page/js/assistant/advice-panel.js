// Keeps the assistant's panel in step with the state.

import { failureCard } from "../components/failure.js";
import { announce, waiting } from "../components/notices.js";
import { ServerError } from "../core/api.js";
import { fill } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { today } from "../core/today.js";
import { coach } from "../wordle/coach.js";
import { adviser } from "./adviser.js";
import { firstLetterCard, panelContent, panelInWords } from "./panel.js";
import { needsFirstLetter } from "./position.js";
import { question } from "./question.js";
import { shown } from "./shown.js";

/**
 * @import { Context } from "./panel.js"
 * @import { State } from "./state.js"
 */

/**
 * @param {HTMLElement} panel
 * @param {() => Context} context Its rows are spelled for showing.
 * @param {() => State} entered The state itself, which is what the engine is asked about.
 * @param {{ signal: AbortSignal, isColouring: () => boolean, onReply: () => void }} options
 */
export function advicePanel(panel, context, entered, { signal, isColouring, onReply }) {
  const tutor = coach(signal);
  const engine = adviser(signal, ({ isNews }) => {
    if (!isNews) return draw();
    onReply();
    const [last, { state, help }] = [engine.last(), context()];
    if (last instanceof ServerError) announce(last.message);
    else if (last) announce(panelInWords(shown(state, last, { ...help, today: today() }), state));
  });
  /** The reply to the present question, once it has come. */
  function reply() {
    const last = engine.last();
    return engine.isBusy() || last instanceof ServerError ? undefined : last;
  }

  /** @type {string | undefined} */
  let drawnFor;

  /** An earlier reply stays while the next is on its way, but not across a change of Coach. */
  function draw() {
    const [last, now] = [engine.last(), context()];
    const { state, help, send } = now;
    const isStale = engine.isBusy() && drawnFor === `${help.coached}`;
    panel.ariaBusy = `${engine.isBusy()}`;
    if (isStale) return;
    drawnFor = last ? `${help.coached}` : undefined;
    if (needsFirstLetter(state)) return fill(panel, firstLetterCard(now));
    if (!last || engine.isBusy()) return fill(panel, waiting(t("wordle.thinking")));
    if (last instanceof ServerError) return fill(panel, failureCard(last, now.refresh));
    const parts = {
      coach: tutor.element,
      isColouring: isColouring(),
      opener: last.opener,
      onMore: engine.listMore,
      onBringBack: () => send({ type: "bringBack", words: last.refusal?.left_out ?? [] }),
    };
    fill(panel, panelContent(shown(state, last, { ...help, today: today() }), now, parts));
  }

  return {
    draw,
    /** Ask whatever is new, and say whether anything was. @param {{ afterTap?: boolean }} [options] */
    ask: (options) => engine.follow(entered(), context().help.strategy, options),
    /** Have the coach weigh the word being typed. */
    consider() {
      const [{ state, help }, advice] = [context(), reply()?.advice];
      if (help.coached && advice) tutor.consider(question(state), [...state.typed]);
    },
    /** @returns {import("./stage.js").Marks} */
    marks() {
      const last = engine.last();
      const boards = last instanceof ServerError ? undefined : last?.advice?.boards;
      const captions = boards?.map(({ remaining }) => t("wordle.words_count", { count: remaining }));
      const { advice, refusal } = reply() ?? {};
      const { rows, board } = /** @type {{ rows?: number[], board?: number }} */ (refusal ?? {});
      const [doubted] = advice?.repairs ?? [];
      return { captions, conflicts: doubted ? [doubted.row] : rows, conflictBoard: doubted?.board ?? board };
    },
    /** The rows of the reply, which has their accents. @returns {{ guess: string }[]} */
    rows: () => reply()?.advice?.rows ?? [],
  };
}
