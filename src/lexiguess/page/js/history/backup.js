// Saving all that the browser keeps to a file, and taking such a file in.

import { button, note } from "../components/controls.js";
import { filePicker, saveFile } from "../components/files.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { isCopy } from "../core/seen.js";
import { everything, rememberAll, unreadableKeys } from "../core/storage.js";
import { today } from "../core/today.js";
import { BackupError, readBackup, writeBackup } from "./backup-file.js";
import { pastGames } from "./games.js";
import { merge } from "./merge.js";

/** @param {import("./backup-file.js").Entries} entries */
const withoutCopies = (entries) => Object.fromEntries(Object.entries(entries).filter(([key]) => !isCopy(key)));

/** Returns what there is to say of it. */
function exportFile() {
  const name = `lexiguess-${today()}.json`;
  saveFile(writeBackup(withoutCopies(everything())), name);
  const parts = unreadableKeys().join(", ");
  return [
    note(t("history.backup.exported", { name }), "good"),
    parts && note(t("history.backup.left_out", { parts }), "warning"),
  ].filter(Boolean);
}

/**
 * Returns what there is to say of it.
 * @param {File} file
 */
async function importFile(file) {
  const refusal = (/** @type {string} */ reason) => note(`${reason} ${t("history.backup.unchanged")}`, "warning");
  try {
    const backup = await readBackup(file);
    const [merged, before] = [merge(everything(), withoutCopies(backup)), pastGames().length];
    if (!rememberAll(merged)) return refusal(t("history.backup.not_kept"));
    return note(t("history.backup.imported", { count: pastGames().length - before }), "good");
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    return refusal(t(`history.backup.refused.${error.reason}`, error.values));
  }
}

/** @param {() => void} onImport */
export function backupCard(onImport) {
  const outcome = h("div.stack", { role: "status" });
  const picker = filePicker(async (file) => {
    fill(outcome, await importFile(file));
    onImport();
  }, ".json,application/json");
  return h(
    "section.card.backup",
    {},
    h("h2", {}, t("history.backup.title")),
    h("p.small.muted", {}, t("history.backup.explain")),
    h(
      "div.actions",
      {},
      button(t("history.backup.export"), () => fill(outcome, exportFile()), { icon: "share" }),
      button(t("history.backup.import"), picker.choose, { icon: "paste" }),
    ),
    picker.element,
    outcome,
  );
}
