// The review: the form that asks for a game, or the report on it. A link that hides its words asks first.

import { failureCard } from "../components/failure.js";
import { waiting } from "../components/notices.js";
import { ApiError, channel, ServerError } from "../core/api.js";
import { isSame } from "../core/changes.js";
import { fill, h } from "../core/dom.js";
import { noteFocus } from "../core/focus.js";
import { t } from "../core/i18n.js";
import { lives } from "../core/lives.js";
import { saveRoute } from "../core/router.js";
import { keepReply, seenReply } from "../core/seen.js";
import { openStore } from "../core/store.js";
import { dateOf, findGame, noteScores } from "../history/games.js";
import { keepReviewed, takeArrival } from "./actions.js";
import { gameForm } from "./form.js";
import { reveal } from "./hidden.js";
import { likelyDate, question } from "./question.js";
import { report } from "./report.js";
import { noteShown, spoilerQuestion, wasShown } from "./sharing.js";
import { params, section } from "./state.js";

/** @import { Review } from "#api" */
/** @import { Action, Origin, State } from "./state.js" */

/**
 * With what the history and the past answers tell of a game, where the address leaves it unsaid.
 * @type {(state: State) => State}
 */
function completed(state) {
  const kept = findGame(state);
  const isHosted = state.isHosted || kept?.kind === "wordle";
  return { ...state, isHosted, date: isHosted ? "" : state.date || (kept ? dateOf(kept) : likelyDate(state)) };
}

/**
 * A list of past answers is long, and only changes by losing entries or gaining them at its end.
 * @param {State} game
 */
function nameOf(game) {
  const { past, ...request } = question(game);
  return [request, past?.length, past?.at(-1)];
}

/** @param {State} state */
const shapeOf = ({ setup, colours, isEditing }) => [setup, colours.length > 0, isEditing];

/** @type {(root: HTMLElement, route: import("../core/router.js").Route) => void} */
export function mount(root, route) {
  const hidden = route.params.has("hidden") && reveal(route.params.get("hidden") ?? "");
  if (hidden && "fault" in hidden) throw new ApiError(400, { message: t(`review.link.${hidden.fault}`) });
  const store = openStore(section, route, changed);
  const nextLife = lives(route.signal);
  /** @type {ReturnType<typeof gameForm> | undefined} */
  let form;
  /** Why the server would not review the game as it stood. */
  let problem = "";

  /** @type {(...content: Node[]) => void} */
  const showPage = (...content) =>
    fill(root, h("div.page", {}, h("h1.visually-hidden", {}, t("common.section.review")), content));

  /** @type {(game: State, review: Review, signal: AbortSignal) => void} */
  function showReport(game, review, signal) {
    const kept = findGame({ ...game, guesses: review.turns.map(({ guess }) => guess), secret: review.secret });
    if (kept) keepReply("review", nameOf(game), review);
    function onKeep() {
      keepReviewed(game, review, { draft: "", corrects: "" });
      showReport(game, review, signal);
    }
    const onPastSwitch = () => load({ rescores: true });
    /** @type {(change: import("./state.js").RowChange, origin: Origin) => void} */
    const onAmend = (change, origin) => store.send({ type: "amend", change, origin });
    fill(root, report(game, review, { kept, onKeep, onPastSwitch, onAmend, signal }));
  }

  /**
   * @param {object} asked
   * @param {Origin} [asked.origin] The player has asked for the review, and so it is kept.
   * @param {boolean} [asked.rescores]
   */
  async function load({ origin, rescores }) {
    const game = completed(store.state());
    const signal = nextLife();
    noteShown();
    try {
      /** @type {Review | undefined} */
      let review = seenReply("review", nameOf(game));
      if (!review && !rescores) showPage(waiting(t("review.working")));
      review ??= /** @type {Review} */ (await channel(signal).post("/wordle/review", question(game)));
      if (origin && !origin.isUnsaved && !game.isHosted) keepReviewed(game, review, origin);
      else if (rescores || findGame(game)?.score === undefined) noteScores(game.setup, review);
      showReport(game, review, signal);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error instanceof ServerError) return showPage(failureCard(error, () => load({ origin, rescores })));
      problem = error.message;
      store.send({ type: "refused", origin: origin ?? { draft: "", corrects: "", isUnsaved: true } });
    }
  }

  /** @type {(state: State, origin?: Origin) => void} */
  function open(state, origin) {
    const restoreFocus = noteFocus(root);
    form = state.isEditing ? gameForm(root, store, nextLife()) : undefined;
    form ? form.draw(problem) : load({ origin });
    restoreFocus();
  }

  /** @type {(state: State, before: State, action?: Action) => void} */
  function changed(state, before, action) {
    if (action?.type !== "refused") problem = "";
    if (action?.type === "amend") return open(state, action.origin);
    if (action?.type === "fill") return open(state, { draft: action.draft, corrects: "" });
    if (isSame(shapeOf(state), shapeOf(before))) return form?.draw(problem);
    open(state, { draft: before.draft, corrects: before.corrects, isUnsaved: before.isUnsaved });
  }

  const [first, arrival] = [store.state(), takeArrival()];
  // The browser's own Share button sends the address, so that of a review never keeps its words in the open.
  if (!hidden && !first.isEditing) saveRoute(section.path, params(first));
  const isKnown = arrival || wasShown() || (!route.params.has("ask") && findGame(first));
  if (!hidden || isKnown) return open(first, arrival);
  const onShow = () => open(first);
  fill(root, spoilerQuestion(first, onShow));
}
