// The assistant's position, as it stands in the address: #/assistant?row=CRANE=..y.g&lang=en&typed=SPL

import { catalogue } from "../core/catalogue.js";
import { toLetters } from "../core/letters.js";
import { asDate } from "../core/today.js";
import { readUnsure, unsureParam } from "../screenshots/unsure.js";
import { padded } from "../wordle/rows.js";
import { settle, setupParams } from "../wordle/setup.js";
import { readClues } from "./position.js";

/**
 * @import { Offer } from "#api"
 * @import { Row, Setup } from "../wordle/rows.js"
 * @import { Position } from "./position.js"
 */

/**
 * Nothing if the text is no row of this game.
 * @type {(setup: Setup, text: string, endsAddress: boolean) => Row[]}
 */
function readRow(setup, text, endsAddress) {
  const [word, colours = ""] = text.split("=");
  const letters = toLetters(word, setup);
  const feedback = colours.toUpperCase().replace(/[._]/g, "-");
  // An older address could end in dots, which a chat app may have cut off.
  const uncut = endsAddress ? feedback.replace(/[^,]*$/, (last) => last.padEnd(setup.length, "-")) : feedback;
  const row = padded(setup, { guess: letters.join(""), feedback: uncut });
  const parts = row.feedback.split(",");
  const isWhole =
    parts.length === setup.boards && parts.every((part) => part.length === setup.length && /^[GY-]+$/.test(part));
  return isWhole && [0, setup.length].includes(letters.length) ? [row] : [];
}

/** @param {unknown} name */
export const offeredStrategy = (name) => /** @type {Offer} */ (catalogue).strategies.wordle.find((one) => one === name);

/**
 * Rows that cannot be read are left out.
 * @param {URLSearchParams} params
 * @returns {Position}
 */
export function readPosition(params) {
  const texts = params.getAll("row");
  const [word = "", colours = ""] = texts[0]?.split("=") ?? [];
  const length = toLetters(word).length || colours.split(",")[0].length || [...(params.get("pattern") ?? "")].length;
  /** @type {Setup} */
  const setup = settle({ length, ...Object.fromEntries(params) });
  const endsInRow = [...params.keys()].at(-1) === "row";
  const rows = texts.flatMap((text, index) => readRow(setup, text, endsInRow && index === texts.length - 1));
  /** @param {string} name */
  const words = (name) =>
    (params.get(name) ?? "")
      .split(",")
      .map((text) => toLetters(text, setup))
      .flatMap((letters) => (letters.length === setup.length ? letters.join("") : []));
  const typed = toLetters(params.get("typed") ?? "", setup).slice(0, setup.length);
  return {
    setup,
    rows,
    unsure: rows.length < texts.length ? [] : readUnsure(params, setup, rows.length),
    clues: readClues(setup, Object.fromEntries(params)),
    typed: typed.join(""),
    date: asDate(params.get("date")) || undefined,
    used: words("used"),
    refused: words("refused"),
    linked: { coached: params.has("coach") || undefined, strategy: offeredStrategy(params.get("strategy")) },
  };
}

/** @param {Position} position */
export function positionParams({ setup, rows, unsure, clues, typed, date, used, refused, linked }) {
  return {
    row: rows.map(({ guess, feedback }) => `${guess}=${feedback.toLowerCase().replaceAll("-", ".")}`),
    unsure: unsureParam(unsure),
    ...clues,
    ...setupParams(setup),
    typed,
    date,
    used: used.join(","),
    refused: refused.join(","),
    strategy: linked.strategy,
    coach: linked.coached ? 1 : null,
  };
}
