"""Rows of cells, which every kind of file becomes: finding their header, and telling whether they have columns."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, zip_longest
from typing import Any

from lexiguess._base.messages import quoted
from lexiguess.words.reading.choices import Choice, Note
from lexiguess.words.reading.dates import is_date
from lexiguess.words.reading.entries import Origin
from lexiguess.words.reading.terms import is_column_name, language_named, names_side, names_words

SAMPLE = 200
"""How many lines or rows tell what a file is like."""

_HEADER_WITHIN, _WIDEST = 12, 200
_NUMBER = re.compile(r"[-+−]?(?:[.,]?\d[\d.,'’\s]*+(?:e[-+]?\d+)?%?|nan|inf|infinity)", re.IGNORECASE)
_WORD = r"(?:[^\W\d_]++|[\u0300-\u036f])++"
_KINDS = (
    (re.compile(_WORD), 1.0),
    (re.compile(rf"{_WORD}(?:[-'’ ]++{_WORD})++"), 0.85),  # a phrase
    (re.compile(r"(?=.*[^\W\d_])(?:[\w\u0300-\u036f '’.!?¡¿&()-]|[,:](?= |\d{3}))++"), 0.6),  # a title
)

Rows = dict[int, Sequence[str]]
"""By their places in the file. No row is empty, and none ends in an empty cell."""


@dataclass(frozen=True)
class Table:
    origin: Origin
    rows: Rows
    header: Sequence[str] = ()
    titles: Rows = field(default_factory=dict)
    """The rows that are no part of it, with that of the header."""
    decimal_point: bool = True
    """The kind of file says that 1.234 is a little over one."""
    lines: Sequence[str] = ()
    """The text that it was cut from, if any."""
    notes: tuple[Note, ...] = ()
    """How it was come by, such as which sheet it is."""

    @cached_property
    def head(self) -> "Table":
        """Enough of a text to try its readings on."""
        rows: Rows = {place: (row[0][:10_000],) for place, row in islice(self.rows.items(), SAMPLE)}
        return replace(self, rows=rows, lines=[line[:10_000] for line in self.lines[: max(rows, default=0)]])

    @cached_property
    def sample(self) -> list[Sequence[str]]:
        return list(islice(self.rows.values(), SAMPLE))

    @cached_property
    def columns(self) -> list[Sequence[str]]:
        """Those of the sample."""
        return [cells[1:] for cells in islice(zip_longest(self.header, *self.sample, fillvalue=""), _WIDEST)]

    def where(self, test: Callable[[str], object]) -> list[int]:
        """The columns in which at least half the cells pass the test."""
        return [at for at, cells in enumerate(self.columns) if share(test, cells) >= 0.5]

    def label(self, column: int) -> str:
        return f"{column + 1} ({quoted(name)})" if (name := cell(self.header, column)) else str(column + 1)

    def written(self, place: int) -> str:
        if self.lines:
            return self.lines[place - 1].strip()
        return ", ".join(filter(None, self.rows.get(place) or self.titles[place]))

    def is_dressed(self, place: int) -> bool:
        """Whether a line has a bullet, a date or further cells, as no title does."""
        return self.written(place).strip(' ",;') != self.rows[place][0]

    def without(self, places: Iterable[int]) -> "Table":
        """With these rows among the titles."""
        titles = {place: self.rows[place] for place in places}
        rows = {place: row for place, row in self.rows.items() if place not in titles} if titles else self.rows
        return replace(self, rows=rows, titles=self.titles | titles)


def rows_of(numbered: Iterable[tuple[int, Iterable[str]]]) -> Rows:
    rows: Rows = {}
    for place, written in numbered:
        cells = [each.strip(' \t\u00a0"') for each in written]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows[place] = tuple(cells)
    return rows


def cell(row: Sequence[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def share(test: Callable[[str], object], texts: Sequence[str]) -> float:
    return sum(bool(test(text)) for text in texts) / max(len(texts), 1)


def usual(values: Iterable[Any]) -> Any:
    return Counter(values).most_common(1)[0][0]


def likeness(texts: Sequence[str]) -> float:
    """From 0 to 1: mostly how much each is like a word, and partly how many are of the commonest kind."""
    worths = [next((worth for kind, worth in _KINDS if kind.fullmatch(text[:200])), 0) for text in texts] or [0]
    return sum(worths) / len(worths) * (0.9 + 0.1 * worths.count(usual(worths)) / len(worths))


def is_number(text: str) -> bool:
    """Whether a cell is meant as a number, though perhaps not one that can be a weight."""
    return text.isdecimal() or bool(_NUMBER.fullmatch(text))


def repeats(cells: Sequence[str]) -> bool:
    """Whether a column holds a few values over and over, as one of tags does."""
    return len(cells) > 1 and len(set(cells)) <= 0.7 * len(cells)


def is_sorted(texts: Sequence[str], least: int = 6) -> bool:
    return len(texts) >= least and list(map(str.lower, texts)) == sorted(map(str.lower, texts))


def headed(table: Table, choice: Choice, is_typed: bool) -> Table:
    """Less its header and the titles above that. `is_typed`: no spreadsheet cut the cells, so titles are cut too."""
    top, end = list(islice(table.rows.items(), SAMPLE)), 0
    for index, (_, cells) in enumerate(top[: 0 if table.header else _HEADER_WITHIN], 1):
        if 1 < len(cells) <= _WIDEST and not any(map(is_number, cells)):
            if choice.is_named_in(cells) or (_all_named(cells) and (not is_typed or "".join(cells).isalpha())):
                end = index
                break
            below = Table(table.origin, dict(top[index:]))  # a header may have two rows, if numbers tell the second
            may_be = not is_typed and (not end or (any(map(names_words, cells)) and below.where(is_number)))
            end = index if may_be and _seems_a_header(cells, below, choice) else end
        if end != index and len(cells) > 1 and not cells[0].endswith(":"):  # as in "Exported:,2024"
            break
    return replace(table.without(place for place, _ in top[:end]), header=top[end - 1][1]) if end else table


def has_columns(table: Table) -> bool:
    """Whether rows are a table, and not entries written several to a line."""
    if len(table.columns) < 2 or table.header:
        return bool(table.header)
    width = usual(map(len, table.sample[len(table.sample) // 3 :]))  # the first rows may be titles
    if table.where(is_number) or table.where(is_date):
        return bool(table.where(lambda text: likeness([text]))) and (len(table.rows) > 1 or width == 2)
    full = [row for row in table.sample if len(row) == width]
    cells = [each for row in full for each in row]
    if width < 2 or len(table.rows) < 2 or len(set(map(len, cells))) == 1 or is_sorted(cells):
        return False
    # Words and then remarks; or, in even rows, a word and its translation or its tags.
    remarks = table.where(lambda text: text and not text.isalpha())
    is_even = len(full) >= max(2, 0.6 * len(table.sample))
    return min(remarks, default=0) > 0 or (is_even and (width == 2 or any(map(repeats, zip(*full, strict=True)))))


def _all_named(cells: Sequence[str]) -> bool:
    """Whether every cell is a column's name, and one of them might be over words. "inglés, English" is an entry."""
    is_one_language = len(set(map(language_named, cells))) == 1 and language_named(cells[0])
    return any(map(names_side, cells)) and not is_one_language and all(map(is_column_name, filter(None, cells)))


def _seems_a_header(cells: Sequence[str], below: Table, choice: Choice) -> bool:
    """By what stands under it. In a word set, whose maker can mark it, only by its names."""
    named = share(is_column_name, cells)
    if not below.rows or (choice.purpose == "set" and not named):
        return False
    if named >= 0.5 and len(cells) > 2:
        return True
    if numeric := below.where(is_number) or below.where(is_date):  # "n/a" above numbers is a bad one, and no name
        return bool(named) or not cells[0] or any(re.fullmatch(r"[^\W\d_]{2}\D*", cell(cells, at)) for at in numeric)
    has_capitals = all(each[:1].isupper() for each in cells) and all(map(str.islower, below.columns[0]))
    is_unlike = any(map(names_words, cells)) and len(set(map(len, [*cells, *below.sample[0]]))) > 1
    return (has_capitals or is_unlike) and len(cells) in map(len, below.sample)
