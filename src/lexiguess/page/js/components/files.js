// Taking a file from the player, and giving them one to keep.

import { h } from "../core/dom.js";

/**
 * Put `element` in the view. `choose` opens the device's list of files.
 * @param {(file: File) => void} onFile
 * @param {string} [accept]
 */
export function filePicker(onFile, accept) {
  const element = h("input", { type: "file", accept, hidden: true, onchange });
  function onchange() {
    const [file] = element.files;
    // Otherwise choosing the same file again would go unheard.
    element.value = "";
    if (file) onFile(file);
  }
  return { element, choose: () => element.click() };
}

// Safari asks before it saves, and reads the file only then.
const DOWNLOAD_MS = 60_000;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const address = URL.createObjectURL(content);
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MS);
}

/**
 * Excel reads a file as UTF-8 only if it starts with a byte order mark.
 * @param {string} text
 * @param {string} name
 */
export const saveCsv = (text, name) => saveFile(new Blob(["\ufeff", text], { type: "text/csv" }), name);
