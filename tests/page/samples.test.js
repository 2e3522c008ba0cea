// What browsers have stored. The samples are never written again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "./tab.js";

const BACKUP_FILE = new URL("../../src/lexiguess/page/js/history/backup-file.js", import.meta.url);
const { readBackup, writeBackup } = await import(BACKUP_FILE);
const { isCopy } = await import(new URL("../core/seen.js", BACKUP_FILE));

const sample = (name) => JSON.parse(readFileSync(new URL(`../samples/${name}.json`, import.meta.url), "utf8"));
const STORED = [
  ...["backup-1", "backup-1-scored"].map((name) => sample(name).entries),
  ...["browser-storage-1", "browser-games-1", "past-answers-1", "league-1"].map(sample),
  sample("word-sets-1").storage,
];

test("each sample's entries are sound, and come back whole from a backup", async () => {
  for (const stored of STORED) {
    const entries = Object.fromEntries(Object.entries(stored).filter(([key]) => !isCopy(key)));
    assert.deepEqual(await readBackup(writeBackup(entries)), entries);
  }
});

test("every entry that the page relies on has a sample", () => {
  const shaped = readFileSync(BACKUP_FILE, "utf8").match(/(?<=")lexiguess\.[\w.]+(?=":)/g);
  const sampled = STORED.flatMap(Object.keys);
  assert.deepEqual(
    shaped.filter((key) => sampled.includes(key)),
    shaped,
  );
});
