import assert from "node:assert/strict";
import { test } from "node:test";
import { fc } from "./seeded.js";

globalThis.history = {};
globalThis.location = { hash: "" };
const { currentRoute, href } = await import("../../src/lexiguess/page/js/core/router.js");

test("an address gives back the text that was put in it", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: "grapheme", minLength: 1 })), (rows) => {
      location.hash = href("review", { rows });
      assert.deepEqual(currentRoute().params.getAll("rows"), rows);
    }),
  );
});
