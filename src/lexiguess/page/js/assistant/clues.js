// Clues without rows: letters in known places, letters that the word has, and letters that it lacks.

import { button, field, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { icon } from "../components/icons.js";
import { channel } from "../core/api.js";
import { h, range } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { directionOf, toLetters } from "../core/letters.js";
import { dotted } from "../core/phrases.js";
import { hasClues, MOST_CLUE_LETTERS, readClues } from "./position.js";

/**
 * @import { Setup } from "../wordle/rows.js"
 * @import { Clues } from "./position.js"
 */

/**
 * A box for each place. A letter moves on to the next box, and Backspace in an empty one goes back.
 * @param {Setup} setup
 * @param {string} pattern
 */
function placeBoxes(setup, pattern) {
  const boxes = range(0, setup.length - 1).map((place) => {
    const [value] = toLetters([...pattern][place] ?? "", setup);
    const label = t("assistant.clues.place", { number: place + 1 });
    return /** @type {HTMLInputElement} */ (h("input", { ...WORD_FIELD, value, "aria-label": label }));
  });
  boxes.forEach((box, place) => {
    // A phone's keyboard composes whole words, so a box does not wait for the end of a composition, but for a letter.
    box.addEventListener("input", (event) => {
      const newest = [...box.value.normalize("NFC")].findLast((symbol) => toLetters(symbol).length);
      const [letter, ...more] = toLetters(newest ?? "", setup);
      if (!letter && /** @type {InputEvent} */ (event).isComposing) return;
      for (const [index, next] of boxes.slice(place + 1, place + 1 + more.length).entries()) next.value = more[index];
      if (box.value) boxes[place + 1 + more.length]?.focus();
      box.value = letter ?? "";
    });
    box.addEventListener("keydown", ({ key }) => key === "Backspace" && !box.value && boxes[place - 1]?.focus());
    box.addEventListener("focus", () => box.select());
  });
  return boxes;
}

/**
 * @param {Setup} setup
 * @param {Clues} clues
 * @param {(clues: Clues) => void} onClues
 */
export function openClues(setup, clues, onClues) {
  const boxes = placeBoxes(setup, clues.pattern ?? "");
  const [has, lacks] = [clues.has, clues.lacks].map(
    (value) => /** @type {HTMLInputElement} */ (h("input", { ...WORD_FIELD, value, maxlength: MOST_CLUE_LETTERS })),
  );

  /**
   * The form stays open, with the server's reason, if the clues alone leave no word at all.
   * @param {HTMLElement} _pressed
   * @param {AbortSignal} signal
   */
  async function save(_pressed, signal) {
    const pattern = boxes.map((box) => box.value || "_").join("");
    const given = readClues(setup, { pattern, has: has.value, lacks: lacks.value });
    const question = { ...setup, ...given, strategy: "common", count: 1, candidates: 0 };
    try {
      await channel(signal).post("/wordle/suggest", question);
    } catch (error) {
      const { code, unlisted } = /** @type {{ code?: string, unlisted?: string[] }} */ (error);
      if (code !== "no_first_letter" && !unlisted?.length) throw error;
    }
    onClues(given);
  }

  function clear() {
    dialog.close();
    onClues({});
  }

  const title = t("assistant.clues.pattern");
  const places = h("div.places", { "--length": setup.length, dir: directionOf(setup) }, boxes);
  const content = [
    h("div.field", { role: "group", "aria-label": title }, h("span", {}, title), places),
    field(t("assistant.clues.has"), has),
    field(t("assistant.clues.lacks"), lacks),
    h("p.small.muted", {}, t("assistant.clues.note")),
  ];
  const others = hasClues(clues) ? [button(t("assistant.clear"), clear)] : [];
  const dialog = openForm(t("assistant.clues"), content, t("common.done"), save, others);
}

/**
 * The clues that are in force, as a button that edits them. Before any row, it invites them.
 * @param {{ setup: Setup, clues: Clues, rows: unknown[] }} position
 * @param {() => void} onclick
 */
export function cluesButton({ setup, clues, rows }, onclick) {
  const { pattern, has, lacks } = clues;
  const given = dotted(
    pattern && [...pattern].join("\u00a0"),
    has && t("assistant.clues.with", { letters: [...has].join(" ") }),
    lacks && t("assistant.clues.without", { letters: [...lacks].join(" ") }),
  );
  if (setup.boards > 1 || (rows.length && !given)) return null;
  const attributes = { type: "button", "aria-haspopup": "dialog", "data-focus": "clues", onclick };
  return h("button.chip.clues", attributes, h("span", {}, given || t("assistant.clues.invite")), icon("edit"));
}
