// The address after # names a view and holds its state, so that reload, Back and a copied link all work.

import { followSteps, pushAddress, replaceAddress } from "./steps.js";

let openView;

/** Call `open` now, and whenever another view is to be opened. */
export function startRouter(open) {
  followSteps((openView = open));
  open();
}

// Chat apps leave a link's last character out of it if that is punctuation.
const escapeEnd = (query) => query.replace(/[^a-z\d]$/i, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** "#/play?game=1" for ("play", {game: 1}). An array repeats its parameter; null, undefined and "" are left out. */
export function href(path, params = {}) {
  const query = Object.entries(params)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value !== null && value !== undefined && value !== "")
    .map(([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%3D", "=").replaceAll("%2C", ",")}`)
    .join("&");
  return `#/${path}${query && `?${escapeEnd(query)}`}`;
}

export function currentRoute() {
  const [, path, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return { path, params: new URLSearchParams(query) };
}

function write(address, push) {
  if (address !== location.hash) (push ? pushAddress : replaceAddress)(address);
}

/** Write the open view's state into the address, without opening the view again. `push` makes it a step for Back. */
export function saveRoute(path, params, { push = false } = {}) {
  write(href(path, params), push);
  dispatchEvent(new Event("routesaved"));
}

/** Open a view, even the one that is open. */
export function navigate(path, params, { push = true } = {}) {
  write(href(path, params), push);
  openView();
}
