"""Reading a file of words as people save it: a list, a table or JSON, with titles and comments."""

import csv
import os
import re
from collections.abc import Sequence
from itertools import islice
from string import ascii_uppercase

from lexiguess._base import caps
from lexiguess._base.files import PathLike, read_text
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.amounts import is_number
from lexiguess.words.dated_lists import dated_entries
from lexiguess.words.entries import Entries, Origin, Skipped, WordList, check_size, cleaned
from lexiguess.words.headings import is_heading
from lexiguess.words.json_lists import LOOKS_LIKE_JSON, json_entries
from lexiguess.words.tables import Row, table_entries

_CODE_PAGES = {
    "cp1250": "ro pl cs sk hu hr sl bs sq",
    "cp1251": "ru uk be bg mk sr",
    "cp1253": "el",
    "cp1254": "tr az",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "lt lv et",
}
"""What Windows saves each language in, if not cp1252."""

_DELIMITERS = "\t;|,"  # the comma comes last, as it may be a decimal mark among the others
_COMMENT = re.compile(r"^[ \t]*+(?:#|//|```|sep=.$).*|(?<= )(?:#|//).*|(?<=\t)(?:#|//) .*", re.MULTILINE)
_BULLET = re.compile(r"(?:[-*•]|\d{1,7}[.)]) ++")
_SAMPLE = 200
_HEADINGS = 3


def read_words(path: PathLike, alphabet: Alphabet) -> WordList:
    """The words and phrases of a file, each once, with their weights if it has any."""
    text = read_text(path, lambda data: _code_page(data, alphabet.lang))
    return parse_words(text, os.fspath(path), alphabet)


def parse_words(text: str, name: str, alphabet: Alphabet) -> WordList:
    """`read_words`, for a file's text."""
    origin = Origin(name)
    line_ends, delimiters = text.count("\n"), sum(map(text.count, _DELIMITERS))
    check_size(origin, max(line_ends, delimiters - (caps.LIST_FREE_COLUMNS - 1) * line_ends))
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    bare = _COMMENT.sub("", text) if any(mark in text for mark in ("#", "//", "```", "sep=")) else text
    if LOOKS_LIKE_JSON.match(bare):
        # Only whole lines are comments here, since a string may hold anything.
        return cleaned(json_entries(name, re.sub(r"(?m)^[ \t]*+(?:#|//|```).*", "", text)), alphabet)
    lines = bare.split("\n")
    dated = dated_entries(origin, text.split("\n"))  # with its comments, since "#1381" is a puzzle's number
    return cleaned(dated or _as_table(origin, lines) or _as_list(origin, lines), alphabet)


def _code_page(data: bytes, lang: str) -> str:
    """Windows' encoding for the language, unless that of DOS or of the Mac gives more of its letters."""
    windows = next((page for page, langs in _CODE_PAGES.items() if lang in langs.split()), "cp1252")
    accented = set(Alphabet(lang, "exact").letters) - set(ascii_uppercase)

    def own_letters(page: str) -> int:
        return sum(map(data[:100_000].decode(page, "replace").upper().count, accented))

    return max((windows, "cp850", "mac_roman"), key=own_letters) if windows == "cp1252" else windows


def _as_table(origin: Origin, lines: Sequence[str]) -> Entries | None:
    sample = [line.rstrip() for line in islice(filter(str.strip, lines), _SAMPLE)]
    for delimiter in _DELIMITERS:
        if 2 * sum(delimiter in line for line in sample) >= max(len(sample), 1):
            rows = _split(origin, lines, delimiter)
            if rows and (table := table_entries(origin, rows, decimal_point=delimiter == ",")):
                return table
            break
    for split in (str.rsplit, str.split):  # "crane 120", as frequency lists have it, or "120 crane"
        pairs = [split(line.strip(), None, 1) for line in sample if not _BULLET.match(line)]
        if 2 * sum(len(pair) == 2 and is_number(pair[split is str.rsplit]) for pair in pairs) > len(sample):
            rows = [Row(place, split(line.strip(), None, 1)) for place, line in enumerate(lines, 1) if line.strip()]
            return table_entries(origin, rows, decimal_point=True)
    return None


def _split(origin: Origin, lines: Sequence[str], delimiter: str) -> list[Row]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        numbered = [(reader.line_num, cells) for cells in reader]
    except csv.Error:  # a stray quotation mark, which must not swallow the lines after it
        numbered = [(place, line.split(delimiter)) for place, line in enumerate(lines, 1)]
    rows = []
    for place, written in numbered:
        cells = [cell.strip(' \t\u00a0"') for cell in written]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(place, cells))
    return rows


def _as_list(origin: Origin, lines: Sequence[str]) -> Entries:
    """Every line, and every part of a line between delimiters, is an entry."""
    texts: list[str] = []
    places: list[int] = []
    for place, line in enumerate(lines, 1):
        if line.isalpha():
            texts.append(line)
            places.append(place)
        elif line:
            parts = _parts(line)
            texts += parts
            places += [place] * len(parts)
    skipped: list[Skipped] = []
    while texts and len(skipped) < _HEADINGS:
        size = places[:_SAMPLE].count(places[0])
        line = texts[0] if size == 1 else lines[places[0] - 1].strip()
        # Of several entries on a line, only one with spaces in it can be the start of a title.
        if (size > 1 and " " not in texts[0]) or size == _SAMPLE:
            break
        below = places[size : size + _SAMPLE]
        set_apart = len(below) > 1 and below[0] > places[0] + 1 and below[-1] - below[0] < len(below)
        if not is_heading(line, texts[size : size + 1000], set_apart and not lines[places[0]].strip()):
            break
        skipped.append(Skipped(origin, places[0], line[: caps.ENTRY_CHARACTERS], "heading"))
        del texts[:size], places[:size]
    return Entries(origin, texts, places, None, skipped)


def _parts(line: str) -> list[str]:
    line = line.strip()
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    parts = (part.strip() for part in re.split(f"[{_DELIMITERS}]", line))
    unquoted = (
        part[1:-1].strip() if len(part) > 1 and part[0] + part[-1] in ('""', "''", "“”") else part for part in parts
    )
    return list(filter(None, unquoted))
