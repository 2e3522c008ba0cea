// The coach: what a word that the player is considering is worth, with no candidate shown.

import { dial } from "../components/charts.js";
import { figures, note } from "../components/controls.js";
import { problem, reasonOf } from "../components/failure.js";
import { announce, waiting } from "../components/notices.js";
import { wordTiles } from "../components/tiles.js";
import { channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { pastMark } from "./past-evidence.js";

/** @import { Verdict } from "#api" */

export const GOOD_SKILL = 80;

/** A skill in a word. @param {number} skill */
export function verdict(skill) {
  return t(
    `wordle.verdict.${skill >= 95 ? "excellent" : skill >= GOOD_SKILL ? "good" : skill >= 50 ? "fair" : "weak"}`,
  );
}

/**
 * Whether a rating would show if the word is the answer. One that ignores a clue is not, as the player can see.
 * @param {Verdict} reply
 */
const wouldTell = ({ ignored, settled }) => settled && !ignored.length;

/** @param {Verdict} reply */
const warnings = ({ ignored, notes }) => [...ignored, ...notes.map(({ message }) => message)];

/**
 * A good probe often sets clues aside, so that is a warning only where the guess was poor.
 * @param {Pick<Verdict, "ignored" | "skill">} judged
 */
export function ignoredClues({ ignored, skill }) {
  const clues = ignored.join(" ");
  if (!clues) return null;
  if (skill < GOOD_SKILL) return note(t("review.ignored", { clues }), "warning");
  return h("p.small.muted", {}, t("review.set_aside", { clues }));
}

/**
 * Before a word is played, each clue that it ignores is a warning, in case that is a slip.
 * @param {Verdict} reply
 */
export function verdictCard(reply, { wasPlayed = false } = {}) {
  const outlook = figures([
    [percent(reply.win_probability), t("wordle.chance_to_win")],
    [number(reply.expected_guesses, 1), t("wordle.guesses_to_go")],
  ]);
  const warned = warnings(wasPlayed ? { ...reply, ignored: [] } : reply).map((text) => note(text, "warning"));
  const remarks = [wasPlayed && ignoredClues(reply), ...warned].filter(Boolean);
  const mark = reply.past_words?.includes(reply.guess) && pastMark();
  return h(
    "div.card.coach-card",
    {},
    h("div.cluster", {}, wordTiles(reply.guess), mark, h("strong", {}, verdict(reply.skill))),
    h("div.scores", {}, dial(t("wordle.skill"), reply.skill), outlook),
    remarks.length ? remarks : note(t("wordle.coach.sound"), "good"),
  );
}

/** @param {Verdict} reply */
export function verdictInWords(reply) {
  const values = { word: reply.guess, skill: reply.skill, chance: percent(reply.win_probability) };
  return [t("wordle.coach.said", values), ...warnings(reply)].join(" ");
}

/**
 * @param {AbortSignal} signal
 * @param {(body: any) => [string, object]} request Where to ask, and what.
 */
export function coach(signal, request = (body) => ["/wordle/coach", body]) {
  const server = channel(signal);
  const element = h("div.coach");
  /** @type {string | undefined} */
  let asked;

  /**
   * Weigh the letters, once they are a whole word.
   * @param {Record<string, unknown>} position
   * @param {string[]} letters
   */
  async function consider(position, letters) {
    const body = letters.length === position.length ? { ...position, guess: letters.join("") } : null;
    if (asked === JSON.stringify(body)) return;
    asked = JSON.stringify(body);
    server.cancel();
    if (!body) return fill(element, note(t("wordle.coach.invite")));
    fill(element, waiting(t("wordle.thinking")));
    try {
      /** @type {Verdict} */
      const reply = await server.post(...request(body));
      const silence = wouldTell(reply) && t("wordle.coach.silent");
      fill(element, silence ? h("div.card.coach-card", {}, wordTiles(body.guess), note(silence)) : verdictCard(reply));
      announce(silence || verdictInWords(reply));
    } catch (error) {
      const retry = () => {
        asked = undefined;
        consider(position, letters);
      };
      fill(element, problem(error, retry));
      announce(reasonOf(error));
    }
    element.dispatchEvent(new Event("advised", { bubbles: true }));
  }
  return { element, consider };
}
