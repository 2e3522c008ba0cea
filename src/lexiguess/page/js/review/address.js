// A game under review, as it stands in the address.

import { setupParams } from "../wordle/setup.js";

export function reviewParams({ setup, guesses = [], secret, colours = [], corrects }, { editing = false } = {}) {
  const edit = editing ? 1 : null;
  return { ...setupParams(setup), colours, guesses: guesses.join(","), secret, corrects, edit };
}
