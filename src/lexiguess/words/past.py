"""The earlier answers of a game. Each is one entry of text, the same in a request and in a browser's storage."""

import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from lexiguess._base import caps
from lexiguess._base.messages import number, quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet

_ENTRY = re.compile(r"(?:(\d{4}-\d\d(?:-\d\d)?)[ ,] *+)?(?:#?(\d{1,6})[ ,] *+)?([^\d,#\n]++)", re.ASCII)
_MONTH = len("2024-03")


class Answer(NamedTuple):
    word: str
    date: str = ""
    """As in 2024-03-05, or 2024-03 if only its month is known."""
    number: int | None = None
    """That of its puzzle."""

    def __str__(self) -> str:
        """Its entry. Beside a day, the number tells nothing more."""
        numbered = "" if self.number is None or len(self.date) > _MONTH else f"#{self.number} "
        return f"{self.date} {numbered}{self.word}".lstrip()

    @classmethod
    def parse(cls, entry: str) -> "Answer":
        """
        >>> Answer.parse("2021-06-19 cigar"), Answer.parse("#1 rebut").number
        (Answer(word='cigar', date='2021-06-19', number=None), 1)
        """
        if found := _ENTRY.fullmatch(entry.strip()):
            answer = cls(found[3], found[1] or "", found[2] and int(found[2]))  # type: ignore[arg-type]
            if not answer.date or _is_real(answer.date):
                return answer
        message = tr("{entry} is not a past answer. Write CIGAR, 2021-06-19 CIGAR or #0 CIGAR.", entry=quoted(entry))
        raise InputError("bad_past", message)

    @property
    def days(self) -> range:
        """The ordinals of those that it may belong to."""
        if len(self.date) > _MONTH:
            day = datetime.date.fromisoformat(self.date).toordinal()
            return range(day, day + 1)
        first = datetime.date.fromisoformat(f"{self.date}-01").toordinal()
        return range(first, first + 31)


@dataclass(frozen=True)
class PastAnswers:
    """Lists with the same entries are equal, so that one which comes with every request is read only once."""

    entries: tuple[str, ...] = ()
    day_zero: str | None = None
    """The date of the game's puzzle number 0. With it, an answer's number tells its date."""

    @classmethod
    def of(cls, answers: Iterable[Answer]) -> "PastAnswers":
        return cls(tuple(map(str, answers)))

    def __bool__(self) -> bool:
        return bool(self.entries)

    @cached_property
    def answers(self) -> list[Answer]:
        answers = map(Answer.parse, filter(str.strip, self.entries))
        if self.day_zero is None:
            return list(answers)
        return [
            each if each.number is None else each._replace(date=day_of(each.number, self.day_zero)) for each in answers
        ]

    def before(self, day: str, alphabet: Alphabet) -> list[Answer]:
        """Those known before that day, spelled in the alphabet.

        One with only a month is known once that month is over. One with no date always is, unless the word has a date
        too: a web page often has today's answer under "Today", and again in an alphabetical list.
        """
        spelled = alphabet.spell("\n".join(answer.word for answer in self.answers))
        keys = replace(alphabet, accents="fold").fold(spelled).split("\n")
        dated = {key for key, answer in zip(keys, self.answers, strict=False) if answer.date}
        return [
            Answer(word, date, puzzle)
            for word, key, (_, date, puzzle) in zip(spelled.split("\n"), keys, self.answers, strict=False)
            if (date < day[: len(date)] if date else key not in dated)
        ]


def day_of(puzzle: int, day_zero: str) -> str:
    """The date of the puzzle with this number."""
    day = datetime.date.fromisoformat(day_zero).toordinal() + puzzle
    return datetime.date.fromordinal(min(day, datetime.date.max.toordinal())).isoformat()


def as_day(given: datetime.date | str | None) -> str:
    """The puzzle's day as YYYY-MM-DD: by default, today."""
    if isinstance(given, datetime.date | None):
        return (given or datetime.date.today()).isoformat()[:10]
    if isinstance(given, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", given.strip()) and _is_real(given.strip()):
        return given.strip()
    raise InputError("bad_date", tr("{date} is not a date. Write it as 2026-03-31.", date=quoted(given)))


def check_count(count: int) -> None:
    if count > caps.PAST_ANSWERS:
        message = tr("A list of past answers can have at most {limit}.", limit=number(caps.PAST_ANSWERS))
        raise InputError("too_many_words", message)


def _is_real(date: str) -> bool:
    try:
        return bool(datetime.date.fromisoformat(date if len(date) > _MONTH else f"{date}-01"))
    except ValueError:
        return False
