// The league: the form that asks for a chat, or its table.

import { askFirst } from "../components/asking.js";
import { button, choice, iconButton, note, select } from "../components/controls.js";
import { openDialog } from "../components/dialog.js";
import { failureCard, reasonOf } from "../components/failure.js";
import { saveCsv } from "../components/files.js";
import { announce, waiting } from "../components/notices.js";
import { share } from "../components/sharing.js";
import { ApiError, channel, ServerError } from "../core/api.js";
import { isSame } from "../core/changes.js";
import { fill, h } from "../core/dom.js";
import { dateText, loadArea, t } from "../core/i18n.js";
import { openStore } from "../core/store.js";
import { takeChat } from "./arrival.js";
import { BODY_MEGABYTES, packed } from "./packing.js";
import { playerCard } from "./player.js";
import { account, chatForm, takeChats } from "./source.js";
import { hardestDays, nameText, standings } from "./standings.js";
import { mergesOf, question, section } from "./state.js";

/** @import { ReadChat, Reply } from "#api" */
/** @import { Choices, Merge, State } from "./state.js" */

/** @type {(root: HTMLElement, route: import("../core/router.js").Route) => Promise<void>} */
export async function mount(root, route) {
  const { signal } = route;
  await loadArea("league");
  if (signal.aborted) return;
  const store = openStore(section, route, changed);
  const [reader, tables, own] = [channel(signal), channel(signal), channel(signal)];
  const picker = takeChats(read, signal);
  const [status, content] = [h("div.stack.league-status", { role: "status" }), h("div.stack")];
  /** @type {Reply<"/league/table"> | undefined} */
  let table;
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  let readings = 0;

  const choose = (/** @type {Partial<Choices>} */ choices) => store.send({ type: "choose", choices });

  /** @param {string} message */
  function refuse(message) {
    fill(status, note(message, "warning"));
    status.scrollIntoView({ block: "nearest" });
  }

  /** @param {Blob} file */
  async function read(file) {
    const turn = ++readings;
    reader.cancel();
    dialog?.close();
    fill(status, waiting(t("league.reading")));
    status.scrollIntoView({ block: "nearest" });
    const body = await packed(file).catch(() => null);
    if (turn !== readings) return;
    if (!body) return refuse(body === null ? t("league.unopened") : t("league.huge", { megabytes: BODY_MEGABYTES }));
    try {
      offer(await reader.post("/league/read", body));
    } catch (error) {
      refuse(reasonOf(error));
    }
  }

  /**
   * A few pasted results must not push out years of them unasked.
   * @param {ReadChat} reading
   */
  function offer(reading) {
    fill(status);
    const [kept, count] = [store.state().stored.league.reading?.read.results ?? 0, reading.read.results];
    const replace = () => {
      dialog?.close();
      store.send({ type: "read", reading });
      announce(t("league.account", { messages: reading.read.messages, results: count }));
    };
    if (count >= kept) return replace();
    const [title, yes, no] = ["title", "submit", "cancel"].map((part) => t(`league.replace.${part}`));
    dialog = askFirst({ title, text: t("league.replace.explain", { kept, results: count }), yes, no }, replace);
  }

  async function load() {
    const asked = question(store.state());
    if (!asked) {
      tables.cancel();
      table = undefined;
      return fill(content, h("section.card", {}, h("p", {}, t("league.explain")), chatForm(picker.choose, read)));
    }
    if (!table) fill(content, waiting(t("common.loading")));
    try {
      table = await tables.post("/league/table", asked);
      draw();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      table = undefined;
      // The address may be of another chat.
      if (!(error instanceof ServerError) && (asked.game || asked.month || asked.player))
        return store.send({ type: "refused" });
      fill(content, failureCard(error, load), sourceActions());
    }
  }

  /** @type {(state: State, before: State) => void} */
  function changed(state, before) {
    if (state.stored.league.reading?.chat !== before.stored.league.reading?.chat) table = undefined;
    table && isSame(question(state), question(before)) ? draw() : load();
  }

  function sourceActions() {
    const openAnother = () =>
      (dialog = openDialog(t("league.another"), h("div.stack", {}, chatForm(picker.choose, read))));
    return h(
      "div.actions",
      {},
      button(t("league.another"), openAnother, { icon: "paste", "data-focus": "another" }),
      button(t("league.forget"), () => store.send({ type: "forget" }), { icon: "remove" }),
    );
  }

  /** @param {Merge} merge */
  function mergeLine(merge) {
    const split = () => store.send({ type: "split", merge });
    const names = h("span", {}, nameText(merge[0]), " → ", nameText(merge[1]));
    return h("li", {}, names, iconButton("close", t("league.merge.undo", { name: merge[0] }), split));
  }

  /** @param {string} player */
  function showPlayer(player) {
    choose({ player });
    content.querySelector(".league-player")?.scrollIntoView({ block: "start" });
  }

  function draw() {
    const state = store.state();
    const { reading } = state.stored.league;
    if (!table || !reading) return;
    const { game, month, share: text, csv } = table;
    const games = table.games.map(({ id, title }) => [id, title]);
    const months = table.months.toReversed().map((each) => [each, dateText(each, { month: "long", year: "numeric" })]);
    const ranks = [
      ["", t("league.rank.mean")],
      ["relative", t("league.rank.relative")],
    ];
    const rank = state.rank === "relative" ? state.rank : "";
    const merges = mergesOf(state);
    fill(
      content,
      h(
        "section.card",
        { "aria-label": t("league.table") },
        h(
          "div.fields",
          {},
          select(t("league.game"), games, game, (/** @type {string} */ id) => choose({ game: id })),
          select(
            t("league.period"),
            [["", t("league.all_time")], ...months],
            month ?? "",
            (/** @type {string} */ chosen) => choose({ month: chosen }),
          ),
        ),
        choice(t("league.rank"), ranks, rank, (/** @type {string} */ chosen) => choose({ rank: chosen })),
        standings(table, Boolean(rank), showPlayer),
        h("p.small.muted", {}, t(rank ? "league.rank.relative.explain" : "league.rank.mean.explain")),
        h(
          "div.actions",
          {},
          button(t("league.post"), () => share(text), { icon: "share", kind: "primary", "data-focus": "post" }),
          button(t("league.csv"), () => saveCsv(csv, `${[game, month].filter(Boolean).join("-")}.csv`), {
            "data-focus": "csv",
          }),
        ),
      ),
      playerCard(table, state, { send: store.send, post: own.post, redraw: draw }),
      h("section.card", {}, h("h2", {}, t("league.hardest")), hardestDays(table)),
      h(
        "section.card",
        {},
        h("h2", {}, t("league.source")),
        account(reading.read, table.repeated),
        merges.length > 0 && h("ul.merges", { "aria-label": t("league.merge.list") }, merges.map(mergeLine)),
        sourceActions(),
      ),
    );
  }

  fill(root, h("div.page.stack.league", {}, h("h1", {}, t("common.section.league")), picker.element, status, content));
  load();
  takeChat()?.then((file) => signal.aborted || (file ? read(file) : refuse(t("league.not_shared"))));
}
