// The first step of making a set: pasting a list, or choosing its file.

import { button, field } from "../components/controls.js";
import { filePicker } from "../components/files.js";
import { toast } from "../components/notices.js";
import { channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { form, heading, submitButton, toHome, trying } from "./parts.js";
import { draft, edit } from "./store.js";

/** As in _base/caps.py. A server would refuse a larger file only after its upload, and in other words. */
const FILE_MEGABYTES = 4;

/**
 * Read the draft's text into its table.
 * @type {(signal: AbortSignal, split?: string) => Promise<void>}
 */
export async function readList(signal, split = "") {
  const list = await channel(signal).post("/sets/read", { text: draft().text, split: split || null });
  edit({ type: "read", split, list });
}

/** @type {import("./view.js").View} */
export function askForList(root, { signal }) {
  const attributes = { rows: 9, required: true, dir: "auto", autocapitalize: "none", placeholder: t("sets.example") };
  const box = /** @type {HTMLTextAreaElement} */ (h("textarea", attributes, draft().text));
  const picker = filePicker(take);
  const fileProblem = h("div", { role: "alert" });
  const server = channel(signal);

  async function submit() {
    edit({ type: "typed", text: box.value });
    if (!draft().rows.length) await readList(signal);
    navigate("sets/check");
  }

  /** @param {File | undefined} file */
  function take(file) {
    if (!file) return;
    if (file.size > FILE_MEGABYTES * 2 ** 20) return toast(t("sets.file_too_large", { megabytes: FILE_MEGABYTES }));
    trying(fileProblem, async () => {
      const { text, notes } = await server.post(`/sets/file?${new URLSearchParams({ name: file.name })}`, file);
      box.value = text;
      await submit();
      if (notes.length) toast(notes.join(" "));
    });
  }

  box.oninput = () => edit({ type: "typed", text: box.value });
  /** @param {DragEvent} event */
  function ondrop(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  }
  const actions = [button(t("sets.choose_file"), picker.choose, { icon: "paste" }), submitButton(t("sets.read"))];
  fill(
    root,
    h(
      "div.page.stack.sets",
      { ondrop, ondragover: ondrop },
      heading(t("sets.new"), toHome()),
      h("p", {}, t("sets.list_note")),
      form(submit, field(t("sets.list"), box), fileProblem, picker.element, h("div.actions", {}, actions)),
    ),
  );
}
