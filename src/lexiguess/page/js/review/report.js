// A review: the game at a glance, each turn, and the game that the best strategy would have played.

import { dial } from "../components/charts.js";
import { button, linkButton, note } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { maskedUntilTapped, revealButton, shownWord } from "../components/slurs.js";
import { tableParts } from "../components/table.js";
import { wordTiles } from "../components/tiles.js";
import { channel } from "../core/api.js";
import { h } from "../core/dom.js";
import { dateText, number, t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { practiceLink } from "../practice/link.js";
import { boards } from "../wordle/boards.js";
import { definitionLinks } from "../wordle/definition.js";
import { openRowEditor } from "../wordle/editing.js";
import { listNames } from "../wordle/past-answers.js";
import { pastMark, pastRemark, pastSwitch } from "../wordle/past-evidence.js";
import { setupParams } from "../wordle/setup.js";
import { wordsQuestion } from "./question.js";
import { sharing } from "./sharing.js";
import { edited, params } from "./state.js";
import { turnCard } from "./turn.js";

/** @import { Review } from "#api" */
/** @import { Row, Setup } from "../wordle/rows.js" */
/** @import { Origin, RowChange, State } from "./state.js" */
/** @import { Context } from "./turn.js" */

/** Beside its figures on a phone, a longer word's tiles would be too small to read. */
const LONGEST_IN_TILES = 7;

/** @type {(game: State, review: Review, signal: AbortSignal) => Context} */
function contextOf(game, { turns, secret, luck, offensive, past_words: past }, signal) {
  const slurs = offensive.filter((word) => !turns.some(({ guess }) => guess === word));
  return {
    entry: (word) => ({ word, offensive: slurs.includes(word), past: past?.includes(word) }),
    secrets: secret.split(","),
    hasChances: typeof luck === "number",
    async wordsAfter(turn, board, offset, row) {
      const earlier = turns.slice(0, turns.indexOf(turn));
      const rows = earlier.map(({ guess, feedback }) => ({ guess, feedback: feedback.split(",")[board - 1] }));
      const request = wordsQuestion(game, row ? [...rows, row] : rows, offset);
      return (await channel(signal).post("/wordle/suggest", request)).candidates;
    },
  };
}

/** @type {(title: string, setup: Setup, rows: Row[], context: Context) => Element} */
function finishedBoard(title, setup, rows, { entry }) {
  const entries = rows.map(({ guess }) => entry(guess));
  return maskedUntilTapped(entries, (isMasked) => {
    const board = boards(setup);
    board.update({ rows: rows.map((row, index) => ({ ...row, guess: shownWord(entries[index]) })) });
    const answers = entries.filter(({ past }) => past).map(shownWord);
    const key = answers.length > 0 && h("p.small.muted", {}, pastMark(), " ", answers.join(", "));
    return h("section.card", {}, h("h2", {}, title), board.element, key, revealButton(isMasked));
  });
}

/**
 * Each row with its figures, and under them the whole game's. A tap on a word corrects it.
 * @type {(setup: Setup, review: Review, onChange: (change: RowChange) => void) => HTMLElement}
 */
function overview(setup, { turns, skill, luck }, onChange) {
  /** @type {(turn: import("#api").Turn, row: number) => { cells: unknown[] }} */
  function line({ guess, feedback, remaining, skill, luck }, row) {
    const onclick = () =>
      openRowEditor(setup, row, guess, {
        onWord: (/** @type {string} */ word) => onChange({ type: "correct", row, word }),
        onRemove: () => onChange({ type: "remove", row }),
        remark: undefined,
      });
    const label = `${guess}, ${t("wordle.edit_row", { number: row + 1 })}`;
    const tiles = setup.boards === 1 && setup.length <= LONGEST_IN_TILES ? wordTiles(guess, feedback) : guess;
    const edit = h("button", { type: "button", "aria-label": label, translate: "no", onclick }, tiles, icon("edit"));
    return { cells: [edit, number(remaining), number(skill), ...(typeof luck === "number" ? [number(luck)] : [])] };
  }
  const hasLuck = typeof luck === "number";
  const headings = [t("review.tap_to_correct"), t("review.left"), t("wordle.skill"), hasLuck && t("review.luck")];
  const foot = [
    h("td.muted", { colspan: 2 }, t(hasLuck ? "review.scales" : "review.scales_without_luck")),
    h("td", {}, dial(t("wordle.skill"), skill)),
    hasLuck && h("td", {}, dial(t("review.luck"), luck)),
  ];
  return h("table.overview", {}, tableParts(headings.filter(Boolean), turns.map(line), h("tr", {}, foot)));
}

/**
 * Whether past answers were used, and the switch for that.
 * @type {(game: State, review: Review, onSwitch: () => void) => HTMLElement | null}
 */
function pastUse({ setup, date, isHosted }, review, onSwitch) {
  const { past, past_words: words, secret } = review;
  if (isHosted) return h("p.small.muted.past-use", {}, t("review.past.hosted"));
  if (!listNames(setup).length) return null;
  const repeats = secret.split(",").filter((word) => words?.includes(word));
  return h(
    "div.stack.past-use",
    {},
    repeats.map((word) => h("p.small", {}, pastMark(), " ", t("review.past.repeat", { word }))),
    h("p.small.muted", {}, past ? t("review.past.used", { day: dateText(date) }) : t("review.past.unused")),
    pastRemark(review),
    pastSwitch(onSwitch),
  );
}

/**
 * @param {State} game
 * @param {Review} review
 * @param {object} options
 * @param {import("../history/games.js").PastGame} [options.kept] The game as the history has it.
 * @param {() => void} options.onKeep
 * @param {() => void} options.onPastSwitch
 * @param {(change: RowChange, origin: Origin) => void} options.onAmend
 * @param {AbortSignal} options.signal
 */
export function report(game, review, { kept, onKeep, onPastSwitch, onAmend, signal }) {
  const { setup, colours, isHosted } = game;
  const { turns, secret, won, best_game: bestGame } = review;
  const [context, shared] = [contextOf(game, review, signal), sharing(game, review)];
  const origin = { draft: "", corrects: kept?.kind === "reviewed" ? kept.id : "", isUnsaved: !kept };
  const editing = href("review", params(edited(game, origin)));
  const outcome = won ? t("wordle.solved_in", { count: turns.length }) : t("review.unsolved");
  const misfit = turns.findIndex((turn, index) => colours[index] && colours[index] !== turn.feedback);
  return h(
    "div.page.report",
    {},
    h(
      "section.card.report-head",
      {},
      h("div.cluster", {}, h("h1", {}, outcome), definitionLinks(context.secrets, setup.lang)),
      overview(setup, review, (change) => onAmend(change, origin)),
      h("div.actions", {}, linkButton(t("review.edit"), editing, { icon: "edit" }), shared.button),
      shared.options,
      !kept && !isHosted && button(t("review.keep"), onKeep, { icon: "plus" }),
    ),
    review.notes.map(({ message }) => note(message)),
    // A word that our list lacks may be mistyped.
    review.notes.length > 0 && linkButton(t("assistant.edit_rows"), editing, { icon: "edit" }),
    misfit >= 0 && note(t("review.misfit", { number: misfit + 1 }), "warning"),
    h(
      "ol.turns",
      {},
      turns.map((turn, index) => turnCard(turn, index, context, practiceLink({ setup, turns, secret }, index))),
    ),
    h(
      "div.compared",
      { "--span": setup.length * Math.min(2, setup.boards) + 0.5 },
      finishedBoard(t("review.your_game"), setup, turns, context),
      finishedBoard(t("review.best_game"), setup, bestGame, context),
    ),
    pastUse(game, review, onPastSwitch),
    h(
      "div.actions",
      {},
      linkButton(t("common.section.history"), href("history"), { icon: "daily" }),
      linkButton(t("review.another"), href("review", setupParams(setup)), { kind: "primary" }),
    ),
  );
}
