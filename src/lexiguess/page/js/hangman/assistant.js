// The assistant for someone else's game: choose a letter, tap the places where it showed, and get the next.

import { button, field, iconButton, note, WORD_FIELD } from "../components/controls.js";
import { openForm, openMenu } from "../components/dialog.js";
import { announce, waiting } from "../components/notices.js";
import { tile } from "../components/tiles.js";
import { ApiError, channel } from "../core/api.js";
import { lexiconOf } from "../core/catalogue.js";
import { fill, h, keepFocus } from "../core/dom.js";
import { percent, t } from "../core/i18n.js";
import { navigate, saveRoute } from "../core/router.js";
import { adviceFigures, adviceNotes, letterList, wordList, wordsLeft } from "./advice.js";
import { HIDDEN, isSeparator, keyColours, letterEntry, patternTiles, standing } from "./board.js";
import { openSetup, setupFrom, setupParams, setupSummary } from "./setup.js";

const ROUTE = "hangman/assistant";
const USUAL_LENGTH = 6;
const LONGEST = 100;
const LETTERS = 6;
const [FIRST_WORDS, MORE_WORDS] = [12, 500];

const blanks = (length) => ({ pattern: HIDDEN.repeat(length), missed: "" });

function firstPosition(params, { lang }) {
  const lengths = lexiconOf(lang).hangman_lengths;
  const usual = blanks(lengths.find((length) => length >= USUAL_LENGTH) ?? lengths.at(-1));
  return {
    pattern: params.get("pattern")?.slice(0, LONGEST) || usual.pattern,
    missed: params.get("missed")?.slice(0, LONGEST) ?? "",
  };
}

export function assist(open, params, signal) {
  const setup = { ...setupFrom(params), length: null };
  const [view, server] = [open(), channel(signal)];
  const entry = letterEntry(setup, { signal, onLetter: choose, onEnter: confirm, onBackspace: undo, onKey });
  const [board, turn] = [h("div.stack"), h("div.turn-bar")];
  const earlier = [];
  let position = firstPosition(params, setup);
  let advice = null;
  // The letter being entered, and the places marked for it so far.
  let letter = null;
  let places = new Set();

  const symbols = () => [...position.pattern];
  const hits = () => symbols().filter((symbol) => symbol !== HIDDEN && !isSeparator(symbol));
  const tried = (one) => hits().includes(one) || position.missed.includes(one);
  const ask = (asked, candidates = FIRST_WORDS) => {
    const { lang, accents, lives, strategy } = setup;
    return server.post("/hangman/suggest", { lang, accents, lives, strategy, ...asked, count: LETTERS, candidates });
  };

  /** The position with `letter` taken out, wherever it was. */
  const without = () => ({
    pattern: position.pattern.replaceAll(letter, HIDDEN),
    missed: position.missed.replace(letter, ""),
  });

  function choose(chosen) {
    letter = chosen;
    places = new Set(symbols().flatMap((symbol, place) => (symbol === letter ? [place] : [])));
    drawStage();
    view.scroller.scrollTo(0, 0);
  }

  function toggle(place) {
    const symbol = symbols()[place];
    if (!symbol || isSeparator(symbol)) return;
    if (symbol !== HIDDEN && symbol !== letter) return choose(symbol);
    if (letter && !places.delete(place)) places.add(place);
    drawStage();
  }

  function confirm() {
    if (!letter) return;
    const { pattern, missed } = without();
    go({
      pattern: [...pattern].map((symbol, place) => (places.has(place) ? letter : symbol)).join(""),
      missed: places.size ? missed : missed + letter,
    });
  }

  function onKey(key) {
    if (key === "Backspace") undo();
    else if (/^\d$/.test(key)) toggle((Number(key) || 10) - 1);
    else return false;
    return true;
  }

  function undo() {
    if (places.size && !tried(letter)) return choose(letter);
    if (earlier.length) return show(earlier.pop(), { push: true });
  }

  function go(next, options = { push: true }) {
    if (options.push) earlier.push(position);
    show(next, options);
  }

  async function show(next, options) {
    [position, advice, letter, places] = [next, null, null, new Set()];
    saveRoute(ROUTE, { ...setupParams(setup), ...position }, options);
    drawStage();
    if (!view.panel.hasChildNodes()) fill(view.panel, waiting(t("wordle.thinking")));
    view.panel.ariaBusy = true;
    try {
      advised(await ask(position));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const message = error.code === "no_lives_left" ? t("hangman.no_lives") : error.message;
      fill(view.panel, note(message, "warning"), afresh());
      announce(message);
    }
    view.panel.ariaBusy = false;
  }

  function advised(reply) {
    const [first] = reply.suggestions;
    [advice, position] = [reply, { pattern: reply.pattern, missed: reply.missed }];
    letter ??= first?.letter;
    drawStage();
    drawPanel();
    const suggested = first && t("hangman.try", { letter: first.letter, chance: percent(first.hit_probability) });
    announce(first ? `${wordsLeft(reply.remaining)}. ${suggested}` : t("hangman.complete"));
  }

  const restart = () => go(blanks(symbols().length));
  const afresh = () => button(t("hangman.new_word"), restart, { icon: "reset" });

  function drawPanel() {
    if (advice.solved) return fill(view.panel, note(t("hangman.complete"), "good"), afresh());
    const listMore = async () => {
      advice = await ask(position, MORE_WORDS);
      drawPanel();
    };
    const unlisted = advice.remaining - advice.candidates.length;
    const more = advice.candidates.length < MORE_WORDS && button(t("wordle.show_more", { count: unlisted }), listMore);
    fill(view.panel, adviceNotes(advice), adviceFigures(advice), letterList(advice, choose), wordList(advice, more));
  }

  function drawTile(symbol, place) {
    const marked = places.has(place);
    const shown = marked ? letter : symbol === HIDDEN || symbol === letter ? "" : symbol;
    return tile(shown, shown && !marked ? "G" : "", {
      tag: "button",
      type: "button",
      class: marked ? "marked" : !shown && "blank",
      "aria-label": t("hangman.place", { place: place + 1, letter: shown || t("hangman.blank") }),
      "aria-pressed": marked,
      "data-focus": `place:${place}`,
      onmousedown: keepFocus,
      onclick: () => toggle(place),
    });
  }

  function lengthStepper() {
    const { length } = symbols();
    const step = (by, name, label) =>
      iconButton(name, label, () => go(blanks(length + by), { push: false }), {
        "data-focus": name,
        disabled: length + by < 1 || length + by > LONGEST,
      });
    const count = h("strong", {}, t("wordle.letters_count", { count: length }));
    return h("div.stepper", {}, step(-1, "left", t("hangman.shorter")), count, step(1, "right", t("hangman.longer")));
  }

  function drawStage() {
    const missed = [...position.missed];
    const untouched = !missed.length && symbols().every((symbol) => symbol === HIDDEN);
    const pattern = patternTiles(position.pattern, drawTile, { role: "group", "aria-label": t("hangman.pattern") });
    fill(board, pattern, untouched ? lengthStepper() : standing(Math.max(setup.lives - missed.length, 0), missed));
    fill(
      turn,
      letter && [
        tile(letter, "", { class: "marked", "aria-hidden": true, translate: "no" }),
        h("p", {}, t("hangman.mark", { letter })),
        tried(letter) && iconButton("remove", t("hangman.forget", { letter }), () => go(without())),
        button(t(places.size ? "common.done" : "hangman.missed"), confirm, {
          kind: "primary",
          "data-focus": "confirm",
          onmousedown: keepFocus,
        }),
      ],
    );
    entry.keys.colour(keyColours(hits(), missed));
  }

  function openTyping() {
    const pattern = h("input", { ...WORD_FIELD, value: position.pattern, required: true, autofocus: true });
    const missed = h("input", { ...WORD_FIELD, value: position.missed });
    const fields = [
      field(t("hangman.pattern"), pattern),
      h("p.small.muted", {}, t("hangman.pattern_note")),
      field(t("hangman.misses"), missed),
    ];
    openForm(t("hangman.type_pattern"), fields, t("common.done"), async () => {
      const read = await ask({ pattern: pattern.value, missed: missed.value });
      go({ pattern: read.pattern, missed: read.missed });
    });
  }

  const changeSetup = () =>
    openSetup({ names: ["lang", "lives", "accents", "strategy"] }, setup, (chosen) =>
      navigate(ROUTE, { ...setupParams(chosen), ...position }),
    );
  const menu = () => [
    { icon: "left", label: t("hangman.undo"), action: undo },
    { icon: "reset", label: t("hangman.new_word"), action: restart },
    { icon: "keyboard", label: t("wordle.device_keyboard"), action: entry.field.focus },
  ];
  fill(
    view.controls,
    setupSummary(setup, changeSetup),
    iconButton("edit", t("hangman.type_pattern"), openTyping),
    iconButton("more", t("common.more"), () => openMenu(t("hangman.view.assistant"), menu())),
    entry.field.element,
  );
  fill(view.stage, board, turn, h("p.prompt.for-keys", {}, t("hangman.keys_note")));
  fill(view.dock, entry.keys.element);
  entry.field.ready();
  show(position);
}
