// Asks the engine about the assistant's state, and holds its last reply.

import { ApiError, channel, hasServer, ServerError } from "../core/api.js";
import { isSame } from "../core/changes.js";
import { keepReply, seenReply } from "../core/seen.js";
import { listsOf, MORE_WORDS, withMore, withWords } from "../wordle/candidates.js";
import { typedRows } from "../wordle/rows.js";
import { savedOpener } from "./help.js";
import { hasClues, needsFirstLetter } from "./position.js";
import { question } from "./question.js";

/**
 * @import { Reply } from "./shown.js"
 * @import { State } from "./state.js"
 * @typedef {Reply & { opener?: string }} Answer `opener` is the player's own, if the advice begins with it.
 */

const SUGGESTIONS = 5;
const FIRST_WORDS = 12;
const MOST_WORDS = 5000;
// A tile takes two taps to turn green, and the colour in between is not worth a search.
const TAP_PAUSE_MS = 120;

/**
 * `onReply` follows each reply to the latest question.
 * @param {AbortSignal} signal
 * @param {(how: { isNews: boolean }) => void} onReply It is no news if it only lengthens a list.
 */
export function adviser(signal, onReply) {
  const server = channel(signal);
  /** @type {Answer | ServerError | undefined} */
  let last;
  /** The latest question. @type {Record<string, any>} */
  let asked = {};
  let isBusy = false;
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  const lastAdvice = () => (last instanceof ServerError ? undefined : last?.advice);

  /**
   * An opener that these settings don't allow is passed over.
   * @type {(body: Record<string, any>) => Promise<Answer | ServerError>}
   */
  async function suggest(body) {
    try {
      return { advice: await server.post("/wordle/suggest", body), opener: body.opener };
    } catch (error) {
      if (error instanceof ServerError) return error;
      if (!(error instanceof ApiError)) throw error;
      const refusal = { code: "", ...error, message: error.message };
      return body.opener ? suggest({ ...body, opener: undefined }) : { refusal };
    }
  }

  /**
   * How many words to list for each board. Lists keep their lengths while the rows stay, and so their places.
   * @type {(boards: number, hasSameRows: boolean) => number[]}
   */
  function listLengths(boards, hasSameRows) {
    const advice = hasSameRows && lastAdvice();
    const lists = advice ? listsOf(advice) : [];
    const first = boards > 1 ? FIRST_WORDS / 2 : FIRST_WORDS;
    return Array.from({ length: boards }, (_, board) =>
      Math.min(MOST_WORDS, Math.max(first, lists[board]?.candidates.length ?? 0)),
    );
  }

  /** Past answers change daily. Until the engine has started, advice from before that is better than none. */
  const copyKey = () => ({ ...asked, past: undefined, date: undefined });

  /**
   * Ask, unless the question is the same as the last, and say whether it did.
   * @type {(state: State, strategy: string | undefined, options?: { afterTap?: boolean }) => boolean}
   */
  function follow(state, strategy, { afterTap = false } = {}) {
    const isOpening = !typedRows(state.rows).length && !hasClues(state.clues);
    const opener = isOpening ? savedOpener(state.setup) : undefined;
    const body = { ...question(state, opener), strategy, count: SUGGESTIONS };
    const wanted = { ...body, opener: opener && body.refused.includes(opener) ? undefined : opener };
    if (isSame(wanted, asked) && !(last instanceof ServerError)) return false;
    const [lengths, keyBefore] = [listLengths(state.setup.boards, isSame(wanted.rows, asked.rows)), copyKey()];
    asked = wanted;
    server.cancel();
    clearTimeout(timer);
    if (needsFirstLetter(state)) {
      [last, isBusy] = [undefined, false];
      return true;
    }
    const name = isOpening ? "opening" : "advice";
    const copy = !hasServer() && !isSame(copyKey(), keyBefore) && seenReply(name, copyKey());
    [last, isBusy] = [copy || last, !copy];

    async function ask() {
      const answer = await suggest({ ...wanted, candidates: Math.max(...lengths) });
      if (!(answer instanceof ServerError)) {
        answer.advice &&= withWords(answer.advice, (words, board) => words.slice(0, lengths[board]));
        if (!hasServer()) keepReply(name, copyKey(), answer);
      }
      if (copy && isSame(answer, copy)) return;
      [last, isBusy] = [answer, false];
      onReply({ isNews: true });
    }
    timer = setTimeout(ask, afterTap ? TAP_PAUSE_MS : 0);
    if (copy) onReply({ isNews: true });
    return true;
  }

  /** @type {(offset: number, board: number) => Promise<void>} */
  async function listMore(offset, board) {
    const [answer, advice] = [last, lastAdvice()];
    if (isBusy || !advice) return;
    const body = { ...asked, opener: undefined, strategy: "common", count: 1, offset, candidates: MORE_WORDS };
    last = {
      ...answer,
      refusal: undefined,
      advice: withMore(advice, await server.post("/wordle/suggest", body), board),
    };
    onReply({ isNews: false });
  }

  return {
    follow,
    listMore,
    /** While it is busy, this is the reply to an earlier question. */
    last: () => last,
    isBusy: () => isBusy,
  };
}
