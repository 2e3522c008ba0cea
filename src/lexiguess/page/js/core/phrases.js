// Joining pieces of text. A piece that is falsy is left out.

import { t } from "./i18n.js";

/** @type {(separator: string) => (...pieces: unknown[]) => string} */
const joinedBy =
  (separator) =>
  (...pieces) =>
    pieces.filter(Boolean).join(separator);

export const [dotted, listed, spaced] = [" · ", ", ", " "].map(joinedBy);

/**
 * With a colon between them, which has a space before it in French.
 * @type {(label: string, text: string | number) => string}
 */
export const labelled = (label, text) => t("common.labelled", { label, text });
