import assert from "node:assert/strict";
import { test } from "node:test";

const PAGE = "../../src/lexiguess/page/js";
const { CUT, readUnsure, stillUnsure, unsureParam } = await import(`${PAGE}/screenshots/unsure.js`);

const TILE = { row: 0, column: 3, board: null };
const ROW = { guess: "CRANE", feedback: "-Y--Y" };

test("a cut board is still known when its address is opened again", () => {
  const params = new URLSearchParams({ unsure: unsureParam([CUT, TILE]) });
  assert.deepEqual(readUnsure(params, { length: 5, boards: 1 }, 1), [CUT, TILE]);
});

test("the doubt about a cut board outlasts a correction, but not a new row", () => {
  assert.deepEqual(stillUnsure([CUT, TILE], [ROW], [{ ...ROW, guess: "CRATE" }]), [CUT]);
  assert.deepEqual(stillUnsure([CUT, TILE], [ROW], [ROW, ROW]), [TILE]);
});
