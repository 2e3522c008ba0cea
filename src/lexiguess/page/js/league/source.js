// Where a league comes from: the ways to give a chat, and the account of what was read in it.

import { button, field, note } from "../components/controls.js";
import { filePicker } from "../components/files.js";
import { hasServer } from "../core/api.js";
import { h } from "../core/dom.js";
import { dateText, number, t } from "../core/i18n.js";
import { nameText } from "./standings.js";

/** @import { Account } from "#api" */

/**
 * Of several files, such as an unpacked export's, the one most like a chat.
 * @param {FileList | null | undefined} files
 */
const likeliest = (files) =>
  [...(files ?? [])].find(({ name }) => /(whatsapp|_chat|result).*\.(txt|zip|json)$/i.test(name)) ?? files?.[0];

/**
 * Take a file or a text that is pasted or dropped anywhere, until `signal` aborts. Put `element` in the view.
 * @param {(chat: Blob) => void} onChat
 * @param {AbortSignal} signal
 */
export function takeChats(onChat, signal) {
  /** @type {(event: Event, given: DataTransfer | null) => void} */
  function take(event, given) {
    const text = given?.getData("text") ?? "";
    const chat = likeliest(given?.files) ?? (text.includes("\n") && new Blob([text]));
    if (!chat) return;
    event.preventDefault();
    onChat(chat);
  }
  // A long chat is read at once, since a browser takes seconds to lay it out in a field.
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  return filePicker(onChat, ".txt,.zip,.json,text/plain,application/zip,application/json");
}

/** @type {(choose: () => void, onChat: (chat: Blob) => void) => unknown[]} */
export function chatForm(choose, onChat) {
  const box = /** @type {HTMLTextAreaElement} */ (h("textarea", { rows: 3, required: true, "data-focus": "chat" }));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onChat(new Blob([box.value]));
  };
  const step = (/** @type {string} */ app) => [h("dt", {}, app), h("dd", {}, t(`league.how.${app.toLowerCase()}`))];
  return [
    button(t("league.choose"), choose, { kind: "primary", icon: "plus", "data-focus": "choose" }),
    h("form.stack", { onsubmit }, field(t("league.paste"), box), button(t("league.read"), null, { type: "submit" })),
    h("p.small.muted", {}, t(hasServer() ? "league.privacy.server" : "league.privacy.site")),
    h("details", {}, h("summary", {}, t("league.how")), h("dl.how", {}, ["WhatsApp", "Telegram", "Discord"].map(step))),
  ];
}

/** @type {(read: Account, repeated: number) => unknown[]} */
export function account({ messages, results, quoted, unreadable, unread, notes }, repeated) {
  const line = (/** @type {Account["unread"][0]} */ { name, date, text }) =>
    h("li", {}, date && `${dateText(date)} · `, nameText(name), ": ", nameText(text));
  const unreadText = t("league.unreadable", { count: unreadable });
  return [
    h("p", {}, t("league.account", { messages: number(messages), results: number(results) })),
    quoted > 0 && h("p.small.muted", {}, t("league.quoted", { count: quoted })),
    repeated > 0 && h("p.small.muted", {}, t("league.repeated", { count: repeated })),
    unreadable > 0
      ? h("details", {}, h("summary", {}, unreadText), h("ul.unread.small", {}, unread.map(line)))
      : h("p.small.muted", {}, t("league.all_read")),
    notes.map((text) => note(text)),
  ];
}
