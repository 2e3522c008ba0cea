// Handing a set out: its link, and that link as a QR code.

import { button, field, linkButton, note } from "../components/controls.js";
import { openDialog } from "../components/dialog.js";
import { saveFile } from "../components/files.js";
import { waiting } from "../components/notices.js";
import { absolute, share } from "../components/sharing.js";
import { channel } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href, navigate } from "../core/router.js";
import { madeHeading, titleOf, trying } from "./parts.js";
import { withId } from "./state.js";
import { state } from "./store.js";

/** Of a saved image. It is black on white in every theme, as scanners expect. */
const SQUARE_PIXELS = 8;
/** With more squares to a side, a code on a phone's screen is too fine for many cameras. */
const DENSE_SQUARES = 85;
/** Discord cuts a message here, and Telegram at twice as many. */
const CHAT_CHARACTERS = 2_000;
const THIS_COMPUTER = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** @param {string[]} rows */
function qrPicture(rows) {
  const side = rows.length * SQUARE_PIXELS;
  const attributes = { width: side, height: side, role: "img", "aria-label": t("sets.qr") };
  const canvas = /** @type {HTMLCanvasElement} */ (h("canvas.qr", attributes));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(SQUARE_PIXELS, SQUARE_PIXELS);
  for (const [y, row] of rows.entries())
    for (const [x, square] of [...row].entries()) {
      pen.fillStyle = square === "1" ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    }
  return canvas;
}

/** @type {(rows: string[], title: string) => unknown[]} */
function qrParts(rows, title) {
  const picture = qrPicture(rows);
  const enlarge = () => openDialog(title, qrPicture(rows)).classList.add("qr-large");
  const save = () => picture.toBlob((image) => image && saveFile(image, `${title}.png`));
  return [
    picture,
    rows.length > DENSE_SQUARES && note(t("sets.qr_dense")),
    h("div.actions", {}, button(t("sets.qr_large"), enlarge), button(t("sets.qr_save"), save, { icon: "image" })),
  ];
}

/** @type {import("./view.js").View} */
export function showLink(root, { params, signal }) {
  const made = withId(state().made, params.get("id"));
  if (!made) return navigate("sets", {}, { push: false });
  const route = href("sets/play", { set: made.token });
  const link = absolute(route);
  const box = /** @type {HTMLInputElement} */ (h("input", { type: "text", readonly: true, value: link }));
  box.onfocus = () => box.select();
  const code = h("div.stack");
  fill(
    root,
    h(
      "div.page.stack.sets",
      {},
      madeHeading(made, "link"),
      THIS_COMPUTER.test(location.hostname) && note(t("sets.this_computer"), "warning"),
      field(t("sets.link"), box),
      link.length > CHAT_CHARACTERS && note(t("sets.long_link", { length: link.length })),
      h(
        "div.actions",
        {},
        linkButton(t("sets.try"), route, { icon: "play" }),
        button(t("sets.share_link"), () => share(link), { icon: "share", kind: "primary" }),
      ),
      code,
      note(t("sets.cheating")),
    ),
  );
  trying(code, async () => {
    fill(code, waiting(t("common.loading")));
    fill(code, qrParts((await channel(signal).post("/sets/qr", { link })).rows, titleOf(made)));
  });
}
