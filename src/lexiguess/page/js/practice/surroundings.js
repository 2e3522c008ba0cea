// What practice has around the board: Coach's verdicts, and the way on through a drill.

import { button, iconButton, note } from "../components/controls.js";
import { h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { dotted } from "../core/phrases.js";
import { navigate } from "../core/router.js";
import { resultCard } from "../play/result.js";
import { unusualMode } from "../wordle/setup.js";
import { deal, placeInDrill } from "./drill.js";
import { practiceParams } from "./link.js";
import { verdicts } from "./verdicts.js";

/** @import { Row } from "../wordle/rows.js" */

const toHistory = () => navigate("history");

/** @type {import("../play/table.js").Surround} */
export function surroundings(game, _moves, signal) {
  const [title, turn] = [t("common.section.practice"), game().practice ?? 1];
  const rows = /** @type {Row[]} */ (game().rows.slice(0, turn - 1));
  const [verdictsOf, drill] = [verdicts(signal), placeInDrill(rows)];
  const again = () => navigate("practice", practiceParams({ setup: game(), rows, secret: game().secret }));
  const goOn = () => (drill?.next ? deal(drill.next) : toHistory());
  const onward = t(drill?.next ? "history.drill.next" : "history.drill.finish");

  function heading() {
    const place = drill
      ? t("history.drill.place", { number: drill.number, count: drill.count })
      : t("history.practice.from_turn", { number: turn });
    return h("p.practice-title", {}, h("strong", {}, title), " ", h("small", {}, dotted(place, unusualMode(game()))));
  }

  /** Only at the end, since the old guess may be the new secret. */
  function lastTime() {
    if (!drill || game().status === "playing") return null;
    return note(t("history.drill.last_time", { guess: drill.position.guess, lost: number(drill.position.lost, 2) }));
  }

  return {
    title,
    heading,
    buttons: drill ? [iconButton("right", onward, goOn, { class: "captioned" })] : [],
    menu: () => [{ icon: "review", label: t("common.section.history"), action: toHistory }],
    panel: () => [verdictsOf(game()), lastTime()],
    result: () =>
      resultCard(
        game(),
        button(t("history.practice.again"), again, { kind: drill ? undefined : "primary" }),
        drill && button(onward, goOn, { kind: "primary" }),
      ),
  };
}
