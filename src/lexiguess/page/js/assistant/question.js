// What the engine is told of the assistant's state.

import { today } from "../core/today.js";
import { isAmong } from "../wordle/past-answers.js";
import { pastQuestion } from "../wordle/past-evidence.js";
import { chosenProbes } from "../wordle/probes.js";
import { MOST_REFUSED, refusedWords } from "../wordle/refused.js";
import { asPlayed, typedRows } from "../wordle/rows.js";
import { answersOf, typedLetter } from "./position.js";

/** @import { State } from "./state.js" */

/** The address's and the browser's. @param {State} state */
export const allRefused = ({ refused, stored, setup }) => [...new Set([...refused, ...refusedWords(stored, setup)])];

/**
 * The words that are ruled out, and what a request adds for past answers.
 * @param {State} state
 * @param {string} [opener] It stays a guess, though it is ruled out as the answer.
 */
export function listsQuestion(state, opener) {
  const isAnswer = isAmong(state.setup, answersOf(state));
  const used = state.used.filter((word) => !isAnswer(word));
  // The engine may offer a used word as a probe, but a player who set it aside doesn't want to see it again.
  const unwanted = [...allRefused(state), ...used.filter((word) => word !== opener)];
  const refused = unwanted.filter((word) => !isAnswer(word)).slice(-MOST_REFUSED);
  return { used, refused, ...pastQuestion(state.stored, state.setup, today(), state.date) };
}

/**
 * @param {State} state
 * @param {string} [opener]
 */
export function question(state, opener) {
  const { setup, rows, clues } = state;
  const letter = typedLetter(state);
  return {
    ...setup,
    ...clues,
    ...(letter && { pattern: letter + (clues.pattern ?? "_".repeat(setup.length)).slice(1) }),
    ...chosenProbes(),
    rows: asPlayed(setup, typedRows(rows)),
    ...listsQuestion(state, opener),
  };
}
