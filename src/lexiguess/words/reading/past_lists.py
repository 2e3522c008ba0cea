"""Reading a game's past answers, with their dates or numbers, from a file or from what was pasted from a web page."""

import datetime
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple, TypeVar

from lexiguess._base import caps
from lexiguess._base.files import PathLike
from lexiguess._base.messages import number, quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import AS_WRITTEN
from lexiguess.words.past import Answer, check_count, day_of
from lexiguess.words.reading.choices import NO_WEIGHTS, Choice, Note
from lexiguess.words.reading.dates import Written, is_date, named_day, scan
from lexiguess.words.reading.entries import Origin, Skipped
from lexiguess.words.reading.files import entries_of, read_file, read_text
from lexiguess.words.reading.readings import Reading, best_reading
from lexiguess.words.reading.tables import Rows, Table, cell, is_number
from lexiguess.words.reading.terms import places, plain
from lexiguess.words.reading.weights import numbers_rows

Value = TypeVar("Value")

_CHOICE = Choice(weights=NO_WEIGHTS, purpose="past")
_ENOUGH_FOR_AN_ORDER = 8
_AHEAD = datetime.timedelta(2)  # another time zone's today may be this much later than ours
_SERIAL_ZERO, _SERIALS = "1899-12-30", range(40_000, 60_000)


class PastList(NamedTuple):
    answers: list[Answer]
    """In their given order, and spelled as they were written."""
    skipped: list[Skipped]
    notes: list[Note]


class _Line(NamedTuple):
    place: int
    words: Sequence[str]
    dates: Sequence[Written]
    numbers: Sequence[int]
    is_stamped: bool

    @property
    def is_labelled(self) -> bool:
        """Whether its numbers are marked as puzzles'."""
        return self.is_stamped and not any(date.is_month for date in self.dates)


class _Dated(NamedTuple):
    place: int
    word: str
    date: Written | None
    number: int | None


def read_past(path: PathLike, alphabet: Alphabet) -> PastList:
    """`-` is standard input. A file with no answer in it is refused, since it is likely to be the wrong one."""
    read = _answers(read_file(path, _CHOICE._replace(lang=alphabet.lang), _read_text), alphabet, datetime.date.today())
    if not read.answers:
        raise InputError("no_words", tr("There are no words in {source}.", source=Origin(os.fspath(path)).quoted))
    return read


def parse_past(text: str, name: str, alphabet: Alphabet, today: datetime.date) -> PastList:
    """`today` tells what "Yesterday" means, and the year of a date that has none."""
    return _answers(_read_text(Origin(name), text, _CHOICE), alphabet, today)


def _read_text(origin: Origin, text: str, choice: Choice) -> Reading:
    if len(text) > caps.PAST_CHARACTERS or text.count("\n") > caps.PAST_LINES:
        message = tr(
            "{source} is too long for a list of past answers, which can have at most {limit}.",
            source=origin.quoted,
            limit=number(caps.PAST_ANSWERS),
        )
        raise InputError("file_too_large", message)
    if text.lstrip()[:9].lower().startswith(("<!doctype", "<html")):
        message = tr(
            "{source} is a web page's source code. Copy the list from the page as a browser shows it.",
            source=origin.quoted,
        )
        raise InputError("web_page", message)
    return read_text(origin, re.sub(r"(?m)^#++ (?=\w+,? (?:de )?20\d\d *$)", "", text), choice)  # "## March 2024"


def _answers(reading: Reading, alphabet: Alphabet, today: datetime.date) -> PastList:
    table, origin = reading.table, reading.table.origin
    check_count(len(table.rows) * caps.PAST_ANSWERS // (caps.PAST_LINES + 1))
    if reading.words is None and not table.lines:  # lines that were pasted into a sheet, or listed in JSON
        written = [" | ".join(table.rows.get(place, ())) for place in range(1, max(table.rows, default=0) + 1)]
        rows: Rows = {place: (written[place - 1],) for place in table.rows}
        reading = best_reading(Table(origin, rows, lines=written), _CHOICE)
    entries = entries_of(reading)
    words: dict[int, list[str]] = {place: [] for place in sorted([*reading.table.rows, *reading.table.titles])}
    for place, word in zip(entries.places, entries.entries, strict=True):
        words[place] += [word] * (len(word) in caps.WORDLE_LENGTHS and word.isalpha())
    check_count(sum(map(len, words.values())))
    lines = [_line(at, text, words[at]) for at, text in zip(words, _beside(reading, words), strict=True)]
    found = list(_with_headings(lines))
    dates = iter(_resolved(origin, [(each.place, each.date) for each in found if each.date], today))
    spell = replace(alphabet, accents="exact", spelling=AS_WRITTEN).spell
    answers = [Answer(spell(each.word), next(dates) if each.date else "", each.number) for each in found]
    answers = list(map(_with_serial_as_date, answers))
    if _numbers_are_bullets(answers):
        answers = [answer._replace(number=None) for answer in answers]
    unread = {line.place: reading.table.written(line.place) for line in lines if not (line.words or line.is_stamped)}
    reasons = {} if reading.words is None else {entry.place: entry.reason for entry in entries.skipped}
    unread = {at: text for at, text in unread.items() if any(map(str.isalpha, text))}
    skipped = [Skipped.of(origin, at, text, reasons.get(at, "no_answer")) for at, text in unread.items()]
    # Its dates and numbers are what such a list is read for, so that cut needs no note.
    notes = entries.notes if reading.words is not None else () if table.lines else table.notes
    return PastList(list(dict.fromkeys(answers)), skipped, list(notes))


def _beside(reading: Reading, places: Iterable[int]) -> list[str]:
    """What may have the date and the number of each place's words: its line, or those cells of a table's row."""
    table, dates = reading.table, reading.table.where(is_date)[:1]
    if reading.words is None:
        return list(map(table.written, places))
    numbers = [at for at in table.where(is_number) if at not in dates and numbers_rows(table, at, suspect=True)]
    columns = dates + (numbers or table.where(lambda text: text[:1] == "#"))[:1]
    return [" | ".join(cell(table.rows.get(place, ()), at) for at in columns) for place in places]


def _line(place: int, text: str, words: list[str]) -> _Line:
    """MARCH or TODAY alone is a date if it is no answer."""
    (_, dates, numbers, is_stamped), name = scan(text), plain(text.strip(":"))
    date = Written(month=places("months")[name] + 1) if name in places("months") else named_day(name)
    if date and not words:
        dates, is_stamped = [date], True
    return _Line(place, words, dates, numbers, is_stamped)


def _with_serial_as_date(answer: Answer) -> Answer:
    """A spreadsheet can save a date as its count of days, and no puzzle has so high a number."""
    if answer.date or answer.number is None or answer.number not in _SERIALS:
        return answer
    return Answer(answer.word, day_of(answer.number, _SERIAL_ZERO))


def _with_headings(lines: list[_Line]) -> Iterator[_Dated]:
    """Each word with its date and its number: those on its line, or else on the lines above that have no word."""
    month, under = None, _stamps_follow(lines)
    runs = [list(run) for _, run in groupby(lines, lambda line: bool(line.words))]
    for index, run in enumerate(runs):
        if not run[0].words:
            month = next((date for line in reversed(run) for date in line.dates if date.is_month), month)
            month = month if run[-1].is_stamped or run[-1].numbers else None  # another title ends the month
            continue
        beside = runs[index + 1 : index + 2] if under else runs[max(index - 1, 0) : index]
        bare = [line for line in run if not line.dates]
        count = sum(len(line.words) for line in bare)
        # More words than a day or a month can have stand under the date of the page, which is not theirs.
        heading = [line for each in beside for line in each] if bare == run and count <= caps.BOARDS[-1] else []
        month = month if count <= 31 * caps.BOARDS[-1] else None
        day = next((date for line in reversed(heading) for date in line.dates if not date.is_month), None)
        puzzle = next((n for line in reversed(heading) for n in line.numbers if line.is_labelled or count == 1), None)
        for line in run:
            yield from _on_line(line, day, month, puzzle)


def _on_line(line: _Line, day: Written | None, month: Written | None, puzzle: int | None) -> Iterator[_Dated]:
    dates, numbers = _for_each(line.dates, len(line.words)), _for_each(line.numbers, len(line.words))
    for word, own_date, own_number in zip(line.words, dates, numbers, strict=True):
        date, given = own_date or day or month, puzzle if own_number is None else own_number
        if date and month and date.month == month.month and not date.year:
            date = date._replace(year=month.year)
        counts_days = date and date.is_month and not line.is_labelled
        yield _Dated(line.place, word, date, None if counts_days else given)


def _for_each(stamps: Sequence[Value], words: int) -> list[Value | None]:
    """One for each word in turn, or the same for all."""
    if not stamps or len(stamps) > words == 1:
        return [next(iter(stamps), None)] * words
    share, odd = divmod(words, len(stamps))
    return [None if odd else stamps[index // share] for index in range(words)]


def _stamps_follow(lines: list[_Line]) -> bool:
    """Whether each date stands under its word, as when a table with the words on the left is pasted cell by cell."""
    told = [line for line in lines if line.words or line.is_stamped]
    turns = sum(1 for has_words, _ in groupby(told, lambda line: bool(line.words)) if has_words)
    is_each_alone = turns == sum(len(line.words) for line in told)
    return bool(told) and bool(told[0].words) and not told[-1].words and is_each_alone


def _numbers_are_bullets(answers: Iterable[Answer]) -> bool:
    """As in a numbered list in alphabetical order."""
    numbered = [(answer.number, answer.word) for answer in answers if answer.number is not None]
    words = [word for _, word in sorted(numbered)]
    rising = sum(map(str.__lt__, words, words[1:]))
    return len(words) >= _ENOUGH_FOR_AN_ORDER and rising >= 0.9 * (len(words) - 1)


def _resolved(origin: Origin, written: Sequence[tuple[int, Written]], today: datetime.date) -> list[str]:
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
