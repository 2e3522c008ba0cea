// The worker: it runs the Python engine on one request at a time, so that the page never waits for it.

import { DamageError, MissingError, unpack } from "./archives.js";
import { decode } from "./pixels.js";
import { startPython } from "./python.js";

/** @type {import("./python.js").Python} */
let python;
/** @type {{ answer: (...values: unknown[]) => string }} */
let engine;

/**
 * While Python runs, no message can arrive, and a static host does not allow shared memory. But this thread can
 * read a blob at once, and the page revokes a request's blob when it no longer wants the reply.
 * @param {string} ticket The blob's address, or empty if the request must run to its end.
 */
function isWanted(ticket) {
  if (!ticket) return true;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @type {Record<string, (message: any) => Promise<object> | object>} */
const TASKS = {
  /** `words` are those of the language that the player is likely to use. They need not be here yet. */
  async start({ downloads, snapshot, settings, lang, words }) {
    const unpacking = unpack(words).catch(() => new Map());
    python = await startPython(downloads, snapshot);
    python.install(await unpacking);
    const { load_words: loadWords } = python.import("lexiguess.site.preloaded");
    if (loadWords(lang, settings.lang, settings.accents, settings.own) || !python.isRestored) python.keep();
    engine = python.import("lexiguess.site.engine").Engine(JSON.stringify(settings));
    return {};
  },
  async install({ archive }) {
    python.install(await unpack(archive));
    return {};
  },
  async answer({ request: { file, ...request }, games, ticket }) {
    const progress = (/** @type {number} */ done, /** @type {number} */ total) =>
      postMessage({ progress: done / total });
    /** @type {(asked: object, image?: ArrayBufferView) => any} */
    const run = (asked, image) =>
      JSON.parse(engine.answer(JSON.stringify(asked), JSON.stringify(games), () => isWanted(ticket), progress, image));
    // Python checks a file's kind and size first, so nothing past a limit is decoded.
    const content = file && new Uint8Array(await file.arrayBuffer());
    let outcome = run(request, content);
    if (outcome.needs_pixels) {
      const pixels = await decode(file);
      outcome = pixels
        ? run({ ...request, width: pixels.width }, pixels.data)
        : run({ ...request, damaged: true }, content);
    }
    return { ...outcome, bytes: python.bytes() };
  },
};

navigator.locks
  ?.request(self.name, () => {
    postMessage({ locked: true });
    return new Promise(() => {});
  })
  .catch(() => {});

self.onmessage = async ({ data }) => {
  try {
    postMessage({ result: await TASKS[data.task](data) });
  } catch (error) {
    if (error instanceof MissingError) return postMessage({ result: { needs_content: true } });
    const cause = { damaged: error instanceof DamageError, unsupported: error instanceof WebAssembly.CompileError };
    postMessage({ failure: { message: `${error}`, ...cause } });
  }
};
