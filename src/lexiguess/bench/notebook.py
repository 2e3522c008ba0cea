"""A report, as a notebook shows it."""

from collections.abc import Iterable, Mapping
from typing import Any

from lexiguess._base.messages import number, percent, tr
from lexiguess._notebook import bar, display, table
from lexiguess.bench.wording import review_table


def report_html(
    strategy: str,
    games: int,
    wins: int,
    mean: tuple[str, str],
    histogram: tuple[str, Mapping[int, int]],
    findings: Iterable[str],
    reviewed: dict[str, Any] | None = None,
) -> str:
    """The mean and the histogram each come with their heading."""
    (mean_heading, figure), (heading, counts) = mean, histogram
    most = max(counts.values())
    return display(
        table(
            [tr("Strategy"), tr("Games"), tr("Won"), mean_heading],
            [[strategy, number(games), percent(wins / games), figure]],
        ),
        table([heading, tr("Games"), ""], ((each, number(n), bar(n / most)) for each, n in counts.items())),
        *findings,
        table(*review_table(reviewed)) if reviewed else "",
    )
