// The game, whose secret stays on the server.

import { channel } from "../core/api.js";
import { saveRoute } from "../core/router.js";
import { remember } from "../core/storage.js";
import { openGame } from "./dialogs.js";
import { gameFor } from "./starting.js";
import { playGame } from "./table.js";

export async function mount(root, { params, signal }) {
  const game = await gameFor(channel(signal), params);
  if (game.kind === "hangman") return openGame(game, { push: false });
  remember("games", { current: game.id });
  saveRoute("play", { id: game.id });
  playGame(root, game, signal);
}
