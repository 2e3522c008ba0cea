// The service worker, which keeps the page itself, and the news of a new version.

import { banner } from "../components/notices.js";
import { t } from "../core/i18n.js";
import { SITE } from "./site.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Missing over plain HTTP, and in some private windows. */
const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();

const SCRIPT = new URL("service-worker.js", location.href).href;

/** Until this site has a service worker, that of a site higher up on the same host controls the page. */
const ownWorker = () => (workers?.controller?.scriptURL === SCRIPT ? workers.controller : undefined);

/** Whether an earlier visit has kept the site. */
export const wasInstalled = Boolean(ownWorker());

/** @type {Promise<boolean> | undefined} */
let keeping;
let isUpdateOffered = false;

/** Keep the page and the engine for use offline. Resolves to whether they are kept. */
export function keepSite() {
  keeping ??= register()
    .catch(() => false)
    .then((kept) => {
      if (!kept) keeping = undefined;
      return kept;
    });
  return keeping;
}

async function register() {
  if (!workers) return false;
  const registration =
    (wasInstalled && (await workers.getRegistration())) || (await workers.register(SCRIPT, { updateViaCache: "none" }));
  const { installing, waiting } = registration;
  const worker = registration.active ?? (await activation(installing ?? waiting));
  return worker ? greet(worker) : false;
}

/**
 * @param {ServiceWorker | null} worker
 * @returns {Promise<ServiceWorker | null>} Null if it could not install.
 */
function activation(worker) {
  return new Promise((resolve) => {
    if (!worker) resolve(null);
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve(worker);
      if (worker.state === "redundant") resolve(null);
    });
  });
}

/**
 * Tell the service worker which version is open. It answers with its own, once it has fetched anything evicted.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
async function greet(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(SITE.version, [port2]);
  const { data } = await new Promise((resolve) => {
    port1.onmessage = resolve;
  });
  if (data.version !== SITE.version && data.kept && !isUpdateOffered) {
    isUpdateOffered = true;
    const reload = { label: t("site.reload"), action: () => location.reload() };
    banner(t("site.updated"), { ...reload, kind: "news", closable: true });
  }
  return data.kept;
}

/**
 * Listen for a new service worker taking over this page.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export const onTakeover = (listener, signal) => workers?.addEventListener("controllerchange", listener, { signal });

/** An installed app is seldom opened afresh, so it also looks for a new version when it comes back into view. */
export function watchForUpdates() {
  let checked = -CHECK_EVERY_MS;
  const check = async () => {
    if (!ownWorker() || document.hidden || !navigator.onLine || Date.now() - checked < CHECK_EVERY_MS) return;
    checked = Date.now();
    await (await workers?.getRegistration())?.update();
  };
  const checkQuietly = () => check().catch(() => {});
  onTakeover(() => {
    const worker = ownWorker();
    if (worker) greet(worker);
  });
  document.addEventListener("visibilitychange", checkQuietly);
  checkQuietly();
}
