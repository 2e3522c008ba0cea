// Keeps the assistant's panel in step with the position.

import { failureCard } from "../components/failure.js";
import { announce, waiting } from "../components/notices.js";
import { shownWord } from "../components/slurs.js";
import { ApiError, channel, ServerError } from "../core/api.js";
import { fill } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { listsOf, MORE_WORDS, withMore, withWords } from "../wordle/candidates.js";
import { coach } from "../wordle/coach.js";
import { rowButtons } from "../wordle/editing.js";
import { chosenProbes } from "../wordle/probes.js";
import { hasClues } from "./clues.js";
import { firstLetterCard, firstLetterClue, needsFirstLetter } from "./first-letter.js";
import { leftOutSections, onlyLeftOutCard } from "./left-out.js";
import { leftOut, savedOpener } from "./memory.js";
import { adviceSections, headline, noFitCard, solvedCard } from "./panel.js";
import { asPlayed, solvedWords, typedRows } from "./position.js";

const SUGGESTIONS = 5;
const FIRST_WORDS = 12;
const MOST_WORDS = 5000;
// A tile takes two taps to turn green, and the colour in between is not worth a search.
const TAP_PAUSE_MS = 120;

/**
 * `onReply(advice or error)` follows each reply that still matches the position. `isColouring()` says whether the
 * player is still at work on a row's colours.
 */
export function adviser(panel, position, actions, { signal, onReply, isColouring }) {
  const server = channel(signal);
  const tutor = coach(signal);
  let reply;
  let repliedRows;
  let timer;

  function question() {
    const { setup, rows } = position;
    const { used, refused } = leftOut(position);
    const opener = !typedRows(rows).length && savedOpener(setup);
    const answers = solvedWords(setup, rows);
    return {
      ...setup,
      ...position.clues,
      ...firstLetterClue(position),
      ...chosenProbes(),
      rows: asPlayed(setup, typedRows(rows)),
      used: used.filter((word) => !answers.includes(word)),
      // The server may offer a used word as a probe, but a player who set it aside doesn't want to see it again.
      refused: [...refused, ...used.filter((word) => word !== opener)].filter((word) => !answers.includes(word)),
    };
  }

  function content() {
    if (reply instanceof ServerError) return failureCard(reply, refresh);
    if (reply.left_out) return onlyLeftOutCard(reply, position, actions);
    if (reply instanceof ApiError) return noFitCard(reply, position, actions, isColouring());
    if (reply.solved) return solvedCard(position, actions);
    return adviceSections(reply, position, { ...actions, listMore }, tutor.element, isColouring());
  }

  function inWords() {
    if (reply instanceof ApiError) return reply.message;
    if (reply.solved) return t("wordle.solved_in", { count: position.rows.length });
    const best = !position.coached && reply.turns_left !== 0 && reply.suggestions[0];
    const doubt = reply.notes.find(({ code }) => code === "doubtful_row")?.message;
    return [`${headline(reply)}.`, doubt, best && t("assistant.try", { word: shownWord(best) })].filter(Boolean).join(" ");
  }

  function draw() {
    const edits = rowButtons(position.setup, typedRows(position.rows), actions.editRow);
    fill(panel, content(), edits, leftOutSections(position, actions));
  }

  async function listMore(offset, board) {
    if (panel.ariaBusy === "true") return;
    const page = { ...question(), strategy: "common", count: 1, offset, candidates: MORE_WORDS };
    reply = withMore(reply, await server.post("/wordle/suggest", page), board);
    draw();
  }

  /** How many words to list for each board. Lists keep their lengths while the rows stay, and so their places. */
  function listLengths() {
    const first = position.setup.boards > 1 ? FIRST_WORDS / 2 : FIRST_WORDS;
    const shown = position.rows === repliedRows && !(reply instanceof Error) ? listsOf(reply) : [];
    return Array.from({ length: position.setup.boards }, (_, board) =>
      Math.min(MOST_WORDS, Math.max(first, shown[board]?.candidates.length ?? 0)),
    );
  }

  /** The advice, or the server's error. An opener that these settings don't allow is passed over. */
  async function suggest(body, opener) {
    try {
      return { ...(await server.post("/wordle/suggest", { ...body, opener })), opener };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return opener && !(error instanceof ServerError) ? suggest(body) : error;
    }
  }

  async function ask() {
    const lengths = listLengths();
    const body = { ...question(), strategy: position.strategy, count: SUGGESTIONS, candidates: Math.max(...lengths) };
    const opener = savedOpener(position.setup);
    const hasBegun = body.rows.length > 0 || hasClues(position.clues);
    reply = await suggest(body, hasBegun || body.refused.includes(opener) ? undefined : opener);
    if (!(reply instanceof Error)) reply = withWords(reply, (words, board) => words.slice(0, lengths[board]));
    repliedRows = position.rows;
    panel.ariaBusy = false;
    onReply(reply);
    announce(inWords());
  }

  function refresh({ afterTap = false } = {}) {
    server.cancel();
    clearTimeout(timer);
    if (needsFirstLetter(position)) {
      panel.ariaBusy = null;
      return fill(panel, firstLetterCard(position, actions.setLength));
    }
    panel.ariaBusy = true;
    timer = setTimeout(ask, afterTap ? TAP_PAUSE_MS : 0);
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  fill(panel, waiting(t("wordle.thinking")));
  return {
    refresh,
    /** Draw the last reply again, unless a newer one is on its way. */
    redraw: () => panel.ariaBusy === "false" && draw(),
    consider: (letters) => position.coached && tutor.consider(question(), letters),
  };
}
