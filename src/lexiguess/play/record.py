"""A player's statistics. This is the one rule for streaks, on the page and in the terminal."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from lexiguess.play.daily import day_number, game_with_own_words
from lexiguess.storage.saved_game import SavedGame
from lexiguess.storage.settings import GameSettings, HangmanSettings


class RecordJson(TypedDict):
    played: int
    won: int
    streak: int
    best_streak: int
    histogram: Annotated[dict[str, int], "Wins, by the guesses that they took."]
    day: Annotated[NotRequired[int], "The number of the latest daily game counted."]


class Result(NamedTuple):
    won: bool
    guesses: int
    day: int | None = None  # of a daily game


def series_of(settings: GameSettings, *, daily: bool) -> str:
    """Names the games that share a record, such as `daily/en/5/1`. Browsers keep their records under these names."""
    occasion = "daily" if daily else "random"
    shape: list[object]
    if isinstance(settings, HangmanSettings):
        shape = [settings.kind, daily and settings.length]
    else:
        rules = settings.rules
        occasion = "absurdle" if rules.absurdle else occasion
        length = "any" if settings.any_length else rules.length
        shape = [length, rules.boards, settings.accented and "accented", game_with_own_words(settings)]
    return "/".join(str(part) for part in (occasion, settings.alphabet.lang, *shape) if part)


@dataclass(frozen=True)
class Record:
    """Of one series. A win lengthens the streak and a loss ends it. So does a day missed, in a daily series."""

    played: int = 0
    streak: int = 0
    best_streak: int = 0
    histogram: dict[int, int] = field(default_factory=dict)
    day: int | None = None

    @classmethod
    def of(cls, games: Iterable[SavedGame], series: str) -> "Record":
        """Over those of the games, in the order in which they ended, that belong to the series."""
        return cls().counting(
            Result(game.status == "won", len(game.rows), day_number(game.daily) if game.daily else None)
            for game in games
            if game.ended and game.counts and series_of(game.settings, daily=bool(game.daily)) == series
        )

    def counting(self, results: Iterable[tuple[bool, int, int | None]]) -> "Record":
        """With these `Result`s too, in the order in which their games ended. Only a day's first counts."""
        played, streak, best_streak, latest = self.played, self.streak, self.best_streak, self.day
        histogram, days = Counter(self.histogram), {latest}
        for won, guesses, day in results:
            if day is not None and day in days:
                continue
            days.add(day)
            played += 1
            if won:
                histogram[guesses] += 1
            if day is not None and latest is not None and day < latest:
                continue  # finished after a later day's game, it can no longer make or break the streak
            streak = (0 if _missed_a_day(latest, day) else streak) + 1 if won else 0
            best_streak, latest = max(best_streak, streak), latest if day is None else day
        return Record(played, streak, best_streak, dict(histogram), latest)

    def as_of(self, today: date) -> "Record":
        """As it is shown on that day."""
        return self.up_to(day_number(today))

    def up_to(self, day: int) -> "Record":
        """As it is shown on the day with that number."""
        return replace(self, streak=0) if _missed_a_day(self.day, day) else self

    def to_json(self) -> RecordJson:
        record = RecordJson(
            played=self.played,
            won=sum(self.histogram.values()),
            streak=self.streak,
            best_streak=self.best_streak,
            histogram={str(guesses): wins for guesses, wins in sorted(self.histogram.items())},
        )
        if self.day is not None:
            record["day"] = self.day
        return record


def _missed_a_day(latest: int | None, day: int | None) -> bool:
    return latest is not None and day is not None and day > latest + 1
