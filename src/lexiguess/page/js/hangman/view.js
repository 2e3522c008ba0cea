// Hangman: the assistant, the game, the player at work, and its tally over many rounds.

import { frame, tabs } from "../components/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href } from "../core/router.js";
import { assist } from "./assistant/view.js";
import { play } from "./play.js";
import { tally } from "./rounds.js";
import { watch } from "./watch.js";

const VIEWS = { assistant: assist, play, watch, rounds: tally };

// A tab leads back to where the player left it, so the selected one changes nothing.
const lastAddress = {};

export async function mount(root, { path, params, signal }) {
  const asked = path.split("/")[1];
  const name = Object.hasOwn(VIEWS, asked) ? asked : "assistant";
  let strip;
  function noteAddress() {
    lastAddress[name] = location.hash;
    strip?.querySelector("[aria-current]").setAttribute("href", location.hash);
  }
  addEventListener("routesaved", noteAddress, { signal });

  /** Each view lays itself out once it has something to show. */
  function open() {
    noteAddress();
    const view = frame(root, `${t("common.section.hangman")}: ${t(`hangman.view.${name}`)}`);
    const link = (other) => [
      lastAddress[other] || href(`hangman/${other}`),
      t(`hangman.view.${other}`),
      other === name,
    ];
    view.element.classList.add("hangman", `hangman-${name}`);
    const controls = h("div.controls");
    strip = tabs(t("common.section.hangman"), Object.keys(VIEWS).map(link));
    view.toolbar.append(strip, controls);
    return { ...view, controls };
  }
  await VIEWS[name](open, params, signal);
}
