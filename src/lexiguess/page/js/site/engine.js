// Has the worker answer requests, in order, and brings it what each needs: the engine, words, saved games.

import { currentRoute } from "../core/router.js";
import { recall } from "../core/storage.js";
import { CACHE, forget, forgetUnpacked, isKept, obtain } from "./downloads.js";
import { readGame, writeGame } from "./saved-games.js";
import { SITE } from "./site.js";
import { CrashError, Thread } from "./thread.js";

/**
 * @import { Archive } from "./archives.js"
 * @import { SavedGame } from "./saved-games.js"
 * @typedef {{ method: string, path: string, body: string, language: string } & Partial<Image>} Request
 * @typedef {{ file: Blob, only: string[] }} Image `only` limits the other languages that its words are tried in.
 * @typedef {{ signal: AbortSignal, onProgress?: (share: number) => void }} Asker
 * @typedef {{ status: number, text: string }} Reply
 */

// WebAssembly never gives memory back, so a worker that has loaded many lists is replaced. The browser needs about
// as much again for the page and for compiled code; benchmarks/site_memory.py measures the sum.
// If the player's game needs that much by itself, the next worker would too, so the limit then rises.
const [USUAL_BYTES, MOST_BYTES] = [100 * 2 ** 20, 192 * 2 ** 20];
let allowedBytes = USUAL_BYTES;

/** The words of this language could not be fetched. */
export class WordsError extends Error {
  lang = "";
}

/** Sends "unsaved" when a game could not be stored. */
export const engine = new EventTarget();

/** @type {Map<string, SavedGame>} Games that storage would not take. They last until the page closes. */
const unsaved = new Map();
/** @type {Map<import("./site.js").Download, Promise<Archive>>} */
const held = new Map();
/** @type {Thread | undefined} */
let thread;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {{ url: string }} file */
const placeOf = ({ url }) => ({ cache: CACHE, url: new URL(url, location.href).href });

/**
 * Held for the visit, so that a new worker can start even if storage keeps nothing.
 * @param {import("./site.js").Download} file
 */
function hold(file) {
  const archive = held.get(file) ?? obtain(file).then((content) => ({ content, ...placeOf(file) }));
  held.set(file, archive);
  archive.catch(() => held.get(file) === archive && held.delete(file));
  return archive;
}

/** Rejects with a DownloadError. */
export async function fetchEngine() {
  const parts = Object.entries(SITE.engine).map(async ([name, file]) => [name, await hold(file)]);
  return Object.fromEntries(await Promise.all(parts));
}

/** @param {string} lang */
export function fetchWords(lang) {
  return hold(SITE.words[lang]).catch((cause) => {
    throw Object.assign(new WordsError(lang, { cause }), { lang });
  });
}

/**
 * Run `work` once all earlier work is over.
 * @template T
 * @param {(thread: Thread) => Promise<T>} work
 */
function inTurn(work) {
  const result = queue.then(async () => {
    if (!thread || thread.ended) {
      await thread?.gone();
      thread = new Thread();
      await start(thread);
    }
    return work(thread);
  });
  queue = result.catch(forgetSuspects).catch(() => {});
  return result;
}

/**
 * On a repeat visit the worker finds all that it needs in storage, and so does not wait for a page that is busy drawing.
 * @param {Thread} thread
 */
async function start(thread) {
  const wishes = [currentRoute().params.get("lang"), recall("preferences").lang];
  const lang = wishes.find((wish) => Object.hasOwn(SITE.words, wish)) ?? SITE.settings.lang;
  const words = (await Promise.race([held.get(SITE.words[lang]), null]).catch(() => {})) ?? placeOf(SITE.words[lang]);
  const task = { task: "start", snapshot: placeOf({ url: SITE.snapshot }), settings: SITE.settings, lang, words };
  const places = Object.fromEntries(Object.entries(SITE.engine).map(([name, file]) => [name, placeOf(file)]));
  if (!(await thread.run({ ...task, downloads: places })).needs_content) return;
  const downloads = await fetchEngine().catch((error) => {
    thread.end();
    throw error;
  });
  await thread.run({ ...task, downloads });
}

/**
 * After a crash the next worker starts with no snapshot, from downloads that are unpacked afresh.
 * @param {unknown} error
 */
async function forgetSuspects(error) {
  if (!(error instanceof CrashError) || error.unloaded) return;
  await Promise.all([forget([{ url: SITE.snapshot }]), forgetUnpacked([...held.keys(), ...Object.values(SITE.words)])]);
  if (!error.damaged) return;
  await forget([...held.keys()]);
  held.clear();
}

/** Resolves to whether it started. A request would start it too, and would say what went wrong. */
export const startEngine = () => inTurn(async () => true).catch(() => false);

/**
 * The reply, or nothing if the request was dropped. A crashed worker is replaced and asked again, once.
 * Nothing is saved before a reply is whole, so that is safe.
 * @param {Request} request
 * @param {Asker} asker
 * @returns {Promise<Reply | undefined>}
 */
export async function answer(request, asker) {
  try {
    return await answerOnce(request, asker);
  } catch (error) {
    if (!(error instanceof CrashError)) throw error;
    return (error.abandoned ? answer : answerOnce)(request, asker);
  }
}

/**
 * Files are fetched outside the queue, so that a slow download holds up no other request.
 * @param {Request} request
 * @param {Asker} asker
 * @returns {Promise<Reply | undefined>}
 */
async function answerOnce(request, asker) {
  /** @type {Archive | undefined} */
  let archive;
  while (!asker.signal.aborted) {
    const outcome = await inTurn(async (thread) => {
      if (archive) await thread.run({ task: "install", archive });
      return carryOut(thread, request, asker);
    });
    /** @type {{ needs_words?: string, needs_file?: keyof typeof SITE.extras }} */
    const { needs_words: lang, needs_file: name } = outcome ?? {};
    if (!lang && !name) return outcome;
    try {
      archive = await (name ? hold(SITE.extras[name]) : fetchWords(`${lang}`));
    } catch (error) {
      if (!(request.file || outcome.can_do_without) || request.only) throw error;
      // A screenshot can be read, and a word set played, without the words of a language that is not here.
      return answerOnce({ ...request, only: await keptLanguages() }, asker);
    }
  }
}

export async function keptLanguages() {
  const languages = Object.keys(SITE.words);
  const kept = await Promise.all(languages.map((lang) => isKept(SITE.words[lang])));
  return languages.filter((_, index) => kept[index]);
}

/**
 * @param {Thread} thread
 * @param {Request} request
 * @param {Asker} asker
 */
async function carryOut(thread, request, { signal, onProgress }) {
  let ticket = URL.createObjectURL(new Blob(["wanted"]));
  const drop = URL.revokeObjectURL.bind(URL, ticket);
  signal.addEventListener("abort", drop);
  /** @type {Record<string, SavedGame | null>} */
  let games = Object.create(null);
  try {
    while (!signal.aborted) {
      const outcome = await thread.run({ task: "answer", request, games: Object.entries(games), ticket }, onProgress);
      if (outcome.needs_words || outcome.needs_file) return outcome;
      if ("needs_game" in outcome) games[outcome.needs_game] = await load(outcome.needs_game);
      // If the request is still wanted, this browser won't let the worker read the ticket.
      else if (outcome.dropped) ticket = "";
      else if (await saveAll(outcome.changes, games)) {
        if (outcome.bytes > allowedBytes) {
          allowedBytes = Math.min(outcome.bytes * 1.1, MOST_BYTES);
          thread.end();
        }
        return outcome;
      } else games = Object.create(null);
    }
  } finally {
    signal.removeEventListener("abort", drop);
    drop();
  }
}

/** @param {string} id */
async function load(id) {
  const [stored, own] = [await readGame(id).catch(() => null), unsaved.get(id)];
  return own && own.revision > (stored?.revision ?? -1) ? own : stored;
}

/**
 * False if another tab was first, and the request must be run again on what it saved.
 * @param {SavedGame[]} changes
 * @param {Record<string, SavedGame | null>} read
 */
async function saveAll(changes, read) {
  for (const game of changes) {
    try {
      if (!(await writeGame(game, read[game.id]?.revision ?? -1))) return false;
    } catch {
      unsaved.set(game.id, game);
      engine.dispatchEvent(new Event("unsaved"));
    }
  }
  return true;
}
