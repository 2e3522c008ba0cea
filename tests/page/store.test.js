import assert from "node:assert/strict";
import { test } from "node:test";
import { fc } from "./seeded.js";
import { assertUndoes, openTab } from "./tab.js";

const { interceptBack } = await import("../../src/lexiguess/page/js/core/steps.js");
const { recall, remember } = await import("../../src/lexiguess/page/js/core/storage.js");

/** A number in the address, and lists of words in storage. */
const section = {
  path: "notes",
  names: ["lists"],
  read: (params, stored) => ({ count: Number(params.get("count")), stored }),
  params: ({ count }) => ({ count }),
  next({ count, stored: { lists } }, { by = 0, list, words }) {
    return { count: count + by, stored: { lists: list ? { ...lists, [list]: words } : lists } };
  },
};
const START = "#/notes?count=0";

test("Back and Forward restore the address and storage together, across reloads", () => {
  const words = fc.option(fc.array(fc.constantFrom("A", "B", "C")), { nil: undefined });
  const action = fc.record({ by: fc.integer({ min: 0, max: 1 }), list: fc.constantFrom("", "en", "es"), words });
  assertUndoes(section, fc.constantFrom([START], [START, { lists: { en: ["B"] } }]), action);
});

test("Back leaves what another tab has added meanwhile", () => {
  const tab = openTab(section, START);
  tab.send({ list: "en", words: ["OURS"] });
  remember("lists", { en: ["OURS", "THEIRS"], es: ["SUYAS"] });
  tab.back();
  assert.deepEqual(recall("lists"), { en: ["THEIRS"], es: ["SUYAS"] });
  tab.forward();
  assert.deepEqual(recall("lists").en, ["THEIRS", "OURS"]);
});

test("a jump over several steps undoes them all", () => {
  const tab = openTab(section, START);
  for (const words of [["A"], ["A", "B"], ["B"]]) tab.send({ list: "en", words });
  history.go(-3);
  assert.deepEqual(recall("lists"), {});
  history.go(2);
  assert.deepEqual(recall("lists"), { en: ["A", "B"] });
});

test("Back from an open dialog undoes nothing, and what a dialog saves is one step", () => {
  const tab = openTab(section, START);
  tab.send({ list: "en", words: ["A"] });
  let isOpen = true;
  interceptBack(() => {
    isOpen = false;
  });
  tab.back();
  assert.deepEqual([isOpen, recall("lists")], [false, { en: ["A"] }]);
  interceptBack(() => {});
  tab.send({ list: "en", words: [] });
  tab.back();
  assert.deepEqual(recall("lists"), { en: ["A"] });
});
