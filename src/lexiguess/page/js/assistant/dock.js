// The foot of the assistant: a bar of shortcuts over the keyboard, which folds away on a small screen.

import { button, iconButton } from "../components/controls.js";
import { fill, h, keepFocus } from "../core/dom.js";
import { t } from "../core/i18n.js";

/**
 * The style sheet decides which screens are small, and hides `.if-folded` and `.if-unfolded` on the others.
 * @param {{ element: HTMLElement, dock: HTMLElement }} view
 * @param {Element} keyboard
 * @param {{ onFold: (folded: boolean) => void, onEnter: () => void, onAnswer: () => void }} handlers
 */
export function dock(view, keyboard, { onFold, onEnter, onAnswer }) {
  const bar = h("div.shortcuts");
  fill(view.dock, bar, keyboard);
  const quiet = { onmousedown: keepFocus };

  /** @param {{ folded: boolean, canType: boolean, canEnter: boolean, canAnswer: boolean }} state */
  return function draw({ folded, canType, canEnter, canAnswer }) {
    view.element.classList.toggle("folded", folded);
    const toggle = { ...quiet, "data-focus": "fold" };
    const unfold = () => onFold(false);
    const typing = canEnter
      ? [
          iconButton("keyboard", t("assistant.show_keyboard"), unfold, toggle),
          button(t("common.key.enter"), onEnter, { ...quiet, kind: "primary" }),
        ]
      : button(t("assistant.show_keyboard"), unfold, { ...toggle, icon: "keyboard" });
    const fold = iconButton("down", t("assistant.hide_keyboard"), () => onFold(true), toggle);
    fill(
      bar,
      canType && (folded ? h("div.if-folded", {}, typing) : h("div.if-unfolded", {}, fold)),
      canAnswer && button(t("assistant.was_answer"), onAnswer, { ...quiet, icon: "check" }),
    );
  };
}
