// How the player likes to be helped. These are preferences: Back leaves them as they are.

import { recall, remember } from "../core/storage.js";
import { offeredStrategy } from "./address.js";

/**
 * @import { Setup } from "../wordle/rows.js"
 * @import { Position } from "./position.js"
 * @typedef {{ coached: boolean, strategy?: string }} Help
 */

const PARAMS = { coached: "coach", strategy: "strategy" };

/** The parameters that a choice of the player's has overruled since a link brought them. @type {Set<string>} */
const overruled = new Set();

/** @type {(linked?: Position["linked"]) => Help} */
export function helpFor(linked = {}) {
  const { coached, strategy } = recall("assistant");
  return { coached: linked.coached ?? coached === true, strategy: linked.strategy ?? offeredStrategy(strategy) };
}

/** @type {<Name extends keyof Help>(name: Name, value: Help[Name]) => void} */
export function prefer(name, value) {
  remember("assistant", { [name]: value });
  overruled.add(PARAMS[name]);
}

/**
 * An address's parameters. If Back or Forward led to it, the help that it asks for yields to any later choice.
 * @param {import("../core/router.js").Route} route
 */
export function inForce({ params, retraced }) {
  if (!retraced) for (const name of params.keys()) overruled.delete(name);
  return new URLSearchParams([...params].filter(([name]) => !overruled.has(name)));
}

/** @param {Setup} setup */
export function rememberSetup(setup) {
  remember("assistant", { setup });
  remember("preferences", { lang: setup.lang });
}

/** @param {Setup} setup */
const openerKey = ({ lang, length }) => `${lang}/${length}`;

/** @type {(setup: Setup) => string | undefined} */
export const savedOpener = (setup) => recall("assistant").openers?.[openerKey(setup)];

/** @type {(setup: Setup, word: string | undefined) => void} */
export function saveOpener(setup, word) {
  remember("assistant", { openers: { ...recall("assistant").openers, [openerKey(setup)]: word } });
}
