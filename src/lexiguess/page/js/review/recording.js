// Reviewed games in the history.

import { noteReviewed, pastGames, removeGame } from "../history/games.js";

/**
 * Record a review, in place of the game that it corrects. A game that was played here is never a mistyped one.
 * @param {Parameters<typeof noteReviewed>[0]} setup
 * @param {Parameters<typeof noteReviewed>[1]} review
 * @param {string | null} corrected The id of the game as it was before the player edited it.
 * @returns {string | undefined} The id of this one.
 */
export function recordReview(setup, review, corrected) {
  noteReviewed(setup, review);
  const reviewed = pastGames().filter(({ kind }) => kind === "reviewed");
  const guesses = review.turns.map(({ guess }) => guess).join();
  const recorded = reviewed.find(
    (game) => game.setup.lang === setup.lang && game.secret === review.secret && game.guesses.join() === guesses,
  );
  const mistyped = reviewed.find((game) => game.id === corrected && game !== recorded);
  if (mistyped) removeGame(mistyped);
  return recorded?.id;
}
