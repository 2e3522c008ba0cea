// The help beside a game of either kind: nudges one at a time, or another kind that stays open from turn to turn.

import { button, choice, iconButton, note } from "../components/controls.js";
import { problem } from "../components/failure.js";
import { announce, waiting } from "../components/notices.js";
import { channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";

/** @import { Game } from "./game.js" */
/** @import { Shown } from "./session.js" */
/** @typedef {{ level: string, label: string, reveal: (hint: any) => { said: string, shown?: Node } }} Nudge */

/**
 * Help that was left open counts against no game until the player asks for it there.
 * `show(shown)` starts afresh for each turn, and returns the element, or nothing while the help is closed.
 * @param {object} options
 * @param {string} options.entry Where the player's choices are stored.
 * @param {AbortSignal} options.signal
 * @param {(game: Game) => Nudge[]} options.nudges Each gives away more than the last.
 * @param {Record<string, () => void>} options.others What draws each other kind of help in `body`.
 * @param {() => object} [options.query] Goes with each request.
 * @param {() => void} options.onToggle
 */
export function helpPanel({ entry, signal, nudges, others, query = () => ({}), onToggle }) {
  const server = channel(signal);
  const names = ["steps", ...Object.keys(others)];
  let kind = names.find((name) => name === recall(entry).help) ?? "steps";
  let open = Boolean(recall(entry).helped);
  /** The kinds that the player has asked for in this game. @type {Set<string>} */
  const wanted = new Set();
  /** @type {Game} */
  let game;
  /** @type {Shown} */
  let shown;

  const body = h("div.stack.hint-steps");
  const kinds = names.map((name) => [name, t(`play.help.${name}`)]);
  const element = h("div.stack", {}, choice(t("play.help"), kinds, kind, setKind, { hideLegend: true }), body);
  const toggle = iconButton("hint", t("play.help"), toggleOpen, { class: "captioned" });
  const advised = () => body.dispatchEvent(new Event("advised", { bubbles: true }));

  // Before the first guess the list tells nothing of the secret, so it is free, and asking for it commits to nothing.
  const isFree = () => kind === "steps" || (kind === "list" && !game.rows.length && !shown.waiting.length);
  const isWanted = () => isFree() || wanted.has(kind) || (kind === "list" && game.listed);
  const want = () => isFree() || wanted.add(kind);

  function toggleOpen() {
    open = !open;
    remember(entry, { helped: open });
    if (open) want();
    onToggle();
  }

  /** @param {string} name */
  function setKind(name) {
    kind = name;
    remember(entry, { help: kind });
    drawOnRequest();
  }

  function drawOnRequest() {
    want();
    draw();
  }

  /**
   * The hint, or nothing once the server's refusal is shown in its place.
   * @param {string} level
   */
  async function ask(level, more = {}) {
    try {
      return await server.get(`/games/${game.id}/hint?${new URLSearchParams({ level, ...query(), ...more })}`);
    } catch (error) {
      fill(body, problem(error, draw));
    }
  }

  /**
   * The nudges given so far, and a button for the next.
   * @type {(given: Node[], toCome: Nudge[]) => void}
   */
  function drawNudges(given, [nudge, ...later]) {
    async function next() {
      const hint = await ask(nudge.level);
      if (!hint) return;
      const { said, shown: told = note(said, "good") } = nudge.reveal(hint);
      drawNudges([...given, told], later);
      announce(said);
      advised();
    }
    fill(body, given, nudge && button(nudge.label, next, { icon: "hint", "data-focus": "next" }));
  }

  function draw() {
    server.cancel();
    // A stored game may have moved on elsewhere, and help that was free would then count.
    if (!shown.isLive) return fill(body, waiting(t("common.loading")));
    if (kind === "steps") return drawNudges([], nudges(game));
    if (isWanted()) return others[kind]();
    const start = button(t(`play.help.start.${kind}`), drawOnRequest, { icon: "hint" });
    fill(body, start, !game.practice && h("p.small.muted", {}, t("play.help.counts")));
  }

  /** @param {Shown} current */
  function show(current) {
    [shown, game] = [current, current.game];
    toggle.ariaPressed = open;
    toggle.hidden = game.status !== "playing";
    if (toggle.hidden || !open) return void server.cancel();
    draw();
    return element;
  }
  return { toggle, body, show, ask, advised };
}
