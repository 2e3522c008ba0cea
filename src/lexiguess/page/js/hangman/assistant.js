// The assistant for someone else's game: choose a letter, tap the places where it showed, and get the next.

import { button, field, iconButton, note, WORD_FIELD } from "../components/controls.js";
import { openForm, openMenu } from "../components/dialog.js";
import { failureCard } from "../components/failure.js";
import { announce, toast, waiting } from "../components/notices.js";
import { tile } from "../components/tiles.js";
import { ApiError, channel, ServerError } from "../core/api.js";
import { allLexicons, lexiconOf } from "../core/catalogue.js";
import { fill, h, keepFocus } from "../core/dom.js";
import { percent, t } from "../core/i18n.js";
import { directionOf, keyOf } from "../core/letters.js";
import { navigate, saveRoute } from "../core/router.js";
import { wordsLeft } from "../wordle/candidates.js";
import { adviceFigures, adviceNotes, letterList, MORE_WORDS, wordList } from "./advice.js";
import { HIDDEN, isSeparator, keyColours, letterEntry, patternTiles, standing } from "./board.js";
import { openSetup, setupFrom, setupParams, setupSummary } from "./setup.js";
import { keepTrail, positionsBefore } from "./trail.js";

const ROUTE = "hangman/assistant";
const USUAL_LENGTH = 6;
const LONGEST = 100;
const LETTERS = 6;
const [FIRST_WORDS, MOST_WORDS] = [12, 5000];

const blanks = (length) => ({ pattern: HIDDEN.repeat(length), missed: "" });

// In an address without any _, dots are the blanks. From then on a dot is a full stop, which a backslash tells the server.
const withBlanks = (pattern) => (pattern.includes(HIDDEN) ? pattern : pattern.replaceAll(".", HIDDEN));
const exactly = ({ pattern, missed }) => ({ pattern: pattern.replace(/[^\p{L}\p{M}\s_'-]/gu, "\\$&"), missed });

function firstPosition(params, { lang }) {
  const lengths = lexiconOf(lang).hangman_lengths;
  const usual = blanks(lengths.find((length) => length >= USUAL_LENGTH) ?? lengths.at(-1));
  return {
    pattern: withBlanks(params.get("pattern") ?? "").slice(0, LONGEST) || usual.pattern,
    missed: params.get("missed")?.slice(0, LONGEST) ?? "",
  };
}

export function assist(open, params, signal) {
  const setup = { ...setupFrom(params, allLexicons()), length: null };
  const [view, server] = [open(), channel(signal)];
  const entry = letterEntry(setup, { signal, onLetter: typed, onEnter: confirm, onBackspace: erase, onKey });
  const [board, turn] = [h("div.stack"), h("div.turn-bar")];
  let position = firstPosition(params, setup);
  const earlier = positionsBefore(position);
  let advice = null;
  // The letter that the player chose, and the places marked so far for it, or else for the suggested one.
  let chosen = null;
  let places = new Set();

  const letter = () => chosen ?? advice?.suggestions[0]?.letter;
  const symbols = () => [...position.pattern];
  // Letters are counted without the spaces, digits and punctuation between them.
  const letterPlaces = () => symbols().flatMap((symbol, place) => (isSeparator(symbol) ? [] : [place]));
  // The pattern as keys: where accents are ignored, Ã is an A.
  const keys = () => [...(advice?.folded ?? position.pattern)];
  const hits = () => keys().filter((key) => key !== HIDDEN && !isSeparator(key));
  const tried = (one) => hits().includes(one) || position.missed.includes(one);
  const ask = (asked, candidates = FIRST_WORDS, line = server) => {
    const { lang, accents, lives, strategy } = setup;
    return line.post("/hangman/suggest", { lang, accents, lives, strategy, ...asked, count: LETTERS, candidates });
  };

  /** The position with the letter shown at these places and no others. */
  const placed = (where) => ({
    pattern: symbols()
      .map((symbol, place) => {
        if (keys()[place] === letter()) return where.has(place) ? symbol : HIDDEN;
        return where.has(place) ? letter() : symbol;
      })
      .join(""),
    missed: position.missed.replace(letter(), ""),
  });

  function typed(key) {
    keyOf(key, setup) ? choose(key) : toast(t("hangman.no_such_key", { key }));
  }

  function choose(key) {
    chosen = key;
    places = new Set(keys().flatMap((other, place) => (other === key ? [place] : [])));
    drawStage();
    view.scroller.scrollTo(0, 0);
  }

  function toggle(place) {
    const key = keys()[place];
    if (!key) return;
    if (key !== HIDDEN && key !== letter()) return choose(key);
    if (letter() && !places.delete(place)) places.add(place);
    drawStage();
  }

  function confirm() {
    if (!letter()) return;
    const { pattern, missed } = placed(places);
    go({ pattern, missed: places.size ? missed : missed + letter() });
  }

  function onKey(key) {
    if (key === "Backspace") erase();
    else if (/^\d$/.test(key)) toggle(letterPlaces()[(Number(key) || 10) - 1]);
    else return false;
    return true;
  }

  /** Take back the last thing entered: the places marked, else the letter chosen, else a whole turn. */
  function erase() {
    if (places.size && !tried(letter())) choose(chosen);
    else if (chosen) choose(null);
    else undo();
  }

  function undo() {
    if (earlier.length) show(earlier.pop(), { push: true });
  }

  function go(next, options = { push: true }) {
    if (options.push) earlier.push(position);
    keepTrail([...earlier, next]);
    show(next, options);
  }

  async function show(next, options) {
    [position, advice, chosen, places] = [next, null, null, new Set()];
    saveRoute(ROUTE, { ...setupParams(setup), ...position }, options);
    drawStage();
    if (!view.panel.hasChildNodes()) fill(view.panel, waiting(t("wordle.thinking")));
    view.panel.ariaBusy = true;
    try {
      advised(await ask(exactly(position)));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const message = error.code === "no_lives_left" ? t("hangman.no_lives") : error.message;
      const retry = () => show(position);
      fill(view.panel, error instanceof ServerError ? failureCard(error, retry) : [note(message, "warning"), afresh()]);
      announce(message);
    }
    view.panel.ariaBusy = false;
  }

  function advised(reply) {
    const [first] = reply.suggestions;
    [advice, position] = [reply, { pattern: reply.pattern, missed: reply.missed }];
    drawStage();
    drawPanel();
    const suggested = first && t("hangman.try", { letter: first.letter, chance: percent(first.overall_probability) });
    const count = reply.words.length ? "" : `${wordsLeft(reply.remaining)}. `;
    announce(first ? count + suggested : t("hangman.complete"));
  }

  const restart = () => go(blanks(symbols().length));
  const afresh = () => button(t("hangman.new_word"), restart, { icon: "reset" });

  function drawPanel() {
    if (advice.solved) return fill(view.panel, note(t("hangman.complete"), "good"), afresh());
    const asked = advice.candidates.length + MORE_WORDS;
    const listMore = async () => {
      advice = { ...advice, candidates: (await ask(exactly(position), asked)).candidates };
      drawPanel();
    };
    const words = wordList(advice, asked <= MOST_WORDS && listMore);
    fill(view.panel, adviceNotes(advice), adviceFigures(advice), letterList(advice, choose), words);
  }

  function drawTile(_, place) {
    const marked = places.has(place);
    const shown = [...placed(places).pattern][place].replace(HIDDEN, "");
    const number = letterPlaces().indexOf(place) + 1;
    return tile(shown, shown && !marked ? "G" : "", {
      tag: "button",
      type: "button",
      class: marked ? "marked" : !shown && "blank",
      "aria-label": t("hangman.place", { place: number, letter: shown || t("hangman.blank") }),
      "aria-pressed": marked,
      "data-focus": `place:${place}`,
      "data-tap": `place:${place}`,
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
    const [key, missed] = [letter(), [...position.missed]];
    const untouched = !missed.length && symbols().every((symbol) => symbol === HIDDEN);
    const attributes = { role: "group", "aria-label": t("hangman.pattern"), dir: directionOf(setup) };
    const pattern = patternTiles(position.pattern, drawTile, attributes);
    fill(board, pattern, untouched ? lengthStepper() : standing(Math.max(setup.lives - missed.length, 0), missed));
    fill(
      turn,
      key && [
        tile(key, "", { class: "marked", "aria-hidden": true, translate: "no" }),
        h("p", {}, t("hangman.mark", { letter: key })),
        tried(key) && iconButton("remove", t("hangman.forget", { letter: key }), () => go(placed(new Set()))),
        button(t(places.size ? "common.done" : "hangman.missed"), confirm, {
          kind: "primary",
          "data-focus": "confirm",
          // The next turn's button reads the same, but is another control.
          "data-tap": `confirm:${position.pattern}:${position.missed}`,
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
    openForm(t("hangman.type_pattern"), fields, t("common.done"), async (_, untilDismissed) => {
      const read = await ask({ pattern: pattern.value, missed: missed.value }, 0, channel(untilDismissed));
      go({ pattern: read.pattern, missed: read.missed });
    });
  }

  const changeSetup = () =>
    openSetup({ names: ["lang", "lives", "accents", "strategy"], lexicons: allLexicons() }, setup, (chosen) =>
      navigate(ROUTE, { ...setupParams(chosen), ...position }),
    );
  const menu = () => [
    earlier.length > 0 && { icon: "left", label: t("hangman.undo"), action: undo },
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
