// The second step of making a set: the list as a table to correct, and the maker's choices.

import { button, checkbox, choice, field, note, select } from "../components/controls.js";
import { languageList } from "../components/language-list.js";
import { channel } from "../core/api.js";
import { fill, h, range } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { dotted, labelled } from "../core/phrases.js";
import { href, navigate, reopen } from "../core/router.js";
import { watch } from "../core/storage.js";
import { afterMaking, checkRequest, MOST_ENTRIES, makeRequest, shownRows, trimmed, usedRows } from "./draft.js";
import { readList } from "./list.js";
import { backLink, form, heading, nameOfLanguage, OTHER_LANGUAGE, submitButton, trying } from "./parts.js";
import { DRAFT, draft, edit, send } from "./store.js";

/** @import { EntryVerdict } from "#api" */
/** @import { Action, Draft } from "./draft.js" */

const SPLITS = ["comma", "hyphen", "space", "next_line", "line", "all"];
const GAMES = ["wordle", "hangman", "both"];
const TITLE_CHARACTERS = 60;
const CELL_CHARACTERS = 400;
const TYPING_PAUSE_MS = 300;

/**
 * By its heading, or else by its first cell.
 * @type {(draft: Draft, column: number) => [number, string]}
 */
function columnOption({ columns, rows }, column) {
  if (column === columns.length) return [column, t("sets.no_column")];
  const first = rows.find(({ cells, used }) => used && cells[column])?.cells[column];
  return [column, columns[column].name || `${column + 1}: ${first?.slice(0, 24) ?? ""}…`];
}

/** @param {Draft} draft */
function partOptions({ rows }) {
  const parts = Map.groupBy(rows, ({ part }) => part);
  return [...parts.keys()].map((part) => [part, t("sets.part_of", { number: part + 1, total: parts.size })]);
}

/** @type {(draft: Draft, onChoose: (lang: string) => void) => HTMLElement} */
function languageField({ languages, lang }, onChoose) {
  const offered = [...new Set([...languages, "la"])].map((code) => ({
    lang: code,
    from_wordfreq: false,
    custom: false,
  }));
  const element = languageList(t("sets.language"), offered, lang, onChoose);
  const list = /** @type {HTMLSelectElement} */ (element.querySelector("select"));
  list.append(
    h("option", { value: OTHER_LANGUAGE, selected: lang === OTHER_LANGUAGE }, nameOfLanguage(OTHER_LANGUAGE)),
  );
  list.required = true;
  return element;
}

/** @param {EntryVerdict[]} verdicts */
function tally(verdicts) {
  const count = (/** @type {string | undefined} */ kind) => verdicts.filter((each) => each.kind === kind).length;
  if (count(undefined)) return note(t("sets.faulty", { count: count(undefined) }), "warning");
  if (!verdicts.length || verdicts.length > MOST_ENTRIES)
    return note(t("sets.size", { most: MOST_ENTRIES }), "warning");
  const games = ["wordle", "hangman"].filter(count).map((kind) => labelled(t(`sets.game.${kind}`), count(kind)));
  return note(dotted(t("wordle.words_count", { count: verdicts.length }), ...games), "good");
}

/** @type {import("./view.js").View} */
export function showTable(root, { signal }) {
  if (!draft().rows.length) return navigate("sets/new", {}, { push: false });
  const [checker, maker] = [channel(signal), channel(signal)];
  const [layout, body, standing] = [h("div.stack"), h("tbody"), h("div", { role: "status" })];
  let pause = 0;

  /** @param {Action} action */
  function change(action) {
    edit(action);
    checker.cancel();
    clearTimeout(pause);
    pause = setTimeout(() => trying(standing, check), action.type === "cell" ? TYPING_PAUSE_MS : 0);
  }

  /** @param {Partial<Draft>} choices */
  const choose = (choices) => change({ type: "chosen", choices });

  /** @param {Action} action */
  function rearrange(action) {
    change(action);
    drawList();
  }

  /** Put each entry's game or fault beside it. */
  async function check() {
    const asked = draft();
    if (!asked.lang) return fill(standing, note(t("sets.choose_language")));
    /** @type {EntryVerdict[]} */
    const verdicts = (await checker.post("/sets/check", checkRequest(asked))).entries;
    const byRow = new Map(usedRows(asked).map(({ row }, at) => [`${row}`, verdicts[at]]));
    for (const line of body.querySelectorAll("tr")) {
      const { kind, problem, doubt } = byRow.get(line.dataset.row) ?? {};
      line.querySelector("[type=text]").ariaInvalid = `${Boolean(problem)}`;
      const remark = (problem || doubt) && h("span.remark", {}, problem || doubt);
      fill(line.lastChild, kind && h("span.badge", {}, t(`sets.game.${kind}`)), remark || null);
    }
    fill(standing, tally(verdicts));
  }

  /** @type {(shown: ReturnType<typeof shownRows>[number], at: number) => HTMLElement} */
  function line({ row, used, word, clue }, at) {
    const number = at + 1;
    /** @type {(of: "words" | "clues", value: string, more?: object) => HTMLElement} */
    const cell = (of, value, more) =>
      h("input", {
        ...{ type: "text", value, dir: "auto", maxlength: CELL_CHARACTERS, autocapitalize: "none", autocorrect: "off" },
        ...{ autocomplete: "off", "aria-label": t(`sets.cell.${of}`, { number }), ...more },
        oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
          change({ type: "cell", row, of, text: target.value }),
        // Enter ends a correction, and is not yet the wish to make the set.
        onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault(),
      });
    const tick = checkbox(
      h("span.visually-hidden", {}, t("sets.cell.used", { number })),
      used,
      (/** @type {boolean} */ now) => change({ type: "used", row, used: now }),
    );
    const cells = [tick, cell("words", word, { "aria-describedby": `verdict-${row}` }), cell("clues", clue)];
    return h(
      "tr",
      { "data-row": row },
      cells.map((each) => h("td", {}, each)),
      h("td", { id: `verdict-${row}` }),
    );
  }

  /** @param {string} split */
  async function splitAgain(split) {
    await trying(standing, async () => {
      await readList(signal, split);
      drawList();
      await check();
    });
  }

  function drawList() {
    const now = draft();
    const [columns, parts] = [range(0, now.columns.length).map((at) => columnOption(now, at)), partOptions(now)];
    /** @type {(of: "words" | "clues", options: [number, string][]) => HTMLElement} */
    const columnField = (of, options) =>
      select(t(`sets.column.${of}`), options, now[of], (/** @type {number} */ column) =>
        rearrange({ type: "column", of, column }),
      );
    const splits = [["", t("sets.split.auto")], ...SPLITS.map((split) => [split, t(`sets.split.${split}`)])];
    const choosePart = (/** @type {number} */ part) => rearrange({ type: "chosen", choices: { part } });
    fill(
      layout,
      h(
        "div.fields",
        {},
        columnField("words", columns),
        columnField("clues", columns),
        languageField(now, (lang) => choose({ lang })),
        select(t("sets.split"), splits, now.split, splitAgain),
      ),
      parts.length > 1 && [
        note(t("sets.long_list", { most: MOST_ENTRIES })),
        select(t("sets.part"), parts, now.part, choosePart),
      ],
    );
    fill(body, shownRows(now).map(line));
  }

  function addRow() {
    rearrange({ type: "added" });
    body.lastChild.querySelector("[type=text]").focus();
  }

  async function make() {
    clearTimeout(pause);
    await check();
    const faulty = body.querySelector("[aria-invalid=true]");
    if (faulty) return faulty.focus();
    const made = draft();
    const set = await maker.post("/sets", makeRequest(made));
    send({ type: "made", set, draft: trimmed(made) });
    edit({ type: "chosen", choices: afterMaking(made) });
    navigate("sets/link", { id: set.id }, { push: false });
  }

  function choices() {
    const { title, games, showsClues, hints, isExact } = draft();
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      edit({ type: "chosen", choices: { title: target.value } });
    const options = GAMES.map((name) => [name, t(`sets.game.${name}`)]);
    /** @type {(label: string, name: keyof Draft, isOn: boolean) => HTMLElement} */
    const option = (label, name, isOn) =>
      checkbox(label, isOn, (/** @type {boolean} */ now) => choose({ [name]: now }));
    return h(
      "section.card",
      {},
      field(
        t("sets.title"),
        h("input", { type: "text", value: title, maxlength: TITLE_CHARACTERS, dir: "auto", oninput }),
      ),
      choice(t("sets.games"), options, games, (/** @type {Draft["games"]} */ chosen) => choose({ games: chosen })),
      h("p.small.muted", {}, t("sets.games_note")),
      h(
        "div",
        {},
        option(t("sets.shows_clues"), "showsClues", showsClues),
        option(t("sets.allows_hints"), "hints", hints),
        option(t("sets.exact"), "isExact", isExact),
      ),
    );
  }

  const titles = ["used", "word", "clue", "game"].map((name) =>
    h("th", { scope: "col" }, h("span", {}, t(`sets.head.${name}`))),
  );
  fill(
    root,
    h(
      "div.page.stack.sets",
      {},
      heading(t("sets.check"), backLink(t("sets.back_to_list"), href("sets/new"))),
      form(
        make,
        layout,
        h("p.small.muted", {}, t("sets.check_note")),
        h("table.entries", {}, h("thead", {}, h("tr", {}, titles)), body),
        button(t("sets.add_row"), addRow, { icon: "plus", kind: "quiet" }),
        choices(),
        standing,
        submitButton(t("sets.make"), { icon: "link" }),
      ),
    ),
  );
  drawList();
  trying(standing, check);
  watch(DRAFT, reopen, signal);
}
