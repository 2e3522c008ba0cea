// The assistant's position, and its form in the address: #/assistant?row=CRANE=..y.g&lang=en&typed=SPL

import { catalogue } from "../core/catalogue.js";
import { range } from "../core/dom.js";
import { toLetters } from "../core/letters.js";
import { readUnsure, unsureParam } from "../screenshots/unsure.js";
import { asPlayed, padded } from "../wordle/rows.js";
export { asPlayed, padded, recoloured, solvedWords, tapped, typedRows } from "../wordle/rows.js";
import { settle, setupParams } from "../wordle/setup.js";
import { readClues } from "./clues.js";

function readRow(setup, text, endsAddress) {
  const [word, colours = ""] = text.split("=");
  const letters = toLetters(word, setup);
  const feedback = colours.toUpperCase().replace(/[._]/g, "-");
  // An older address could end in dots, which a chat app may have cut off.
  const uncut = endsAddress ? feedback.replace(/[^,]*$/, (last) => last.padEnd(setup.length, "-")) : feedback;
  const row = padded(setup, { guess: letters.join(""), feedback: uncut });
  const parts = row.feedback.split(",");
  const whole =
    parts.length === setup.boards && parts.every((part) => part.length === setup.length && /^[GY-]+$/.test(part));
  return whole && [0, setup.length].includes(letters.length) ? row : null;
}

/**
 * `damaged` says that the address had rows which could not be read. The words that it leaves out, as older addresses
 * do, hold for this position and are not added to the browser's own.
 */
export function readPosition(params) {
  const texts = params.getAll("row");
  const [word = "", colours = ""] = texts[0]?.split("=") ?? [];
  const length = toLetters(word).length || colours.split(",")[0].length || [...(params.get("pattern") ?? "")].length;
  const setup = settle({ length, ...Object.fromEntries(params) });
  const endsInRow = [...params.keys()].at(-1) === "row";
  const rows = texts.map((text, index) => readRow(setup, text, endsInRow && index === texts.length - 1));
  const spelled = (text) => toLetters(text ?? "", setup);
  const words = (name) => (params.get(name) ?? "").split(",").flatMap((text) => spelled(text).join("") || []);
  return {
    setup,
    rows: rows.filter(Boolean),
    unsure: rows.includes(null) ? [] : readUnsure(params, setup, rows.length),
    typed: spelled(params.get("typed")).slice(0, setup.length).join(""),
    clues: readClues(setup, Object.fromEntries(params)),
    used: words("used"),
    refused: words("refused"),
    strategy: catalogue.strategies.wordle.find((name) => name === params.get("strategy")),
    coached: params.has("coach"),
    damaged: rows.includes(null),
  };
}

export function positionParams({ setup, rows, unsure, clues, typed, used, refused, strategy, coached }) {
  return {
    row: asPlayed(setup, rows).map(({ guess, feedback }) => `${guess}=${feedback.toLowerCase().replaceAll("-", ".")}`),
    unsure: unsureParam(unsure),
    ...clues,
    ...setupParams(setup),
    typed,
    used: used?.join(","),
    refused: refused?.join(","),
    strategy,
    coach: coached ? 1 : null,
  };
}
