import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "./offer.js";
import { fc } from "./seeded.js";
import { assertUndoes, openTab } from "./tab.js";

const PAGE = "../../src/lexiguess/page/js";
const { question } = await import(`${PAGE}/assistant/question.js`);
const { shown } = await import(`${PAGE}/assistant/shown.js`);
const { assistant } = await import(`${PAGE}/assistant/state.js`);
const { pastEntries } = await import(`${PAGE}/wordle/past-answers.js`);
const { settle } = await import(`${PAGE}/wordle/setup.js`);

const today = "2026-04-20";
const ENGLISH = "#/assistant?lang=en";
const WORDS = ["TRACEBACK", "PLANTED", "MAISONS", "CRANELY"];
const BACKUP = JSON.parse(readFileSync(new URL("../samples/backup-1.json", import.meta.url)));

function open(address, stored) {
  const tab = openTab(assistant, address, stored);
  const send = (type, details) => tab.send({ type, today, ...details });
  return { ...tab, send, past: () => pastEntries(tab.state().stored, tab.state().setup) };
}

/** Any action that the view can send in a state. */
const actions = fc
  .record({ kind: fc.nat(), text: fc.constantFrom(...WORDS), one: fc.nat(), two: fc.nat(), three: fc.nat() })
  .map(({ kind, text, one, two, three }) => ({ setup, rows }) => {
    const word = text.slice(0, setup.length);
    const [row, board, place] = [one % (rows.length + 1), two % setup.boards, three % setup.length];
    const other = settle([{ lang: "en" }, { game: "dordle" }, { game: "sutom" }, { ...setup, mode: "hard" }][one % 4]);
    const feedback = Array(other.boards).fill("GY-"[two % 3].repeat(other.length));
    const read = { guess: three % 3 ? text.slice(0, other.length) : "", feedback: `${feedback}` };
    const choices = [
      ...["take", "take", "answer", "refuse", "markPast", "unmarkPast"].map((type) => ({ type, word })),
      ...["enter", "enter", "checked", "newGame"].map((type) => ({ type })),
      { type: "type", word: word.slice(0, one % (setup.length + 1)) },
      { type: "type", word },
      { type: "tap", row, board, place },
      { type: "recolour", row, board, colours: "Y".repeat(setup.length) },
      { type: "solve", board },
      { type: "editRow", row, word },
      { type: "removeRow", row },
      { type: "setClues", clues: setup.boards === 1 && one % 2 ? { has: "E" } : {} },
      { type: "setSetup", setup: other },
      { type: "open", setup: other, rows: [read], unsure: [{ row: 0, column: 1, board: 0 }], date: "2026-01-02" },
      { type: "bringBack", words: [word] },
      { type: "setRefused", words: one % 2 ? [word] : [] },
      { type: "addPast", entries: [`2026-04-1${one % 10} ${word}`, text] },
      { type: "clearPast", list: setup.lang },
    ];
    return { ...choices[kind % choices.length], today };
  });

const starts = fc.tuple(
  fc.constantFrom(ENGLISH, "#/assistant?game=dordle", `${ENGLISH}&row=CRANE=..y.g&used=PLANT&refused=TRACE&coach=1`),
  fc.constantFrom({}, { leftOut: { en: { used: ["PLANT"], refused: ["TRACE"] } } }),
);

test("Back undoes exactly the last action, Forward redoes it, and a reload changes nothing", () => {
  assertUndoes(assistant, starts, actions);
});

test("no word shows while Coach is on, whatever the reply and the lists hold", () => {
  const [word, words] = ["QUEUE", ["QUEUE"]];
  const list = { remaining: 1, candidates: [{ word }] };
  const repairs = [{ row: 1, feedback: "-----", words, past_words: words }];
  const named = { unlisted: words, left_out: words, repairs, a_later_field: word };
  const notes = [{ code: "used_fits", message: word }];
  const advice = { ...list, ...named, boards: [list], suggestions: [{ word }], best_candidate: { word }, notes };
  const replies = [{ advice }, { refusal: { ...named, message: word } }];
  const anyWord = new RegExp([word, ...WORDS.map((text) => text.slice(0, 5))].join("|"));
  fc.assert(
    fc.property(starts, fc.array(actions), fc.constantFrom(...replies), (start, run, reply) => {
      const tab = openTab(assistant, ...start);
      for (const action of run) tab.send(action(tab.state()));
      assert.match(JSON.stringify(shown(tab.state(), reply, { coached: false, today })), anyWord);
      assert.doesNotMatch(JSON.stringify(shown(tab.state(), reply, { coached: true, today })), anyWord);
    }),
  );
});

test("typing a word is one step, and another action in its middle is its own", () => {
  const tab = open(ENGLISH);
  for (const word of ["P", "PL"]) tab.send("type", { word });
  tab.send("refuse", { word: "TRACE" });
  for (const word of ["PLA", "PLAN"]) tab.send("type", { word });
  const seen = [1, 2, 3].map(() => {
    tab.back();
    return [tab.state().typed, ...question(tab.state()).refused];
  });
  assert.deepEqual(seen, [["PL", "TRACE"], ["PL"], [""]]);
});

test("an answer joins the past answers with its day, and leaves if its row was a mistake", () => {
  const tab = open(ENGLISH);
  tab.send("answer", { word: "PLANT" });
  assert.deepEqual(tab.past(), [`${today} PLANT`]);
  tab.send("editRow", { row: 0, word: "PLANK" });
  assert.deepEqual(tab.past(), [`${today} PLANK`]);
  tab.send("tap", { row: 0, board: 0, place: 4 });
  assert.deepEqual(tab.past(), []);
});

test("an answer outlasts the next game, and a solved screenshot's is remembered too", () => {
  const tab = open(ENGLISH);
  tab.send("answer", { word: "PLANT" });
  tab.send("open", { setup: tab.state().setup, rows: [{ guess: "THOSE", feedback: "GGGGG" }] });
  tab.back();
  assert.deepEqual(tab.past(), [`${today} PLANT`]);
  tab.forward();
  tab.send("newGame");
  assert.deepEqual(tab.past(), [`${today} PLANT`, `${today} THOSE`]);
});

test("a pasted result's answer gets the puzzle's day, and one known from that week is no repeat", () => {
  const tab = open(ENGLISH, { pastAnswers: { en: ["2026-04-19 PLANT", "2021-07-01 THOSE"] } });
  tab.send("answer", { word: "PLANT" });
  tab.send("open", { setup: tab.state().setup, rows: [{ guess: "", feedback: "GGGGG" }], date: "2026-02-03" });
  tab.send("type", { word: "THOSE" });
  tab.send("enter");
  assert.deepEqual(tab.past(), ["2026-04-19 PLANT", "2021-07-01 THOSE", "2026-02-03 THOSE"]);
  assert.equal(question(tab.state()).date, "2026-02-03");
});

test("a game's list holds at every length and for no other game, and accents do not matter", () => {
  const tab = open("#/assistant?game=sutom", { pastAnswers: { fr: ["MAISON"] } });
  tab.send("addPast", { entries: ["#12 ÉCOLES", "MARMITE"] });
  tab.send("setSetup", { setup: settle({ game: "sutom", length: 7 }) });
  assert.deepEqual(tab.past(), ["MAISON", "#12 ÉCOLES", "MARMITE"]);
  tab.send("unmarkPast", { word: "ECOLES" });
  assert.deepEqual(tab.past(), ["MAISON", "MARMITE"]);
  tab.send("setSetup", { setup: settle({ lang: "fr" }) });
  assert.deepEqual(tab.past(), ["MAISON"]);
});

test("entries that may be of today or later are counted and not shown", () => {
  const en = ["CIGAR", "2026-04-19 REBUT", `${today} SISSY`, "2026-05-01 HUMPH", "2026-04 AWAKE", "#1766 BLUSH"];
  const { past } = shown(open(ENGLISH, { pastAnswers: { en } }).state(), {}, { coached: false, today });
  assert.deepEqual(past, { count: 6, words: ["CIGAR", "REBUT"] });
});

test("the used words of an earlier release become past answers, and its refused words stay", () => {
  const { es } = BACKUP.entries["lexiguess.leftOut"].data;
  const tab = open("#/assistant?game=wordle", {
    leftOut: { es, en: { used: ["CIGAR", "PUZZLE"], refused: ["TRACE"] } },
  });
  const { past, used, refused } = question(tab.state());
  assert.deepEqual({ past, used, refused }, { past: ["CIGAR", "PUZZLE"], used: [], refused: ["TRACE"] });
  tab.send("unmarkPast", { word: "CIGAR" });
  tab.reload();
  assert.deepEqual(tab.state().stored, {
    pastAnswers: { es: ["CAÑÓN"], en: ["PUZZLE"] },
    leftOut: { es: { refused: [] }, en: { refused: ["TRACE"] } },
    position: {},
  });
});

test("refusing SUTOM's suggestion keeps the letter that the game gave", () => {
  const tab = open("#/assistant?game=sutom");
  tab.send("type", { word: "M" });
  tab.send("take", { word: "MAISON" });
  tab.send("refuse", { word: "MAISON" });
  const { pattern, refused } = question(tab.state());
  assert.deepEqual([tab.state().typed, pattern, refused], ["M", "M_____", ["MAISON"]]);
});
