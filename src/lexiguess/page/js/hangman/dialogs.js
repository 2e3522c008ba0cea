// Starting a game of Hangman, and making a challenge of one.

import { button, field, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { today } from "../core/today.js";
import { createChallenge } from "../play/challenge.js";
import { goTo, routeOf } from "../play/navigation.js";
import { openSetup } from "./setup.js";

/** @import { Request } from "../play/game.js" */
/** @typedef {Pick<Request, "lang" | "accents" | "lives" | "length">} Setup */

/** @type {(setup: Setup) => Request} */
export const randomRequest = ({ lang, accents, lives, length }) => ({ kind: "hangman", lang, accents, lives, length });

/** @type {(setup: Setup) => Request} */
export const dailyRequest = (setup) => ({ ...randomRequest(setup), daily: today() });

/** @param {Setup} setup */
export function openNewGame(setup) {
  const daily = button(t("play.daily"), null, { icon: "daily", type: "submit" });
  const names = ["lang", "lives", "length", "accents"];
  /** @type {(chosen: Setup, pressed: Element, signal: AbortSignal) => Promise<void>} */
  const begin = (chosen, pressed, signal) => goTo((pressed === daily ? dailyRequest : randomRequest)(chosen), signal);
  openSetup({ title: t("wordle.new_game"), names, action: t("play.start"), otherButtons: daily }, setup, begin);
}

/** @param {Setup} setup */
export function openChallenge(setup) {
  const input = h("input", { ...WORD_FIELD, required: true, autofocus: true });
  /** @type {import("../play/dialogs.js").Submit} */
  const create = (_, signal) =>
    createChallenge(routeOf("hangman"), { ...randomRequest(setup), word: input.value }, signal);
  const content = [h("p.small", {}, t("play.challenge.explain")), field(t("hangman.word_or_phrase"), input)];
  openForm(t("play.challenge.title"), content, t("play.challenge.create"), create);
}
