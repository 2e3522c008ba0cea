"""Finding the words and their weights among the rows and columns of a file."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.amounts import is_number, read_weights
from lexiguess.words.entries import Entries, Origin, Skipped
from lexiguess.words.headings import OTHER_COLUMNS, TOTAL_ROWS, WEIGHT_COLUMNS, names_in, names_words

_SAMPLE = 200
_HEADER_WITHIN = 12
_WIDEST = 200


class Row(NamedTuple):
    place: int
    cells: list[str]
    """Stripped, and the last is not empty."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def table_entries(
    origin: Origin, rows: Sequence[Row], decimal_point: bool, header: Sequence[str] = ()
) -> Entries | None:
    """The words of a table, or None if the rows are no table but a run of words."""
    start = 0 if header else _header_end(origin, rows)
    header = rows[start - 1].cells if start else header
    sample = rows[start : start + _SAMPLE]
    width = max(len(row.cells) for row in rows[: start + _SAMPLE])
    numeric = _columns(sample, is_number, width)
    if not header and (not numeric or (len(rows) == 1 and width > 2)):
        return None

    named = [column for column, cell in enumerate(header) if names_words(cell)]
    if len(named) > 1:
        raise _several(origin, rows[max(start - 1, 0)].place, [header[column] for column in named], "word")
    possible = named or [column for column in _columns(sample, _is_wordy, width) if column not in numeric]
    if not possible:
        return None
    if not header and (start := _untitled_start(rows, numeric[0])) and len(rows[start - 1].cells) > 1:
        header = rows[start - 1].cells

    words = possible[0]
    skipped = [_skip(origin, row, "heading") for row in rows[:start]]
    skipped += [_skip(origin, row, "not_letters") for row in rows[start:] if not row.cell(words)]
    body = [row for row in rows[start:] if row.cell(words)]
    places, weights = [row.place for row in body], None
    if body and (column := _weight_column(origin, header, body, words, numeric)) is not None:
        _check_widths(origin, header, body)
        weights = read_weights(origin, places, [row.cell(column) for row in body], decimal_point)
        if _is_total(body[-1].cells[words], weights):
            skipped.append(_skip(origin, body[-1], "total"))
            del body[-1], places[-1], weights[-1]
    return Entries(origin, [row.cells[words] for row in body], places, weights, skipped)


def _header_end(origin: Origin, rows: Sequence[Row]) -> int:
    """The number of rows down to a header with a name that we know, or 0."""
    end = 0
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        below = rows[index + 1 : index + 1 + _SAMPLE]
        if not 2 <= len(row.cells) <= _WIDEST:
            continue
        if any(map(is_number, row.cells)):
            if end or not any(cell.endswith(":") or " " in cell for cell in row.cells):
                break  # this is data, not "Exported:,2024"
        elif _columns(below, is_number, len(row.cells)):
            if any(names_words(cell) or _is_known(cell) for cell in row.cells) and (not end or _names_all(row)):
                end = index + 1
        elif not end and _heads_texts(origin, row, below):
            return index + 1
    return end


def _heads_texts(origin: Origin, row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is the header of a table without numbers, where it might also be the first few words."""
    if _names_all(row):
        return True
    if not any(map(names_words, row.cells)) or max((len(other.cells) for other in below), default=0) != len(row.cells):
        return False
    notes = _columns(below, lambda cell: bool(cell) and not cell.isalpha(), len(row.cells))
    if any(not names_words(row.cells[column]) for column in notes):
        return True
    if names_words(row.cells[0]) and len({len(cell) for cell in row.cells + below[0].cells}) > 1 and row.place == 1:
        message = tr(
            "{where}: {value} could be a header or some of the words. "
            'If it is a header, call the other columns "notes"; if not, put one word on each line.',
            where=origin.at(row.place),
            value=quoted(", ".join(row.cells)),
        )
        raise InputError("ambiguous_file", message)
    return False


def _names_all(row: Row) -> bool:
    return any(map(names_words, row.cells)) and all(
        names_words(cell) or _is_known(cell) or not cell for cell in row.cells
    )


def _is_known(cell: str) -> bool:
    return not names_in(cell).isdisjoint(WEIGHT_COLUMNS + OTHER_COLUMNS)


def _untitled_start(rows: Sequence[Row], numbers: int) -> int:
    """The number of rows above the data, when they use no name that we know."""
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        is_title = len(row.cells) == 1 and not row.cells[0].isalpha()
        is_header = len(row.cells) > 1 and _is_name(row.cell(numbers))
        if not (is_title or is_header):
            return index
    return 0


def _weight_column(
    origin: Origin, header: Sequence[str], body: list[Row], words: int, numeric: list[int]
) -> int | None:
    names = {column: names_in(cell) for column, cell in enumerate(header) if column != words}
    for name in WEIGHT_COLUMNS:
        for column in names:
            if name in names[column] and names[column].isdisjoint({"RANK", "LETTER", "LETTERS"}):
                return column
    possible = [
        column
        for column in numeric
        if column != words
        and names.get(column, set()).isdisjoint(OTHER_COLUMNS)
        and not ((column < words or len(numeric) > 1) and _counts_rows(body[:_SAMPLE], column))
    ]
    if len(possible) > 1:
        _check_widths(origin, header, body)
        raise _several(origin, body[0].place, [body[0].cell(column) for column in possible], "weight")
    return possible[0] if possible else None


def _counts_rows(rows: Sequence[Row], column: int) -> bool:
    """Whether a column only numbers the rows."""
    cells = [row.cell(column) for row in rows]
    if not all(cell.isdecimal() and len(cell) < 10 for cell in cells) or int(cells[0]) > 1 or len(cells) < 2:
        return False
    return all(int(after) == int(before) + 1 for before, after in pairwise(cells))


def _check_widths(origin: Origin, header: Sequence[str], body: Sequence[Row]) -> None:
    """A number with a comma in it, unquoted among commas, spills into a column of its own."""
    width = len(header or body[0].cells)
    for row in body:
        if len(row.cells) > width and is_number(row.cells[-1]) and is_number(row.cells[-2]):
            message = tr(
                "{where}: {value} has more columns than the first row. Write numbers without commas, such as 1234.5.",
                where=origin.at(row.place),
                value=quoted(",".join(row.cells)),
            )
            raise InputError("ambiguous_file", message)


def _is_total(last: str, weights: Sequence[float]) -> bool:
    """TOTAL is a word too, so its number must be the sum of the others."""
    named = len(weights) > 2 and not names_in(last).isdisjoint(TOTAL_ROWS)
    return named and math.isclose(sum(weights[:-1]), weights[-1], rel_tol=1e-3)


def _columns(rows: Sequence[Row], test: Callable[[str], bool], width: int) -> list[int]:
    """The columns in which at least half the cells pass the test."""
    columns = range(width if width <= _WIDEST else 0)
    return [column for column in columns if 2 * sum(test(row.cell(column)) for row in rows) >= max(len(rows), 1)]


def _is_name(cell: str) -> bool:
    """Whether a cell above numbers is their column's name, not a bad number such as "n/a" or "about 12"."""
    return cell[:2].isalpha() and _is_wordy(cell) and not is_number(cell)


def _is_wordy(cell: str) -> bool:
    return cell[:1].isalpha() and not any(map(str.isdigit, cell))


def _skip(origin: Origin, row: Row, reason: str) -> Skipped:
    return Skipped(origin, row.place, ", ".join(filter(None, row.cells))[:100], reason)


def _several(origin: Origin, place: int, cells: list[str], name: str) -> InputError:
    values = {"where": origin.at(place), "first": quoted(cells[0]), "second": quoted(cells[1])}
    if name == "word":
        message = tr("{where}: both {first} and {second} could be the column of words. Keep only one.", **values)
    else:
        message = tr(
            '{where}: both {first} and {second} could be the weight. Name its column "weight" in a header, and write '
            "numbers without commas.",
            **values,
        )
    return InputError("ambiguous_file", message)
