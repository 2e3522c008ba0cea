"""The list of past answers that the owner of a server or a site gives every visitor."""

import datetime
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, NotRequired, Self, TypedDict

from lexiguess.wordle.named import GAMES
from lexiguess.wordle.past import Day, PastLike, as_past
from lexiguess.wordle.setup import Settings
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import AS_WRITTEN
from lexiguess.words.past import PastAnswers, as_day

_LAST_ZONE = datetime.timezone(-datetime.timedelta(hours=12))
_DAYS_AT_ONCE = 2
"""The most by which a list that is up to date in one time zone can run ahead of the days that have ended in all."""


class OfferedPast(TypedDict):
    lang: Annotated[str, "It is used in this language, on one board, unless another game is named."]
    games: Annotated[list[str], "The named games that it is used in."]
    count: int
    last: Annotated[NotRequired[str], "The date of its newest answer."]


@dataclass(frozen=True)
class OwnersPast:
    """No visitor learns from it of an answer whose day has not ended everywhere, whatever date they ask about."""

    lang: str
    answers: PastAnswers

    @classmethod
    def of(cls, lang: str, given: PastLike, date: Day | None = None) -> Self:
        """Without those of `date` or later. Numbers are taken for those of the language's game, if we know its days."""
        day_zero = next((game.day_zero for game in GAMES.values() if game.lang == lang and game.day_zero), None)
        past = replace(as_past(given, _alphabet(lang)), day_zero=day_zero)
        known = past.before(as_day(date or datetime.date.max), _alphabet(lang))
        newest = max((each.number for each in known if each.number is not None and not each.date), default=0)
        sure = (each for each in known if each.date or each.number is None or each.number <= newest - _DAYS_AT_ONCE)
        return cls(lang, PastAnswers.of(sure))

    @classmethod
    def from_shipped(cls, lang: str, text: str) -> Self | None:
        return cls(lang, PastAnswers(tuple(text.split(",")))) if text else None

    def shipped(self) -> str:
        """As a static site carries it."""
        return ",".join(self.ended().entries)

    @property
    def games(self) -> list[str]:
        return [
            game.name for game in GAMES.values() if (game.lang, game.boards, game.absurdle) == (self.lang, 1, False)
        ]

    def suits(self, lang: str, asked: Settings, boards: int) -> bool:
        """`boards` is their number, unless `asked` has one."""
        is_its_game = asked.named is None or asked.named.name in self.games
        return lang == self.lang and is_its_game and (asked.boards or boards) == 1

    def ended(self) -> PastAnswers:
        return _before(self, as_day(datetime.datetime.now(_LAST_ZONE)))

    def offer(self) -> OfferedPast:
        answers = self.ended().answers
        offer = OfferedPast(lang=self.lang, games=self.games, count=len(answers))
        if last := max((answer.date for answer in answers), default=""):
            offer["last"] = last
        return offer


@lru_cache(maxsize=1)
def _before(owners: OwnersPast, day: str) -> PastAnswers:
    return PastAnswers.of(owners.answers.before(day, _alphabet(owners.lang)))


def _alphabet(lang: str) -> Alphabet:
    return Alphabet(lang, spelling=AS_WRITTEN)
