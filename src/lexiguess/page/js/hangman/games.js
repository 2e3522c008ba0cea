// Finding the Hangman game to play, and the dialogs that start one.

import { button, field, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { channel } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { recall } from "../core/storage.js";
import { createChallenge } from "../play/challenge.js";
import { openGame } from "../play/dialogs.js";
import { loadGame, resume, start, startChallenge, startDaily } from "../play/starting.js";
import { openSetup, setupFrom } from "./setup.js";

export const ROUTE = "hangman/play";

const request = ({ lang, accents, lives, length }) => ({ kind: "hangman", lang, accents, lives, length });

export const startRandom = (server, setup) => start(server, request(setup));
export const startTodays = (server, setup) => startDaily(server, request(setup));

/** The game that an address asks for, else the one last played if the server still has it, else a new one. */
export async function gameFor(server, params) {
  if (params.has("id")) return loadGame(server, params.get("id"));
  if (params.has("challenge")) return startChallenge(server, params.get("challenge"));
  const last = !params.size && (await resume(server, recall("hangman").current));
  return last || startRandom(server, setupFrom(params));
}

export function openNewGame(setup) {
  const daily = button(t("play.daily"), null, { icon: "daily", type: "submit" });
  const form = {
    title: t("wordle.new_game"),
    names: ["lang", "lives", "length", "accents"],
    action: t("play.start"),
    otherButtons: daily,
  };
  openSetup(form, setup, async (chosen, pressed, signal) =>
    openGame(await (pressed === daily ? startTodays : startRandom)(channel(signal), chosen)),
  );
}

export function openChallenge(setup) {
  const input = h("input", { ...WORD_FIELD, required: true, autofocus: true });
  const create = (_, signal) => createChallenge(ROUTE, { ...request(setup), word: input.value }, signal);
  const content = [h("p.small", {}, t("play.challenge.explain")), field(t("hangman.word_or_phrase"), input)];
  openForm(t("play.challenge.title"), content, t("play.challenge.create"), create);
}
