// How a pupil did on one entry, as a sign and in words.

import { icon } from "../components/icons.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { listed } from "../core/phrases.js";

/** @import { PupilMark } from "#api" */

/** @type {Record<string, string>} */
const ICONS = { won: "check", missed: "close", learned: "reset" };

/** @param {PupilMark} mark */
const markInWords = ({ status, misses, hinted }) =>
  listed(
    t(`sets.mark.${status}`),
    status === "won" && misses && t("sets.misses", { count: misses }),
    hinted && t("sets.hinted"),
  );

/** @param {PupilMark} mark */
export function markSign(mark) {
  const { status, misses, hinted } = mark;
  const sign = status === "won" && misses ? `${misses}` : ICONS[status] ? icon(ICONS[status]) : "–";
  const label = markInWords(mark);
  return h(
    "span.mark",
    { class: status, role: "img", "aria-label": label, title: label },
    sign,
    hinted && h("sup", {}, "*"),
  );
}

/** @param {{ word: string, clue: string }} entry */
export const withClue = ({ word, clue }) => [h("bdi", {}, h("strong", {}, word)), " ", h("bdi.muted", {}, clue)];

/** @param {{ word: string, clue: string, mark: PupilMark }[]} entries */
export function markedWords(entries) {
  const items = entries.map((entry) =>
    h("li", { translate: "no" }, markSign(entry.mark), h("span", {}, withClue(entry))),
  );
  return h("ul.marked-words", {}, items);
}
