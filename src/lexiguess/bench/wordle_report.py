"""What a Wordle bench found, and how two strategies compare on the same secrets."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from lexiguess._base.messages import tr
from lexiguess.bench.charts import Charts, grouped_bars
from lexiguess.bench.stats import Interval, mean_interval, share_interval

_HARDEST = 10


class Game(NamedTuple):
    secret: str  # with several boards, all of them, with spaces between
    guesses: tuple[str, ...]
    won: bool
    remaining: tuple[int, ...]  # words left before each guess


@dataclass(frozen=True)
class Report:
    """A game is played on past the turn limit, so `total` counts every guess and `wins` the games within it."""

    strategy: str
    played: tuple[Game, ...] = field(repr=False)
    unknown_secrets: tuple[str, ...]  # not in the word list, and so not played
    seconds: float

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def wins(self) -> int:
        return sum(game.won for game in self.played)

    @property
    def total(self) -> int:
        return sum(_lengths(self))

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def histogram(self) -> dict[int, int]:
        """Games by their number of guesses."""
        return dict(sorted(Counter(_lengths(self)).items()))

    @property
    def hardest(self) -> tuple[Game, ...]:
        return tuple(sorted(dict.fromkeys(self.played), key=lambda game: -len(game.guesses))[:_HARDEST])

    def to_json(self) -> dict[str, Any]:
        return {
            "strategy": self.strategy,
            "games": self.games,
            "wins": self.wins,
            "total": self.total,
            "mean": self.mean,
            "mean_interval": mean_interval(_lengths(self)),
            "win_interval": share_interval(self.wins, self.games),
            "histogram": {str(guesses): games for guesses, games in self.histogram.items()},
            "hardest": [{"secret": game.secret, "guesses": game.guesses, "won": game.won} for game in self.hardest],
            "unknown": len(self.unknown_secrets),
            "unknown_secrets": self.unknown_secrets,
            "seconds": self.seconds,
        }


def difference(report: Report, baseline: Report) -> Interval | None:
    """How many more guesses a game takes than under the baseline. Pairing the games cancels each secret's luck."""
    return mean_interval(np.subtract(_lengths(report), _lengths(baseline)))


def comparison_json(reports: Sequence[Report]) -> dict[str, Any]:
    first = reports[0]
    each = [
        {**report.to_json(), "difference": report.mean - first.mean, "difference_interval": difference(report, first)}
        for report in reports
    ]
    return {**first.to_json(), "strategies": each}


def draw_charts(charts: Charts, reports: Sequence[Report]) -> None:
    counts = [guesses for report in reports for guesses in report.histogram]
    turns = range(min(counts), max(counts) + 1)
    with charts.chart("guesses", tr("Guesses needed"), tr("Guesses"), tr("Games (%)")) as axes:
        shares = {
            f"{r.strategy}: {r.mean:.3f}": [100 * r.histogram.get(t, 0) / r.games for t in turns] for r in reports
        }
        grouped_bars(axes, turns, shares)
    title = tr("Words left before each guess, in the games still open")
    with charts.chart("words-left", title, tr("Guess"), tr("Words left, on average")) as axes:
        for report in reports:
            turns = range(1, max(report.histogram) + 1)
            left = [np.mean([g.remaining[t - 1] for g in report.played if len(g.remaining) >= t]) for t in turns]
            axes.plot(turns, left, marker="o", label=report.strategy)
        axes.set_yscale("log")
        axes.yaxis.set_major_formatter("{x:.0f}")
        axes.yaxis.set_minor_formatter("")
        axes.set_xticks(range(1, max(counts) + 1))


def _lengths(report: Report) -> list[int]:
    return [len(game.guesses) for game in report.played]
