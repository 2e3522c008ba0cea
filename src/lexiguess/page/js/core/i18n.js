// The interface's language, which is chosen apart from the language of the words.

export const LANGUAGES = {
  en: "English",
  es: "Español",
  pt: "Português",
  ro: "Română",
  de: "Deutsch",
  fr: "Français",
  nl: "Nederlands",
  ru: "Русский",
  tr: "Türkçe",
};

// The key "play.title" is the entry "title" of locales/LANGUAGE/play.json.
const AREAS = ["common", "wordle", "assistant", "play", "review", "hangman", "history", "screenshot", "site"];

const PATIENCE_MS = 10_000;

let language = "en";
let messages = {};

export const uiLanguage = () => language;

/** The first of the browser's languages that we speak. */
export function browserLanguage() {
  return navigator.languages.map((tag) => tag.split("-")[0]).find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

async function load(code, area) {
  const address = new URL(`../../locales/${code}/${area}.json`, import.meta.url);
  const reply = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!reply.ok) throw new Error(`${reply.url}: ${reply.status}`);
  return Object.entries(await reply.json()).map(([key, message]) => [`${area}.${key}`, message]);
}

export async function loadLanguage(code) {
  messages = Object.fromEntries((await Promise.all(AREAS.map((area) => load(code, area)))).flat());
  language = document.documentElement.lang = code;
}

/** Add the messages of an area that the page starts without. A view that needs one awaits this as it opens. */
export async function loadArea(area) {
  if (AREAS.includes(area)) return;
  Object.assign(messages, Object.fromEntries(await load(language, area)));
  AREAS.push(area);
}

/** A message with its {placeholders} filled. One with plural forms is an object, and `values.count` picks the form. */
export function t(key, values = {}) {
  let message = messages[key];
  if (message === undefined) {
    console.error(`No message for ${key} in ${language}`);
    return key;
  }
  if (typeof message === "object") {
    const form =
      values.count === 0 && language === "pt" ? "other" : new Intl.PluralRules(language).select(values.count);
    message = message[form] ?? message.other;
  }
  return message.replace(/\{(\w+)\}/g, (_, name) =>
    typeof values[name] === "number" ? number(values[name]) : values[name],
  );
}

/** For names that come from the server, which may know one that the page doesn't. */
export const tOr = (key, fallback) => (key in messages ? t(key) : fallback);

export function number(value, digits = 0) {
  return value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/**
 * A day, or a month as YYYY-MM.
 * @type {(text: string, options?: Intl.DateTimeFormatOptions) => string}
 */
export const dateText = (text, options = { dateStyle: "medium" }) =>
  new Date(`${text.padEnd(10, "-01")}T12:00`).toLocaleDateString(language, options);

/** A chance as a percentage that never rounds to "impossible" or "certain" unless it is. */
export function percent(chance) {
  const format = (value, digits) => value.toLocaleString(language, { style: "percent", maximumFractionDigits: digits });
  if (chance > 0 && chance < 0.001) return `<${format(0.001, 1)}`;
  if (chance > 0.999 && chance < 1 - 1e-9) return `>${format(0.999, 1)}`;
  return format(chance, chance < 0.1 || chance > 0.99 ? 1 : 0);
}

// Chromium has no data in these two, and would name them in the interface's language.
const OWN_NAMES = { is: "Íslenska", mk: "Македонски" };

/** A language's name in its own words, so that its speakers can find it; or in those of `inLanguage`. */
export function languageName(code, inLanguage = code) {
  if (inLanguage === code && Object.hasOwn(OWN_NAMES, code)) return OWN_NAMES[code];
  try {
    const name = new Intl.DisplayNames([inLanguage, language], { type: "language" }).of(code);
    return name[0].toUpperCase() + name.slice(1);
  } catch {
    return code;
  }
}
