// The part of Settings that installs the site, and shows which languages are ready offline.

import { button, note } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { fill, h } from "../core/dom.js";
import { languageName, number, t } from "../core/i18n.js";
import { downloads, isKept, isUnderWay, obtain } from "./downloads.js";
import { engineArrival } from "./exchange.js";
import { howToInstall } from "./installing.js";
import { keepSite } from "./offline.js";
import { SITE } from "./site.js";

export function offlineSettings() {
  const [list, remark] = [h("ul.offline-languages"), h("div", { role: "status" })];
  const warn = (/** @type {string} */ text) => fill(remark, note(text, "warning"));
  /** @type {boolean | undefined} */
  let isSiteKept;
  let drawn = "";

  /** @param {string} lang */
  async function download(lang) {
    fill(remark);
    try {
      await obtain(SITE.words[lang]);
      if (!(await isKept(SITE.words[lang]))) warn(t("site.cannot_keep"));
    } catch {
      warn(t("site.words_missing", { language: languageName(lang) }));
    }
    if (remark.hasChildNodes()) remark.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} lang */
  async function stateOf(lang) {
    if (isUnderWay(SITE.words[lang])) return "coming";
    if (!(await isKept(SITE.words[lang]))) return "absent";
    return isSiteKept ? "ready" : "coming";
  }

  /**
   * @param {string} lang
   * @param {string} state
   */
  function row(lang, state) {
    const size = number(Math.max(0.1, SITE.words[lang].size / 1e6), 1);
    const status =
      state === "absent"
        ? button(t("site.download", { size }), () => download(lang), { "aria-describedby": `offline-${lang}` })
        : h("span", { class: state }, state === "ready" && icon("check"), t(`site.state.${state}`));
    return h("li", { "data-lang": lang }, h("span", { id: `offline-${lang}` }, languageName(lang)), status);
  }

  async function draw() {
    const languages = Object.keys(SITE.words);
    const states = await Promise.all(languages.map(stateOf));
    if (drawn && !list.isConnected) return downloads.removeEventListener("change", draw);
    if (drawn === `${states}`) return;
    drawn = `${states}`;
    fill(
      list,
      languages.map((lang, index) => row(lang, states[index])),
    );
  }

  downloads.addEventListener("change", draw);
  draw();
  engineArrival()
    .then(keepSite)
    .then((kept) => {
      isSiteKept = kept;
      list.hidden = !kept;
      return kept ? draw() : warn(t("site.cannot_keep"));
    });
  const licences = h("a.small", { href: "licenses.txt", target: "_blank" }, t("site.licences"));
  return h("section.stack.offline", {}, h("h3", {}, t("site.offline")), list, remark, howToInstall(), licences);
}
