"""Openings: one or more guesses that are fixed in advance, as `--opener` gives them."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from lexiguess._base import caps
from lexiguess._base.files import PathLike, named, read_text
from lexiguess._base.messages import number, quoted, tr
from lexiguess.errors import InputError

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position

Opening = tuple[str, ...]
Openers = PathLike | Iterable[PathLike | Opening]
"""A word, words joined by commas, or a file of those as a path or `"@FILE"`; or several such, to be compared."""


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
        return _lines_of(value[1:]) if value.startswith("@") else [_words_of(value)]
    return [tuple(value)]


def _lines_of(path: PathLike) -> Iterator[Opening]:
    for line_number, line in enumerate(read_text(path).split("\n"), 1):
        # A spreadsheet quotes a cell that has a comma, and pads short rows with commas.
        opening = tuple(filter(None, _words_of(line.partition("#")[0].replace('"', ""))))
        if any(len(word.split()) > 1 for word in opening):
            message = tr(
                "Line {line} of {path} has several words. Join fixed guesses with commas, as in parse,clint,"
                " and give each opener to compare its own line.",
                line=line_number,
                path=named(path),
            )
            raise InputError("bad_opener", message)
        if opening:
            yield opening


def _words_of(text: str) -> Opening:
    return tuple(word.strip() for word in text.split(","))
