// What the assistant says about a position: advice, a win, or why no word fits.

import { button, linkButton, note } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { adviceNotes, strategySelect, suggestionList } from "../wordle/advice.js";
import { candidateLists, wordsLeft } from "../wordle/candidates.js";
import { definitionLinks } from "../wordle/definition.js";
import { probesSelect } from "../wordle/probes.js";
import { namedGame, setupParams } from "../wordle/setup.js";
import { openWordMenu } from "./dialogs.js";
import { repairList, unlistedWords } from "./doubts.js";
import { solvedCheckbox } from "./left-out.js";
import { sheetButton } from "./opener.js";
import { solvedWords } from "./position.js";

// Of the repairs offered: when no word fits, and beside advice that may yet be right.
const [REPAIRS, REPAIRS_BESIDE_ADVICE] = [4, 2];

export function headline({ remaining, boards }) {
  return boards
    ? t("assistant.boards_left", { count: boards.filter((board) => !board.solved).length })
    : wordsLeft(remaining);
}

function summary(advice, { coached }, actions) {
  const details = [
    !advice.boards && advice.common < advice.remaining && t("assistant.common_count", { count: advice.common }),
    advice.turns_left > 0 && t("wordle.turns_left", { count: advice.turns_left }),
  ];
  const toggle = { type: "button", "aria-pressed": coached, "data-focus": "coach", onclick: actions.toggleCoach };
  return h(
    "div.summary",
    {},
    h("div", {}, h("h2", {}, headline(advice)), h("p.small.muted", {}, details.filter(Boolean).join(" · "))),
    h("button.chip", toggle, icon("hint"), t("wordle.coach")),
  );
}

function reviewLink({ setup, rows }) {
  const params = {
    ...setupParams(setup),
    guesses: rows.map((row) => row.guess).join(","),
    secret: solvedWords(setup, rows).join(","),
  };
  return linkButton(t("wordle.review_game"), href("review", params), { icon: "review", kind: "primary" });
}

export function solvedCard(position, actions) {
  return h(
    "section.card.centred.triumph",
    {},
    h("h2", {}, t("wordle.solved_in", { count: position.rows.length })),
    h("div.actions", {}, reviewLink(position), button(t("wordle.new_game"), actions.newGame, { icon: "plus" })),
    definitionLinks(solvedWords(position.setup, position.rows), position.setup.lang),
    solvedCheckbox(actions.refresh),
  );
}

export function adviceSections(advice, position, actions, coachElement, unfinished) {
  const repairs = repairList((advice.repairs ?? []).slice(0, REPAIRS_BESIDE_ADVICE), position, actions);
  const head = [summary(advice, position, actions), adviceNotes(advice, unfinished), repairs];
  const outOfTurns = advice.turns_left === 0;
  const again = outOfTurns && button(t("wordle.new_game"), actions.newGame, { icon: "plus" });
  if (position.coached) return [head, again || coachElement];
  const dodging = namedGame(position.setup.game)?.absurdle;
  const onPick = (word) => openWordMenu(word, position.setup, actions);
  const words = [
    candidateLists(advice, { onPick, onMore: actions.listMore, dodging }),
    unlistedWords(advice, position, actions),
  ];
  if (outOfTurns) return [head, words, again];
  const offer = { onTake: actions.take, onRefuse: (word) => actions.mark("refused", word), dodging };
  // Every sure guess is offered first, for each costs a turn whenever it is played.
  const foremost = Math.max(1, advice.suggestions.findLastIndex((suggestion) => suggestion.sure) + 1);
  const others = advice.remaining > 1 && suggestionList(advice, { ...offer, from: foremost, to: Infinity });
  return [
    head,
    suggestionList(advice, { ...offer, to: foremost, opener: advice.opener }),
    advice.opener && sheetButton(position, () => advice.opener),
    words,
    others && h("section.stack.candidates", {}, h("h3", {}, t("assistant.other_guesses")), others),
    strategySelect(advice.strategy, actions.setStrategy),
    probesSelect(actions.refresh),
  ];
}

/**
 * The server's reason, any unlisted words, and each single change of colour that would let words fit again. A row
 * that is being coloured passes through colours that nothing fits, so `unfinished` says it without alarm.
 */
export function noFitCard(error, position, actions, unfinished) {
  return h(
    "section.stack.no-fit",
    {},
    h("h2", {}, t(unfinished ? "assistant.no_fit_yet" : error.repairs ? "assistant.no_fit" : "assistant.check_rows")),
    note(error.message, unfinished ? "info" : "warning"),
    unlistedWords(error, position, actions),
    repairList((error.repairs ?? []).slice(0, REPAIRS), position, actions),
  );
}
