// Sharing a review without spoiling it: the text and the link, and the question that meets whoever opens the link.

import { button, choice, linkButton } from "../components/controls.js";
import { absolute, share } from "../components/sharing.js";
import { h } from "../core/dom.js";
import { dateText, languageName, t } from "../core/i18n.js";
import { dotted } from "../core/phrases.js";
import { href } from "../core/router.js";
import { namedGame } from "../wordle/setup.js";
import { params } from "./state.js";

/** @import { Review } from "#api" */
/** @import { State } from "./state.js" */

/**
 * The button, and the choice of what it shares. Every review begins with no word in its text.
 * @type {(game: State, review: Review) => { button: HTMLElement, options: HTMLElement }}
 */
export function sharing(game, review) {
  const link = absolute(href("review", { ask: 1, ...params({ ...game, colours: [] }) }));
  const texts = { none: review.share, ...review.spoilers };
  const preview = h("pre.share-text", { translate: "no" });
  /** @param {keyof typeof texts} marks */
  const choose = (marks) => preview.replaceChildren(`${texts[marks]}\n\n${link}`);
  choose("none");
  const marks = [
    ["none", t("review.share.no_words")],
    ["discord", "Discord"],
    ["reddit", "Reddit"],
  ];
  return {
    button: button(t("common.share"), () => share(preview.textContent), { icon: "share", kind: "primary" }),
    options: h(
      "details.share-options",
      {},
      h("summary", {}, t("review.share.options")),
      h("div.stack", {}, choice(t("review.share.words"), marks, "none", choose), preview),
    ),
  };
}

const shownKey = () => `lexiguess.shown.${location.hash}`;

/** Whether this tab has shown the game of its address, so that a reload or Back need not ask again. */
export function wasShown() {
  try {
    return sessionStorage.getItem(shownKey()) !== null;
  } catch {
    return false;
  }
}

export function noteShown() {
  try {
    sessionStorage.setItem(shownKey(), "");
  } catch {
    // Then it asks again.
  }
}

/** @type {(game: State, onShow: () => void) => HTMLElement} */
export function spoilerQuestion({ setup, date, isHosted }, onShow) {
  const name = isHosted ? "lexiguess" : namedGame(setup.game)?.title;
  return h(
    "div.page",
    {},
    h(
      "section.card.spoiler",
      {},
      h("h1", {}, t("review.spoiler.title")),
      h("p.muted", {}, dotted(name, languageName(setup.lang), date && dateText(date))),
      h("p", {}, t("review.spoiler.warning")),
      h(
        "div.actions",
        {},
        linkButton(t("review.spoiler.not_yet"), href("assistant")),
        button(t("review.spoiler.show"), onShow, { kind: "primary" }),
      ),
      h("p.small.muted", {}, t("review.spoiler.unsaved")),
    ),
  );
}
