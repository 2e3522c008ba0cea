// What the view makes room for after each action. It is no part of the state: a reload or Back starts it afresh.

import { awaitsWords, hasBegun, hasWholeWord } from "./position.js";

/** @import { Action, State } from "./state.js" */

/**
 * @typedef {object} Posture
 * @property {boolean} isFolded On a small screen, the keyboard is put away.
 * @property {boolean} isColouring The player is at work on a row's colours, so no alarm is raised and nothing moves.
 * @property {boolean} showsReply The next reply is scrolled into view.
 */

/** @param {State} state */
export const needsKeyboard = (state) =>
  !hasWholeWord(state) && (!hasBegun(state) || awaitsWords(state) || state.typed !== "");

/**
 * Tiles that are to be checked stay in view.
 * @type {(state: State) => Posture}
 */
export const firstPosture = (state) => ({
  isFolded: !needsKeyboard(state),
  isColouring: false,
  showsReply: hasBegun(state) && !state.unsure.length,
});

/** @type {(posture: Posture, before: State, after: State, action: Action) => Posture} */
export function postureAfter(posture, before, after, action) {
  const calm = { ...posture, isColouring: false };
  const isFolded = hasWholeWord(before) ? !awaitsWords(after) : posture.isFolded;
  switch (action.type) {
    case "type":
    case "newGame":
      return { ...calm, isFolded: false };
    case "take":
      return { ...calm, isFolded: true };
    case "enter":
      return { isFolded, isColouring: !awaitsWords(before), showsReply: awaitsWords(before) };
    case "tap":
      return {
        isFolded: after.typed === before.typed ? posture.isFolded : isFolded,
        isColouring: true,
        showsReply: false,
      };
    case "solve":
    case "answer":
      return after.setup.boards > 1
        ? { ...posture, isFolded, isColouring: true }
        : { isFolded: !awaitsWords(after), isColouring: false, showsReply: true };
    case "setClues":
      return { isFolded: hasBegun(after), isColouring: false, showsReply: true };
    default:
      return calm;
  }
}
