"""Lists of past answers as sites publish them: a word on each line, beside its date or its puzzle's number."""

import re
from collections.abc import Sequence
from itertools import islice

from lexiguess._base import caps
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.entries import Entries, Origin, Skipped
from lexiguess.words.headings import OTHER_COLUMNS, WEIGHT_COLUMNS, WORD_COLUMNS, names_in

_SAMPLE = 200
_LONGEST_LINE = 200

# Like the names of columns, these are in the four languages, in upper case and without accents.
_MONTHS = (
    "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER ENERO FEBRERO MARZO ABRIL "
    "MAYO JUNIO JULIO AGOSTO SEPTIEMBRE OCTUBRE NOVIEMBRE DICIEMBRE JANEIRO FEVEREIRO MARCO MAIO JUNHO JULHO SETEMBRO "
    "OUTUBRO NOVEMBRO DEZEMBRO IANUARIE FEBRUARIE MARTIE APRILIE MAI IUNIE IULIE SEPTEMBRIE OCTOMBRIE NOIEMBRIE "
    "DECEMBRIE SEPT"
)
_DAYS = (
    "MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY LUNES MARTES MIERCOLES JUEVES VIERNES SABADO DOMINGO "
    "SEGUNDA TERCA QUARTA QUINTA SEXTA LUNI MARTI MIERCURI JOI VINERI SAMBATA DUMINICA TODAY YESTERDAY"
)
_GAMES = ("WORDLE", "TERMO")


def _any_of(names: str) -> str:
    """A pattern for any of the names, whole or cut to three letters."""
    return "(?:" + "|".join(sorted({short for name in names.split() for short in (name, name[:3])})) + r")\b\.?"


_MONTH, _DAY = _any_of(_MONTHS), r"\d{1,2}(?:ST|ND|RD|TH)?\b"
_LABELS = {*_GAMES, *WORD_COLUMNS, *OTHER_COLUMNS, *_DAYS.split(), "DEL", "FOR", "WAS", "THE"}
_NUMBER = re.compile(rf"#\d[\d,]*|\b(?:{'|'.join(_GAMES)}|PUZZLE|DAY|DIA|ZIUA) \d[\d,]*(?![-/.]?\d)")
_DATES = [
    re.compile(rf"(?:\b{_any_of(_DAYS)}(?:-FEIRA)?,? )?\b(?:{date})")
    for date in (r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b", rf"{_MONTH} {_DAY}|{_DAY}[ -](?:DE |OF )?{_MONTH}(?: DE\b)?")
]
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!\d)|//|```).*")
_WORD = re.compile(r"\b[^\W\d_]+\b")


def dated_entries(origin: Origin, lines: Sequence[str]) -> Entries | None:
    """The words, if most lines have a date or a puzzle's number and just one word. No number there is a weight."""
    sample = list(islice(filter(None, map(_uncommented, lines)), _SAMPLE))
    others = [line for line in sample if not _answer(line)]
    if 2 * len(others) >= len(sample) or any(names_in(line).intersection(WEIGHT_COLUMNS) for line in others):
        return None
    texts, places, skipped = [], [], []
    for place, line in enumerate(map(_uncommented, lines), 1):
        is_heading = names_in(line) <= {*_LABELS, *_MONTHS.split()}
        if word := _answer(line) or (line.isalpha() and not is_heading and line):
            texts.append(word)
            places.append(place)
        elif line:
            reason = "heading" if is_heading or not texts else "not_letters"
            skipped.append(Skipped(origin, place, line[: caps.ENTRY_CHARACTERS], reason))
    return Entries(origin, texts, places, None, skipped)


def _uncommented(line: str) -> str:
    return " ".join(_COMMENT.sub("", line[: _LONGEST_LINE + 1]).split())


def _answer(line: str) -> str | None:
    """The one word of a line that is not part of its date, its number or their labels."""
    if len(line) > _LONGEST_LINE or line.isalpha():
        return None
    line = Alphabet(accents="exact").spell(line)
    # Folding keeps each letter's place, so what is found in the folded line can be cut from the line itself.
    rest = folded = Alphabet().fold(line)
    date = next((date for date in _DATES if date.search(_NUMBER.sub(" ", folded))), None)
    for stamp in filter(None, (_NUMBER, date)):
        rest = stamp.sub(lambda found: " " * len(found[0]), rest, count=1)
    words = [word for word in _WORD.finditer(rest) if word[0] != _GAMES[0]]
    words = [word for word in words if word[0] not in _LABELS] or words[-1:]
    return line[slice(*words[0].span())] if rest != folded and len(words) == 1 else None
