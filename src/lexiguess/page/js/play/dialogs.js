// The game's dialogs.

import { button, field, WORD_FIELD } from "../components/controls.js";
import { openDialog, openForm } from "../components/dialog.js";
import { absolute, share } from "../components/sharing.js";
import { legend } from "../components/tiles.js";
import { h } from "../core/dom.js";
import { languageName, t } from "../core/i18n.js";
import { href, navigate } from "../core/router.js";
import { setupFields } from "../wordle/setup.js";
import { startDaily, startRandom } from "./starting.js";

export const openGame = ({ id }) => navigate("play", { id });

export function openNewGame(server, setup) {
  const fields = setupFields(setup);
  const begin = (start) => async () => openGame(await start(server, fields.value()));
  const daily = button(t("play.daily"), begin(startDaily), { icon: "daily" });
  openForm(t("wordle.new_game"), fields.element, t("play.start"), begin(startRandom), daily);
}

export function openChallenge(server, { lang, accents, mode, turns, boards }) {
  const input = h("input", { ...WORD_FIELD, required: true, autofocus: true });
  const explanation = h("p.small", {}, t("play.challenge.explain"));
  async function create() {
    const words = input.value.split(/[\s,]+/).filter(Boolean);
    const settings = { lang, accents, mode, ...(boards === words.length && { turns }) };
    const { challenge } = await server.post("/challenges", { ...settings, word: words.join(",") });
    const link = absolute(href("play", { challenge }));
    const box = h("input", { type: "text", readonly: true, value: link, onfocus: () => box.select() });
    const send = button(t("common.share"), () => (dialog.close(), share(link)), { icon: "share", kind: "primary" });
    const dialog = openDialog(t("play.challenge.ready"), field(t("play.challenge.link"), box), send);
  }
  const word = field(t("play.challenge.word", { language: languageName(lang) }), input);
  openForm(t("play.challenge.title"), [explanation, word], t("play.challenge.create"), create);
}

export function confirmResigning(resign) {
  const stay = button(t("play.keep_playing"), () => dialog.close());
  const dialog = openForm(t("play.resign_question"), h("p", {}, t("play.resign_note")), t("play.resign"), resign, stay);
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
