// The assistant: the player copies in the rows of a game played elsewhere, and gets the words to try next.

import { frame, iconButton } from "../components/controls.js";
import { openMenu } from "../components/dialog.js";
import { icon } from "../components/icons.js";
import { announce, toast } from "../components/notices.js";
import { absolute, share } from "../components/sharing.js";
import { colourName } from "../components/tiles.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href, navigate, saveRoute } from "../core/router.js";
import { recall, remember } from "../core/storage.js";
import { boards, describeRow } from "../wordle/boards.js";
import { openRowEditor } from "../wordle/editing.js";
import { guessEntry } from "../wordle/entry.js";
import { acceptPastes } from "../wordle/paste.js";
import { settle, setupSummary } from "../wordle/setup.js";
import { adviser } from "./adviser.js";
import { openHelp, openMarks, openSetup } from "./dialogs.js";
import {
  asPlayed,
  greyRow,
  padded,
  positionParams,
  readPosition,
  recoloured,
  solvedWords,
  tapped,
  typedRows,
} from "./position.js";
import { welcome } from "./welcome.js";

// The keys that colour the first tile, the second, and so on, as they lie along the top of a keyboard.
const TILE_KEYS = [..."1234567890-"];

export function mount(root, { params, signal }) {
  if (params.size) return assist(root, readPosition(params), signal);
  const { setup } = recall("assistant");
  if (setup && !history.state?.welcomed)
    return navigate("assistant", positionParams({ setup: settle(setup) }), { push: false });
  // Back returns to the welcome, though a later visit skips it.
  history.replaceState({ ...history.state, welcomed: true }, "");
  welcome(root, (chosen) => open({ setup: chosen }));
}

function open(position) {
  remember("assistant", { setup: position.setup });
  remember("preferences", { lang: position.setup.lang });
  navigate("assistant", positionParams(position));
}

/** New settings keep the rows as long as those still fit the board. */
function changeSetup(position, setup) {
  const same = (name) => setup[name] === position.setup[name];
  const onlyColours = !typedRows(position.rows).length;
  open(
    same("length") && same("boards") && (same("lang") || onlyColours)
      ? { ...position, setup }
      : { setup, coached: position.coached },
  );
}

function assist(root, position, signal) {
  const { setup } = position;
  const view = frame(root, t("common.section.assistant"));
  const entry = guessEntry(setup, { signal, onChange: typed, onWord: addRow, onEmpty: showAdvice, onKey: tileKey });
  const board = boards(setup, { onTile: tap, onEdit: editRow, onType: entry.focus });
  const [prompt, rowButtons] = [h("p.prompt"), h("div.chips.row-buttons")];
  let marks = {};
  let scrollOnReply = false;

  const actions = {
    take(word) {
      entry.set(word);
      entry.ready();
      board.showCurrent();
      announce(`${word}. ${t("assistant.prompt.colour")}`);
    },
    mark(kind, word) {
      if (entry.letters().join("") === word) entry.set("");
      change({ [kind]: [...new Set([...position[kind], word])] });
    },
    unmark: (kind, word) => change({ [kind]: position[kind].filter((other) => other !== word) }),
    editMarks: () => openMarks(position, change),
    recolour: (index, boardIndex, colours) => setRow(index, recoloured(position.rows[index], boardIndex, colours)),
    setStrategy: (strategy) => change({ strategy }, { push: false }),
    toggleCoach: () => change({ coached: !position.coached }, { push: false }),
    newGame: () => change({ rows: [] }),
  };
  const advice = adviser(view.panel, position, actions, { signal, onReply });

  const finished = () => solvedWords(setup, position.rows).every(Boolean);

  function draw() {
    const { rows } = position;
    const draft = entry.letters();
    board.update({ rows, draft: finished() ? null : draft, turns: setup.turns, ...marks });
    const waitingForWords = typedRows(rows).length < rows.length;
    const step = waitingForWords
      ? "words"
      : draft.length === setup.length
        ? "colour"
        : !rows.length && !position.coached
          ? "type"
          : null;
    prompt.textContent = step ? t(`assistant.prompt.${step}`) : "";
    if (setup.boards === 1) return;
    const chip = ({ guess }, index) =>
      h(
        "button.chip",
        {
          type: "button",
          "aria-label": `${guess}, ${t("wordle.edit_row", { number: index + 1 })}`,
          onclick: () => editRow(index),
        },
        guess,
        icon("edit"),
      );
    fill(rowButtons, typedRows(rows).map(chip));
  }

  function change(changes, { push = true, afterTap = false } = {}) {
    Object.assign(position, changes);
    saveRoute("assistant", positionParams(position), { push });
    marks = { captions: marks.captions };
    draw();
    advice.refresh({ afterTap });
    advice.consider(entry.letters());
  }

  const setRow = (index, row, options) => change({ rows: position.rows.toSpliced(index, 1, row) }, options);

  function onReply(reply) {
    if (reply instanceof Error) marks = { conflicts: reply.rows, conflictBoard: reply.board };
    else {
      marks = { captions: reply.boards?.map(({ remaining }) => t("wordle.words_count", { count: remaining })) };
      reply.rows.forEach(({ guess }, index) => (position.rows[index].guess = guess));
    }
    draw();
    if (scrollOnReply) showAdvice();
  }

  /** On a phone, scroll just far enough to show the first advice under the rows that are being worked on. */
  function showAdvice() {
    scrollOnReply = false;
    board.showAbove(view.panel.querySelector(".suggestion, .coach") ?? view.panel.firstElementChild);
  }

  function typed(letters) {
    if (finished() && letters.length) {
      entry.set("");
      return toast(t("assistant.already_solved"));
    }
    draw();
    advice.consider(letters);
    // Room for the advice is made now, and not while the tiles are being tapped.
    if (letters.length) board.showCurrent({ withMargin: letters.length === setup.length });
  }

  /** The typed word becomes a row: grey, unless a paste gave it colours. */
  function addRow(guess) {
    const index = typedRows(position.rows).length;
    const pasted = position.rows[index];
    entry.set("");
    scrollOnReply = Boolean(pasted);
    setRow(index, { ...greyRow(setup, guess), ...pasted, guess });
    board.showCurrent();
    announce(describeRow(asPlayed(setup, position.rows)[index]));
  }

  function tap(index, boardIndex, place) {
    if (!position.rows[index]?.guess) addRow(entry.letters().join(""));
    const row = tapped(position.rows[index], boardIndex, place);
    setRow(index, row, { push: false, afterTap: true });
    if (!board.element.contains(document.activeElement)) {
      announce(`${[...row.guess][place]} ${colourName(row.feedback.split(",")[boardIndex][place])}`);
    }
  }

  /** A digit colours a tile of the newest whole word, on the board that has the focus or else the first unsolved. */
  function tileKey(key) {
    const place = TILE_KEYS.indexOf(key);
    const index = typedRows(position.rows).length - (entry.letters().length === setup.length ? 0 : 1);
    if (place < 0 || place >= setup.length || index < 0) return false;
    const focused = [...board.element.children].findIndex((child) => child.contains(document.activeElement));
    const unsolved = solvedWords(setup, position.rows.slice(0, index)).indexOf(undefined);
    tap(index, Math.max(0, focused < 0 ? unsolved : focused), place);
    return true;
  }

  function editRow(index) {
    openRowEditor(setup, index, position.rows[index].guess, {
      remark: t("assistant.edit_note"),
      onWord: (guess) => setRow(index, { ...position.rows[index], guess }),
      onRemove: () => change({ rows: position.rows.toSpliced(index, 1) }),
    });
  }

  function reset() {
    entry.set("");
    change({ rows: [], used: [], refused: [] });
    entry.ready();
    view.scroller.scrollTo(0, 0);
  }

  const openPaste = acceptPastes(setup, signal, (pasted, rows) =>
    open({ setup: pasted, rows: rows.map((row) => padded(pasted, row)) }),
  );
  const menu = () => [
    { icon: "paste", label: t("wordle.paste.title"), action: openPaste },
    {
      icon: "link",
      label: t("assistant.share"),
      action: () => share(absolute(href("assistant", positionParams(position)))),
    },
    { icon: "ban", label: t("assistant.marks"), action: actions.editMarks },
    entry.deviceKeyboard,
    { icon: "help", label: t("assistant.help"), action: openHelp },
  ];
  fill(
    view.toolbar,
    setupSummary(setup, () => openSetup(setup, (chosen) => changeSetup(position, chosen))),
    iconButton("reset", t("wordle.reset"), reset),
    iconButton("more", t("common.more"), () => openMenu(t("common.section.assistant"), menu())),
    entry.element,
  );
  view.element.classList.add("assistant");
  view.panel.addEventListener("advised", showAdvice);
  fill(view.stage, board.element, prompt, rowButtons);
  fill(view.dock, entry.keys.element);
  scrollOnReply = position.rows.length > 0;
  change({}, { push: false });
  entry.ready();
  board.showCurrent();
  if (position.damaged) toast(t("assistant.damaged_link"));
}
