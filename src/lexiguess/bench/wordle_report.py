"""What a Wordle bench found, and how two strategies compare on the same secrets."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from lexiguess._base.messages import labelled, masked, number, past_mark, tr
from lexiguess.bench.charts import Charts, grouped_bars, tick_label
from lexiguess.bench.moves import Move, Moves, overview, summary
from lexiguess.bench.stats import Interval, mean_interval, share_interval
from lexiguess.bench.tables import Columns, data_frame, setback_columns
from lexiguess.bench.terms import NO_SETBACK, Setback, Terms, setbacks_json
from lexiguess.bench.wording import setback_lines
from lexiguess.errors import InputError
from lexiguess.wordle.openings import Opening, name_of_opening
from lexiguess.wordle.past import PastUse

_HARDEST = 10


class Game(NamedTuple):
    secret: str  # with several boards, all of them, with spaces between
    guesses: tuple[str, ...]
    won: bool
    remaining: tuple[int, ...]  # words left before each guess


@dataclass(frozen=True)
class Report:
    """`total` counts every turn, those past the limit too, and `wins` the games within it."""

    strategy: str
    played: tuple[Game, ...] = field(repr=False)
    unknown_secrets: tuple[str, ...]  # not in the word list, and so not played
    seconds: float
    terms: Terms = field(default_factory=Terms, repr=False)
    setbacks: Mapping[int, Setback] = field(default_factory=dict, repr=False, hash=False)  # by place in `played`
    offensive: frozenset[str] = field(default=frozenset(), repr=False)  # the list's slurs, to be masked when shown
    past: PastUse | None = field(default=None, repr=False)
    past_words: frozenset[str] = field(default=frozenset(), repr=False)
    moves: tuple[Moves, ...] | None = field(default=None, repr=False)  # of each game, if they were reviewed
    opener: str | None = None  # when openers are compared
    strategies: tuple["Report", ...] = field(default=(), repr=False)  # from `evaluate`: one for each of them

    def _repr_html_(self) -> str:
        from lexiguess.bench.notebook import report_html

        figures = self.strategy, self.games, self.wins, (tr("Mean"), number(self.mean, 4))
        reviewed = overview(self.moves) if self.moves and any(self.moves) else None
        return report_html(*figures, (tr("Guesses"), self.histogram), self.findings(), reviewed)

    def findings(self) -> Iterator[str]:
        """What the report says in sentences."""

        def shown(secrets: str) -> str:
            return " ".join(
                masked(word, word in self.offensive) + past_mark(word in self.past_words) for word in secrets.split()
            )

        if hardest := self.hardest_turns:
            yield tr("Hardest: {words}", words=", ".join(f"{shown(game.secret)} ({n})" for game, n in hardest.items()))
        if self.past:
            yield self.past.message
        yield from setback_lines(self.setbacks)
        if any(setback.penalty and not self.played[game].won for game, setback in self.setbacks.items()):
            yield tr("A game left unsolved counts as one turn more than the limit.")

    @cached_property
    def turns(self) -> list[int]:
        """What each game counts for: its guesses, and any penalty."""
        return [len(game.guesses) + self.setbacks.get(n, NO_SETBACK).penalty for n, game in enumerate(self.played)]

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def wins(self) -> int:
        return sum(game.won for game in self.played)

    @property
    def total(self) -> int:
        return sum(self.turns)

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def histogram(self) -> dict[int, int]:
        """Games by their number of guesses."""
        return dict(sorted(Counter(self.turns).items()))

    @property
    def hardest(self) -> tuple[Game, ...]:
        return tuple(self.hardest_turns)

    @property
    def hardest_turns(self) -> dict[Game, int]:
        """The longest games, with their turns. A forfeit says nothing of its secret, and is left out."""
        games = enumerate(zip(self.played, self.turns, strict=True))
        turns = dict(pair for n, pair in games if not self.setbacks.get(n, NO_SETBACK).forfeit)
        return dict(sorted(turns.items(), key=lambda pair: -pair[1])[:_HARDEST])

    def to_json(self) -> dict[str, Any]:
        if self.strategies:
            return comparison_json(self.strategies)
        return {
            "strategy": self.strategy,
            **({"opener": self.opener} if self.opener else {}),
            "games": self.games,
            "wins": self.wins,
            "total": self.total,
            "mean": self.mean,
            "mean_interval": mean_interval(self.turns),
            "win_interval": share_interval(self.wins, self.games),
            "histogram": {str(guesses): games for guesses, games in self.histogram.items()},
            "hardest": [{"secret": game.secret, "guesses": game.guesses, "won": game.won} for game in self.hardest],
            "unknown": len(self.unknown_secrets),
            "unknown_secrets": self.unknown_secrets,
            "seconds": self.seconds,
            "terms": asdict(self.terms),
            **setbacks_json(self.setbacks, lambda game: self.played[game].secret),
            **({} if self.moves is None else {"review": self._review_json(self.moves)}),
        }

    def to_pandas(self, *, moves: bool = False) -> Any:
        """A DataFrame with a row for each game, or for each of the `moves` that were reviewed."""
        if not moves:
            return data_frame(self.strategy, self.columns())
        if self.moves is None:
            raise InputError("not_reviewed", tr("The moves were not scored. Evaluate with review=True."))
        rows = [
            {"game": n, "secret": game.secret, "turn": turn, **vars(move), "ignored": " ".join(move.ignored)}
            for n, (game, scored) in enumerate(zip(self.played, self.moves, strict=True))
            for turn, move in enumerate(scored, 1)
        ]
        names = ["game", "secret", "turn", *(each.name for each in fields(Move))]
        return data_frame(self.strategy, {name: [row[name] for row in rows] for name in names})

    def columns(self) -> Columns:
        """Of a table with a row for each game."""
        scores = [summary(moves) for moves in self.moves or ()]
        return {
            "secret": [game.secret for game in self.played],
            "guesses": [" ".join(game.guesses) for game in self.played],
            "won": [game.won for game in self.played],
            "turns": self.turns,
            **setback_columns(self.setbacks, self.games),
            **{name: [each[name] for each in scores] for name in ("skill", "ignoring_clues", "guesses_lost") if scores},
        }

    def _review_json(self, moves: Sequence[Moves]) -> dict[str, Any]:
        games = zip(self.played, moves, strict=True)
        scored = [{"secret": game.secret, "moves": list(map(asdict, each))} for game, each in games]
        return {**overview(moves), "games": scored}


def of_opening(report: Report, opening: Opening) -> Report:
    """The report as one of several that compare openers, under a name that tells it from the others."""
    opener = name_of_opening(opening)
    return replace(report, strategy=f"{report.strategy} {opener}", opener=opener)


def difference(report: Report, baseline: Report) -> Interval | None:
    """How many more guesses a game takes than under the baseline. Pairing the games cancels each secret's luck."""
    return mean_interval(np.subtract(report.turns, baseline.turns))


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
            labelled(r.strategy, number(r.mean, 3)): [100 * r.histogram.get(t, 0) / r.games for t in turns]
            for r in reports
        }
        grouped_bars(axes, turns, shares)
    title = tr("Words left before each guess, in the games still open")
    with charts.chart("words-left", title, tr("Guess"), tr("Words left, on average")) as axes:
        for report in reports:
            turns = range(1, max(len(game.guesses) for game in report.played) + 1)
            left = [np.mean([g.remaining[t - 1] for g in report.played if len(g.remaining) >= t]) for t in turns]
            axes.plot(turns, left, marker="o", label=report.strategy)
        axes.set_yscale("log")
        axes.yaxis.set_major_formatter(tick_label)
        axes.yaxis.set_minor_formatter("")
        axes.set_xticks(range(1, max(counts) + 1))
