// The menu of a game of either kind.

import { askFirst } from "../components/asking.js";
import { openMenu } from "../components/dialog.js";
import { t } from "../core/i18n.js";

/** @import { Game } from "./game.js" */
/** @import { Moves } from "./session.js" */
/** @import { Surroundings } from "./table.js" */

/** @param {Moves} moves */
export function confirmResigning({ resign }) {
  const [title, text] = [t("play.resign_question"), t("play.resign_note")];
  askFirst({ title, text, yes: t("play.resign"), no: t("play.keep_playing") }, resign);
}

/** @type {(around: Surroundings, game: Game, moves: Moves, actions: Record<"onRules" | "onKeyboard", () => void>) => void} */
export function openGameMenu(around, { status, isBlank }, moves, { onRules, onKeyboard }) {
  const isPlaying = status === "playing";
  openMenu(around.title, [
    ...around.menu(),
    { icon: "help", label: t("play.rules"), action: onRules },
    isPlaying && { icon: "keyboard", label: t("wordle.device_keyboard"), action: onKeyboard },
    isPlaying && !isBlank && { icon: "flag", label: t("play.resign"), action: () => confirmResigning(moves) },
  ]);
}
