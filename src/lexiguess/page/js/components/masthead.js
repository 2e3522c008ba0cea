// The bar at the top: the name, the one navigation, and the interface's settings.

import { fill, h } from "../core/dom.js";
import { LANGUAGES, loadLanguage, t } from "../core/i18n.js";
import { applyTheme, preferences, THEMES } from "../core/preferences.js";
import { remember } from "../core/storage.js";
import { choice, iconButton } from "./controls.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";
import { legend } from "./tiles.js";

function openSettings(onLanguage) {
  const { ui, theme } = preferences();
  const setLanguage = async (code) => {
    try {
      await loadLanguage(code);
    } catch {
      return toast(t("common.away"));
    }
    remember("preferences", { ui: code });
    await onLanguage();
    openSettings(onLanguage).querySelector(":checked").focus();
  };
  const setTheme = (name) => {
    remember("preferences", { theme: name });
    applyTheme();
  };
  const languages = Object.entries(LANGUAGES).map(([code, name]) => [code, h("span", { lang: code }, name)]);
  const themes = THEMES.map((name) => [name, t(`common.theme.${name}`)]);
  return openDialog(
    t("common.settings"),
    choice(t("common.ui_language"), languages, ui, setLanguage, { kind: "pairs", note: t("common.ui_language_note") }),
    choice(t("common.theme"), themes, theme, setTheme, { kind: "pairs" }),
    legend(),
  );
}

/** `links` is [{ name, href, current }]; `onLanguage` redraws the page in a new language. */
export function drawMasthead(links, onLanguage) {
  const link = ({ name, href, current }) =>
    h(
      "a",
      { href, "aria-current": current ? "page" : null, "data-focus": name },
      icon(name),
      t(`common.section.${name}`),
    );
  fill(
    document.getElementById("masthead"),
    h(
      "p.brand",
      { translate: "no" },
      h("img", { src: "icon.svg", alt: "", width: 24, height: 24 }),
      h("span", {}, "lexiguess"),
    ),
    h("nav", { "aria-label": t("common.sections") }, links.map(link)),
    iconButton("settings", t("common.settings"), () => openSettings(onLanguage), { "data-focus": "settings" }),
  );
}
