"""Openings: one or more guesses that are fixed in advance, as `--opener` gives them."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

from lexiguess._base import caps
from lexiguess._base.files import PathLike, named, read_text
from lexiguess._base.messages import number, quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet, is_letter

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position

Opening = tuple[str, ...]
Openers = PathLike | Iterable[PathLike | Opening]
"""A word, words joined by commas, or a file of those as a path or `"@FILE"`; or several such, to be compared."""

_BETWEEN_CELLS = re.compile(r"[,;\t]")


def read_openings(given: Openers) -> list[Opening]:
    """The words as they were typed."""
    values = [given] if isinstance(given, str | os.PathLike) else given
    most = caps.TOP_OPENERS[-1]
    openings = list(islice((opening for value in values for opening in _openings_in(value)), most + 1))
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


def _openings_in(value: PathLike | Opening) -> Iterable[Opening]:
    if isinstance(value, os.PathLike):
        return _lines_of(value)
    if isinstance(value, str):
        return _lines_of(value[1:]) if value.startswith("@") else [tuple(word.strip() for word in value.split(","))]
    return [tuple(value)]


def _lines_of(path: PathLike) -> Iterator[Opening]:
    """A spreadsheet's rows are read too: its heading, its empty cells and its numbers are passed over."""
    from lexiguess.words.reading.amounts import is_number
    from lexiguess.words.reading.entries import Origin
    from lexiguess.words.reading.lines import Lines, unbulleted

    def words_in(line: str) -> Opening:
        cells = (cell.strip() for cell in _BETWEEN_CELLS.split(unbulleted(line).partition("#")[0].replace('"', "")))
        return tuple(cell for cell in cells if cell and not is_number(cell))

    lines = Lines(Origin(os.fspath(path)), read_text(path)).numbered()
    rows = ((place, words) for place, line in lines if (words := words_in(line)))
    top = list(islice(rows, 2))
    if len(top) == 2 and _is_heading(top[0][1], len(top[1][1][0])):
        del top[0]
    for place, words in chain(top, rows):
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
        yield words


def _is_heading(cells: Opening, length: int) -> bool:
    """Whether a cell names a column, and cannot be an opener like those below, which have this length."""
    from lexiguess.words.reading.headings import is_column_name

    return any(len(cell) != length and ("opener" in cell.lower() or is_column_name(cell)) for cell in cells)
