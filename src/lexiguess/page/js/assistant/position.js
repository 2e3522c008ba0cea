// The assistant's position, and its form in the address: #/assistant?lang=en&row=CRANE=..y.g&used=WORD

import { toLetters } from "../components/typing.js";
import { catalogue } from "../core/catalogue.js";
import { range } from "../core/dom.js";
import { solvingRow } from "../wordle/boards.js";
import { settle, setupParams } from "../wordle/setup.js";

const NEXT_COLOUR = { "-": "Y", Y: "G", G: "-" };

export const greyRow = ({ length, boards }, guess) => ({
  guess,
  feedback: Array(boards).fill("-".repeat(length)).join(","),
});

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

function readRow(setup, text) {
  const [word, colours = ""] = text.split("=");
  const letters = toLetters(word, setup.lang);
  const row = padded(setup, { guess: letters.join(""), feedback: colours.toUpperCase().replace(/[._]/g, "-") });
  const parts = row.feedback.split(",");
  const whole =
    parts.length === setup.boards && parts.every((part) => part.length === setup.length && /^[GY-]+$/.test(part));
  return whole && [0, setup.length].includes(letters.length) ? row : null;
}

/** `damaged` says that the address had rows which could not be read. */
export function readPosition(params) {
  const texts = params.getAll("row");
  const setup = settle({ length: texts[0]?.split("=")[1]?.split(",")[0].length, ...Object.fromEntries(params) });
  const rows = texts.map((text) => readRow(setup, text));
  const words = (name) => params.get(name)?.split(",").filter(Boolean) ?? [];
  return {
    setup,
    rows: rows.filter(Boolean),
    used: words("used"),
    refused: words("refused"),
    strategy: catalogue.strategies.wordle.find((name) => name === params.get("strategy")),
    coached: params.has("coach"),
    damaged: rows.includes(null),
  };
}

export function positionParams({ setup, rows = [], used = [], refused = [], strategy, coached }) {
  return {
    ...setupParams(setup),
    row: asPlayed(setup, rows).map(({ guess, feedback }) => `${guess}=${feedback.toLowerCase().replaceAll("-", ".")}`),
    used: used.join(","),
    refused: refused.join(","),
    strategy,
    coach: coached ? 1 : null,
  };
}
