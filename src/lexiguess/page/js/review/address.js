// A game under review, as it stands in the address.

import { setupParams } from "../wordle/setup.js";

export function reviewParams({ setup, guesses = [], secret, colours = [] }, { editing = false } = {}) {
  return { ...setupParams(setup), guesses: guesses.join(","), secret, colours, edit: editing ? 1 : null };
}
