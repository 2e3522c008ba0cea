// Finding the Hangman game to play, and the dialogs that start one.

import { button, field, WORD_FIELD } from "../components/controls.js";
import { openDialog, openForm } from "../components/dialog.js";
import { absolute, share } from "../components/sharing.js";
import { ApiError } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href, navigate } from "../core/router.js";
import { recall } from "../core/storage.js";
import { noteBegun } from "../play/record.js";
import { loadGame, startDaily } from "../play/starting.js";
import { openSetup, setupFrom } from "./setup.js";

export const ROUTE = "hangman/play";

const request = ({ lang, accents, lives, length }) => ({ kind: "hangman", lang, accents, lives, length });

export const openGame = ({ id }) => navigate(ROUTE, { id });

export async function startRandom(server, setup) {
  const game = await server.post("/games", request(setup));
  noteBegun(game);
  return game;
}

/** The game that an address asks for, else the one last played if the server still has it, else a new one. */
export async function gameFor(server, params) {
  if (params.has("id")) return loadGame(server, params.get("id"));
  const { current } = recall("hangman");
  try {
    if (current && !params.size) return await loadGame(server, current);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
  return startRandom(server, setupFrom(params));
}

export function openNewGame(server, setup) {
  const daily = button(t("play.daily"), null, { icon: "daily", type: "submit" });
  const form = {
    title: t("wordle.new_game"),
    names: ["lang", "lives", "length", "accents"],
    action: t("play.start"),
    otherButtons: daily,
  };
  openSetup(form, setup, async (chosen, pressed) =>
    openGame(await (pressed === daily ? startDaily(server, request(chosen)) : startRandom(server, chosen))),
  );
}

export function openChallenge(server, setup) {
  const input = h("input", { ...WORD_FIELD, required: true, autofocus: true });
  async function create() {
    const { challenge } = await server.post("/challenges", { ...request(setup), word: input.value });
    const link = absolute(href("play", { challenge }));
    const box = h("input", { type: "text", readonly: true, value: link, onfocus: () => box.select() });
    const send = button(t("common.share"), () => (dialog.close(), share(link)), { icon: "share", kind: "primary" });
    const dialog = openDialog(t("play.challenge.ready"), field(t("play.challenge.link"), box), send);
  }
  const content = [h("p.small", {}, t("play.challenge.explain")), field(t("hangman.word_or_phrase"), input)];
  openForm(t("play.challenge.title"), content, t("play.challenge.create"), create);
}
