// Collecting a set's results: a box to paste them in, the table of pupils by words, the hardest words, and CSV.

import { button, field, note } from "../components/controls.js";
import { openDialog } from "../components/dialog.js";
import { saveCsv } from "../components/files.js";
import { waiting } from "../components/notices.js";
import { tableParts, tableRow } from "../components/table.js";
import { channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { spaced } from "../core/phrases.js";
import { navigate } from "../core/router.js";
import { watch } from "../core/storage.js";
import { markedWords, markSign, withClue } from "./marks.js";
import { form, madeHeading, submitButton, titleOf, trying } from "./parts.js";
import { withId } from "./state.js";
import { SETS, send, state } from "./store.js";

/** @import { CollectedResults, Pupil, Remark } from "#api" */

/** A chat that is pasted again, or has earlier sets in it, brings many such remarks. More than a few are folded away. */
const FOLDED = ["repeated", "other_set"];
const FEW = 3;

/** @type {(remark: Remark, made: import("./state.js").Made[]) => HTMLElement} */
function remarkNote({ line, fate, message, set }, made) {
  const other = withId(made, set);
  const told = spaced(t("sets.line", { line }), message, other && t("sets.other_set", { title: titleOf(other) }));
  return note(told, ["repeated", "updated"].includes(fate) ? "info" : "warning");
}

/** @param {CollectedResults} reply */
function pasteOutcome({ added, remarks }) {
  const { made } = state();
  const groups = [...Map.groupBy(remarks, ({ fate }) => fate)].map(([fate, alike]) => {
    const notes = alike.map((remark) => remarkNote(remark, made));
    return FOLDED.includes(fate) && notes.length > FEW
      ? h("details", {}, h("summary", {}, t(`sets.many.${fate}`, { count: notes.length })), h("div.stack", {}, notes))
      : notes;
  });
  return [
    added > 0 && note(t("sets.added", { count: added }), "good"),
    !added && !remarks.length && note(t("sets.none_found"), "warning"),
    groups,
  ];
}

/** @param {CollectedResults} reply */
function hardestCard({ words, hardest }) {
  const lines = hardest.map((entry) => {
    const { missed, played } = words[entry];
    const tally = missed ? t("sets.missed_by", { missed, played }) : t("sets.found_by_all");
    return h("li", {}, withClue(words[entry]), h("small", {}, tally));
  });
  return lines.length > 0 && h("section.card", {}, h("h2", {}, t("sets.hardest")), h("ol.steps", {}, lines));
}

/** @type {(reply: CollectedResults, onPupil: (pupil: Pupil) => void) => HTMLElement} */
function gradebook({ pupils, words }, onPupil) {
  const headings = [t("sets.mark.won"), ...words.map(({ word }) => word)].map((title) => h("bdi", { title }, title));
  const rows = pupils.map((pupil) => {
    const name = h("button", { type: "button", dir: "auto", onclick: () => onPupil(pupil) }, pupil.name);
    return { cells: [name, h("strong", {}, number(pupil.won)), ...pupil.marks.map(markSign)] };
  });
  const foot = tableRow({ cells: [t("sets.mark.missed"), "", ...words.map(({ missed }) => number(missed))] });
  const attributes = { role: "region", tabindex: 0, "aria-label": t("sets.tab.results"), translate: "no" };
  return h("div.gradebook", attributes, h("table", {}, tableParts([t("sets.pupil"), ...headings], rows, foot)));
}

function legend() {
  /** @type {(status: string, label: string, more?: object) => HTMLElement} */
  const key = (status, label, more) =>
    h("li", {}, h("span", { "aria-hidden": true }, markSign({ status, misses: 0, hinted: false, ...more })), label);
  return h(
    "ul.mark-legend",
    {},
    ["won", "missed", "learned", "unplayed"].map((status) => key(status, t(`sets.mark.${status}`))),
    key("won", t("sets.legend.misses"), { misses: 2 }),
    key("won", t("sets.legend.hinted"), { hinted: true }),
  );
}

/** @type {import("./view.js").View} */
export function showResults(root, { params, signal }) {
  const made = withId(state().made, params.get("id"));
  if (!made) return navigate("sets", {}, { push: false });
  const [{ id, token }, title] = [made, titleOf(made)];
  const [drawing, adding] = [channel(signal), channel(signal)];
  const kept = () => withId(state().made, id)?.results ?? [];
  const box = /** @type {HTMLTextAreaElement} */ (h("textarea", { rows: 3, required: true, spellcheck: "false" }));
  const [outcome, tables] = [h("div.stack", { role: "status" }), h("div.stack")];

  /** @param {CollectedResults} reply */
  function draw(reply) {
    const { pupils, csv } = reply;
    const save = () => saveCsv(csv, `${title}.csv`);
    if (!pupils.length) return fill(tables, h("p.muted", {}, t("sets.no_results")));
    fill(
      tables,
      hardestCard(reply),
      h("h2", {}, t("sets.results", { count: pupils.length })),
      gradebook(reply, (pupil) => openPupil(pupil, reply)),
      legend(),
      button(t("sets.csv"), save, { icon: "share" }),
    );
  }

  /** @type {(pupil: Pupil, reply: CollectedResults) => void} */
  function openPupil({ name, code, marks }, { words, pupils }) {
    function remove() {
      const after = pupils.map((pupil) => pupil.code).filter((other) => other !== code);
      send({ type: "collected", id, before: kept(), after });
      dialog.close();
      fill(outcome);
      load();
    }
    const entries = words.map((word, entry) => ({ ...word, mark: marks[entry] }));
    const dialog = openDialog(name, markedWords(entries), button(t("sets.remove_result"), remove, { icon: "remove" }));
  }

  const load = () =>
    trying(tables, async () => {
      if (!kept().length) return fill(tables, h("p.muted", {}, t("sets.no_results")));
      fill(tables, waiting(t("common.loading")));
      draw(await drawing.post("/sets/results", { set: token, kept: kept() }));
    });

  async function add() {
    const [before, text] = [kept(), box.value];
    fill(outcome);
    /** @type {CollectedResults} */
    const reply = await adding.post("/sets/results", { set: token, kept: before, text });
    send({ type: "collected", id, before, after: reply.pupils.map(({ code }) => code) });
    if (box.value === text && (reply.added || reply.remarks.length)) box.value = "";
    fill(outcome, pasteOutcome(reply));
    drawing.cancel();
    draw(reply);
  }

  fill(
    root,
    h(
      "div.page.stack.sets.wide",
      {},
      madeHeading(made, "results"),
      form(add, field(t("sets.paste_results"), box), submitButton(t("sets.add_results"), { icon: "plus" })),
      outcome,
      tables,
      note(t("sets.cheating")),
    ),
  );
  watch(SETS, load, signal);
  load();
}
