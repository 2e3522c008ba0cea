// The page's end of one worker, which takes one task at a time.

import { explainSilence } from "./loading.js";
import { onTakeover } from "./offline.js";

// A slow worker cannot be told from one that hangs. After this long the player hears of it, and may choose to end it.
const SILENCE_MS = 60_000;
const ENDING_MS = 3_000;

/** The worker has failed, and is of no further use. */
export class CrashError extends Error {
  damaged = false;
  unsupported = false;
  /** It was ended before it had begun, so nothing that it would have read is in doubt. */
  unloaded = false;
  /** It was the player who ended it. */
  abandoned = false;
}

export class Thread {
  #name = `lexiguess ${Math.random()}`;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: this.#name });
  /** @type {CrashError | undefined} */
  #crash;
  /** @type {((error: CrashError) => void) | undefined} */
  #reject;

  constructor() {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(new CrashError(event.message));
    };
    // A worker that the browser kills says nothing, but lets go of its lock.
    this.#worker.addEventListener("message", ({ data }) => {
      if (data.locked) navigator.locks.request(this.#name, () => this.end(new CrashError("Killed")));
    });
    // Chromium never delivers the script of a worker that is loading when a new service worker takes over.
    const loading = new AbortController();
    this.#worker.addEventListener("message", () => loading.abort(), { once: true });
    onTakeover(() => this.end(Object.assign(new CrashError("Not loaded"), { unloaded: true })), loading.signal);
  }

  get ended() {
    return this.#crash !== undefined;
  }

  /** Resolves once an ended worker has let go of its lock, and so of its memory; or after a short wait. */
  async gone() {
    await navigator.locks?.request(this.#name, { signal: AbortSignal.timeout(ENDING_MS) }, () => {}).catch(() => {});
  }

  /**
   * @param {object} task One of worker.js's.
   * @param {(share: number) => void} [onProgress]
   * @returns {Promise<any>}
   */
  run(task, onProgress) {
    let [timer, closeBanner] = [0, () => {}];
    const abandon = () => this.end(Object.assign(new CrashError("No answer"), { abandoned: true }));
    const stopListening = () => {
      clearTimeout(timer);
      closeBanner();
    };
    const listen = () => {
      stopListening();
      // A phone freezes a hidden page's worker, but may not freeze its clock.
      if (document.hidden) return;
      timer = setTimeout(() => {
        closeBanner = explainSilence(abandon);
      }, SILENCE_MS);
    };
    document.addEventListener("visibilitychange", listen);
    return new Promise((resolve, reject) => {
      if (this.#crash) return reject(this.#crash);
      this.#reject = reject;
      this.#worker.onmessage = ({ data }) => {
        listen();
        if (data.failure) this.end(Object.assign(new CrashError(), data.failure));
        else if (data.result) resolve(data.result);
        else if ("progress" in data) onProgress?.(data.progress);
      };
      listen();
      this.#worker.postMessage(task);
    }).finally(() => {
      stopListening();
      document.removeEventListener("visibilitychange", listen);
    });
  }

  end(crash = new CrashError("Ended")) {
    this.#crash ??= crash;
    this.#worker.terminate();
    this.#reject?.(this.#crash);
  }
}
