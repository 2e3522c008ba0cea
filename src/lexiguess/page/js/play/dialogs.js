// The game's dialogs.

import { button, field, WORD_FIELD } from "../components/controls.js";
import { openDialog, openForm } from "../components/dialog.js";
import { legend } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { languageName, t } from "../core/i18n.js";
import { spaced } from "../core/phrases.js";
import { setupFields } from "../wordle/setup.js";
import { createChallenge } from "./challenge.js";
import { requestOf } from "./game.js";
import { goTo } from "./navigation.js";
import { challengeRequest, dailyRequest, randomRequest } from "./requests.js";

/** @import { Game } from "./game.js" */
/** @typedef {(pressed: Element, signal: AbortSignal) => unknown} Submit */

/** @param {Game} game */
export function gameTitle({ id, daily, challenge }) {
  if (daily) return t("play.daily_number", { number: `${daily.number}` });
  return requestOf(id)?.daily ? t("play.daily") : challenge && t("play.challenge");
}

/** @param {object} setup */
export function openNewGame(setup) {
  const fields = setupFields(setup, true);
  const daily = button(t("play.daily"), null, { icon: "daily", type: "submit" });
  /** @type {Submit} */
  const begin = (pressed, signal) => goTo((pressed === daily ? dailyRequest : randomRequest)(fields.value()), signal);
  openForm(t("wordle.new_game"), fields.element, t("play.start"), begin, daily);
}

/** @param {{ lang: string }} setup */
export function openChallenge(setup) {
  const input = h("input", { ...WORD_FIELD, required: true, autofocus: true });
  const explanation = h("p.small", {}, t("play.challenge.explain"));
  /** @type {Submit} */
  const create = (_, signal) => createChallenge("play", challengeRequest(setup, input.value), signal);
  const word = field(t("play.challenge.word", { language: languageName(setup.lang) }), input);
  openForm(t("play.challenge.title"), [explanation, word], t("play.challenge.create"), create);
}

/** @param {Game} game */
export function openRules({ mode, absurdle, boards = 1 }) {
  const rules = spaced(
    absurdle && t("play.rules.absurdle"),
    boards > 1 && t("play.rules.boards"),
    t(`wordle.mode_note.${mode}`),
  );
  openDialog(t("play.rules"), h("p", {}, t("play.rules.basic")), legend(), h("p", {}, rules));
}
