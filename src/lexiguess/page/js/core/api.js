// Talking to the server: a sign of life while it works, retries while it is away, and no stale replies.

import { banner, busy } from "../components/notices.js";
import { exchange } from "./http.js";
import { t, uiLanguage } from "./i18n.js";

const PASSING_TROUBLE = [429, 502, 503, 504];
const RETRY_SECONDS = [1, 2, 4, 8, 15];
// Enough to outlast a restart behind a proxy, or a burst of other players.
const RETRIES_AFTER_AN_ERROR = 2;
const SLOW_SECONDS = 4;
const PATIENCE_SECONDS = 90;

/** The server's refusal: `message` is already in the interface's language, and details are properties. */
export class ApiError extends Error {
  constructor(status, { message, ...details }) {
    super(message);
    Object.assign(this, details, { status });
  }
}

/** The server, or something on the way to it, failed. The request may be sound, and may even have been carried out. */
export class ServerError extends ApiError {}

function errorOf({ status, json }) {
  if (typeof json?.error?.message !== "string")
    return new ServerError(status, { message: t("common.bad_reply", { status: `${status}` }) });
  return new (status >= 500 || status === 429 ? ServerError : ApiError)(status, json.error);
}

/** The reply, or nothing if none came. A long silence is said, and the player may cut it short. */
async function attempt(path, body, signal) {
  const done = busy();
  const patience = new AbortController();
  const giveUp = () => patience.abort();
  let closeBanner;
  const sayIsSlow = () => (closeBanner = banner(t("common.slow"), { label: t("common.retry"), action: giveUp }));
  const timers = [setTimeout(sayIsSlow, SLOW_SECONDS * 1000), setTimeout(giveUp, PATIENCE_SECONDS * 1000)];
  try {
    return await exchange({ path, body, language: uiLanguage(), signal: AbortSignal.any([signal, patience.signal]) });
  } catch {
    return undefined;
  } finally {
    timers.forEach(clearTimeout);
    closeBanner?.();
    done();
  }
}

/** Say why we wait, until the seconds pass, the connection returns, the player retries, or the request is dropped. */
function waitToRetry(message, seconds, signal) {
  return new Promise((resolve) => {
    const close = banner(message, { label: t("common.retry"), action: () => resolve(close) });
    setTimeout(() => resolve(close), seconds * 1000);
    addEventListener("online", () => resolve(close), { once: true, signal });
    signal.addEventListener("abort", () => resolve(close), { once: true });
  });
}

async function request(path, body, signal) {
  let closeBanner = () => {};
  for (let failures = 0, errors = 0; !signal.aborted; failures++) {
    const reply = await attempt(path, body, signal);
    closeBanner();
    if (signal.aborted) break;
    if (reply?.json && reply.status < 400) return reply.json;
    const error = reply && errorOf(reply);
    if (error && (!PASSING_TROUBLE.includes(error.status) || errors++ === RETRIES_AFTER_AN_ERROR)) throw error;
    const seconds = RETRY_SECONDS[failures] ?? RETRY_SECONDS.at(-1);
    closeBanner = await waitToRetry(error?.message ?? t("common.away"), seconds, signal);
  }
  closeBanner();
  return new Promise(() => {});
}

let local;

/** Have a function like `exchange` answer every request, where there is no server. It says itself why it waits. */
export const answerWith = (answer) => (local = answer);

export const hasServer = () => !local;

async function requestLocally(path, body, signal, onProgress) {
  if (signal.aborted) return new Promise(() => {});
  const done = busy();
  const dropped = new Promise((resolve) => signal.addEventListener("abort", resolve));
  const reply = await Promise.race([local({ path, body, language: uiLanguage(), signal, onProgress }), dropped]);
  done();
  if (signal.aborted) return new Promise(() => {});
  if (reply.status >= 400) throw errorOf(reply);
  return reply.json;
}

/**
 * A line to the server on which only the newest request counts. A request that is overtaken, cancelled or
 * outlives `signal` never settles, so the code that awaits it never sees a stale reply. `onProgress(share)` hears how far a long
 * request has come, where that is known.
 */
export function channel(signal) {
  let current = new AbortController();
  const cancel = () => current.abort();
  const send = (path, body, onProgress) => {
    cancel();
    current = new AbortController();
    return (local ? requestLocally : request)(path, body, AbortSignal.any([signal, current.signal]), onProgress);
  };
  return { get: (path) => send(path), post: (path, body = {}, onProgress) => send(path, body, onProgress), cancel };
}
