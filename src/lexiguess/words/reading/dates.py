"""The dates, the puzzles' numbers and the labels that stand beside past answers, however they are written."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from lexiguess._base import caps
from lexiguess.words.reading.terms import case_of, mentions, places, plain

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
_WORD = re.compile(r"(?<![^\W_]|['’](?<=\w.))[^\W\d_]++(?![^\W_])")
_WHOLE = r"(\d{1,3}[,.]\d{3}(?![\d,])|\d{1,6}+)(?:\.00?)?(?![-/.:]?\d)"
_PUZZLE = re.compile(rf"(?:# ?|(?<=\w )\((?=\d++\))|\b(?:{'|'.join(places('numbered'))}|NO\.|NR\.?|N[º°]) ){_WHOLE}")
_DAY_LABEL = re.compile(r"\b[^\W\d_]++(?=[:'’]|(?= )[^:]{1,40}:)|^\w++(?= [-–—] \w++$)|^\w+[a-z](?= [A-Z]++$)")
_LABELS = ("words", "others", "clues", "days", "recent", "numbered", "fillers")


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


class Line(NamedTuple):
    words: Sequence[str] = ()
    dates: Sequence[Written] = ()
    numbers: Sequence[int] = ()
    is_stamped: bool = False
    """It has a date, or numbers that are marked as puzzles' and so are neither counts nor bullets."""


def dates_in(text: str) -> list[tuple[re.Match[str], Written]]:
    """Those of a text as `plain` writes it. A line has them all in one form."""
    for form in _FORMS if re.search(r"\d", text) else ():
        if found := [(each, date) for each in form.finditer(text) if (date := _written(each.groupdict()))]:
            return found
    return []


def is_date(cell: str) -> bool:
    found = [] if cell.isdecimal() else dates_in(text := plain(cell[:200]))
    return any(date.day and all(map(named_day, re.findall(r"\w+", text[: at.start()])[:1])) for at, date in found)


def named_day(word: str) -> Written | None:
    """The date that a word such as TODAY, MONDAY or MON stands for."""
    if word in places("recent"):
        return Written(days_ago=places("recent")[word] - 1)
    return next((Written(weekday=day) for day in _named("days", word)), None)


def in_figures(text: str) -> str:
    """With 1381 for 1.381E+03, as a spreadsheet may save it."""
    return re.sub(r"\b[0-9](?:\.[0-9]{1,15})?[eE]\+0?[0-9]\b", lambda found: f"{float(found[0]):.12g}", text)


def are_dated(sample: Sequence[str]) -> bool:
    """Most lines have a word beside a date or a number; or some have, and the others are words like those."""
    lines = [scan(line) for line in sample if line.strip()]
    sure = [line for line in lines if line.is_stamped and all(date.month for date in line.dates)]
    if 2 * sum(len(line.words) in (1, len(line.dates) or 1, len(line.numbers) or 1) for line in sure) > len(lines):
        return True
    body = [line for line in lines[2:] if line.words or not line.is_stamped]  # less any titles and headings
    if len({len(word) for line in lines for word in line.words}) == 1:
        return all(line.words for line in body) and sum(line.is_stamped for line in lines + sure) > 1
    return any(line.dates for line in sure) and all(len(line.words) == 1 for line in body) and lines[1:] != []


def scan(text: str) -> Line:
    if text.isalpha():
        return Line([text])
    # A tab becomes a bar, so that the puzzle's number in the next cell is not taken for a date's year.
    text = " ".join(unicodedata.normalize("NFC", in_figures(text)).replace("\t", " | ").split())
    labelled = list(_PUZZLE.finditer(rest := plain(text)))  # each letter keeps its place in the text
    dated = dates_in(rest := _without(rest, labelled))
    dated = dated or [(found, day) for found in _DAY_LABEL.finditer(text) if (day := named_day(plain(found[0])))]
    rest = _without(rest, (found for found, _ in dated))
    numbers = [int(re.sub(r"\D", "", each[1])) for each in labelled or re.finditer(rf"(?<![\w/.:]){_WHOLE}", rest)]
    line = Line((), [date for _, date in dated], numbers, bool(dated or labelled))
    found = list(_WORD.finditer(_without(rest, re.finditer(r"\([^()\d]*+\)|\bWORDLE\b", rest))))
    colon = rest.find(":")
    after_label = [word for word in found if word.start() > colon]
    found = after_label or [word for word in found if word[0] not in places(*_LABELS) and (line.is_stamped or numbers)]
    return line._replace(words=_answers([text[slice(*word.span())] for word in found], line, text))


def _answers(words: list[str], line: Line, text: str) -> list[str]:
    """Those of a line's words that are neither labels nor prose. Prose has short words, and begins with a capital."""
    others = [word for word in words if word[1:] and not (plain(word) in places(*_LABELS) or named_day(plain(word)))]
    is_marked, is_heading = line.is_stamped or line.numbers, any(date.is_month for date in line.dates)
    is_counted = len(words) in (1, len(line.dates), len(line.numbers)) and not is_heading
    if len(set(map(len, words))) == 1 and (is_counted or (others and (len(words) > 2 or not is_marked))):
        return words
    kept = (others or words[-1:] * (not is_heading)) if is_marked else words
    capitals = [word for word in kept if is_marked and word.isupper() and len(word) in caps.WORDLE_LENGTHS]
    is_run = len(set(map(case_of, kept))) == 1 and all(len(word) in caps.WORDLE_LENGTHS for word in kept)
    is_title = not is_marked and (not others or (len(words) < 7 and mentions(text, "words", "titles")))
    return capitals or (kept if (is_run or len(kept) == 1) and not is_title else [])


def _without(text: str, found: Iterable[re.Match[str]]) -> str:
    """With bars in their place, so that what stood on either side does not come together."""
    letters = list(text)
    for each in found:
        letters[slice(*each.span())] = "|" * len(each[0])
    return "".join(letters)


def _written(parts: dict[str, str]) -> Written | None:
    months = [int(parts["month"])] if "month" in parts else [place + 1 for place in _named("months", parts["name"])]
    year, day = (int(parts[name]) if name in parts else None for name in ("year", "day"))
    year = year + 2000 if year is not None and year < 100 else year
    either_way = parts.get("mark", ".") != "."  # no one writes the month first between points
    return Written(year, months[0], day, either_way) if len(months) == 1 else None


@lru_cache(maxsize=1024)
def _named(kind: str, word: str) -> list[int]:
    """The places of the months or days that a word may name, in full or by three or four letters."""
    shortened = (place for name, place in places(kind).items() if len(word) in (3, 4) and name.startswith(word))
    return [places(kind)[word]] if word in places(kind) else sorted(set(shortened))
