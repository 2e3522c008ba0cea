"""Reports, as a notebook shows them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from lexiguess._base.messages import number, percent, tr
from lexiguess._base.notebook import Html, bar, display, table
from lexiguess.bench import wording
from lexiguess.bench.moves import overview

if TYPE_CHECKING:
    from lexiguess.bench import hangman_report, wordle_report


def wordle_html(report: "wordle_report.Report") -> str:
    return display(
        _totals(report, tr("Mean"), number(report.mean, 4)),
        _histogram(tr("Guesses"), report.histogram),
        *wording.wordle_findings(report),
        table(*wording.review_table(overview(report.moves))) if report.moves and any(report.moves) else "",
    )


def hangman_html(report: "hangman_report.Report") -> str:
    return display(
        _totals(report, tr("Misses"), number(report.mean_misses, 2)),
        _histogram(tr("Misses"), {misses: games for misses, games in enumerate(report.by_misses) if games}),
        *wording.hangman_findings(report),
        *(note.message for note in report.notes),
    )


def _totals(report: "wordle_report.Report | hangman_report.Report", heading: str, mean: str) -> Html:
    figures = [report.strategy, number(report.games), percent(report.wins / report.games), mean]
    return table([tr("Strategy"), tr("Games"), tr("Won"), heading], [figures])


def _histogram(heading: str, games: Mapping[int, int]) -> Html:
    most = max(games.values())
    return table([heading, tr("Games"), ""], ((each, number(n), bar(n / most)) for each, n in games.items()))
