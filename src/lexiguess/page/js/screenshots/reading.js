// From a screenshot to the rows and settings of its game.

import { button } from "../components/controls.js";
import { closeDialogs, openForm } from "../components/dialog.js";
import { banner } from "../components/notices.js";
import { ApiError, channel } from "../core/api.js";
import { lexiconOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { languageName, t } from "../core/i18n.js";
import { namedGame, settle } from "../wordle/setup.js";
import { takeImages } from "./images.js";
import { noteReading } from "./remarks.js";
import { CUT } from "./unsure.js";

/**
 * @import { Row, Setup } from "../wordle/rows.js"
 * @import { Unsure } from "./unsure.js"
 * @typedef {object} Reading
 * @property {Row[]} rows
 * @property {number} length
 * @property {number} boards
 * @property {Unsure[]} unsure
 * @property {string | null} other_lang
 * @property {string[]} cut The sides past which rows may be missing.
 */

// As in _base/caps.py. A larger file is refused before it is read or sent.
const IMAGE_BYTES = 16 * 2 ** 20;

/**
 * The player's settings, as far as they suit what was read.
 * @param {Setup} setup
 * @param {Reading} reading
 * @param {string} lang
 * @returns {Setup}
 */
function setupFor(setup, { length, boards, rows }, lang) {
  const isSameKind = lang === setup.lang && boards === setup.boards;
  const game = namedGame(setup.game)?.lengths.includes(length) ? setup.game : undefined;
  const kept = isSameKind ? { ...setup, game } : { mode: setup.mode, accents: lang === setup.lang && setup.accents };
  const settled = settle({ ...kept, lang, length, boards });
  return { ...settled, turns: settled.turns && Math.max(settled.turns, rows.length) };
}

/**
 * Closing the dialog chooses neither, and so leaves the board as it was.
 * @param {string} lang
 * @param {string} other
 * @param {(lang: string) => void} onChoose
 */
function offerLanguage(lang, other, onChoose) {
  const keep = button(t("screenshot.keep_language", { language: languageName(lang) }), () => {
    dialog.close();
    onChoose(lang);
  });
  const language = languageName(other);
  const content = h("p", {}, t("screenshot.other_language", { language }));
  const switchTo = t("screenshot.switch_language", { language });
  const dialog = openForm(t("screenshot.which_language"), content, switchTo, () => onChoose(other), [keep]);
}

/** @param {ApiError & { status?: number, code?: string }} error */
const reasonOf = ({ status, code, message }) => (status === 413 && !code ? t("screenshot.host_refused") : message);

/**
 * Read each screenshot that the player gives the view, and call `onRead`, which opens the game. Returns what
 * `takeImages` does.
 * @param {Setup} setup
 * @param {(setup: Setup, rows: Row[], unsure: Unsure[]) => void} onRead
 * @param {{ signal: AbortSignal, isLanguageChosen?: boolean }} options With none chosen, another needs no asking.
 */
export function acceptScreenshots(setup, onRead, { signal, isLanguageChosen = true }) {
  const server = channel(signal);
  let closeBanner = () => {};
  signal.addEventListener("abort", () => closeBanner());

  /**
   * A banner, in the place of the last. Its button also drops any request.
   * @param {string} text
   * @param {{ label: string, kind?: string }} options
   */
  function say(text, options = { label: t("common.close") }) {
    const dismiss = () => {
      server.cancel();
      closeBanner();
    };
    dismiss();
    closeBanner = banner(text, { ...options, action: dismiss });
  }

  /**
   * @param {Reading} reading
   * @param {string} lang
   */
  function open(reading, lang) {
    const [chosen, { length, rows, unsure, cut }] = [setupFor(setup, reading, lang), reading];
    if (chosen.length !== length) return say(t("screenshot.no_such_length", { length }));
    noteReading(rows.length, () => onRead(chosen, rows, cut.length ? [CUT, ...unsure] : unsure));
  }

  /** @param {Blob} file */
  async function read(file) {
    closeDialogs();
    if (file.size > IMAGE_BYTES) return say(t("screenshot.too_large", { megabytes: IMAGE_BYTES / 2 ** 20 }));
    say(t("screenshot.reading"), { label: t("screenshot.cancel"), kind: "news" });
    // A folder, or a file that has gone, would fail as if the server were away, and be sent again for ever.
    const content = await file.arrayBuffer().catch(() => undefined);
    if (!content) return say(t("screenshot.unreadable"));
    try {
      const query = new URLSearchParams({ lang: setup.lang, accents: setup.accents });
      if (setup.game) query.set("game", setup.game);
      /** @type {Reading} */
      const reading = await server.post(`/wordle/screenshot?${query}`, new Blob([content], { type: file.type }));
      closeBanner();
      const other = lexiconOf(reading.other_lang)?.lang;
      if (other && isLanguageChosen) offerLanguage(setup.lang, other, (lang) => open(reading, lang));
      else open(reading, other ?? setup.lang);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      say(reasonOf(error));
    }
  }

  return takeImages({ onFile: read, onProblem: say }, signal);
}
