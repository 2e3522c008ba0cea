// Keeps the assistant's panel in step with the position.

import { failureCard } from "../components/failure.js";
import { announce, waiting } from "../components/notices.js";
import { ApiError, channel, ServerError } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { fill } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { coach } from "../wordle/coach.js";
import { adviceSections, headline, markedWords, noFitCard, solvedCard } from "./panel.js";
import { asPlayed, typedRows } from "./position.js";

const SUGGESTIONS = 5;
const FIRST_WORDS = 12;
const MOST_WORDS = 5000;
// A tile takes two taps to turn green, and the colour in between is not worth a search.
const TAP_PAUSE_MS = 120;

/** `onReply(advice or error)` follows each reply that still matches the position. */
export function adviser(panel, position, actions, { signal, onReply }) {
  const server = channel(signal);
  const tutor = coach(signal);
  let listed = FIRST_WORDS;
  let timer;

  const question = () => ({ ...position.setup, rows: asPlayed(position.setup, typedRows(position.rows)) });

  function show(content, said) {
    panel.ariaBusy = false;
    fill(panel, content, markedWords(position, actions));
    announce(said);
  }

  function showAdvice(advice) {
    if (advice.solved)
      return show(solvedCard(position, actions), t("wordle.solved_in", { count: position.rows.length }));
    const listMore = listed < MOST_WORDS && (() => ask(Math.min(MOST_WORDS, listed * 10)));
    const best = !position.coached && advice.suggestions[0];
    const said = [`${headline(advice)}.`, best && t("assistant.try", { word: best.word })].filter(Boolean).join(" ");
    show(adviceSections(advice, position, { ...actions, listMore }, tutor.element), said);
  }

  async function ask(candidates) {
    listed = candidates;
    const { used, strategy } = position;
    // The server may offer a used word as a probe, but a player who set it aside doesn't want to see it again.
    const refused = [...position.refused, ...used];
    let reply;
    try {
      reply = await server.post("/wordle/suggest", {
        ...question(),
        used,
        refused,
        strategy,
        count: SUGGESTIONS,
        candidates,
      });
      catalogue.ready = true;
      showAdvice(reply);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      reply = error;
      const failed = error instanceof ServerError;
      show(failed ? failureCard(error, () => ask(candidates)) : noFitCard(error, position, actions), error.message);
    }
    onReply(reply);
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  fill(panel, waiting(t(catalogue.ready ? "wordle.thinking" : "wordle.warming_up")));
  return {
    refresh({ afterTap = false } = {}) {
      server.cancel();
      clearTimeout(timer);
      panel.ariaBusy = true;
      timer = setTimeout(
        () => ask(position.setup.boards > 1 ? FIRST_WORDS / 2 : FIRST_WORDS),
        afterTap ? TAP_PAUSE_MS : 0,
      );
    },
    consider: (letters) => position.coached && tutor.consider(question(), letters),
  };
}
