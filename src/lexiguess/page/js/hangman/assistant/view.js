// The assistant for someone else's game: choose a letter, tap the places where it showed, and get the next.

import { field, iconButton, WORD_FIELD } from "../../components/controls.js";
import { openForm, openMenu } from "../../components/dialog.js";
import { toast } from "../../components/notices.js";
import { channel } from "../../core/api.js";
import { allLexicons } from "../../core/catalogue.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { keyOf } from "../../core/letters.js";
import { reopen, saveRoute } from "../../core/router.js";
import { recall } from "../../core/storage.js";
import { openStore } from "../../core/store.js";
import { today } from "../../core/today.js";
import { keyColours, letterEntry } from "../board.js";
import { openSetup, setupSummary } from "../setup.js";
import { adviser, question } from "./adviser.js";
import { boardContent, letterPlaces, turnContent } from "./stage.js";
import { assistant, hitsOf, positionsBefore } from "./state.js";

/** @import { Action, Setup, State } from "./state.js" */

// Nobody has played a newly suggested letter in their own game this soon. The press is the last one's echo.
const ECHO_MS = 700;

/** @type {(state: State, send: (action: Action) => void) => void} */
function openTyping(state, send) {
  const [pattern, missed] = [{ value: state.pattern, required: true, autofocus: true }, { value: state.missed }].map(
    (attributes) => /** @type {HTMLInputElement} */ (h("input", { ...WORD_FIELD, ...attributes })),
  );
  const fields = [
    field(t("hangman.pattern"), pattern),
    h("p.small.muted", {}, t("hangman.pattern_note")),
    field(t("hangman.misses"), missed),
  ];
  /** @type {(pressed: HTMLElement, signal: AbortSignal) => Promise<void>} */
  async function save(_pressed, signal) {
    const body = { ...question(state.setup, { pattern: pattern.value, missed: missed.value }), candidates: 0 };
    const read = await channel(signal).post("/hangman/suggest", body);
    send({ type: "set", position: { pattern: read.pattern, missed: read.missed } });
  }
  openForm(t("hangman.type_pattern"), fields, t("common.done"), save);
}

/** An address that names nothing leads back to a word left unfinished today. @param {URLSearchParams} params */
function resumed(params) {
  const { query, day } = recall("position").hangman ?? {};
  return !params.size && day === today() ? new URLSearchParams(query) : params;
}

/**
 * @param {() => ReturnType<typeof import("../../components/controls.js").frame> & { controls: HTMLElement }} open
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export function assist(open, params, signal) {
  const store = openStore(assistant, { params: resumed(params), signal }, (_after, _before, action) => {
    if (action?.type === "setSetup") return reopen();
    refresh();
    if (action?.type === "choose") view.scroller.scrollTo(0, 0);
  });
  /** @param {Action} action */
  const send = (action) => store.send({ ...action, today: today() });
  const { setup } = store.state();
  const view = open();
  const [board, turn] = [h("div.stack"), h("div.turn-bar")];
  const advice = adviser(view.panel, { signal, send, onAdvice });
  const { suggested } = advice;
  const erase = () => send({ type: "erase", suggested: suggested() });
  const entry = letterEntry(setup, { signal, onLetter, onEnter: confirm, onBackspace: erase, onKey });
  let pressedAt = -Infinity;

  function draw() {
    const context = { state: store.state(), suggested: suggested(), send };
    fill(board, boardContent(context));
    fill(turn, turnContent(context, confirm));
    entry.keys.colour(keyColours(hitsOf(context.state), [...context.state.missed]));
  }

  function refresh() {
    advice.follow(store.state());
    draw();
  }

  /** @param {import("#api").HangmanAdvice} reply */
  function onAdvice({ pattern, missed }) {
    send({ type: "respell", position: { pattern, missed } });
  }

  /** @param {Event} [event] */
  function confirm(event) {
    const now = event?.timeStamp ?? performance.now();
    const isEcho = Math.abs(now - pressedAt) < ECHO_MS;
    pressedAt = now;
    send({ type: "confirm", suggested: isEcho ? undefined : suggested() });
  }

  /** @param {string} key */
  function onLetter(key) {
    const letter = keyOf(key, setup);
    if (letter) send({ type: "choose", letter });
    else toast(t("hangman.no_such_key", { key }));
  }

  /** @param {string} key */
  function onKey(key) {
    if (key === "Backspace") erase();
    else if (!/^\d$/.test(key)) return false;
    else send({ type: "toggle", place: letterPlaces(store.state())[(Number(key) || 10) - 1], suggested: suggested() });
    return true;
  }

  const changeSetup = () =>
    openSetup(
      { names: ["lang", "lives", "accents", "strategy"], lexicons: allLexicons() },
      setup,
      (/** @type {Setup} */ chosen) => send({ type: "setSetup", setup: chosen }),
    );
  const menu = () => [
    positionsBefore(store.state()).length > 0 && {
      icon: "left",
      label: t("hangman.undo"),
      action: () => send({ type: "undo" }),
    },
    { icon: "reset", label: t("hangman.new_word"), action: () => send({ type: "restart" }) },
    { icon: "keyboard", label: t("wordle.device_keyboard"), action: entry.field.focus },
  ];
  fill(
    view.controls,
    setupSummary(setup, changeSetup),
    iconButton("edit", t("hangman.type_pattern"), () => openTyping(store.state(), send)),
    iconButton("more", t("common.more"), () => openMenu(t("hangman.view.assistant"), menu())),
    entry.field.element,
  );
  fill(view.stage, board, turn, h("p.prompt.for-keys", {}, t("hangman.keys_note")));
  fill(view.dock, entry.keys.element);
  entry.field.ready();
  saveRoute(assistant.path, assistant.params(store.state()));
  refresh();
}
