// The review: #/review?guesses=CRANE,SLATE&secret=SLATE shows one, and without a secret it asks for the game.

import { failureCard } from "../components/failure.js";
import { waiting } from "../components/notices.js";
import { ApiError, channel, ServerError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toLetters } from "../core/letters.js";
import { saveRoute } from "../core/router.js";
import { noteReviewed } from "../history/games.js";
import { readUnsure } from "../screenshots/unsure.js";
import { chosenProbes } from "../wordle/probes.js";
import { settle } from "../wordle/setup.js";
import { reviewParams } from "./address.js";
import { askForGame } from "./form.js";
import { report } from "./report.js";

/** `colours` holds the feedback of a pasted result or a screenshot, one for each row. `corrects` names a game in the history. */
function readGame(params) {
  const guesses = (params.get("guesses") ?? "").split(",").filter(Boolean);
  const setup = settle({ length: guesses[0] && toLetters(guesses[0]).length, ...Object.fromEntries(params) });
  const spelled = guesses.map((guess) => toLetters(guess, setup).join(""));
  const [secret, colours, corrects] = [params.get("secret") ?? "", params.getAll("colours"), params.get("corrects")];
  const unsure = readUnsure(params, setup, Math.min(guesses.length, colours.length));
  return { setup, guesses: spelled, secret, colours, unsure, corrects };
}

export async function mount(root, { params, signal }) {
  const game = readGame(params);
  if (!game.secret || !game.guesses.length || params.has("edit")) return askForGame(root, game, signal);
  fill(root, h("h1.visually-hidden", {}, t("common.section.review")), waiting(t("review.working")));
  try {
    const { setup, guesses, secret } = game;
    const review = await channel(signal).post("/wordle/review", { ...setup, ...chosenProbes(), guesses, secret });
    const id = noteReviewed(setup, review, game.corrects);
    saveRoute("review", reviewParams({ ...game, corrects: null }));
    fill(root, report({ ...game, corrects: id }, review));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!(error instanceof ServerError)) return askForGame(root, game, signal, error.message);
    const retry = () => mount(root, { params, signal });
    fill(root, h("div.page", {}, h("h1.visually-hidden", {}, t("common.section.review")), failureCard(error, retry)));
  }
}
