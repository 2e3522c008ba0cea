// The sheet of second guesses, to read or print: #/sheet?lang=en&opener=SALET

import { helpFor } from "../assistant/help.js";
import { listsQuestion } from "../assistant/question.js";
import { assistant } from "../assistant/state.js";
import { button, linkButton, note } from "../components/controls.js";
import { saveFile } from "../components/files.js";
import { waiting } from "../components/notices.js";
import { maskedWord } from "../components/slurs.js";
import { legend, wordTiles } from "../components/tiles.js";
import { channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { languageName, number, percent, t } from "../core/i18n.js";
import { dotted } from "../core/phrases.js";
import { href, navigate } from "../core/router.js";
import { openStore } from "../core/store.js";
import { chosenProbes } from "../wordle/probes.js";
import { unusualMode } from "../wordle/setup.js";

/** @import { Sheet, SheetLine, SheetPage, ShortSheet } from "#api" */
/** @import { State } from "../assistant/state.js" */

/** @type {(opener: string, line: SheetLine) => HTMLElement} */
function lineItem(opener, { feedback, guess, offensive, remaining }) {
  const word = maskedWord("strong", { word: guess, offensive });
  return h("li", {}, wordTiles(opener, feedback[0]), word, h("small.muted", {}, number(remaining)));
}

/** @param {ShortSheet} short */
function shortSheet({ lines, rule, cost }) {
  const items = lines.map(({ letters, guess }, place) => {
    const isOtherwise = place > 0 && place === lines.length - 1;
    const when = isOtherwise ? t("assistant.sheet.otherwise") : letters.join(" + ");
    return h(
      "li",
      {},
      when && h("span", { translate: isOtherwise ? "yes" : "no" }, `${when} →`),
      guess ? h("strong", { translate: "no" }, guess) : h("em", {}, t("assistant.sheet.fitting")),
    );
  });
  return h(
    "section.stack.short",
    {},
    h("h2", {}, t("assistant.sheet.short")),
    h("p", {}, rule),
    h("ol", {}, items),
    h("p.small", {}, cost),
  );
}

/**
 * @param {Sheet & SheetPage} sheet
 * @param {State} state The assistant's, from which the sheet was opened.
 */
function sheetPage({ opener, lines, covered, cut_short: isCutShort, short, html }, state) {
  const { setup } = state;
  const save = () => saveFile(new Blob([html], { type: "text/html" }), `lexiguess-${opener}.html`);
  const turns = setup.turns > 0 && t("assistant.sheet.turns", { count: setup.turns });
  const items = lines.map((line) => lineItem(opener, line));
  return h(
    "div.page.stack.sheet",
    {},
    h("h1", {}, t("assistant.sheet.title", { word: opener })),
    h("p.small", {}, dotted(languageName(setup.lang), unusualMode(setup), turns)),
    isCutShort && note(t("assistant.sheet.cut_short")),
    h(
      "div.actions",
      {},
      linkButton(t("common.section.assistant"), href(assistant.path, assistant.params(state)), { icon: "left" }),
      button(t("common.save"), save),
      button(t("assistant.sheet.print"), () => print(), { kind: "primary" }),
    ),
    short && shortSheet(short),
    h("h2", {}, t("assistant.sheet.full")),
    h("p.small", {}, t("assistant.sheet.guide")),
    covered < 1 && note(t("assistant.sheet.partial", { share: percent(covered) })),
    h("ol.full", { "--length": setup.length }, items),
    legend(),
  );
}

/** @type {(root: HTMLElement, route: import("../core/router.js").Route) => Promise<void>} */
export async function mount(root, { params, signal }) {
  const opener = params.get("opener");
  if (!opener) return navigate("assistant", {}, { push: false });
  if (!params.has("length")) params.set("length", `${[...opener].length}`);
  const state = openStore(assistant, { params, signal }, () => {}).state();
  const { strategy } = helpFor(state.linked);
  const question = {
    ...state.setup,
    ...chosenProbes(),
    ...listsQuestion({ ...state, rows: [] }, opener),
    opener,
    strategy,
  };

  const working = t("assistant.sheet.working");
  const bar = /** @type {HTMLProgressElement} */ (h("progress", { max: 1, "aria-label": working }));
  const heading = h("h1.visually-hidden", {}, t("common.section.sheet"));
  fill(root, h("div.page.stack.measured", {}, heading, waiting(working), bar));
  const sheet = await channel(signal).post("/wordle/sheet", question, (/** @type {number} */ share) => {
    bar.value = share;
  });
  fill(root, sheetPage(sheet, state));
}
