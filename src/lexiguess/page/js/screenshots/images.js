// The ways in which a player gives the page a file: by choosing, pasting or dropping it, or from another app.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** @type {Promise<Blob | undefined> | undefined} */
let expected;

/**
 * The next view that takes images gets this one.
 * @param {Promise<Blob | undefined>} arrival Nothing if the image was lost on the way.
 */
export function expectImage(arrival) {
  expected = arrival;
}

/**
 * Of several files the first image, or else the first, so that its refusal says what it is.
 * @param {FileList | null | undefined} files
 */
const likeliest = (files) => [...(files ?? [])].find(({ type }) => type.startsWith("image/")) ?? files?.[0];

/**
 * Office programs put a picture of the copied text beside it. There the text is meant, if it has somewhere to go.
 * @param {ClipboardEvent} event
 */
function meansText({ clipboardData, target }) {
  const text = clipboardData?.getData("text") ?? "";
  const isInField = target instanceof Element && target.closest("dialog, input:not(.typing)");
  return isInField ? text !== "" : /\p{Extended_Pictographic}/u.test(text);
}

/**
 * @param {(file: Blob) => void} onFile
 * @param {AbortSignal} signal
 */
function takePastes(onFile, signal) {
  /** @param {ClipboardEvent} event */
  function paste(event) {
    const file = likeliest(event.clipboardData?.files);
    if (!file || meansText(event)) return;
    event.preventDefault();
    event.stopPropagation();
    onFile(file);
  }
  addEventListener("paste", paste, { signal, capture: true });
}

/**
 * @param {(file: Blob) => void} onFile
 * @param {AbortSignal} signal
 */
function takeDrops(onFile, signal) {
  const target = h("p.drop-target", {}, t("screenshot.drop"));

  /** @param {DragEvent} event */
  function over(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (!target.isConnected) document.body.append(target);
  }

  /** @param {DragEvent} event */
  function drop(event) {
    target.remove();
    const file = likeliest(event.dataTransfer?.files);
    if (!file) return;
    event.preventDefault();
    onFile(file);
  }

  addEventListener("dragover", over, { signal });
  // Moving from one element to another is a leave too, but the next `dragover` follows at once.
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || target.remove(), { signal });
  addEventListener("drop", drop, { signal });
  signal.addEventListener("abort", () => target.remove());
}

/** Nothing if the clipboard has no image. Rejects if the browser will not show it. */
async function imageInClipboard() {
  for (const item of await navigator.clipboard.read()) {
    const type = item.types.find((each) => each.startsWith("image/"));
    if (type) return item.getType(type);
  }
  return undefined;
}

/**
 * Listen until `signal` aborts. Put `element` in the view. `choose` opens the device's list of images, and `paste`,
 * where the browser allows it, is for a phone, which has no key to paste with.
 * @param {{ onFile: (file: Blob) => void, onProblem: (message: string) => void }} listeners
 * @param {AbortSignal} signal
 */
export function takeImages({ onFile, onProblem }, signal) {
  const element = /** @type {HTMLInputElement} */ (h("input", { type: "file", accept: "image/*", hidden: true }));
  element.addEventListener("change", () => {
    const file = likeliest(element.files);
    // So the same file can be chosen again, and the field does not hold on to it.
    element.value = "";
    if (file) onFile(file);
  });
  takePastes(onFile, signal);
  takeDrops(onFile, signal);
  expected?.then((file) => {
    if (signal.aborted) return;
    expected = undefined;
    file ? onFile(file) : onProblem(t("screenshot.not_shared"));
  });

  const paste = () =>
    imageInClipboard().then(
      (file) => (file ? onFile(file) : onProblem(t("screenshot.clipboard_empty"))),
      () => onProblem(t("screenshot.clipboard_refused")),
    );
  return { element, choose: () => element.click(), paste: "read" in (navigator.clipboard ?? {}) ? paste : undefined };
}
