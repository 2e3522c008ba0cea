// The player at work on one word, guess by guess.

import { lineChart } from "../components/charts.js";
import { button, field, iconButton, note, WORD_FIELD } from "../components/controls.js";
import { openForm } from "../components/dialog.js";
import { announce, waiting } from "../components/notices.js";
import { ApiError, channel, ServerError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { navigate, saveRoute } from "../core/router.js";
import { keepReply, seenReply } from "../core/seen.js";
import { wordsLeft } from "../wordle/candidates.js";
import { adviceFigures, adviceNotes, letterList, wordList } from "./advice.js";
import { gallows, shownPattern, standing } from "./board.js";
import { openSetup, setupFrom, setupParams, setupSummary } from "./setup.js";

const ROUTE = "hangman/watch";
const STEP_MILLISECONDS = 1200;

/** What the last guess did, and how the game ended if it has. */
function commentary({ steps, won, secret }, at) {
  if (at === 0) return t("hangman.watch.start");
  const { guess, hit, suggestions } = steps[at - 1];
  const said = t(hit ? "hangman.watch.hit" : "hangman.watch.miss", {
    letter: guess,
    chance: percent(suggestions[0].overall_probability),
  });
  return at < steps.length - 1
    ? said
    : `${said} ${t(won ? "hangman.watch.won" : "hangman.watch.lost", { word: secret })}`;
}

function entropyChart(steps, at) {
  return lineChart({
    title: t("hangman.chart.entropy"),
    labels: steps.map((_, index) => (index ? (index <= at ? steps[index - 1].guess : "·") : "")),
    series: [{ values: steps.map(({ bits }, index) => (index <= at ? bits : null)) }],
    format: (bits) => number(bits, 1),
    xLabel: t("hangman.guess_made"),
    max: Math.max(2, 2 * Math.ceil(Math.max(...steps.map(({ bits }) => bits)) / 2)),
  });
}

export async function watch(open, params, signal) {
  const setup = setupFrom(params);
  const [view, server] = [open(), channel(signal)];
  const [figure, board] = [gallows(), h("div.stack")];
  let replay;
  let at = 0;
  let timer = null;

  const last = () => replay.steps.length - 1;

  function draw(before) {
    const step = replay.steps[at];
    const status = at < last() ? "playing" : replay.won ? "won" : "lost";
    figure.update(step.lives_left, step.lives, status);
    const pattern = shownPattern(step.pattern, { before, secret: replay.secret });
    fill(board, pattern, standing(step.lives_left, [...step.missed]), h("p.commentary", {}, commentary(replay, at)));
    fill(
      view.panel,
      adviceFigures(step),
      adviceNotes(step),
      entropyChart(replay.steps, at),
      letterList(step),
      wordList(step),
    );
    const main =
      at === last()
        ? [t("hangman.watch.another"), () => load({})]
        : [t(timer ? "hangman.watch.pause" : "hangman.watch.run"), toggleRunning];
    const stepper = (by, name, label) =>
      iconButton(name, label, () => stepBy(by), { "data-focus": name, disabled: !replay.steps[at + by] });
    fill(
      view.dock,
      h(
        "div.transport",
        {},
        stepper(-1, "left", t("hangman.watch.previous")),
        button(...main, { kind: "primary", "data-focus": "run" }),
        stepper(1, "right", t("hangman.watch.next")),
      ),
    );
    saveRoute(ROUTE, { ...setupParams(setup), secret: replay.secret, step: at || null });
  }

  function stop() {
    clearInterval(timer);
    timer = null;
  }

  function move(by) {
    if (!replay?.steps[at + by]) return;
    const before = replay.steps[at].pattern;
    if ((at += by) === last()) stop();
    draw(before);
    announce(`${commentary(replay, at)} ${wordsLeft(replay.steps[at].remaining)}`);
  }

  function stepBy(by) {
    stop();
    move(by);
  }

  function toggleRunning() {
    if (timer) return (stop(), draw());
    timer = setInterval(() => move(1), STEP_MILLISECONDS);
    move(1);
  }

  async function load({ secret, step = 0 }, line = server) {
    stop();
    replay = seenReply("watch", { ...setup, secret }) ?? (await line.post("/hangman/watch", { ...setup, secret }));
    keepReply("watch", { ...setup, secret: replay.secret }, replay);
    // A word that was asked for earlier must not arrive after this one.
    server.cancel();
    at = replay.steps[step] ? step : 0;
    fill(view.stage, figure.element, board);
    draw();
  }

  function openWordChoice() {
    const input = h("input", { ...WORD_FIELD, required: true, autofocus: true });
    const content = [field(t("hangman.word_or_phrase"), input), h("p.small.muted", {}, t("hangman.watch.give_note"))];
    const give = (_, untilDismissed) => load({ secret: input.value }, channel(untilDismissed));
    openForm(t("hangman.watch.give"), content, t("hangman.view.watch"), give);
  }

  function changeSetup() {
    const kept = (chosen) => (chosen.lang === setup.lang && chosen.length === setup.length ? replay?.secret : null);
    const names = ["lang", "lives", "length", "accents", "strategy"];
    openSetup({ names }, setup, (chosen) => navigate(ROUTE, { ...setupParams(chosen), secret: kept(chosen) }));
  }

  function keydown({ key, target, altKey }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !altKey && !target.closest("dialog")) stepBy(by);
  }

  fill(
    view.controls,
    setupSummary(setup, changeSetup),
    iconButton("edit", t("hangman.watch.give"), openWordChoice),
    iconButton("reset", t("hangman.watch.draw"), () => load({})),
  );
  fill(view.stage, waiting(t("wordle.thinking")));
  document.addEventListener("keydown", keydown, { signal });
  signal.addEventListener("abort", stop);
  try {
    await load({ secret: params.get("secret"), step: Number(params.get("step")) });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error instanceof ServerError) throw error;
    fill(view.stage, note(error.message, "warning"));
  }
}
