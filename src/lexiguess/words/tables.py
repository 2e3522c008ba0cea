"""Rows of cells: finding their header, telling whether they have columns at all, and choosing the words and weights."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.amounts import is_number, numbers_rows, read_weights
from lexiguess.words.dated_lists import is_date
from lexiguess.words.entries import EVERY_CELL, NO_WEIGHTS, Choice, Entries, Note, Origin, Skipped
from lexiguess.words.headings import is_column_name, names_other, names_side, names_words
from lexiguess.words.lines import SAMPLE
from lexiguess.words.terms import WEIGHT_KINDS, mentions

_HEADER_WITHIN = 12
_WIDEST = 200


class Row(NamedTuple):
    place: int
    cells: list[str]
    """Stripped, and the last is not empty."""

    @classmethod
    def of(cls, place: int, written: Iterable[str]) -> "Row":
        cells = [cell.strip(' \t\u00a0"') for cell in written]
        while cells and not cells[-1]:
            cells.pop()
        return cls(place, cells)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def skipped(self, origin: Origin, reason: str) -> Skipped:
        return Skipped.of(origin, self.place, ", ".join(filter(None, self.cells)), reason)


@dataclass(frozen=True)
class Table:
    origin: Origin
    rows: Sequence[Row]
    header: Sequence[str] = ()
    decimal_point: bool = True
    """The kind of file says that 1.234 is a little over one."""
    skipped: list[Skipped] = field(default_factory=list)

    @property
    def columns(self) -> range:
        width = max([len(self.header), *(len(row.cells) for row in self.rows[:SAMPLE])])
        return range(width if width <= _WIDEST else 0)

    def sample(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows[:SAMPLE]]

    def where(self, test: Callable[[str], bool]) -> list[int]:
        """The columns in which at least half the cells pass the test."""
        half = max(len(self.rows[:SAMPLE]), 1) / 2
        return [column for column in self.columns if sum(map(test, self.sample(column))) >= half]

    def name(self, column: int) -> str:
        return self.header[column] if column < len(self.header) else ""

    def label(self, column: int) -> str:
        return f"{column + 1} ({quoted(name)})" if (name := self.name(column)) else str(column + 1)


def headed(origin: Origin, rows: Sequence[Row], choice: Choice, decimal_point: bool) -> Table:
    """The rows, less the titles and the header above them."""
    start, header = 0, list[str]()
    body = Table(origin, rows[: _HEADER_WITHIN + SAMPLE])
    numeric = Table(origin, body.rows[len(body.rows) // 3 :]).where(is_number)
    width = _usual_width(body.rows[len(body.rows) // 3 :])
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        below = Table(origin, body.rows[index + 1 :])
        if _is_header(row, below, numeric, choice, settled=_all_named(header)):
            start, header = index + 1, row.cells
        elif not _is_title(row, width) or _all_named(header):
            break
        elif not header:
            start = index + 1
    titles = [row.skipped(origin, "heading") for row in rows[:start]]
    return Table(origin, rows[start:], header, decimal_point, titles)


def _is_header(row: Row, below: Table, numeric: list[int], choice: Choice, settled: bool) -> bool:
    """`settled`: the row above is surely a header, so only one as sure can replace it."""
    cells = row.cells
    if not 2 <= len(cells) <= _WIDEST or any(map(is_number, cells)):
        return False
    if choice.is_named_in(cells) or (_all_named(cells) and not (settled and not numeric)):
        return True
    if settled or not below.rows:
        return False
    if numeric:
        return any(map(is_column_name, cells)) or any(_is_name(row.cell(column)) for column in numeric)
    if _usual_width(below.rows) != len(cells):
        return False
    first = below.rows[0].cells
    if all(cell[:1].isupper() for cell in cells) and all(other.cell(0).islower() for other in below.rows):
        return True
    return any(map(names_words, cells)) and len({len(cell) for cell in cells + first}) > 1


def _all_named(cells: Sequence[str]) -> bool:
    """Whether every cell is a column's name, and one of them might be over words."""
    return any(names_words(cell) or names_side(cell) for cell in cells) and all(
        map(is_column_name, filter(None, cells))
    )


def _is_title(row: Row, width: int) -> bool:
    """Whether a row that is no header might still stand above one, as "Spring term" and "Exported:,2024" do."""
    if len(row.cells) == 1:
        return width > 1 and not (row.cells[0].isalpha() and row.cells[0].islower())
    return bool(row.cells) and row.cells[0].endswith(":")


def _is_name(cell: str) -> bool:
    """Whether a cell above numbers is their column's name, not a bad number such as "n/a" or "about 12"."""
    return cell[:2].isalpha() and _is_wordy(cell)


def _is_wordy(cell: str) -> bool:
    return (
        any(map(str.isalpha, cell[:3])) and not any(map(str.isdigit, cell)) and not is_number(cell) and cell[0] != "<"
    )


def _usual_width(rows: Sequence[Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0] if rows else 0


def repeats(cells: Sequence[str]) -> bool:
    """Whether a column holds a few values over and over, as one of tags does."""
    return len(cells) > 2 and len(set(cells)) <= 0.7 * len(cells)


def has_columns(table: Table, choice: Choice, run_on: bool = False) -> bool:
    """Whether rows are a table, and not entries written several to a line. `run_on`: the commas suggest the latter."""
    rows, wordy = table.rows[:SAMPLE], table.where(_is_wordy)
    if len(table.columns) < 2 or (choice.column == EVERY_CELL and not table.header):
        return False
    if table.header or choice.names_a_column:
        return True
    if table.where(is_number) or table.where(is_date):
        return bool(wordy) and (len(rows) > 1 or len(table.columns) == 2)
    width = _usual_width(rows)
    full = [row.cells for row in rows if len(row.cells) == width]
    cells = [cell.lower() for each in full for cell in each]
    if run_on or width < 2 or len(full) < max(2, 0.7 * len(rows)) or len(set(map(len, cells))) == 1:
        return False
    if len(cells) > 5 and all(before <= after for before, after in pairwise(cells)):
        return False
    # A word and its translation; or more, where a later column is unlike words.
    remarks = table.where(lambda cell: not cell.isalpha() and bool(cell))
    return width == 2 or min(remarks, default=0) > 0 or any(repeats(column) for column in zip(*full, strict=True))


def from_table(table: Table, choice: Choice) -> Entries:
    origin = table.origin
    if choice.column == EVERY_CELL:
        cells = [(cell, row.place) for row in table.rows for cell in row.cells if cell]
        return Entries(origin, [cell for cell, _ in cells], [place for _, place in cells], None, table.skipped)
    words = _asked(table, choice.column) if choice.names_a_column else _word_column(table)
    skipped = table.skipped + [row.skipped(origin, "not_letters") for row in table.rows if not row.cell(words)]
    rows = [row for row in table.rows if row.cell(words)]
    if _ends_in_totals(table, rows, words):
        skipped.append(rows.pop().skipped(origin, "total"))
    entries = Entries(origin, [row.cells[words] for row in rows], [row.place for row in rows], None, skipped)
    if rows and len(table.columns) > 1:
        fact = tr("{source}: the words are from column {column}.", source=origin.quoted, column=table.label(words))
        entries.notes.append(Note(fact, tr("--column chooses another.")))
    if rows and choice.weights != NO_WEIGHTS:
        _weigh(entries, Table(origin, rows, table.header, table.decimal_point), words, choice)
    return entries


def _asked(table: Table, name: str | None) -> int:
    """The column with this name, or else with this number or, as in a spreadsheet, this letter."""
    for names in ([cell.casefold() for cell in table.header], [str(at + 1) for at in table.columns], ascii_lowercase):
        if name in (known := list(names)[: len(table.columns)]):
            return known.index(name)
    message = tr(
        "{source} has no column {name}. Its columns are: {columns}.",
        source=table.origin.quoted,
        name=quoted(name),
        columns=", ".join(map(table.label, table.columns[:20])),
    )
    raise InputError("unknown_column", message)


def _word_column(table: Table) -> int:
    """The first that is named so, or else the first of text that is not named otherwise and is no column of tags."""
    named = [column for column in table.columns if names_words(table.name(column))]
    texts = table.where(_is_wordy) or table.where(lambda cell: any(map(str.isalpha, cell[:100])))
    texts.sort(key=lambda column: (names_other(table.name(column)), repeats(table.sample(column))))
    return [*named, *texts, 0][0]


def _weigh(entries: Entries, table: Table, words: int, choice: Choice) -> None:
    """Give the entries their weights, and note which numbers were or were not taken."""
    numeric, source = [column for column in table.where(is_number) if column != words], table.origin.quoted
    column = _asked(table, choice.weights) if choice.names_weights else _weight_column(table, words, numeric)
    if column is not None:
        _check_widths(table)
        cells = [row.cell(column) for row in table.rows]
        entries.weights = read_weights(table.origin, entries.places, cells, table.decimal_point)
        fact = tr("{source}: the weights are from column {column}.", source=source, column=table.label(column))
        entries.notes.append(Note(fact, tr("--weights chooses another column, or none.")))
    elif numeric:
        columns = ", ".join(map(table.label, numeric[:5]))
        fact = tr("{source}: the numbers in column {column} are not taken as weights.", source=source, column=columns)
        entries.notes.append(Note(fact, tr("--weights COLUMN takes them.")))


def _weight_column(table: Table, words: int, numeric: list[int]) -> int | None:
    """The one that is named so, or else the only numbers that neither stand by a date nor number the rows."""
    for kind in WEIGHT_KINDS:
        for column, name in enumerate(table.header):
            if column != words and mentions(name, kind) and not mentions(name, "not_counts"):
                return column
    if table.where(is_date):
        return None
    possible = [
        column
        for column in numeric
        if not names_other(table.name(column))
        and not numbers_rows(table.sample(column), suspect=column < words or len(numeric) > 1)
    ]
    if len(possible) > 1:
        _check_widths(table)
        message = tr(
            "{where}: both {first} and {second} could be the weight. Choose its column with --weights, or write "
            "numbers without commas.",
            where=table.origin.at(table.rows[0].place),
            first=quoted(table.rows[0].cell(possible[0])),
            second=quoted(table.rows[0].cell(possible[1])),
        )
        raise InputError("ambiguous_file", message)
    return possible[0] if possible else None


def _check_widths(table: Table) -> None:
    """A number with a comma in it, unquoted among commas, spills into a column of its own."""
    width = len(table.header or table.rows[0].cells)
    for row in table.rows:
        if len(row.cells) > width and is_number(row.cells[-1]) and is_number(row.cells[-2]):
            message = tr(
                "{where}: {value} has more columns than the first row. Write numbers without commas, such as 1234.5.",
                where=table.origin.at(row.place),
                value=quoted(",".join(row.cells)),
            )
            raise InputError("ambiguous_file", message)


def _ends_in_totals(table: Table, rows: Sequence[Row], words: int) -> bool:
    """TOTAL is a word too, so a number of its row must be the sum of those above."""
    for column in table.where(is_number) if len(rows) > 2 and mentions(rows[-1].cells[words], "totals") else ():
        with suppress(InputError):
            places, cells = [row.place for row in rows], [row.cell(column) for row in rows]
            *parts, total = read_weights(table.origin, places, cells, table.decimal_point)
            if math.isclose(sum(parts), total, rel_tol=1e-3):
                return True
    return False
