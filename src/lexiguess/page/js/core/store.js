// Joins a section's state to the browser. The state is the address and some entries of storage, and nothing else, so a
// reload finds it whole. Opening a store writes nothing. Only an action does, and Back undoes both of its parts.

import { changeBetween } from "./changes.js";
import { href, saveRoute } from "./router.js";
import { recall, watch } from "./storage.js";

/** @import { Stored } from "./changes.js" */

/**
 * All of it is pure.
 * @template {{ stored: Stored }} State
 * @template Action
 * @typedef {object} Section
 * @property {string} path Of its address.
 * @property {string[]} names The entries of storage that Back restores. Preferences are not among them.
 * @property {(params: URLSearchParams, stored: any) => State} read
 * @property {(state: State) => Record<string, unknown>} params The address's, from which `read` gives the same state.
 * @property {(state: State, action: Action) => State} next
 * @property {(before: State, action: Action, previous?: Action) => boolean} [isStep] False if the action only adds to
 *   the step of the `previous` one, as a word's second letter does. An action that changes nothing is never a step.
 */

/**
 * `onChange` follows each action, and without one each write of another tab. Back and Forward open the view anew.
 * @template {{ stored: Stored }} State
 * @template Action
 * @param {Section<State, Action>} section
 * @param {{ params: URLSearchParams, signal: AbortSignal }} route
 * @param {(state: State, before: State, action?: Action) => void} onChange
 */
export function openStore(section, { params, signal }, onChange) {
  const stored = () => Object.fromEntries(section.names.map((name) => [name, recall(name)]));
  let state = section.read(params, stored());
  /** @type {Action | undefined} */
  let previous;

  /** @type {(after: State, action?: Action) => void} */
  function become(after, action) {
    const before = state;
    state = after;
    onChange(after, before, action);
  }

  /** @param {Action} action */
  function send(action) {
    if (signal.aborted) return;
    const after = section.next(state, action);
    const change = changeBetween(state.stored, after.stored);
    const [was, now] = [state, after].map(section.params);
    if (change || href(section.path, was) !== href(section.path, now)) {
      saveRoute(section.path, now, { push: section.isStep?.(state, action, previous) ?? true, change });
      previous = action;
    }
    become(after, action);
  }

  for (const name of section.names) watch(name, () => become({ ...state, stored: stored() }), signal);
  return { state: () => state, send };
}
