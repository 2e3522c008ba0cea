"""A vocabulary list: words or phrases, each perhaps with a clue such as its translation, read as a table to correct.

Its maker sees the result before it is used. So nothing is dropped here: what looks like a heading is only marked.
"""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Annotated, NotRequired, TypedDict

from lexiguess._base import caps
from lexiguess._base.files import decoded, is_utf_8
from lexiguess._base.messages import number, tr
from lexiguess.errors import InputError
from lexiguess.words.reading.choices import EVERY_CELL, WHOLE_LINES, Choice
from lexiguess.words.reading.cuts import lines_of, pair
from lexiguess.words.reading.entries import Origin
from lexiguess.words.reading.files import read_text
from lexiguess.words.reading.readings import Reading, reading_of
from lexiguess.words.reading.tables import Table, cell, repeats, rows_of
from lexiguess.words.reading.terms import (
    is_column_name,
    language_named,
    mentions,
    names_other,
    names_side,
    names_words,
    terms_in,
)
from lexiguess.words.reading.workbooks import is_workbook, sheet_table

_CHOICE = Choice(purpose="set")
_MARKS = {"comma": ",", "hyphen": "-", "space": " "}
_NEXT_LINE = "next_line"
SPLITS = (*_MARKS, _NEXT_LINE, WHOLE_LINES, EVERY_CELL)
"""What the maker may say of a list that was misread: where its clues begin; or that it has none, and that each line, or
each word, is an entry."""

_NUMBERED = re.compile(r"[^\W\d]++ \d{1,3}\w?")
_DOCUMENTS = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_LONGEST_CELL = 2 * caps.CLUE_CHARACTERS


class Column(TypedDict):
    name: Annotated[str, "Its heading, or none."]
    lang: Annotated[NotRequired[str], "The language that its heading names."]


class ListedRow(TypedDict):
    cells: list[str]
    heading: Annotated[bool, "It seems to be a title or a header, and no entry."]


class VocabularyList(TypedDict):
    columns: list[Column]
    rows: list[ListedRow]
    words: Annotated[int, "The column that seems to have the words, counted from 0."]
    clues: Annotated[NotRequired[int], "Likewise, if any does."]
    title: Annotated[str, "The one above the list, or none."]


def file_text(name: str, data: bytes, load_readers: Callable[[], None] = lambda: None) -> tuple[str, list[str]]:
    """A file as it would be pasted, and notes on how it was read. A sheet has tabs between its cells.

    `load_readers` is called before chardet or openpyxl is needed. UTF-8 needs neither, so a site can read it offline.
    """
    if data.startswith(_DOCUMENTS) or (is_workbook(data) and b"xl/workbook" not in data):
        message = tr(
            "{source} is neither text nor an .xlsx workbook. Open it, copy the list, and paste it here.",
            source=Origin(name).quoted,
        )
        raise InputError("not_text", message)
    if not is_utf_8(data):
        load_readers()
    if not is_workbook(data):
        note = tr("{source} is not in UTF-8. Check its accents below.", source=Origin(name).quoted)
        return decoded(data, name)[0], [note] * (not is_utf_8(data))
    table, _ = sheet_table(Origin(name), data, _CHOICE, caps.SET_FILE_BYTES)
    _check_length(len(table.rows))
    lines = ("\t".join(" ".join(each.split()) for each in row[: caps.SET_COLUMNS]) for row in table.rows.values())
    return "\n".join(lines), [note.fact for note in table.notes]


def parse_vocabulary(text: str, split: str | None = None) -> VocabularyList:
    """
    >>> [row["cells"] for row in parse_vocabulary("1. el perro - dog, hound\\n2. gato")["rows"]]
    [['el perro', 'dog, hound'], ['gato']]
    """
    origin, text = Origin(tr("pasted text")), "\n".join(text.lstrip("\ufeff").splitlines())
    lines = [(place, " ".join(row[0].split())) for place, row in lines_of(origin, text).rows.items()]
    _check_length(len(lines))
    if split == _NEXT_LINE:
        pairs = zip_longest(lines[::2], lines[1::2], fillvalue=(0, ""))
        reading = reading_of(Table(origin, rows_of((at, [word, clue]) for (at, word), (_, clue) in pairs)), _CHOICE)
    elif split in _MARKS:
        reading = reading_of(Table(origin, rows_of((at, line.split(_MARKS[split], 1)) for at, line in lines)), _CHOICE)
    else:
        text = _one_to_a_line(text.strip()) if len(lines) == 1 and not split else text
        reading = read_text(origin, text, _CHOICE._replace(column=split))
    if not (reading.table.rows or any(reading.table.titles.values())):
        raise InputError("no_words", tr("There is no list here. Paste one, or choose a file."))
    return _described(reading)


def _check_length(rows: int) -> None:
    if rows > caps.SET_ROWS:
        message = tr("This list has more than {limit} lines. Paste a part of it.", limit=number(caps.SET_ROWS))
        raise InputError("too_many_words", message)


def _one_to_a_line(line: str) -> str:
    """A list may be written along one line: `perro, gato, casa`, or `perro,dog;gato,cat`."""
    for mark in ";,\t" if line[0] not in "[{" else "":
        parts = line.split(mark)
        pairs = sum(len(pair(part)) > 1 or (mark == ";" and "," in part) for part in parts)
        if pairs > 1 or (len(parts) > 2 and not pairs):
            return "\n".join(parts)
    return line


def _described(reading: Reading) -> VocabularyList:
    table, words = reading.table, reading.words if (reading.words or 0) < caps.SET_COLUMNS else 0
    rows = [(place, row, True) for place, row in table.titles.items() if row]
    for place, row in table.rows.items():
        for cells in [[each] for each in row] if words is None else [row]:
            rows.append((place, cells, _is_heading(cells, table, words)))
    _check_length(len(rows))
    rows.sort(key=lambda each: each[0])
    _, first, is_title = rows[0]
    title = ": ".join(first).rstrip(":") if is_title and first != table.header else ""
    columns = range(1 if words is None else min(len(table.columns), caps.SET_COLUMNS))
    described = VocabularyList(
        columns=[_column(cell(table.header, column)) for column in columns],
        rows=[ListedRow(cells=_cells(row), heading=is_heading) for _, row, is_heading in rows],
        words=words or 0,
        title="" if title.isalpha() and names_words(title) else title[: caps.SET_TITLE_CHARACTERS],
    )
    if clues := _clue_columns(table, columns, words or 0):
        described["clues"] = clues[0]
    return described


def _cells(row: Sequence[str]) -> list[str]:
    """What was taken for a title may be ticked after all, so it loses its colon."""
    cells = [" ".join(each[:_LONGEST_CELL].split()) for each in row[: caps.SET_COLUMNS]]
    return [cells[0].removesuffix(":")] if len(cells) == 1 else cells


def _column(name: str) -> Column:
    column = Column(name=name[: caps.SET_TITLE_CHARACTERS])
    if lang := next(filter(None, map(language_named, [name, *sorted(terms_in(name))])), None):
        column["lang"] = lang
    return column


def _is_heading(row: Sequence[str], table: Table, words: int | None) -> bool:
    """Within a list: `Verbs:`, `Unit 3`, a rule, or the header again at the top of a page."""
    text, is_alone = cell(row, words or 0) or row[0], len(row) == 1
    if _NUMBERED.fullmatch(text):  # or it is a title such as Apollo 13
        return names_other(text) or (words is not None and (is_alone or row is table.sample[0]))
    return row == table.header or (is_alone and (text.endswith(":") or not any(map(str.isalnum, text))))


def _clue_columns(table: Table, columns: range, words: int) -> list[int]:
    """The likeliest first: one that is named so, then a language or a side of a card, then the next after the words."""
    found = []
    for column in set(columns) - {words}:
        name, cells = cell(table.header, column), list(filter(None, table.columns[column]))
        is_clue, is_side = mentions(name, "clues"), names_side(name)
        is_numbering = column < words and not any(map(str.isalpha, "".join(cells)))
        if cells and not is_numbering and (is_clue or is_side or not is_column_name(name)):
            found.append((not is_clue, not is_side, repeats(cells), column < words, column))
    return [each[-1] for each in sorted(found)]
