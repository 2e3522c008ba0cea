// The assistant: the player copies in the rows of a game played elsewhere, and gets the words to try next.

import { frame, iconButton } from "../components/controls.js";
import { clearAnnouncements, toast } from "../components/notices.js";
import { fill } from "../core/dom.js";
import { noteFocus } from "../core/focus.js";
import { t } from "../core/i18n.js";
import { navigate, reopen, saveRoute } from "../core/router.js";
import { recall } from "../core/storage.js";
import { openStore } from "../core/store.js";
import { today } from "../core/today.js";
import { acceptScreenshots } from "../screenshots/reading.js";
import { acceptPastes } from "../wordle/paste.js";
import { settle, setupParams, setupSummary } from "../wordle/setup.js";
import { advicePanel } from "./advice-panel.js";
import { openMore, openSetup } from "./dialogs.js";
import { helpFor, inForce, prefer, rememberSetup } from "./help.js";
import { firstPosture, needsKeyboard, postureAfter } from "./posture.js";
import { stage } from "./stage.js";
import { assistant } from "./state.js";
import { welcome } from "./welcome.js";

/**
 * @import { Route } from "../core/router.js"
 * @import { Row, Setup } from "../wordle/rows.js"
 * @import { Context } from "./panel.js"
 * @import { Action, State } from "./state.js"
 */

/**
 * An action that brings other settings opens the view anew, since its boards and keys are made for one game.
 * @type {(route: Route, onChange: (state: State, before: State, action?: Action) => void) =>
 *   { state: () => State, send: (action: Action) => void }}
 */
function openAssistant(route, onChange) {
  const store = openStore(assistant, { ...route, params: inForce(route) }, (state, before, action) => {
    if (action?.type !== "open" && action?.type !== "setSetup") return onChange(state, before, action);
    rememberSetup(state.setup);
    reopen();
  });
  return { state: store.state, send: (action) => store.send({ ...action, today: today() }) };
}

/** @type {(send: (action: Action) => void) => Parameters<typeof acceptScreenshots>[1]} */
const opening = (send) => (setup, rows, unsure) => send({ type: "open", setup, rows, unsure });

/** @type {(root: HTMLElement, route: Route) => void} */
export function mount(root, route) {
  if (route.params.size) return assist(root, route);
  const { setup } = recall("assistant");
  const { query, day } = recall("position").assistant ?? {};
  const isUnfinished = day === today() && query;
  if ((isUnfinished || setup) && !history.state?.welcomed) {
    const params = new URLSearchParams(query);
    const unfinished = isUnfinished && assistant.params(assistant.read(params, {}));
    return navigate(assistant.path, unfinished || setupParams(settle(setup)), { push: false });
  }
  // Back returns to the welcome, though a later visit skips it.
  history.replaceState({ ...history.state, welcomed: true }, "");
  const { send } = openAssistant(route, () => {});
  /** @param {Setup} chosen */
  function choose(chosen) {
    rememberSetup(chosen);
    navigate(assistant.path, setupParams(chosen));
  }
  welcome(root, choose, acceptScreenshots(settle(), opening(send), { signal: route.signal, isLanguageChosen: false }));
}

/** @type {(root: HTMLElement, route: Route) => void} */
function assist(root, route) {
  const { signal } = route;
  const { state, send } = openAssistant(route, changed);
  const { setup } = state();
  let posture = firstPosture(state());
  let help = helpFor(state().linked);
  /** Each typed word as the engine spells it, with its accents. @type {Map<string, string>} */
  const spellings = new Map();

  /** @returns {Context} */
  function context() {
    const rows = state().rows.map((row) => ({ ...row, guess: spellings.get(row.guess) ?? row.guess }));
    return { state: { ...state(), rows }, help, send, prefer: choose, refresh };
  }

  const view = frame(root, t("common.section.assistant"));
  const screenshots = acceptScreenshots(setup, opening(send), { signal });
  const table = stage(view, context, { signal, onFold: fold, onRowDone: finishRow, onScreenshot: screenshots.choose });
  const advice = advicePanel(view.panel, context, state, { signal, isColouring: () => posture.isColouring, onReply });

  function draw({ withPanel = true } = {}) {
    const restoreFocus = noteFocus(view.element);
    if (withPanel) advice.draw();
    table.draw(posture, advice.marks());
    advice.consider();
    restoreFocus();
  }

  function refresh() {
    advice.ask();
    draw();
  }

  /** @type {(after: State, before: State, action?: Action) => void} */
  function changed(after, before, action) {
    if (!action) return refresh();
    const wasColouring = posture.isColouring;
    posture = postureAfter(posture, before, after, action);
    const hasAsked = advice.ask({ afterTap: posture.isColouring });
    draw({ withPanel: action.type !== "type" || hasAsked || wasColouring });
    table.follow(action, before);
  }

  /** @type {Context["prefer"]} */
  function choose(name, value) {
    prefer(name, value);
    help = { ...help, [name]: value };
    if (name === "coached" && value) {
      clearAnnouncements();
      // The coach waits for a word to be typed.
      posture = { ...posture, isFolded: false };
    }
    send({ type: "prefer", name });
  }

  function onReply() {
    for (const [index, { guess }] of advice.rows().entries()) spellings.set(state().rows[index].guess, guess);
    draw();
    if (posture.showsReply) showAdvice();
  }

  /** On a phone, scroll just far enough to show the first advice under the rows that are being worked on. */
  function showAdvice() {
    posture = { ...posture, showsReply: false };
    const selectors = [".repair", ...(posture.isFolded ? [".candidate"] : []), ".suggestion, .coach", "*"];
    table.board.showAbove(selectors.map((selector) => view.panel.querySelector(selector)).find(Boolean));
  }

  /** @param {boolean} isFolded */
  function fold(isFolded) {
    posture = { ...posture, isFolded };
    draw({ withPanel: false });
    if (!isFolded) table.board.showCurrent();
  }

  function finishRow() {
    posture = { ...posture, isColouring: false };
    advice.draw();
    fold(!needsKeyboard(state()));
    showAdvice();
  }

  /** @type {(setup: Setup, rows: Row[], date?: string) => void} */
  const openPasted = (pasted, rows, date) => send({ type: "open", setup: pasted, rows, date });
  const pasteText = acceptPastes(setup, signal, openPasted);
  const inputs = { pasteImage: screenshots.paste, pasteText, deviceKeyboard: table.entry.deviceKeyboard };
  fill(
    view.toolbar,
    setupSummary(setup, () => openSetup(context())),
    iconButton("image", t("screenshot.choose"), screenshots.choose),
    iconButton("reset", t("wordle.reset"), () => send({ type: "newGame" })),
    iconButton("more", t("common.more"), () => openMore(context(), inputs)),
    table.entry.element,
    screenshots.element,
  );
  view.element.classList.add("assistant");
  view.panel.addEventListener("advised", () => posture.isColouring || showAdvice());
  saveRoute(assistant.path, assistant.params(state()));
  refresh();
  table.entry.ready();
  table.board.showCurrent();
  if (state().rows.length < route.params.getAll("row").length) toast(t("assistant.damaged_link"));
}
