"""A player's streaks, and the histogram of their wins."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Self

from lexiguess.hosting.game import Game, Json

_COMPARABLE = ("lang", "length", "boards", "absurdle")


@dataclass(frozen=True)
class Record:
    played: int
    won: int
    streak: int
    best_streak: int
    histogram: dict[int, int]
    """Wins, by the guesses that they took."""

    @classmethod
    def of(cls, games: Iterable[Game], settings: Json) -> Self:
        """Over those of the games, oldest first, that have ended and can be compared with one of these settings."""
        ended = [
            game
            for game in games
            if game.ended and all(game.settings.get(name) == settings.get(name) for name in _COMPARABLE)
        ]
        runs = [len(list(run)) if won else 0 for won, run in groupby(game.status == "won" for game in ended)] or [0]
        histogram = Counter(len(game.rows) for game in ended if game.status == "won")
        return cls(len(ended), histogram.total(), runs[-1], max(runs), dict(sorted(histogram.items())))

    def to_json(self) -> Json:
        return {**vars(self), "histogram": {str(guesses): wins for guesses, wins in self.histogram.items()}}
