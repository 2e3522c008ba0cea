import assert from "node:assert/strict";
import { test } from "node:test";
import "./offer.js";
import { fc } from "./seeded.js";
import { assertUndoes, openTab } from "./tab.js";

const { assistant } = await import("../../src/lexiguess/page/js/hangman/assistant/state.js");
const { settle } = await import("../../src/lexiguess/page/js/hangman/setup.js");

const today = "2026-04-20";
const letter = fc.constantFrom(..."EAZ");
const suggested = fc.option(letter, { nil: undefined });
const action = (type, details) =>
  fc.record({ type: fc.constant(type), today: fc.constant(today), ...details }).map((fields) => ({ ...fields }));
const positions = fc.constantFrom({ pattern: "DR. NO", missed: "" }, { pattern: "_É_ _.", missed: "Z" });

test("Back undoes exactly the last action, Forward redoes it, and a reload changes nothing", () => {
  const actions = fc.oneof(
    action("choose", { letter }),
    action("toggle", { place: fc.nat(6), suggested }),
    ...["confirm", "erase", "forget", "undo", "restart"].map((type) => action(type, { suggested })),
    action("resize", { by: fc.constantFrom(-1, 1) }),
    action("set", { position: positions }),
    action("setSetup", { setup: fc.constantFrom(settle({ lang: "fr", lives: 2 }), settle({ lang: "en" })) }),
  );
  const starts = fc.constantFrom(["#/hangman?lang=en"], ["#/hangman?lang=fr&pattern=.é..&missed=z"]);
  assertUndoes(assistant, starts, actions);
});

test("Undo reaches the start even if a position came twice", () => {
  const tab = openTab(assistant, "#/hangman?lang=en&pattern=___");
  const send = (type, details) => tab.send({ type, today, ...details });
  send("confirm", { suggested: "E" });
  send("restart");
  const seen = [1, 2, 3].map(() => send("undo") && tab.state().missed);
  assert.deepEqual(seen, ["E", "", ""]);
});

test("without a chosen or a suggested letter there is no turn", () => {
  const tab = openTab(assistant, "#/hangman?lang=en&pattern=___");
  assert.equal(tab.send({ type: "confirm", today }).hasChanged, false);
});
