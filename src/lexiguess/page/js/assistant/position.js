// The assistant's position, and its form in the address: #/assistant?row=CRANE=..y.g&lang=en&typed=SPL

import { catalogue } from "../core/catalogue.js";
import { range } from "../core/dom.js";
import { toLetters } from "../core/letters.js";
import { readUnsure, unsureParam } from "../screenshots/unsure.js";
import { solvingRow } from "../wordle/boards.js";
import { settle, setupParams } from "../wordle/setup.js";
import { readClues } from "./clues.js";

const NEXT_COLOUR = { "-": "Y", Y: "G", G: "-" };

/** The row with one board's colours replaced. */
export function recoloured(row, board, colours) {
  return { ...row, feedback: row.feedback.split(",").with(board, colours).join(",") };
}

/** The row after a tap on one tile. */
export function tapped(row, board, place) {
  const colours = [...row.feedback.split(",")[board]];
  return recoloured(row, board, colours.with(place, NEXT_COLOUR[colours[place]]).join(""));
}

/** Rows keep colours for every board, since a tap may unsolve one. The server takes none for a board already solved. */
export function asPlayed({ boards }, rows) {
  if (boards === 1) return rows;
  const solvedAt = range(0, boards - 1).map((board) => solvingRow(rows, board));
  const shown = (index) => (colours, board) => (solvedAt[board] >= 0 && index > solvedAt[board] ? "" : colours);
  return rows.map((row, index) => ({ ...row, feedback: row.feedback.split(",").map(shown(index)).join(",") }));
}

/** The rows whose words are known: after a paste, the others wait for theirs. */
export const typedRows = (rows) =>
  rows.slice(
    0,
    [...rows, { guess: "" }].findIndex((row) => !row.guess),
  );

export const solvedWords = ({ boards }, rows) =>
  range(0, boards - 1).map((board) => rows[solvingRow(rows, board)]?.guess);

/** The row with a grey run wherever a board has no colours. */
export function padded({ length }, { guess, feedback }) {
  return {
    guess,
    feedback: feedback
      .split(",")
      .map((colours) => colours || "-".repeat(length))
      .join(","),
  };
}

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
