// The review: #/review?guesses=CRANE,SLATE&secret=SLATE shows one, and without a secret it asks for the game.

import { waiting } from "../components/notices.js";
import { toLetters } from "../components/typing.js";
import { ApiError, channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { settle } from "../wordle/setup.js";
import { askForGame } from "./form.js";
import { report } from "./report.js";

/** `colours` holds the feedback of a pasted result, one for each row. */
function readGame(params) {
  const guesses = (params.get("guesses") ?? "").split(",").filter(Boolean);
  const setup = settle({ length: guesses[0] && toLetters(guesses[0]).length, ...Object.fromEntries(params) });
  const spelled = guesses.map((guess) => toLetters(guess, setup.lang).join(""));
  return { setup, guesses: spelled, secret: params.get("secret") ?? "", colours: params.getAll("colours") };
}

export async function mount(root, { params, signal }) {
  const game = readGame(params);
  if (!game.secret || !game.guesses.length || params.has("edit")) return askForGame(root, game, signal);
  fill(root, h("h1.visually-hidden", {}, t("common.section.review")), waiting(t("review.working")));
  try {
    const { setup, guesses, secret } = game;
    fill(root, report(game, await channel(signal).post("/wordle/review", { ...setup, guesses, secret })));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    askForGame(root, game, signal, error.message);
  }
}
