// The game's dialogs.

import { button, field, iconButton, WORD_FIELD } from "../components/controls.js";
import { openDialog, openForm } from "../components/dialog.js";
import { toast } from "../components/notices.js";
import { legend } from "../components/tiles.js";
import { channel } from "../core/api.js";
import { h } from "../core/dom.js";
import { languageName, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { setupFields } from "../wordle/setup.js";
import { createChallenge } from "./challenge.js";
import { forgetUnfinished, gameLeftFor } from "./record.js";
import { resume, startDaily, startRandom } from "./starting.js";

export const openGame = ({ id, kind }, options) =>
  navigate(kind === "hangman" ? "hangman/play" : "play", { id }, options);

export const gameTitle = ({ daily, challenge }) =>
  daily ? t("play.daily_number", { number: `${daily.number}` }) : challenge && t("play.challenge");

/** The way back to an unfinished game, if the player left one for this. */
export function backButton(server, game) {
  const left = gameLeftFor(game);
  async function goBack() {
    if (await resume(server, left.id)) return openGame(left);
    forgetUnfinished(left);
    element.hidden = true;
    toast(t("play.left_game_gone"));
  }
  const element = left && iconButton("left", t("play.back_to_game"), goBack);
  return element;
}

export function openNewGame(setup) {
  const fields = setupFields(setup, true);
  const daily = button(t("play.daily"), null, { icon: "daily", type: "submit" });
  const begin = async (pressed, signal) =>
    openGame(await (pressed === daily ? startDaily : startRandom)(channel(signal), fields.value()));
  openForm(t("wordle.new_game"), fields.element, t("play.start"), begin, daily);
}

export function openChallenge({ lang, accents, mode, turns, boards }) {
  const input = h("input", { ...WORD_FIELD, required: true, autofocus: true });
  const explanation = h("p.small", {}, t("play.challenge.explain"));
  function create(_, signal) {
    const words = input.value.split(/[\s,]+/).filter(Boolean);
    const settings = { lang, accents, mode, ...(boards === words.length && { turns }) };
    return createChallenge("play", { ...settings, word: words.join(",") }, signal);
  }
  const word = field(t("play.challenge.word", { language: languageName(lang) }), input);
  openForm(t("play.challenge.title"), [explanation, word], t("play.challenge.create"), create);
}

export function confirmResigning(resign) {
  const stay = button(t("play.keep_playing"), () => dialog.close());
  const submit = (_, signal) => resign(signal);
  const dialog = openForm(t("play.resign_question"), h("p", {}, t("play.resign_note")), t("play.resign"), submit, stay);
}

export function openRules({ mode, absurdle, boards }) {
  const special = [
    absurdle && t("play.rules.absurdle"),
    boards > 1 && t("play.rules.boards"),
    t(`wordle.mode_note.${mode}`),
  ];
  openDialog(
    t("play.rules"),
    h("p", {}, t("play.rules.basic")),
    legend(),
    h("p", {}, special.filter(Boolean).join(" ")),
  );
}
