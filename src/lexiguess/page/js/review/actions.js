// Asking for a review, and keeping one. An address only shows a review: it takes one of these to store anything.

import { linkButton } from "../components/controls.js";
import { isSame } from "../core/changes.js";
import { t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { recall, remember } from "../core/storage.js";
import { today } from "../core/today.js";
import { LIST_NAMES } from "../wordle/past-answers.js";
import { withReviewed } from "./keeping.js";
import { params } from "./state.js";

/** @import { Review } from "#api" */
/** @import { Origin, Played } from "./state.js" */

const NAMES = /** @type {(keyof import("./keeping.js").Stored)[]} */ (["history", ...LIST_NAMES]);

/** The review that another section has just asked for. @type {{ address: string, origin: Origin } | undefined} */
let arriving;

/**
 * The link to the review of a game that the player has finished elsewhere. A tap on it also keeps the game.
 * @param {Pick<Played, "setup" | "guesses" | "secret"> & { date?: string }} game
 */
export function reviewLink({ setup, guesses, secret, date }) {
  const day = date || today();
  function onclick() {
    // With the same day and answer, it is the same game once more, corrected.
    arriving = { address, origin: { draft: `${day}.${secret}`, corrects: "" } };
  }
  const address = href("review", params({ setup, guesses, secret, date: day }));
  return linkButton(t("wordle.review_game"), address, { icon: "review", kind: "primary", onclick });
}

/** Nothing, unless the view is opening because of `reviewLink`. */
export function takeArrival() {
  const origin = arriving?.address === location.hash ? arriving.origin : undefined;
  arriving = undefined;
  return origin;
}

/** @type {(game: Played, review: Review, origin: Origin) => void} */
export function keepReviewed({ setup, date }, review, origin) {
  const before = /** @type {import("./keeping.js").Stored} */ (
    Object.fromEntries(NAMES.map((name) => [name, recall(name)]))
  );
  const after = withReviewed(before, { setup, date, at: new Date().toISOString() }, review, origin);
  for (const name of NAMES) if (!isSame(before[name], after[name])) remember(name, after[name]);
}
