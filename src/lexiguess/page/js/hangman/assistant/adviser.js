// Asks the engine about the position of Hangman's assistant, and draws its reply.

import { button, note } from "../../components/controls.js";
import { failureCard } from "../../components/failure.js";
import { announce, waiting } from "../../components/notices.js";
import { ApiError, channel, hasServer, ServerError } from "../../core/api.js";
import { isSame } from "../../core/changes.js";
import { fill } from "../../core/dom.js";
import { percent, t } from "../../core/i18n.js";
import { keepReply, seenReply } from "../../core/seen.js";
import { figuresSwitch, showsBits } from "../../wordle/advice.js";
import { wordsLeft } from "../../wordle/candidates.js";
import { adviceFigures, adviceNotes, letterList, MORE_WORDS, wordList } from "../advice.js";
import { isUntouched } from "./state.js";

/**
 * @import { HangmanAdvice } from "#api"
 * @import { Action, Position, Setup, State } from "./state.js"
 */

const LETTERS = 6;
const [FIRST_WORDS, MOST_WORDS] = [12, 5000];

/** @type {(setup: Setup, position: Position) => object} */
export const question = ({ lang, accents, lives, strategy }, { pattern, missed }) => ({
  ...{ lang, accents, lives, strategy, pattern, missed },
  count: LETTERS,
  candidates: FIRST_WORDS,
});

/** A dot is a full stop and no blank, which a backslash tells the engine. @param {string} pattern */
const exactly = (pattern) => pattern.replace(/[^\p{L}\p{M}\s_'-]/gu, "\\$&");

/** @param {HangmanAdvice} advice */
function inWords({ suggestions: [first], words, remaining }) {
  if (!first) return t("hangman.complete");
  const count = words.length ? "" : `${wordsLeft(remaining)}. `;
  return count + t("hangman.try", { letter: first.letter, chance: percent(first.overall_probability) });
}

/**
 * @param {HTMLElement} panel
 * @param {{ signal: AbortSignal, send: (action: Action) => void, onAdvice: (advice: HangmanAdvice) => void }} options
 */
export function adviser(panel, { signal, send, onAdvice }) {
  const server = channel(signal);
  /** @type {object | undefined} */
  let asked;
  /** The reply to that, once it has come. @type {HangmanAdvice | undefined} */
  let advice;

  const afresh = () => button(t("hangman.new_word"), () => send({ type: "restart" }), { icon: "reset" });

  /** @param {HangmanAdvice} reply */
  function draw(reply) {
    advice = reply;
    panel.ariaBusy = "false";
    if (reply.solved) return fill(panel, note(t("hangman.complete"), "good"), afresh());
    const wanted = reply.candidates.length + MORE_WORDS;
    async function listMore() {
      if (advice !== reply) return;
      const { candidates } = await server.post("/hangman/suggest", { ...asked, candidates: wanted });
      draw({ ...reply, candidates });
    }
    const options = { withBits: showsBits(reply.strategy) };
    fill(
      panel,
      adviceNotes(reply),
      adviceFigures(reply, options),
      letterList(reply, (/** @type {string} */ letter) => send({ type: "choose", letter }), options),
      wordList(reply, wanted <= MOST_WORDS && listMore),
      figuresSwitch(() => advice && draw(advice)),
    );
  }

  /** @param {HangmanAdvice} reply */
  function take(reply) {
    draw(reply);
    announce(inWords(reply));
    onAdvice(reply);
  }

  /** Ask, unless the question is the same as the last. @param {State} state */
  async function follow(state) {
    const body = question(state.setup, { pattern: exactly(state.pattern), missed: state.missed });
    if (isSame(body, asked)) return;
    [asked, advice] = [body, undefined];
    if (!panel.hasChildNodes()) fill(panel, waiting(t("wordle.thinking")));
    panel.ariaBusy = "true";
    const name = isUntouched(state) ? "hangman-opening" : "hangman-advice";
    const copy = !hasServer() && seenReply(name, body);
    const coming = server.post("/hangman/suggest", body);
    if (copy) take(copy);
    try {
      const reply = await coming;
      if (isSame(reply, copy)) return;
      if (!hasServer()) keepReply(name, body, reply);
      take(reply);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const message = "code" in error && error.code === "no_lives_left" ? t("hangman.no_lives") : error.message;
      const retry = () => {
        asked = undefined;
        follow(state);
      };
      fill(panel, error instanceof ServerError ? failureCard(error, retry) : [note(message, "warning"), afresh()]);
      panel.ariaBusy = "false";
      announce(message);
    }
  }

  return { follow, suggested: () => advice?.suggestions[0]?.letter };
}
