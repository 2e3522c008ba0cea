"""Hangman's advice, replays and reports, as text and tables."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from rich.text import Text

from lexiguess._base.messages import labelled, masked, number, percent, plural, tr
from lexiguess.cli import output

if TYPE_CHECKING:
    from lexiguess.bench.hangman_report import Report
    from lexiguess.hangman.advice import Advice, PhraseWord
    from lexiguess.hangman.watch import Replay

_WORDS_SHOWN, _WORDS_IN_A_REPLAY = 12, 4


@contextmanager
def search_progress(title: str) -> Iterator[Callable[[int, int, int], None]]:
    with output.progress(title) as update:

        def progress(done: int, total: int, nodes: int) -> None:
            searched = plural(nodes, "{count} position searched", "{count} positions searched") if nodes else ""
            update(done, total or None, searched)

        yield progress


def board(pattern: str, missed: Sequence[str], lives: int) -> Text:
    """The pattern, spaced out, with the misses and the lives left."""
    misses = f"   {tr('Missed: {letters}', letters=' '.join(missed))}" if missed else ""
    left = plural(lives, "{count} life left", "{count} lives left")
    return Text.assemble((" ".join(pattern), "bold"), (misses, "red"), f"   {left}")


def show_advice(advice: "Advice") -> None:
    output.say(board(advice.pattern, advice.missed, advice.lives_left))
    if advice.solved:
        output.say(tr("The word is complete."), style="bold")
    else:
        show_chances(advice.to_json())


def show_chances(advice: Mapping[str, Any]) -> None:
    """The words left and the letters, from advice as JSON, which is how a saved game's hints come."""
    for note in advice["notes"]:
        output.warn(note["message"])
    unlisted = advice["unlisted_probability"] or 0
    if advice["remaining"]:
        _show_fitting(advice, 1 - unlisted)
    for word in advice["words"]:
        _show_fitting(word, 1, label=f"{word['pattern']}  ")
    if unlisted:
        output.say(tr("Chance that the word is not listed: {chance}.", chance=percent(unlisted)))
    table = output.table(tr("Letter"), tr("Chance to hit"), tr("Bits"))
    for place, each in enumerate(advice["suggestions"]):
        cells = each["letter"], percent(each["overall_probability"]), number(each["bits"], 2)
        table.add_row(*cells, style="" if place else "green")
    output.say()
    output.say(table)
    if advice["win_probability"] is not None:
        chance = tr("Chance of winning, if the word is listed: {chance}.", chance=percent(advice["win_probability"]))
        output.say(f"\n{chance} {tr('No play does better.')}" if advice["proven"] else f"\n{chance}")


def _show_fitting(fitting: Mapping[str, Any], listed_chance: float, label: str = "") -> None:
    shown = fitting["candidates"][:_WORDS_SHOWN]
    words = [
        f"{masked(each['word'], each['offensive'])}\u00a0{percent(listed_chance * each['probability'])}"
        for each in shown
    ]
    heading = output.words_fit(fitting["remaining"])
    listing = labelled("", output.listing(words, fitting["remaining"])) if words else ""
    output.say_wrapped(Text.assemble(label, (heading, "bold"), listing))


def _words_left(fitting: "Advice | PhraseWord") -> str:
    left = output.words_fit(fitting.remaining)
    words = [masked(each.word, each.offensive) for each in fitting.candidates[:_WORDS_IN_A_REPLAY]]
    bits = plural(fitting.bits, "{count} bit", "{count} bits", 1)
    return labelled(f"{left} ({bits})", output.listing(words, fitting.remaining)) if words else left


def show_replay(replay: "Replay", pause: Callable[[], object]) -> None:
    for step in replay.steps:
        advice = step.advice
        output.say(board(advice.pattern, advice.missed, advice.lives_left))
        if step.guess is None:
            break
        lines = [f"{word.pattern}  {_words_left(word)}" for word in advice.words]
        for line in lines or [_words_left(advice) if advice.remaining else advice.notes[0].message]:
            output.say(f"  {line}", style="dim")
        pause()
        chance = percent(advice.suggestions[0].overall_probability)
        outcome = (tr("hit"), "green") if step.hit else (tr("miss"), "red")
        output.say(Text.assemble(labelled(f"  {step.guess} ({chance})"), outcome))
    output.say()
    if replay.won:
        misses = len(replay.steps[-1].advice.missed)
        message = plural(
            misses, "Found {word} with {count} miss.", "Found {word} with {count} misses.", word=replay.secret
        )
        output.say(message, style="bold")
    else:
        output.say(tr("Out of lives. The word was {word}.", word=replay.secret), style="bold")


def show_reports(reports: Sequence["Report"]) -> None:
    _show_totals(reports)
    table = output.table(tr("Length"), tr("Games"), *(report.strategy for report in reports))
    for length, (games, _) in reports[0].by_length.items():
        table.add_row(str(length), number(games), *(percent(r.by_length[length].wins / games) for r in reports))
    output.say()
    output.say(table)
    table = output.table(tr("Misses"), *(report.strategy for report in reports))
    for misses, counts in enumerate(zip(*(report.by_misses for report in reports), strict=True)):
        if any(counts):
            table.add_row(str(misses), *map(number, counts))
    output.say()
    output.say(table)
    for report in reports:
        for line in report.findings():
            output.say(f"\n{line}")
    if all(report.notes for report in reports):  # otherwise `spelling` was among them, and the table tells
        output.warn(reports[0].notes[0].message)


def _show_totals(reports: Sequence["Report"]) -> None:
    from lexiguess.bench.hangman_report import difference

    def span(interval: Sequence[float] | None) -> str:
        return " – ".join(number(100 * end, 1) for end in interval) if interval else ""

    weighted = [report.weighted_win_rate for report in reports]
    rows = {
        tr("Games"): [number(report.games) for report in reports],
        tr("Lost"): [number(report.losses) for report in reports],
        tr("Won"): [percent(report.wins / report.games) for report in reports],
        tr("95% interval"): [span(report.win_interval) for report in reports],
        tr("Against the first (95%)"): ["", *(span(difference(report, reports[0])) for report in reports[1:])],
        tr("Won, by weight"): ["" if rate is None else percent(rate) for rate in weighted],
        tr("Misses"): [number(report.mean_misses, 2) for report in reports],
        tr("Seconds"): [number(report.seconds, 1) for report in reports],
    }
    table = output.table(tr("Strategy"), *(report.strategy for report in reports))
    for heading, cells in rows.items():
        if any(cells):
            table.add_row(heading, *cells)
    output.say(table)
