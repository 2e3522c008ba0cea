"""Openings: one or more guesses that are fixed in advance, as `--opener` gives them."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from typing import TYPE_CHECKING

from lexiguess._base import caps
from lexiguess._base.files import PathLike, named
from lexiguess._base.messages import number, quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet, is_letter

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position

Opening = tuple[str, ...]
Openers = PathLike | Iterable[PathLike | Opening]
"""A word, words joined by commas, or a file of those as a path or `"@FILE"`; or several such, to be compared."""

Report = Callable[[str], object]


def read_openings(given: Openers, report: Report = lambda _: None, column: str | None = None) -> list[Opening]:
    """The words as they were typed. `report` is told how a file was read, and `column` chooses otherwise."""
    values = [given] if isinstance(given, str | os.PathLike) else given
    most = caps.TOP_OPENERS[-1]
    openings = list(islice((opening for value in values for opening in _openings_in(value, report, column)), most + 1))
    if not openings:
        raise InputError("bad_opener", tr("No opener was given."))
    if len(openings) > most:
        raise InputError("bad_opener", tr("At most {limit} openers can be compared.", limit=number(most)))
    return openings


def checked_openings(position: "Position", given: Openers) -> list[Opening]:
    """The different openings, as their tiles show them. An error if the game would not take one of the words now."""
    openings = list(dict.fromkeys(tuple(map(position.check, opening)) for opening in read_openings(given)))
    for opening in openings:
        if not 0 < len(opening) <= caps.FIXED_GUESSES or len(set(opening)) < len(opening):
            message = tr(
                "{opener} must be at most {limit} different words.",
                opener=quoted(name_of_opening(opening), 100),
                limit=caps.FIXED_GUESSES,
            )
            raise InputError("bad_opener", message)
    return openings


def name_of_opening(opening: Opening) -> str:
    return ",".join(opening)


def fixed_guess(opening: Opening, position: "Position") -> str | None:
    """The opening's next word, in a game that has kept to it from the empty board, unless the mode forbids it."""
    played = tuple(row.guess for row in position.rows)
    if len(played) >= len(opening) or played != opening[: len(played)]:
        return None
    guess = opening[len(played)]
    return None if position.mode_fault(guess) else guess


def _openings_in(value: PathLike | Opening, report: Report, column: str | None) -> Iterable[Opening]:
    if isinstance(value, os.PathLike):
        return _in_file(value, report, column)
    if isinstance(value, str) and value.startswith("@"):
        return _in_file(value[1:], report, column)
    return [tuple(word.strip() for word in value.split(",")) if isinstance(value, str) else tuple(value)]


def _in_file(path: PathLike, report: Report, column: str | None) -> Iterator[Opening]:
    """It is read as any file of words is, but the words of one line or row are one opening."""
    from lexiguess.words.reading.choices import NO_WEIGHTS, Choice
    from lexiguess.words.reading.files import entries_of, read_file
    from lexiguess.words.reading.tables import is_number

    entries = entries_of(read_file(path, Choice.of(column, NO_WEIGHTS)._replace(purpose="openers")))
    for note in entries.notes:
        report(str(note))
    for place, row in groupby(zip(entries.places, entries.entries, strict=True), lambda entry: entry[0]):
        cells = (cell.strip() for _, text in row for cell in text.split(","))
        words = tuple(cell for cell in cells if cell and not is_number(cell))
        for word in words:
            if not all(map(is_letter, Alphabet().spell(word))):
                message = tr(
                    "Line {line} of {path} has {text}, which is not a word. Give one opener on each line, with commas"
                    " between fixed guesses, as in parse,clint. Start any other line with #.",
                    line=place,
                    path=named(path),
                    text=quoted(word),
                )
                raise InputError("bad_opener", message)
        if words:
            yield words
