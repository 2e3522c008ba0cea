"""Reading a file of words as people save it, in four stages.

1. Decoding: bytes become text (`_base.files`), or the cells of a sheet (`workbooks`).
2. Layout: text becomes a table or a plain list (`json_lists` for JSON and source code, `layouts` for lines).
3. Columns: a table's words and weights are chosen, and the choice is noted (`columns`).
4. Cleaning: entries are spelled, and those left out are reported (`entries`).
"""

import os

from lexiguess._base import caps
from lexiguess._base.files import PathLike, decoded, read_unzipped
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.reading.choices import AUTOMATIC, EVERY_CELL, Choice
from lexiguess.words.reading.entries import Entries, Origin, WordList, check_size, cleaned
from lexiguess.words.reading.json_lists import from_literals
from lexiguess.words.reading.layouts import from_lines
from lexiguess.words.reading.literals import literals, split_string
from lexiguess.words.reading.plain_lists import DELIMITERS
from lexiguess.words.reading.workbooks import from_workbook, is_workbook


def read_words(path: PathLike, alphabet: Alphabet, choice: Choice = AUTOMATIC) -> WordList:
    """The words and phrases of a file, each once, with their weights if it has any. `-` is standard input."""
    data, name = read_unzipped(path), os.fspath(path)
    if is_workbook(data):
        return cleaned(from_workbook(name, data, choice), alphabet)
    return parse_words(decoded(data, path), name, alphabet, choice)


def parse_words(text: str, name: str, alphabet: Alphabet, choice: Choice = AUTOMATIC) -> WordList:
    """`read_words`, for a file's text."""
    line_ends, delimiters = text.count("\n"), sum(map(text.count, DELIMITERS))
    check_size(Origin(name), max(line_ends, delimiters - (caps.LIST_FREE_COLUMNS - 1) * line_ends))
    return cleaned(_entries(name, without_marks(text), choice), alphabet)


def without_marks(text: str) -> str:
    """Without the invisible characters that editors and web pages leave."""
    return text.replace("\ufeff", "").replace("\u00a0", " ").removesuffix("\x1a")


def _entries(name: str, text: str, choice: Choice) -> Entries:
    if found := literals(Origin(name), text):
        return from_literals(name, found, choice)
    if (inner := split_string(text)) is not None:
        return from_lines(Origin(name), inner, choice._replace(column=choice.column or EVERY_CELL))
    return from_lines(Origin(name), text, choice)
