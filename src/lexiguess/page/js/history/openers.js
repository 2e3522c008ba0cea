// The openers that the player has used, beside the best one.

import { button } from "../components/controls.js";
import { problem } from "../components/failure.js";
import { channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { dotted } from "../core/phrases.js";
import { keepReply, seenReply } from "../core/seen.js";
import { unusualMode } from "../wordle/setup.js";
import { figureTable, guessesFigure } from "./table.js";

/** @import { OpenerFigures, Openers, RatedOpener, UsedOpener } from "#api" */
/** @import { Games } from "./costs.js" */

// Each takes a search, and a request may have ten.
const [AT_FIRST, AT_A_TIME] = [5, 10];

/**
 * An opener is rated under the rules of the last game that it opened, and is named for them.
 * @type {(opener: UsedOpener, games: Games) => { word: string, setup?: object, key: string, rules: unknown }}
 */
function questionOf({ word, last }, games) {
  const setup = games.get(last)?.setup;
  return { word, setup, key: JSON.stringify([word, setup]), rules: setup && unusualMode(setup) };
}

/** @type {(figures: OpenerFigures | undefined, hasChances: boolean) => string[]} */
function cells(figures, hasChances) {
  const chance = (/** @type {number | null | undefined} */ value) => (typeof value === "number" ? percent(value) : "–");
  const all = figures
    ? [guessesFigure(figures.expected_guesses), chance(figures.within_three), chance(figures.within_four)]
    : ["…", "…", "…"];
  return hasChances ? all : all.slice(0, 1);
}

/**
 * A function that gives the card for some openers. Stored figures are drawn at once, and asked for again once a day.
 * @type {(name: string, today: string, signal: AbortSignal) => (used: UsedOpener[], games: Games) => HTMLElement | false}
 */
export function openersCard(name, today, signal) {
  const [card, server] = [h("section.card.openers"), channel(signal)];
  /** @type {Record<string, RatedOpener & { on: string }>} */
  const rated = seenReply(name, null) ?? {};
  let listed = AT_FIRST;
  /** @type {(UsedOpener & ReturnType<typeof questionOf>)[]} */
  let openers = [];

  /** @param {unknown} [failure] */
  function draw(failure) {
    const shown = openers.slice(0, listed);
    const bests = shown.flatMap(({ key, rules }) => (rated[key] ? { ...rated[key].best, rules } : []));
    const distinct = [...new Map(bests.map((each) => [JSON.stringify(each), each])).values()];
    const hasChances = bests.every((each) => typeof each.within_three === "number");
    /** @type {(word: string, remark: string, figures?: OpenerFigures) => unknown[]} */
    const row = (word, remark, figures) => [
      [h("span", { translate: "no" }, word), " ", h("small", {}, remark)],
      ...cells(figures, hasChances),
    ];
    const uses = (/** @type {number} */ count) => `${number(count)} ${t("history.games", { count })}`;
    const rows = [
      ...shown.map(({ word, games, key, rules }) => ({
        cells: row(word, dotted(uses(games), rules), rated[key]?.own),
      })),
      ...distinct.map((each) => ({
        cells: row(each.word, dotted(t("progress.openers.best"), each.rules), each),
        isMarked: true,
      })),
    ];
    const columns = ["word", "guesses", ...(hasChances ? ["three", "four"] : [])];
    const titles = columns.map((column) => t(`progress.openers.${column}`));
    fill(
      card,
      h("h2", {}, t("progress.openers")),
      figureTable(t("progress.openers"), titles, rows),
      failure,
      h("p.small.muted", {}, t("progress.openers.explain")),
      openers.length > listed && button(t("progress.openers.more"), listMore, { "data-focus": "openers" }),
    );
  }

  /** Ask about those in sight that have no figures of today, as many at a time as share their rules. */
  async function rate() {
    draw();
    const due = openers.slice(0, listed).filter(({ key, setup }) => setup && rated[key]?.on !== today);
    if (!due.length) return;
    const alike = due.filter(({ setup }) => JSON.stringify(setup) === JSON.stringify(due[0].setup)).slice(0, AT_A_TIME);
    try {
      /** @type {Openers} */
      const reply = await server.post("/progress/openers", { ...due[0].setup, openers: alike.map(({ word }) => word) });
      for (const [at, { key }] of alike.entries()) rated[key] = { ...reply.openers[at], on: today };
    } catch (error) {
      return draw(problem(error, rate));
    }
    keepReply(name, null, Object.fromEntries(openers.map(({ key }) => [key, rated[key]])));
    await rate();
  }

  function listMore() {
    listed += AT_A_TIME;
    rate();
  }

  return (used, games) => {
    openers = used.map((opener) => ({ ...opener, ...questionOf(opener, games) }));
    rate();
    return openers.length > 0 && card;
  };
}
