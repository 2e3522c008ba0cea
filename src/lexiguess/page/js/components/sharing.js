// Handing a text or a link to someone else.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { field } from "./controls.js";
import { openDialog } from "./dialog.js";
import { toast } from "./notices.js";

/** Use a phone's share sheet, else the clipboard, else show the text: plain HTTP on a LAN has neither. */
export async function share(text) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    toast(t("common.copied"));
  } catch (error) {
    // The player has closed the share sheet, or has tapped again while it opens.
    if (["AbortError", "InvalidStateError"].includes(error.name)) return;
    const box = h("textarea", { readonly: true, rows: 8, autofocus: true }, text);
    openDialog(t("common.share"), field(t("common.copy_this"), box));
    box.select();
  }
}

/** The whole address of a route such as "#/play". */
export const absolute = (route) => new URL(route, location.href).href;
