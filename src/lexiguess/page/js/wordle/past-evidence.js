// Past answers in use: the switch, what a request says of them, and how they are marked.

import { checkbox } from "../components/controls.js";
import { hasServer } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { MOST_ENTRIES, pastEntries } from "./past-answers.js";

/** @import { Lists, Setup } from "./past-answers.js" */

/** One choice serves the whole page. */
const usesPast = () => recall("preferences").past !== false;

/** @param {() => void} onChange */
export function pastSwitch(onChange) {
  return checkbox(t("wordle.past.switch"), usesPast(), (/** @type {boolean} */ past) => {
    remember("preferences", { past });
    onChange();
  });
}

/**
 * The list that the site's owner gives every visitor, if it is for this game.
 * @param {Setup} setup
 */
export function ownersList({ lang, game }) {
  const { past } = /** @type {import("#api").Offer} */ (catalogue);
  return (game ? past?.games.includes(game) : past?.lang === lang) ? past : undefined;
}

/** What a request adds so that no list is used: for a game whose secret we drew, or when the switch is off. */
export const withoutPast = () => (/** @type {import("#api").Offer} */ (catalogue).past ? { owner_past: false } : {});

/**
 * What a request for advice, the coach, a sheet or a review must add.
 * @param {Lists} stored
 * @param {Setup} setup
 * @param {string} today The player's, as YYYY-MM-DD.
 * @param {string} day The puzzle's.
 * @returns {{ past?: string[], date?: string, owner_past?: boolean }}
 */
export function pastQuestion(stored, setup, today, day = today) {
  if (!usesPast()) return withoutPast();
  const past = pastEntries(stored, setup).slice(-MOST_ENTRIES);
  if (past.length) return { past, date: day };
  // A static site's engine knows the player's day, and has replies prepared for requests that name none.
  return ownersList(setup) && (hasServer() || day !== today) ? { date: day } : {};
}

/** Goes beside a word that has been an answer. */
export const pastMark = () =>
  h("span.past-mark", { role: "img", "aria-label": t("wordle.past.mark"), title: t("wordle.past.mark") }, "↺");

/**
 * How many past answers a reply was worked out with, and the rate of repeats.
 * @param {{ past?: { message: string } | null }} reply
 */
export const pastRemark = ({ past }) => past && h("p.small.muted.past-remark", {}, past.message);
