// What the assistant says about a position: advice, a win, or why no word fits.

import { button, choice, note } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { shownWord } from "../components/slurs.js";
import { h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { dotted, spaced } from "../core/phrases.js";
import { reviewLink } from "../review/actions.js";
import { adviceNotes, figuresSwitch, strategySelect, suggestionList } from "../wordle/advice.js";
import { candidateLists, wordsLeft } from "../wordle/candidates.js";
import { definitionLinks } from "../wordle/definition.js";
import { rowButtons } from "../wordle/editing.js";
import { probesSelect } from "../wordle/probes.js";
import { typedRows } from "../wordle/rows.js";
import { namedGame } from "../wordle/setup.js";
import { editRow, openWordMenu } from "./dialogs.js";
import { repairList, unlistedWords } from "./doubts.js";
import { leftOutSections, onlyLeftOutCard } from "./left-out.js";
import { sheetButton } from "./opener.js";
import { pastSection } from "./past.js";
import { answersOf, hasBegun } from "./position.js";

/**
 * @import { Advice, Error as Refusal } from "#api"
 * @import { Shown } from "./shown.js"
 * @import { Action, State } from "./state.js"
 */

/**
 * What the parts of the view are given.
 * @typedef {object} Context
 * @property {State} state
 * @property {import("./help.js").Help} help
 * @property {(action: Action) => void} send
 * @property {typeof import("./help.js").prefer} prefer
 * @property {() => void} refresh Follows a change to any other preference.
 */
/**
 * @typedef {object} PanelParts
 * @property {Element} coach
 * @property {boolean} isColouring The player is still at work on a row's colours.
 * @property {string} [opener]
 * @property {(offset: number, board: number) => void} onMore
 * @property {() => void} onBringBack Of the words left out, those that fit.
 */

// Of the repairs offered: when no word fits, and beside advice that may yet be right.
const [REPAIRS, REPAIRS_BESIDE_ADVICE] = [4, 2];

/** @param {Advice} advice */
const headline = ({ remaining, boards }) =>
  boards ? t("assistant.boards_left", { count: boards.filter((board) => !board.solved).length }) : wordsLeft(remaining);

/** @param {Context} context */
const newGameButton = ({ send }) => button(t("wordle.new_game"), () => send({ type: "newGame" }), { icon: "plus" });

/** @type {(advice: Advice, context: Context) => Element} */
function summary(advice, { help, prefer }) {
  const details = dotted(
    !advice.boards && advice.common < advice.remaining && t("assistant.common_count", { count: advice.common }),
    advice.turns_left && t("wordle.turns_left", { count: advice.turns_left }),
  );
  const onclick = () => prefer("coached", !help.coached);
  const toggle = { type: "button", "aria-pressed": help.coached, "data-focus": "coach", onclick };
  return h(
    "div.summary",
    {},
    h("div", {}, h("h2", {}, headline(advice)), h("p.small.muted", {}, details)),
    h("button.chip", toggle, icon("hint"), t("wordle.coach")),
  );
}

/** @param {Context} context */
function solvedCard(context) {
  const { setup, rows, date } = context.state;
  const answers = answersOf(context.state);
  const review = reviewLink({ setup, guesses: rows.map((row) => row.guess), secret: answers.join(","), date });
  return h(
    "section.card.centred.triumph",
    {},
    h("h2", {}, t("wordle.solved_in", { count: rows.length })),
    h("div.actions", {}, review, newGameButton(context)),
    definitionLinks(answers, setup.lang),
  );
}

/** @type {(advice: Advice, context: Context, parts: PanelParts) => unknown[]} */
function adviceSections(advice, context, { coach, isColouring, opener, onMore }) {
  const { state, help, send } = context;
  const repairs = repairList((advice.repairs ?? []).slice(0, REPAIRS_BESIDE_ADVICE), context);
  const head = [summary(advice, context), adviceNotes(advice, isColouring), repairs];
  const again = advice.turns_left === 0 && newGameButton(context);
  if (help.coached) return [head, again || coach];
  const dodging = namedGame(state.setup.game)?.absurdle;
  /** @type {(word: string, past?: boolean | null) => void} */
  const onPick = (word, past) => openWordMenu({ word, past }, context);
  const words = [candidateLists(advice, { onPick, onMore, dodging }), unlistedWords(advice, context)];
  if (again) return [head, words, again];
  const offer = {
    onTake: (/** @type {string} */ word) => send({ type: "take", word }),
    onRefuse: (/** @type {string} */ word) => send({ type: "refuse", word }),
    dodging,
  };
  // Every sure guess is offered first, for each costs a turn whenever it is played.
  const foremost = Math.max(1, (advice.suggestions ?? []).findLastIndex((suggestion) => suggestion.sure) + 1);
  const others = advice.remaining > 1 && suggestionList(advice, { ...offer, from: foremost, to: Infinity });
  const unproven = advice.proven === false && h("p.small.muted", {}, t("assistant.not_proven"));
  return [
    head,
    suggestionList(advice, { ...offer, to: foremost, opener }),
    opener && sheetButton(state, () => opener),
    words,
    others && h("section.stack.candidates", {}, h("h3", {}, t("assistant.other_guesses")), others, unproven),
    strategySelect(advice.strategy, (strategy) => context.prefer("strategy", strategy)),
    probesSelect(context.refresh),
    figuresSwitch(context.refresh),
  ];
}

/**
 * The engine's reason, any unlisted words, and each single change of colour that would let words fit again. A row
 * that is being coloured passes through colours that nothing fits, which is said without alarm.
 * @type {(refusal: Refusal, context: Context, parts: PanelParts) => Element}
 */
function noFitCard(refusal, context, { isColouring }) {
  const otherwise = hasBegun(context.state) ? "assistant.check_rows" : "assistant.no_advice";
  return h(
    "section.stack.no-fit",
    {},
    h("h2", {}, t(isColouring ? "assistant.no_fit_yet" : refusal.repairs?.length ? "assistant.no_fit" : otherwise)),
    note(refusal.message, isColouring ? "info" : "warning"),
    unlistedWords(refusal, context),
    repairList((refusal.repairs ?? []).slice(0, REPAIRS), context),
  );
}

/** @type {(shown: Shown, context: Context, parts: PanelParts) => unknown[]} */
export function panelContent(shown, context, parts) {
  const { setup, rows } = context.state;
  function main() {
    const { advice, refusal } = shown;
    if (refusal)
      return refusal.left_out ? onlyLeftOutCard(refusal, context, parts) : noFitCard(refusal, context, parts);
    return advice.solved ? solvedCard(context) : adviceSections(advice, context, parts);
  }
  const edits = rowButtons(setup, typedRows(rows), (/** @type {number} */ row) => editRow(row, context));
  return [main(), edits, pastSection(shown, context), leftOutSections(shown, context)];
}

/**
 * For a screen reader.
 * @type {(shown: Shown, state: State) => string}
 */
export function panelInWords({ advice, refusal }, { rows }) {
  if (refusal) return refusal.message || t("assistant.only_left_out");
  if (advice.solved) return t("wordle.solved_in", { count: rows.length });
  const best = advice.turns_left !== 0 && advice.suggestions?.[0];
  const doubt = advice.notes.find(({ code }) => code === "doubtful_row")?.message;
  return spaced(`${headline(advice)}.`, doubt, best && t("assistant.try", { word: shownWord(best) }));
}

/**
 * What stands in the place of advice until the game's first letter is known. The length is here, as it changes daily.
 * @param {Context} context
 */
export function firstLetterCard({ state: { setup }, send }) {
  const { title, lengths } = namedGame(setup.game);
  const options = lengths.map((/** @type {number} */ length) => [length, number(length)]);
  /** @param {number} length */
  const setLength = (length) => send({ type: "setSetup", setup: { ...setup, length } });
  return h(
    "section.stack.first-letter",
    {},
    h("p", {}, t("assistant.first_letter", { game: title })),
    choice(t("wordle.setting.length"), options, setup.length, setLength),
  );
}
