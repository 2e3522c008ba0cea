// The backup's file: JSON, as { format, version, exported, entries }, where `entries` is the browser's storage.

import { isObject } from "../core/changes.js";

/** @typedef {Record<string, { version: number, data: Record<string, any> }>} Entries By their keys in the storage. */
/** @typedef {(value: any) => boolean} Check */

const FORMAT = "lexiguess-backup";
const VERSION = 1;
const ENTRY_VERSION = 1;
// Browsers store about 5 million characters for a site.
const MOST_MEGABYTES = 16;
const DEEPEST = 12;

/** `reason` names a message, and `values` fill it. */
export class BackupError extends Error {
  /**
   * @param {"huge" | "unreadable" | "foreign" | "newer" | "damaged"} reason
   * @param {Record<string, string | number>} values
   */
  constructor(reason, values = {}) {
    super(reason);
    this.reason = reason;
    this.values = values;
  }
}

/** @type {Check} */
const text = (value) => typeof value === "string";
/** @type {Check} */
const flag = (value) => typeof value === "boolean";
/** @type {Check} */
const count = (value) => Number.isInteger(value) && value >= 0 && value <= 1_000_000;
/** @type {Check} */
const moment = (value) => text(value) && /^\d{4}-\d\d-\d\d[T ]/.test(value) && !Number.isNaN(Date.parse(value));
/** @type {Check} */
const date = (value) => text(value) && moment(`${value}T12:00`);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(check: Check, names?: RegExp) => Check} */
const mapOf =
  (check, names = /^/) =>
  (value) =>
    isObject(value) && Object.entries(value).every(([name, part]) => names.test(name) && check(part));

/**
 * Fields that are not named here pass, since a later release may add some.
 * @type {(required: Record<string, Check>, optional?: Record<string, Check>) => Check}
 */
const fields =
  (required, optional = {}) =>
  (value) =>
    isObject(value) &&
    Object.entries(required).every(([name, check]) => check(value[name])) &&
    Object.entries(optional).every(([name, check]) => value[name] === undefined || check(value[name]));

const settings = mapOf((value) => value === null || typeof value !== "object");
const totals = mapOf(
  fields({ played: count, streak: count, longest: count, histogram: mapOf(count, /^\d{1,3}$/) }, { day: count }),
);
/** @type {(most: number) => Check} */
const upTo = (most) => (value) => typeof value === "number" && value >= 0 && value <= most;
const scoredTurn = fields(
  { feedback: text, gain: upTo(100), before: (value) => Number.isInteger(value) && value >= 0, likeliest: upTo(1) },
  { candidate: flag, ignored: flag, trap: flag, alike: flag },
);
const score = fields({ ours: count, turns: listOf(scoredTurn) });
/** @type {Check} */
const hasSoundScore = (game) =>
  game.score === undefined || (score(game.score) && game.score.turns.length === game.guesses.length);
const drilled = fields({
  name: text,
  setup: settings,
  rows: listOf(fields({ guess: text, feedback: text })),
  secret: text,
  guess: text,
  lost: upTo(100),
});
const pastGame = fields(
  {
    id: text,
    at: moment,
    kind: text,
    setup: (value) => settings(value) && text(value.lang),
    guesses: listOf(text),
    secret: text,
    won: flag,
  },
  {
    series: text,
    puzzle: text,
    date,
    origins: listOf(text),
    day: count,
    hints: count,
    skill: count,
    luck: count,
    rows: count,
    title: text,
    from: text,
  },
);
const unread = fields({ name: text, text, date: (value) => value === null || date(value) });
const chatAccount = fields({
  messages: count,
  results: count,
  quoted: count,
  unreadable: count,
  unread: listOf(unread),
  notes: listOf(text),
});
const choices = { current: text, setup: settings, help: text, helped: flag };

const setDraft = fields({
  ...{ text, split: text, words: count, clues: count, part: count, languages: listOf(text) },
  ...{ lang: text, title: text, games: text, showsClues: flag, hints: flag, isExact: flag },
  columns: listOf(fields({ name: text }, { lang: text })),
  rows: listOf(fields({ cells: listOf(text), used: flag, part: count })),
});
const wordSet = { id: text, token: text, title: text, lang: text, size: count };
const playedEntry = fields(
  { won: flag, misses: count, hinted: flag, game: text, word: text, clue: text },
  { learned: flag },
);
const attempt = fields(
  { ...wordSet, attempt: text, order: listOf(count), games: mapOf(text), played: mapOf(playedEntry, /^\d\d?$/) },
  { name: text },
);

/** What the page relies on in each entry. @type {Record<string, Check>} */
const SHAPES = {
  "lexiguess.preferences": fields({}, { ui: text, theme: text, lang: text, probes: text, past: flag }),
  "lexiguess.assistant": fields(
    {},
    { setup: settings, openers: mapOf(text), leaveOutSolved: flag, coached: flag, strategy: text },
  ),
  "lexiguess.leftOut": mapOf(fields({}, { used: listOf(text), refused: listOf(text) })),
  "lexiguess.pastAnswers": mapOf(listOf(text)),
  "lexiguess.position": mapOf(fields({ query: text, day: text })),
  "lexiguess.hangman": fields({}, { ...choices, trail: listOf(fields({ pattern: text, missed: text })) }),
  "lexiguess.games": fields(
    {},
    {
      ...choices,
      begun: listOf(fields({ id: text }, { occasion: text, was: text, counted: flag })),
      unfinished: listOf(fields({ id: text, kind: text })),
      challenges: listOf(text),
    },
  ),
  "lexiguess.league": fields(
    {},
    { reading: fields({ chat: text, names: listOf(text), read: chatAccount }), merges: listOf(listOf(text)) },
  ),
  "lexiguess.unsent": mapOf(fields({ turn: count, guesses: (value) => listOf(text)(value) && value.length > 0 })),
  "lexiguess.drill": fields({}, { positions: listOf(drilled), practised: listOf(text) }),
  "lexiguess.sets": fields(
    {},
    { made: listOf(fields({ ...wordSet, results: listOf(text) }, { draft: setDraft })), attempts: listOf(attempt) },
  ),
  "lexiguess.setDraft": fields({}, { draft: setDraft }),
  "lexiguess.statistics": totals,
  "lexiguess.history": fields(
    {},
    { games: listOf((game) => pastGame(game) && hasSoundScore(game)), totals: listOf(totals) },
  ),
};

/**
 * Whether it is shallow, and has no field that shadows one of every object's.
 * @type {(value: unknown, depth?: number) => boolean}
 */
function isPlain(value, depth = 0) {
  if (typeof value !== "object" || value === null) return true;
  const fits = (/** @type {[string, unknown]} */ [name, part]) => !(name in {}) && isPlain(part, depth + 1);
  return depth < DEEPEST && Object.entries(value).every(fits);
}

/**
 * We write UTF-8, but an editor on Windows may save it again as UTF-16.
 * @param {Uint8Array} bytes
 */
function parse(bytes) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw new BackupError("unreadable");
  }
}

/**
 * The entries of a backup, all of them sound, or else a BackupError.
 * @param {Blob} file
 * @returns {Promise<Entries>}
 */
export async function readBackup(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new BackupError("huge", { megabytes: MOST_MEGABYTES });
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  const backup = parse(new Uint8Array(bytes));
  if (backup?.format !== FORMAT) throw new BackupError("foreign");
  if (backup.version > VERSION) throw new BackupError("newer");
  if (backup.version !== VERSION) throw new BackupError("damaged", { part: "version" });
  if (!isObject(backup.entries)) throw new BackupError("damaged", { part: "entries" });
  for (const [key, entry] of Object.entries(backup.entries)) {
    if (entry?.version > ENTRY_VERSION) throw new BackupError("newer");
    const known = /^lexiguess\.[\w.-]+$/.test(key) && entry?.version === ENTRY_VERSION;
    if (!(known && isPlain(entry.data) && (SHAPES[key] ?? isObject)(entry.data)))
      throw new BackupError("damaged", { part: key.slice(0, 40) });
  }
  return backup.entries;
}

/** @param {Entries} entries */
export function writeBackup(entries) {
  const backup = { format: FORMAT, version: VERSION, exported: new Date().toISOString(), entries };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}
