// As much of a browser's tab as the page's stores need, and the laws that every section's state obeys in it.
// Import this before any module of the page.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { fc } from "./seeded.js";

function emptyStorage() {
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
    removeItem: (key) => delete items[key],
  };
  const items = Object.create(methods);
  return items;
}

function startAt(hash) {
  Object.assign(globalThis, {
    localStorage: emptyStorage(),
    sessionStorage: emptyStorage(),
    location: Object.assign(new URL("http://localhost/"), { hash }),
  });
}

startAt("");
globalThis.document = { querySelector: () => null, getElementById: () => null };
Object.defineProperty(globalThis, "navigator", { value: { language: "en", languages: ["en"] } });

const PAGE = "../../src/lexiguess/page/js";
const { currentRoute, startRouter } = await import(`${PAGE}/core/router.js`);
const { recall, remember } = await import(`${PAGE}/core/storage.js`);
const { openStore } = await import(`${PAGE}/core/store.js`);

/** A new browser, with `stored` in its storage, that opens a section at an address. */
export function openTab(section, address, stored = {}) {
  startAt(address);
  for (const [name, data] of Object.entries(stored)) remember(name, data);
  const entries = [{ state: null, hash: location.hash }];
  let [at, store, previous, visit] = [0, undefined, undefined, new AbortController()];

  function replaceState(state, _title, hash = location.hash) {
    location.hash = hash;
    entries[at] = { state, hash: location.hash };
  }
  globalThis.history = {
    get state() {
      return entries[at].state;
    },
    replaceState,
    pushState(...entry) {
      entries.length = ++at;
      replaceState(...entry);
    },
    go(steps) {
      if (!entries[at + steps]) return;
      at += steps;
      location.hash = entries[at].hash;
      dispatchEvent(new Event("popstate"));
    },
  };

  function reload() {
    const events = new EventTarget();
    globalThis.addEventListener = events.addEventListener.bind(events);
    globalThis.dispatchEvent = events.dispatchEvent.bind(events);
    startRouter(() => {
      visit.abort();
      [previous, visit] = [undefined, new AbortController()];
      store = openStore(section, { ...currentRoute(), signal: visit.signal }, () => {});
    });
  }
  reload();
  /** The state, and what storage really holds, as plain data. */
  const whole = () => JSON.parse(JSON.stringify([store.state(), section.names.map(recall)]));
  return {
    /** Says whether the action changed anything, and whether it is meant to be a step. */
    send(action) {
      const [before, isStep] = [whole(), section.isStep?.(store.state(), action, previous) ?? true];
      store.send(action);
      const hasChanged = !isDeepStrictEqual(whole(), before);
      if (hasChanged) previous = action;
      return { hasChanged, isStep: hasChanged && isStep };
    },
    state: () => store.state(),
    back: () => history.go(-1),
    forward: () => history.go(1),
    reload,
    step: () => at,
    whole,
  };
}

/**
 * Over random runs of `actions`, Back, Forward and reloads from each of `starts`, which give `[address, stored]`: Back
 * undoes exactly the last step, Forward redoes it, a reload changes nothing, and opening an address writes nothing.
 * An action may be a function of the state. `check(state)` adds a law of the section's own.
 */
export function assertUndoes(section, starts, actions, check = () => {}) {
  const moves = fc.oneof({ arbitrary: actions, weight: 3 }, fc.constantFrom("back", "back", "forward", "reload"));
  fc.assert(
    fc.property(starts, fc.array(moves, { maxLength: 40, size: "max" }), ([address, stored = {}], run) => {
      const tab = openTab(section, address, stored);
      assert.deepEqual(
        section.names.map(recall),
        section.names.map((name) => stored[name] ?? {}),
      );
      const seen = [tab.whole()];
      for (const move of run) {
        if (typeof move === "string") {
          // A step that has come to nothing, such as a word typed and erased, is passed over.
          const now = seen[tab.step()];
          const ahead = { back: seen.slice(0, tab.step()).reverse(), forward: seen.slice(tab.step()), reload: [] };
          const expected = ahead[move].find((other) => !isDeepStrictEqual(other, now)) ?? now;
          tab[move]();
          assert.deepEqual(tab.whole(), expected);
        } else {
          const step = tab.step();
          const { hasChanged, isStep } = tab.send(typeof move === "function" ? move(tab.state()) : move);
          assert.equal(tab.step(), step + Number(isStep));
          if (hasChanged) seen.splice(tab.step(), isStep ? seen.length : 1, tab.whole());
        }
        check(tab.state());
      }
    }),
  );
}
