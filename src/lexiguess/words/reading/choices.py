"""What the user asked the reader of word files to take, and the notes in which it says what it took."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from lexiguess.words.languages import DEFAULT_LANG

EVERY_CELL, WHOLE_LINES, NO_WEIGHTS = "all", "line", "none"


class Choice(NamedTuple):
    """The columns of words and of weights that the user asked for, by name, by number from 1 or by letter."""

    column: str | None = None
    weights: str | None = None
    purpose: Literal["words", "past", "openers", "set"] = "words"
    """Of a table's row, past answers take the date and the number too, and they and openers take all its words."""
    lang: str = DEFAULT_LANG
    """That of the words. The default is also that of whoever named none, so it tells nothing of their list."""

    @classmethod
    def of(cls, column: str | int | None, weights: str | int | None) -> "Choice":
        column, weights = (None if given is None else str(given).strip().casefold() for given in (column, weights))
        return cls(column, weights)

    @property
    def names_a_column(self) -> bool:
        return self.column not in (None, EVERY_CELL, WHOLE_LINES)

    @property
    def names_weights(self) -> bool:
        return self.weights not in (None, NO_WEIGHTS)

    def is_named_in(self, cells: Sequence[str]) -> bool:
        """Whether cells have a name that was asked for, and so are a header."""
        asked = [self.column] * self.names_a_column + [self.weights] * self.names_weights
        return any(len(cell) > 1 and not cell.isdecimal() and cell.casefold() in asked for cell in cells)

    def within(self, parts: Iterable[str]) -> "tuple[str | None, Choice]":
        """The sheet or list that `column` names, as `PART` or `PART!COLUMN`, and the choice within it."""
        name, _, column = (self.column or "").partition("!")
        part = next((part for part in parts if name and part.casefold() == name), None)
        return part, self if part is None else self._replace(column=column or None)


AUTOMATIC = Choice()


class Note(NamedTuple):
    """A choice that the reader made, and how to make another."""

    fact: str
    hint: str = ""

    def __str__(self) -> str:
        return f"{self.fact} {self.hint}".strip()
