// A game under review, as it stands in the address.

import { unsureParam } from "../screenshots/unsure.js";
import { setupParams } from "../wordle/setup.js";

export function reviewParams({ setup, guesses = [], secret, colours = [], unsure, corrects }, { editing = false } = {}) {
  const form = editing && { unsure: unsureParam(unsure), edit: 1 };
  return { ...setupParams(setup), colours, guesses: guesses.join(","), secret, corrects, ...form };
}
