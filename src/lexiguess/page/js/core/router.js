// The address after # names a view and holds its state, so that reload, Back and a copied link all work.

/** "#/play?game=1" for ("play", {game: 1}). An array repeats its parameter; null, undefined and "" are left out. */
export function href(path, params = {}) {
  const query = Object.entries(params)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value !== null && value !== undefined && value !== "")
    .map(([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%3D", "=").replaceAll("%2C", ",")}`)
    .join("&");
  return `#/${path}${query && `?${query}`}`;
}

export function currentRoute() {
  const [, path, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return { path, params: new URLSearchParams(query) };
}

/** Write the open view's state into the address, without opening the view again. `push` makes it a step for Back. */
export function saveRoute(path, params, { push = false } = {}) {
  const address = href(path, params);
  if (address === location.hash) return;
  history[push ? "pushState" : "replaceState"](null, "", address);
  dispatchEvent(new Event("routesaved"));
}

/** Open a view, even the one that is open. */
export function navigate(path, params, { push = true } = {}) {
  saveRoute(path, params, { push });
  dispatchEvent(new Event("hashchange"));
}
