// The bar at the top: the name, the one navigation, and the interface's settings.

import { fill, h } from "../core/dom.js";
import { LANGUAGES, loadLanguage, t, uiLanguage } from "../core/i18n.js";
import { applyTheme, preferences, THEMES } from "../core/preferences.js";
import { href } from "../core/router.js";
import { remember } from "../core/storage.js";
import { choice, iconButton, linkButton } from "./controls.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { banner } from "./notices.js";
import { legend } from "./tiles.js";

/** Functions that each give a further part of Settings. */
export const settingsSections = [];

let closeBanner;

/** Say that a language failed to load, and offer to try again. Resolves once it has loaded. */
export async function retryLanguage(code) {
  const text = t("common.language_failed", { language: LANGUAGES[code] });
  await new Promise((retry) => (closeBanner = banner(text, { label: t("common.retry"), action: retry })));
  await changeLanguage(code);
}

function changeLanguage(code) {
  closeBanner?.();
  return loadLanguage(code).catch(() => retryLanguage(code));
}

function openSettings(onLanguage) {
  const { theme } = preferences();
  const ui = uiLanguage();
  const setLanguage = async (code) => {
    await changeLanguage(code);
    remember("preferences", { ui: code });
    const wasOpen = dialog.open;
    // The view may take a minute to load, and by then the player has moved on.
    onLanguage();
    if (wasOpen) openSettings(onLanguage).querySelector(":checked").focus();
  };
  const setTheme = (name) => {
    remember("preferences", { theme: name });
    applyTheme();
  };
  const languages = Object.entries(LANGUAGES).map(([code, name]) => [code, h("span", { lang: code }, name)]);
  const themes = THEMES.map((name) => [name, t(`common.theme.${name}`)]);
  const dialog = openDialog(
    t("common.settings"),
    choice(t("common.ui_language"), languages, ui, setLanguage, { kind: "threes", note: t("common.ui_language_note") }),
    choice(t("common.theme"), themes, theme, setTheme, { kind: "pairs" }),
    legend(),
    settingsSections.map((section) => section()),
    linkButton(t("common.history_link"), href("history"), { icon: "review", onclick: () => dialog.close() }),
  );
  return dialog;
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
