// The positions that the assistant has passed through. They are stored, so that Undo outlives a reload.

import { recall, remember } from "../core/storage.js";

/** @typedef {{ pattern: string, missed: string }} Position */

const LONGEST = 100;

/**
 * The positions that led to this one, oldest first. One that came by someone else's link has none.
 * @param {Position} position
 */
export function positionsBefore({ pattern, missed }) {
  /** @type {Position[]} */
  const trail = recall("hangman").trail ?? [];
  const at = trail.findLastIndex((other) => other.pattern === pattern && other.missed === missed);
  return trail.slice(0, Math.max(at, 0));
}

/** @param {Position[]} trail Oldest first. */
export const keepTrail = (trail) => remember("hangman", { trail: trail.slice(-LONGEST) });
