// As much of a browser's tab as the page's stores need, and the laws that every section's state obeys in it.
// Import this before any module of the page.

import assert from "node:assert/strict";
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
  let [at, store, visit] = [0, undefined, new AbortController()];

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
      visit = new AbortController();
      store = openStore(section, { ...currentRoute(), signal: visit.signal }, () => {});
    });
  }
  reload();
  return {
    send: (action) => store.send(action),
    state: () => store.state(),
    back: () => history.go(-1),
    forward: () => history.go(1),
    reload,
    step: () => at,
    /** The state, and what storage really holds, as plain data. */
    whole: () => JSON.parse(JSON.stringify([store.state(), section.names.map(recall)])),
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
          const aim = { back: Math.max(tab.step() - 1, 0), forward: Math.min(tab.step() + 1, seen.length - 1) }[move];
          const expected = seen[aim ?? tab.step()];
          tab[move]();
          assert.deepEqual(tab.whole(), expected);
        } else {
          const [step, before, state] = [tab.step(), tab.whole(), tab.state()];
          const action = typeof move === "function" ? move(state) : move;
          tab.send(action);
          const hasChanged = JSON.stringify(tab.whole()) !== JSON.stringify(before);
          const isStep = hasChanged && (section.isStep?.(state, action) ?? true);
          assert.equal(tab.step(), step + Number(isStep));
          if (hasChanged) seen.splice(tab.step(), isStep ? seen.length : 1, tab.whole());
        }
        check(tab.state());
      }
    }),
  );
}
