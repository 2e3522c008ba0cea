"""The dates and the puzzles' numbers that stand beside past answers, however they are written."""

import datetime
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.reading.entries import Origin
from lexiguess.words.reading.terms import places, plain, terms

_NAME = r"(?P<name>[^\W\d_]{3,12})\b\.?"
_DAY = r"(?P<day>[0-2]?\d|3[01])(?:[^\W\d_]{1,2}\b|\b(?![-/.:]\d)\.?)"
_YEAR = r"(?P<year>20\d\d)\b(?![-/.]\d)"
_OF = r"(?:(?:DE|DEL|OF) )?"
_TIME = r"(?:[T ]\d\d?:\d\d[\d:.]*+ ?(?:Z|[AP]M|[-+]\d\d:?\d\d)?)?\b"
_FORMS = tuple(  # the fullest first
    re.compile(rf"\b{form}")
    for form in (
        rf"(?P<year>\d{{4}})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?){_TIME}",
        rf"(?P<day>\d\d?)(?P<mark>[-/.])(?P<month>\d\d?)[-/.](?P<year>(?:\d\d){{1,2}}){_TIME}",
        r"(?P<year>20\d\d)(?P<month>0[1-9]|1[0-2])(?P<day>[0-3]\d)\b",
        rf"{_NAME} {_DAY},? {_YEAR}",
        rf"{_DAY}[ -]{_OF}{_NAME}(?:,? {_OF}(?=\d{{4}})|-)(?P<year>(?:20)?\d\d)\b",
        rf"{_NAME} {_DAY}",
        rf"{_DAY}[ -]{_OF}{_NAME}",
        rf"{_NAME},? {_OF}{_YEAR}",
        r"^(?P<day>[0-3]?\d)(?P<mark>/)(?P<month>[0-3]?\d)(?=[ :|,-]++[^\W\d_])",  # further on, 3/6 is a score
        r"(?P<year>20\d\d)-(?P<month>0[1-9]|1[0-2])\b",
    )
)
_LONGEST_CELL = 200
_AHEAD = datetime.timedelta(2)  # another time zone's today may be this much later than ours


class Written(NamedTuple):
    """A date as it is written. What it leaves out is None."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    either_way: bool = False
    """As in 01/02/2025, where the day and the month may have each other's place."""
    weekday: int | None = None
    days_ago: int | None = None

    @property
    def is_month(self) -> bool:
        return self.month is not None and self.day is None


def dates_in(text: str) -> Iterator[tuple[re.Match[str], Written]]:
    """Those of a text as `plain` writes it. A line has them all in one form."""
    for form in _FORMS:
        if found := [(each, date) for each in form.finditer(text) if (date := _written(each.groupdict()))]:
            yield from found
            return


def is_date(cell: str) -> bool:
    cell = cell[:_LONGEST_CELL]
    if not any(map(str.isdigit, cell)) or cell.isdecimal():
        return False
    text = plain(cell)
    return any(
        date.day is not None and all(map(is_weekday, re.findall(r"\w+", text[: found.start()])[:1]))
        for found, date in dates_in(text)
    )


def named_day(word: str) -> Written | None:
    """The date that a word such as TODAY or MONDAY stands for."""
    if (place := places("recent").get(word)) is not None:
        return Written(days_ago=place - 1)
    return None if (place := places("days").get(word)) is None else Written(weekday=place)


def named_month(word: str) -> Written | None:
    return None if (place := places("months").get(word)) is None else Written(month=place + 1)


def is_weekday(word: str) -> bool:
    """In full, or cut short."""
    return len(word) > 2 and any(day.startswith(word) for day in terms("days"))


def resolved(origin: Origin, written: Sequence[tuple[int, Written]], today: datetime.date) -> list[str]:
    """Each date, which comes with its line, as YYYY-MM-DD or YYYY-MM. The others tell what one leaves open."""
    dates = _in_one_order(origin, written)
    steps = [(b.month, b.day or 0) > (a.month, a.day or 0) for a, b in pairwise(d for d in dates if d.month) if a != b]
    newest_first = 2 * sum(steps) <= len(steps)
    order = range(len(dates)) if newest_first else reversed(range(len(dates)))
    found, later, last = {}, None, None
    for index in order:
        date = dates[index]
        if date != last or later is None:
            try:
                later, last = _day(date, later, today), date
            except (ValueError, OverflowError):
                message = tr("{where} has a date that does not exist.", where=origin.at(written[index][0]))
                raise InputError("bad_date", message) from None
        found[index] = later.isoformat()[: 7 if date.is_month else 10]
    return [found[index] for index in range(len(dates))]


def _day(date: Written, later: datetime.date | None, today: datetime.date) -> datetime.date:
    """One that has no year, or only a weekday, is the last such before the `later` date beside it in the list."""
    if date.days_ago is not None:
        return today - datetime.timedelta(date.days_ago)
    if date.weekday is not None:
        latest = min(later - datetime.timedelta(1), today) if later else today
        return latest - datetime.timedelta((latest.weekday() - date.weekday) % 7)
    if date.year is not None:
        return datetime.date(date.year, date.month or 1, 1 if date.day is None else date.day)
    # Lists are not always in perfect order, and a few days out of place must not move the rest by a year.
    latest = min(later + datetime.timedelta(40), today + _AHEAD) if later else today + _AHEAD
    for year in range(latest.year, latest.year - 5, -1):
        with suppress(ValueError):
            if (day := _day(date._replace(year=year), None, today)) <= latest:
                return day
    raise ValueError(date)


def _in_one_order(origin: Origin, written: Sequence[tuple[int, Written]]) -> list[Written]:
    """With the day first throughout, or the month: whichever gives real months, and else days that are closer."""
    open_dates = [(place, date) for place, date in written if date.either_way]
    pairs = [(date.year or 0, date.month or 0, date.day or 0) for _, date in open_dates]
    readings = pairs, [(year, day, month) for year, month, day in pairs]

    def misfit(reading: list[tuple[int, int, int]]) -> tuple[int, int]:
        days = [372 * year + 31 * month + day for year, month, day in reading]
        return sum(month > 12 for _, month, _ in reading), max(days, default=0) - min(days, default=0)

    day_first, month_first = map(misfit, readings)
    # Sparse dates are as close one way as the other, so it takes a clear difference to tell.
    is_clear = day_first[0] != month_first[0] or 4 * min(day_first, month_first)[1] < max(day_first, month_first)[1]
    if not is_clear and readings[0] != readings[1]:
        place, date = next((place, date) for place, date in open_dates if date.day != date.month)
        message = tr(
            "{where}: {date} may have its day or its month first. Write dates as 2026-03-31.",
            where=origin.at(place),
            date=quoted("/".join(str(part) for part in (date.day, date.month, date.year) if part is not None)),
        )
        raise InputError("ambiguous_file", message)
    swaps = month_first < day_first
    return [date._replace(month=date.day, day=date.month) if swaps and date.either_way else date for _, date in written]


def _written(parts: dict[str, str]) -> Written | None:
    month = int(parts["month"]) if "month" in parts else _months().get(parts["name"])
    if month is None:
        return None
    year, day = (int(parts[name]) if name in parts else None for name in ("year", "day"))
    year = year + 2000 if year is not None and year < 100 else year
    return Written(year, month, day, parts.get("mark", ".") != ".")  # no one writes the month first between points


@cache
def _months() -> dict[str, int]:
    """By name, and by the first three or four letters where they tell."""
    shorts: dict[str, set[int]] = {}
    for name, place in places("months").items():
        for short in (name[:3], name[:4]):
            shorts.setdefault(short, set()).add(place)
    told = {short: min(found) for short, found in shorts.items() if len(found) == 1}
    return {name: place + 1 for name, place in (told | places("months")).items()}
