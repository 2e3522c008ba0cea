// The past answers, as the player sees and edits them.

import { button, field, note, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { problem } from "../components/failure.js";
import { toast } from "../components/notices.js";
import { ApiError, channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { dateText, languageName, t } from "../core/i18n.js";
import { spaced } from "../core/phrases.js";
import { today } from "../core/today.js";
import { dayOf, entriesIn, listNames, MOST_ENTRIES, pastEntries } from "../wordle/past-answers.js";
import { ownersList, pastRemark, pastSwitch } from "../wordle/past-evidence.js";
import { namedGame } from "../wordle/setup.js";
import { removalChip } from "./left-out.js";

/**
 * @import { Reply } from "#api"
 * @import { Context } from "./panel.js"
 * @typedef {Reply<"/past-answers/read">} Reading
 */

// Typing in the box asks for a preview only once it pauses.
const PAUSE_MS = 300;

/** @type {(shown: import("./shown.js").Shown, context: Context) => unknown} */
export function pastSection({ advice, past }, context) {
  if (!past.count && !ownersList(context.state.setup)) return null;
  const chips = past.words.map((word) =>
    removalChip(word, t("assistant.past.unmark", { word }), () => context.send({ type: "unmarkPast", word })),
  );
  const attributes = { type: "button", "data-focus": "past", onclick: () => openPast(context) };
  const edit = h("button.chip", attributes, t("assistant.past.edit", { count: past.count }));
  return h(
    "section.stack.past-answers",
    {},
    h("h3", {}, t("assistant.past")),
    pastRemark(advice ?? {}),
    h("div.chips", {}, chips, edit),
    pastSwitch(context.refresh),
  );
}

/** @param {string} day Or a month. */
const inWords = (day) => dateText(day, { year: "numeric", month: "short", day: dayOf(day) ? "numeric" : undefined });

/**
 * What a text would add. The engine leaves the words of today and later out of `words`.
 * @param {Reading} reading
 */
function preview({ words, count, later, first, last, skipped, skipped_count: skippedCount, notes }) {
  const said = spaced(
    t("assistant.past.found", { count }),
    first && last && t("assistant.past.span", { first: inWords(first), last: inWords(last) }),
    later && t("assistant.past.later", { count: later }),
  );
  /** @type {(label: string, lines: string[], separator: string) => unknown} */
  const sample = (label, lines, separator) =>
    lines.length > 0 &&
    h("p.sample", { role: "group", tabindex: 0, "aria-label": label, translate: "no" }, lines.join(separator));
  const passedOver = t("assistant.skipped", { count: skippedCount });
  return [
    note(said, count ? "good" : "warning"),
    sample(t("assistant.past"), words, " "),
    notes.map((text) => note(text)),
    skippedCount > 0 && [h("p.small.muted", {}, passedOver), sample(passedOver, skipped, " · ")],
  ];
}

/**
 * The lists that this game uses, and a box to add to its own. Nothing is saved that has not been shown.
 * @param {Context} context
 */
export function openPast({ state: { setup, stored }, send, refresh }) {
  const attributes = { ...WORD_FIELD, type: null, rows: 4, required: true };
  const box = /** @type {HTMLTextAreaElement} */ (h("textarea", attributes));
  const outcome = h("div.stack.preview", { role: "status" });
  /** @type {{ text: string, reading: Reading } | undefined} */
  let previewed;
  let timer = 0;

  async function read() {
    const text = box.value;
    clearTimeout(timer);
    previewed = undefined;
    reader.cancel();
    try {
      const body = { text, lang: setup.lang, game: setup.game, date: today() };
      previewed = text.trim() ? { text, reading: await reader.post("/past-answers/read", body) } : undefined;
      fill(outcome, previewed && preview(previewed.reading));
    } catch (error) {
      fill(outcome, problem(error));
    }
    outcome.ariaBusy = null;
  }

  box.addEventListener("input", () => {
    clearTimeout(timer);
    reader.cancel();
    outcome.ariaBusy = "true";
    timer = setTimeout(read, PAUSE_MS);
  });

  /** A press that comes before the preview, or after one with nothing to save, only shows the preview. */
  async function save() {
    const entries = previewed?.text === box.value ? previewed.reading.entries : [];
    if (!entries.length) return read().then(() => new Promise(() => {}));
    const given = new Set([...pastEntries(stored, setup), ...entries]).size;
    if (given > MOST_ENTRIES)
      throw new ApiError(422, { message: t("assistant.too_many", { given, most: MOST_ENTRIES }) });
    send({ type: "addPast", entries });
    toast(t("assistant.past.saved", { count: entries.length }));
  }

  /** @param {string} list */
  function listLine(list) {
    const { length: count } = entriesIn(stored, list);
    const name = list === setup.game ? namedGame(list).title : languageName(list);
    function clear() {
      dialog.close();
      send({ type: "clearPast", list });
      toast(t("assistant.past.cleared"));
    }
    const label = { "aria-label": t("assistant.past.clear", { name }) };
    const text = h("p", {}, t("assistant.past.list", { name, count }));
    return count > 0 && h("div.summary", {}, text, button(t("assistant.clear"), clear, label));
  }

  const owners = ownersList(setup);
  const content = [
    h("p.small", {}, t("assistant.past.explain", { name: namedGame(setup.game)?.title ?? languageName(setup.lang) })),
    pastSwitch(refresh),
    owners && h("p", {}, t("assistant.past.list", { name: t("assistant.own_list"), count: owners.count })),
    listNames(setup).map(listLine),
    field(t("assistant.past.paste"), box),
    outcome,
  ];
  const dialog = openForm(t("assistant.past"), content, t("common.save"), save);
  const reader = channel(dialog.signal);
}
