// The interface's language and theme.

import { browserLanguage, LANGUAGES } from "./i18n.js";
import { recall } from "./storage.js";

export const THEMES = ["auto", "light", "dark", "contrast"];

export function preferences() {
  const { ui, theme } = recall("preferences");
  return { ui: Object.hasOwn(LANGUAGES, ui) ? ui : browserLanguage(), theme: THEMES.includes(theme) ? theme : "auto" };
}

export function applyTheme() {
  const { theme } = preferences();
  const wantsContrast = theme === "auto" && matchMedia("(prefers-contrast: more)").matches;
  document.documentElement.dataset.theme = wantsContrast ? "contrast" : theme;
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(document.body).backgroundColor;
}
