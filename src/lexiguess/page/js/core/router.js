// The address after # names a view and holds its state, so that reload, Back and a copied link all work.

import { changeInStep, followSteps, pushAddress, replaceAddress } from "./steps.js";

/** @typedef {Record<string, unknown>} Params */
/** @typedef {{ path: string, params: URLSearchParams, signal: AbortSignal, retraced: boolean }} Route A view gets it. */

/** @type {(how?: { retraced: boolean }) => void} */
let openView;

/**
 * Call `open` now, and whenever another view is to be opened.
 * @param {typeof openView} open
 */
export function startRouter(open) {
  openView = open;
  followSteps(open);
  open();
}

/**
 * Chat apps leave a link's last character out of it if that is punctuation.
 * @param {string} query
 */
const escapeEnd = (query) => query.replace(/[^a-z\d]$/i, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/**
 * "game=1" for {game: 1}. An array repeats its parameter; null, undefined and "" are left out.
 * @param {Params} params
 */
export const queryOf = (params) =>
  escapeEnd(
    Object.entries(params)
      .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
      .filter(([, value]) => value !== null && value !== undefined && value !== "")
      .map(([name, value]) => `${name}=${encodeURIComponent(`${value}`).replaceAll("%3D", "=").replaceAll("%2C", ",")}`)
      .join("&"),
  );

/**
 * "#/play?game=1" for ("play", {game: 1}).
 * @param {string} path
 * @param {Params} params
 */
export function href(path, params = {}) {
  const query = queryOf(params);
  return `#/${path}${query && `?${query}`}`;
}

export function currentRoute() {
  const [, path, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s) ?? [];
  return { path, params: new URLSearchParams(query) };
}

/**
 * Write the open view's state into the address, and any `change` into storage, without opening the view again. `push`
 * makes the two a step for Back.
 * @param {string} path
 * @param {Params} [params]
 * @param {{ push?: boolean, change?: import("./changes.js").Change }} options
 */
export function saveRoute(path, params, { push = false, change } = {}) {
  const address = href(path, params);
  if (address !== location.hash || change) (push ? pushAddress : replaceAddress)(address);
  if (change) changeInStep(change);
  dispatchEvent(new Event("routesaved"));
}

/** Open the view that the address names, as it now stands. */
export const reopen = () => openView();

/**
 * Open a view, even the one that is open.
 * @param {string} path
 * @param {Params} [params]
 */
export function navigate(path, params, { push = true } = {}) {
  const address = href(path, params);
  if (address !== location.hash) (push ? pushAddress : replaceAddress)(address);
  reopen();
}
