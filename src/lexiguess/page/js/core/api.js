// Talking to the server: a sign of life while it works, retries while it is away, and no stale replies.

import { banner, busy } from "../components/notices.js";
import { t, uiLanguage } from "./i18n.js";

const address =
  new URLSearchParams(location.search).get("api") || document.querySelector("meta[name=lexiguess-api]").content || ".";
const BASE = `${address.replace(/(\/api\/v1)?\/*$/, "")}/api/v1`;

const PASSING_TROUBLE = [429, 502, 503, 504];
const RETRY_SECONDS = [1, 2, 4, 8, 15];
const PATIENCE_SECONDS = 90;

/** The server's refusal: `message` is already in the interface's language, and details are properties. */
export class ApiError extends Error {
  constructor(status, { message, ...details }) {
    super(message);
    Object.assign(this, details, { status });
  }
}

async function attempt(path, body, signal) {
  const done = busy();
  try {
    const reply = await fetch(BASE + path, {
      method: body ? "POST" : "GET",
      headers: { "Accept-Language": uiLanguage(), ...(body && { "Content-Type": "application/json" }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_SECONDS * 1000)]),
      cache: "no-store",
    });
    return { status: reply.status, json: await reply.json() };
  } catch {
    return { away: true };
  } finally {
    done();
  }
}

/** Say why we wait, until the seconds pass, the player asks to retry, or the request is dropped. */
function waitToRetry(message, seconds, signal) {
  return new Promise((resolve) => {
    const close = banner(message, { label: t("common.retry"), action: () => resolve(close) });
    setTimeout(() => resolve(close), seconds * 1000);
    signal.addEventListener("abort", () => resolve(close), { once: true });
  });
}

async function request(path, body, signal) {
  let closeBanner = () => {};
  for (let failures = 0; !signal.aborted; failures++) {
    const { away, status, json } = await attempt(path, body, signal);
    closeBanner();
    if (signal.aborted) break;
    if (!away && !PASSING_TROUBLE.includes(status)) {
      if (status < 400) return json;
      throw new ApiError(status, json.error ?? { message: t("common.failed") });
    }
    const seconds = RETRY_SECONDS[failures] ?? RETRY_SECONDS.at(-1);
    closeBanner = await waitToRetry(json?.error?.message ?? t("common.away"), seconds, signal);
  }
  closeBanner();
  return new Promise(() => {});
}

/**
 * A line to the server on which only the newest request counts. A request that is overtaken, cancelled or
 * outlives `signal` never settles, so the code that awaits it never sees a stale reply.
 */
export function channel(signal) {
  let current = new AbortController();
  const cancel = () => current.abort();
  const send = (path, body) => {
    cancel();
    current = new AbortController();
    return request(path, body, AbortSignal.any([signal, current.signal]));
  };
  return { get: (path) => send(path), post: (path, body = {}) => send(path, body), cancel };
}
