// The coach: what a word that the player is considering is worth, with no candidate shown.

import { dial } from "../components/charts.js";
import { figures, note } from "../components/controls.js";
import { failureCard } from "../components/failure.js";
import { announce, waiting } from "../components/notices.js";
import { wordTiles } from "../components/tiles.js";
import { ApiError, channel, ServerError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";

/** A skill in a word. */
export function verdict(skill) {
  const grade = [
    [95, "excellent"],
    [80, "good"],
    [50, "fair"],
    [0, "weak"],
  ].find(([least]) => skill >= least)[1];
  return t(`wordle.verdict.${grade}`);
}

const warnings = ({ ignored, notes }) => [...ignored, ...notes.map(({ message }) => message)];

function card(reply) {
  const outlook = figures([
    [percent(reply.win_probability), t("wordle.chance_to_win")],
    [number(reply.expected_guesses, 1), t("wordle.guesses_to_go")],
  ]);
  const remarks = warnings(reply).map((text) => note(text, "warning"));
  return h(
    "div.card.coach-card",
    {},
    h("div.cluster", {}, wordTiles(reply.guess), h("strong", {}, verdict(reply.skill))),
    h("div.scores", {}, dial(t("wordle.skill"), reply.skill), outlook),
    remarks.length ? remarks : note(t("wordle.coach.sound"), "good"),
  );
}

/** `consider(position, letters)` weighs the letters once they are a whole word. `request` says where to ask, and what. */
export function coach(signal, request = (body) => ["/wordle/coach", body]) {
  const server = channel(signal);
  const element = h("div.coach");
  let asked;

  async function consider(position, letters) {
    const body = letters.length === position.length ? { ...position, guess: letters.join("") } : null;
    if (asked === (asked = JSON.stringify(body))) return;
    server.cancel();
    if (!body) return fill(element, note(t("wordle.coach.invite")));
    fill(element, waiting(t("wordle.thinking")));
    try {
      const reply = await server.post(...request(body));
      fill(element, card(reply));
      const said = t("wordle.coach.said", {
        word: reply.guess,
        skill: reply.skill,
        chance: percent(reply.win_probability),
      });
      announce([said, ...warnings(reply)].join(" "));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const retry = () => ((asked = undefined), consider(position, letters));
      fill(element, error instanceof ServerError ? failureCard(error, retry) : note(error.message, "warning"));
      announce(error.message);
    }
    element.dispatchEvent(new Event("advised", { bubbles: true }));
  }
  return { element, consider };
}
