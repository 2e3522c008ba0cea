"""Lists of past answers as sites publish them: a word on each line, beside its date or its puzzle's number."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import islice

from lexiguess._base.messages import tr
from lexiguess.words.reading.choices import NO_WEIGHTS, Choice, Note
from lexiguess.words.reading.entries import Entries, Skipped
from lexiguess.words.reading.lines import SAMPLE, Lines
from lexiguess.words.reading.terms import WEIGHT_KINDS, mentions, plain, terms, terms_in

_LONGEST_LINE = 200
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!\d)|//|```).*")  # "#1381" is a puzzle's number
_WORD = re.compile(r"\b[^\W\d_]+\b")
_DIGIT = re.compile(r"\d")
_IN_DIGITS = r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2})(?:T[\d:.]+Z?)?\b"


def from_dated_lines(lines: Lines, choice: Choice) -> Entries | None:
    """The words, if most lines have a date or a puzzle's number and just one word. No number there is a weight."""
    sample = list(islice(filter(None, map(_uncommented, lines.written)), SAMPLE))
    others = [line for line in sample if not _answer(line)]
    if 2 * len(others) >= len(sample) or any(mentions(line, *WEIGHT_KINDS) for line in others):
        return None
    if (choice.names_a_column or choice.names_weights) and lines.mostly(lambda line: set(line) & set("\t;|,")):
        return None  # it is a table too, whose columns can be chosen
    texts, places, skipped = [], [], []
    headings = _labels() | terms("months")
    for place, line in enumerate(map(_uncommented, lines.written), 1):
        is_heading = terms_in(line) <= headings
        if word := _answer(line) or (line.isalpha() and not is_heading and line):
            texts.append(word)
            places.append(place)
        elif line:
            skipped.append(
                Skipped.of(lines.origin, place, line, "heading" if is_heading or not texts else "not_letters")
            )
    fact = tr("{source}: the dates and numbers beside its words are not taken as weights.", source=lines.origin.quoted)
    return Entries(lines.origin, texts, places, None, skipped, [Note(fact)] * (choice.weights != NO_WEIGHTS))


def is_date(cell: str) -> bool:
    return bool(_DIGIT.search(cell := cell[:_LONGEST_LINE])) and any(date.match(plain(cell)) for date in _dates())


def _uncommented(line: str) -> str:
    return " ".join(_COMMENT.sub("", line[: _LONGEST_LINE + 1]).split())


def _answer(line: str) -> str | None:
    """The one word of a line that is not part of its date, its number or their labels."""
    if len(line) > _LONGEST_LINE or not _DIGIT.search(line):
        return None
    line = unicodedata.normalize("NFC", line)
    rest = folded = plain(line)  # each letter keeps its place, so what is found here can be cut from the line itself
    date = next((date for date in _dates() if date.search(_puzzle_number().sub(" ", folded))), None)
    for stamp in filter(None, (_puzzle_number(), date)):
        rest = stamp.sub(lambda found: " " * len(found[0]), rest, count=1)
    words = [word for word in _WORD.finditer(rest) if word[0] != "WORDLE"]
    words = [word for word in words if word[0] not in _labels()] or words[-1:]
    return line[slice(*words[0].span())] if rest != folded and len(words) == 1 else None


def _labels() -> frozenset[str]:
    return terms("words", "others", "days", "numbered", "fillers")


@cache
def _puzzle_number() -> re.Pattern[str]:
    return re.compile(rf"#\d[\d,]*|\b{_any_of(terms('numbered'))} \d[\d,]*(?![-/.]?\d)")


@cache
def _dates() -> list[re.Pattern[str]]:
    """In digits, and with the month's name; either may follow the day of the week."""
    month, weekday = (
        _any_of({short for name in names for short in (name, name[:3])}) + r"\b\.?"
        for names in (terms("months"), terms("days"))
    )
    day, filler = r"\d{1,2}(?:[^\W\d_]{1,2}\b|\b\.?)", _any_of(terms("fillers"))
    in_words = rf"{month} {day}|{day}[ -](?:{filler} )?{month}(?: {filler}(?= \d))?"
    return [re.compile(rf"(?:\b{weekday}(?:-{filler})?,? )?\b(?:{date})") for date in (_IN_DIGITS, in_words)]


def _any_of(names: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(map(re.escape, names)))})"
