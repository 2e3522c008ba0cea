// The assistant: the player copies in the rows of a game played elsewhere, and gets the words to try next.

import { frame, iconButton } from "../components/controls.js";
import { openMenu } from "../components/dialog.js";
import { icon } from "../components/icons.js";
import { announce, toast } from "../components/notices.js";
import { absolute, share } from "../components/sharing.js";
import { colourName } from "../components/tiles.js";
import { fill, h } from "../core/dom.js";
import { noteFocus } from "../core/focus.js";
import { t } from "../core/i18n.js";
import { href, navigate, saveRoute } from "../core/router.js";
import { recall, remember } from "../core/storage.js";
import { acceptScreenshots } from "../screenshots/reading.js";
import { readingRemarks } from "../screenshots/remarks.js";
import { stillUnsure } from "../screenshots/unsure.js";
import { boards, describeRow, showFirstLetter } from "../wordle/boards.js";
import { openRowEditor } from "../wordle/editing.js";
import { guessEntry } from "../wordle/entry.js";
import { acceptPastes } from "../wordle/paste.js";
import { settle, setupSummary } from "../wordle/setup.js";
import { adviser } from "./adviser.js";
import { cluesButton, hasClues, openClues } from "./clues.js";
import { openHelp, openSetup } from "./dialogs.js";
import { dock } from "./dock.js";
import { firstLetter, needsFirstLetter, settledLetter } from "./first-letter.js";
import { marking } from "./marking.js";
import { noteSolved } from "./memory.js";
import { startingColours } from "../wordle/rows.js";
import { openOpener } from "./opener.js";
import { changeSetup, openGame } from "./opening.js";
import {
  asPlayed,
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

export function mount(root, { params, signal, retraced }) {
  if (params.size) return assist(root, readPosition(params), signal, retraced);
  const { setup, coached, strategy } = recall("assistant");
  if (setup && !history.state?.welcomed) {
    const position = { setup: settle(setup), rows: [], coached, strategy };
    return navigate("assistant", positionParams(position), { push: false });
  }
  // Back returns to the welcome, though a later visit skips it.
  history.replaceState({ ...history.state, welcomed: true }, "");
  const before = { coached, strategy };
  const screenshots = acceptScreenshots(settle(), openRows.bind(null, before), { signal, isLanguageChosen: false });
  welcome(root, (chosen) => openGame(before, chosen), screenshots);
}

/** Open a game that was pasted or read from a screenshot. */
function openRows(before, setup, rows, unsure) {
  openGame(before, setup, { rows: rows.map((row) => padded(setup, row)), unsure });
}

function assist(root, position, signal, retraced) {
  const { setup } = position;
  const view = frame(root, t("common.section.assistant"));
  const entry = guessEntry(setup, {
    signal,
    onChange: typed,
    onWord: enter,
    onEmpty: finishRow,
    onKey: tileKey,
    first: () => settledLetter(position),
  });
  const board = boards(setup, { onTile: tap, onEdit: editRow, onType: startTyping, onSolve: solve });
  const drawDock = dock(view, entry.keys.element, { onFold: fold, onEnter: enter, onAnswer: () => solve(0) });
  const prompt = h("p.prompt");
  const cluesLine = h("div.clues-line");
  const screenshots = acceptScreenshots(setup, openRows.bind(null, position), { signal });
  const remarks = readingRemarks(() => change({ unsure: [] }));
  let marks = {};
  const hasBegun = () => position.rows.length > 0 || hasClues(position.clues);
  // Tiles that are to be checked stay in view.
  let scrollOnReply = hasBegun() && !position.unsure.length;
  let colouring = false;

  const answers = () => solvedWords(setup, position.rows);
  const finished = () => answers().every(Boolean);
  const wholeWord = () => [...position.typed].length === setup.length;
  const waitingForWords = () => typedRows(position.rows).length < position.rows.length;
  /** The row that colours go to: the word being typed once it is whole, else the last one entered. */
  const newestRow = () => typedRows(position.rows).length - (wholeWord() ? 0 : 1);
  const needsKeyboard = () => !wholeWord() && (!hasBegun() || waitingForWords() || position.typed !== "");
  let folded = !needsKeyboard();

  const refresh = () => change({}, { push: false });
  const lists = marking(position, refresh, signal);
  const actions = {
    ...lists,
    refresh,
    editRow,
    take(word) {
      [folded, colouring] = [true, false];
      setTyped(word, { push: true });
      entry.ready();
      announce(`${word}. ${t("assistant.prompt.colour")}`);
    },
    answer(word) {
      position.typed = word;
      solve(0);
    },
    mark(kind, word) {
      lists.mark(kind, word);
      if (position.typed === word) setTyped("", { push: false });
    },
    recolour: (index, boardIndex, colours) => setRow(index, recoloured(position.rows[index], boardIndex, colours)),
    setStrategy: (strategy) => prefer({ strategy }),
    setLength: (length) => changeSetup(position, { ...setup, length }),
    toggleCoach() {
      folded &&= position.coached;
      prefer({ coached: !position.coached });
    },
    newGame,
  };
  const advice = adviser(view.panel, position, actions, { signal, onReply, isColouring: () => colouring });

  function awaitsColours() {
    const [last, earlier] = [position.rows.at(-1), position.rows.slice(0, -1)];
    return last !== undefined && last.feedback === startingColours(setup, earlier, [...last.guess]);
  }

  function draw() {
    const { rows } = position;
    const restoreFocus = noteFocus(view.element);
    const draft = [...position.typed];
    const canSolve = !finished() && !waitingForWords() && (wholeWord() || colouring || awaitsColours());
    board.update({
      rows,
      draft: finished() ? null : draft,
      draftColours: startingColours(setup, typedRows(rows), draft),
      turns: setup.turns,
      canSolve,
      unsure: position.unsure,
      ...(colouring ? { captions: marks.captions } : marks),
    });
    showFirstLetter(board.element, settledLetter(position));
    const first = !hasBegun() && !position.coached && !needsFirstLetter(position);
    const step = waitingForWords() ? "words" : wholeWord() ? "colour" : first ? "type" : null;
    prompt.textContent = step ? t(`assistant.prompt.${step}`) : "";
    const chip = { type: "button", onclick: screenshots.choose };
    const screenshotChip = !hasBegun() && h("button.chip", chip, icon("image"), t("screenshot.short"));
    fill(cluesLine, screenshotChip, cluesButton(position, editClues));
    remarks.draw(rows, position.unsure);
    drawDock({ folded, canType: !finished(), canEnter: wholeWord(), canAnswer: canSolve && setup.boards === 1 });
    restoreFocus();
  }

  function save({ push }) {
    saveRoute("assistant", positionParams(position), { push });
    // Setting the letters that are already there would cut short a phone keyboard's composition.
    if (entry.letters().join("") !== position.typed) entry.set(position.typed);
    draw();
    advice.consider([...position.typed]);
  }

  /** Each change is a step for Back, unless `push` is false. After a tap, the row's colours may be unfinished. */
  function change(changes, { push = true, afterTap = false } = {}) {
    const unsure = stillUnsure(position.unsure, position.rows, changes.rows ?? position.rows);
    Object.assign(position, { unsure }, changes);
    if (finished()) position.typed = "";
    [marks, colouring] = [{ captions: marks.captions }, afterTap];
    followAnswers(true);
    advice.refresh({ afterTap });
    save({ push });
  }

  function followAnswers(amended) {
    const sameGame = amended && (position.rows.length > 0 || position.typed !== "");
    noteSolved(setup.lang, answers().filter(Boolean), { sameGame });
  }

  function prefer(choices) {
    remember("assistant", choices);
    change(choices, { push: false });
  }

  function onReply(reply) {
    if (reply instanceof Error) marks = { conflicts: reply.rows, conflictBoard: reply.board };
    else {
      const captions = reply.boards?.map(({ remaining }) => t("wordle.words_count", { count: remaining }));
      const [doubted] = reply.repairs ?? [];
      marks = { captions, conflicts: doubted && [doubted.row], conflictBoard: doubted?.board };
      reply.rows.forEach(({ guess }, index) => (position.rows[index].guess = guess));
      followAnswers(true);
    }
    advice.redraw();
    draw();
    if (scrollOnReply) showAdvice();
  }

  /** On a phone, scroll just far enough to show the first advice under the rows that are being worked on. */
  function showAdvice() {
    scrollOnReply = false;
    const first = (selector) => view.panel.querySelector(selector);
    board.showAbove(first(".repair") || (folded && first(".candidate")) || first(".suggestion, .coach") || view.panel.firstElementChild);
  }

  function fold(wanted) {
    folded = wanted;
    draw();
    if (!folded) board.showCurrent();
  }

  /** A tap on the empty row brings our keyboard out, and if that is out, the phone's own. */
  function startTyping() {
    if (entry.keys.element.checkVisibility()) entry.focus();
    else fold(false);
  }

  function setTyped(word, { push }) {
    const letterBefore = firstLetter(position);
    position.typed = word;
    if (firstLetter(position) !== letterBefore) advice.refresh();
    save({ push });
    // Room for the advice is made now, and not while the tiles are being tapped.
    if (word) board.showCurrent({ withMargin: wholeWord() });
  }

  /** Typing a word is one step for Back, however many letters it has. */
  function typed(letters) {
    const word = letters.join("");
    if (word === position.typed) return;
    if (finished()) {
      entry.set("");
      return toast(t("assistant.already_solved"));
    }
    folded = false;
    stopColouring();
    setTyped(word, { push: !position.typed });
  }

  function stopColouring() {
    if (!colouring) return;
    colouring = false;
    advice.redraw();
  }

  function finishRow() {
    stopColouring();
    fold(!needsKeyboard());
    showAdvice();
  }

  /** The row at this index. If there is none yet, the typed word makes it, with the colours of a paste if any. */
  function rowAt(index) {
    const { rows, typed: guess } = position;
    if (rows[index]?.guess) return rows[index];
    return { feedback: startingColours(setup, typedRows(rows), [...guess]), ...rows[index], guess };
  }

  function setRow(index, row, options) {
    const isNew = !position.rows[index]?.guess;
    const rows = position.rows.toSpliced(index, 1, row);
    if (isNew) folded = rows.every(({ guess }) => guess);
    change({ rows, ...(isNew && { typed: "" }) }, options);
    if (isNew) announce(describeRow(asPlayed(setup, rows)[index]));
  }

  function enter() {
    const index = newestRow();
    scrollOnReply = index < position.rows.length;
    setRow(index, rowAt(index), { afterTap: !scrollOnReply });
    board.showCurrent();
  }

  function tap(index, boardIndex, place) {
    const row = tapped(rowAt(index), boardIndex, place);
    scrollOnReply = false;
    setRow(index, row, { afterTap: true });
    if (!board.element.contains(document.activeElement)) {
      announce(`${[...row.guess][place]} ${colourName(row.feedback.split(",")[boardIndex][place])}`);
    }
  }

  function solve(boardIndex) {
    const index = newestRow();
    if (setup.boards === 1) [folded, scrollOnReply] = [true, true];
    setRow(index, recoloured(rowAt(index), boardIndex, "G".repeat(setup.length)), { afterTap: setup.boards > 1 });
  }

  /** A digit colours a tile of the newest whole word, on the board that has the focus or else the first unsolved. */
  function tileKey(key) {
    const [place, index] = [TILE_KEYS.indexOf(key), newestRow()];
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

  function editClues() {
    openClues(setup, position.clues, (clues) => {
      [folded, scrollOnReply] = [hasClues(clues) || position.rows.length > 0, true];
      change({ clues });
    });
  }

  function newGame() {
    folded = false;
    change({ rows: [], clues: {}, typed: "" });
    entry.ready();
    view.scroller.scrollTo(0, 0);
  }

  const openPaste = acceptPastes(setup, signal, (pasted, rows) => openRows(position, pasted, rows));
  const firstGuess = () => position.rows[0]?.guess || position.typed;
  const menu = () => [
    screenshots.paste && { icon: "image", label: t("screenshot.paste"), action: screenshots.paste },
    { icon: "paste", label: t("wordle.paste.title"), action: openPaste },
    setup.boards === 1 && { icon: "edit", label: t("assistant.clues"), action: editClues },
    {
      icon: "link",
      label: t("assistant.share"),
      action: () => share(absolute(href("assistant", positionParams({ ...position, typed: "", unsure: [] })))),
    },
    { icon: "ban", label: t("assistant.marks"), action: lists.editLists },
    { icon: "flag", label: t("wordle.your_opener"), action: () => openOpener(position, firstGuess(), refresh) },
    entry.deviceKeyboard,
    { icon: "help", label: t("assistant.help"), action: openHelp },
  ];
  fill(
    view.toolbar,
    setupSummary(setup, () => openSetup(setup, (chosen) => changeSetup(position, chosen))),
    iconButton("image", t("screenshot.choose"), screenshots.choose),
    iconButton("reset", t("wordle.reset"), newGame),
    iconButton("more", t("common.more"), () => openMenu(t("common.section.assistant"), menu())),
    entry.element,
    screenshots.element,
  );
  view.element.classList.add("assistant");
  view.panel.addEventListener("advised", () => colouring || showAdvice());
  fill(view.stage, board.element, remarks.element, prompt, cluesLine);
  followAnswers(retraced);
  refresh();
  entry.ready();
  board.showCurrent();
  if (position.damaged) toast(t("assistant.damaged_link"));
}
