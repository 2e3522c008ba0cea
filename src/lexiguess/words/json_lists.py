"""Finding the words and their weights in JSON."""

import json
import re
from typing import Any

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.amounts import read_weights
from lexiguess.words.entries import Entries, Origin, Skipped, check_size
from lexiguess.words.tables import Row, table_entries

LOOKS_LIKE_JSON = re.compile(r"""\s*+(?:\[\s*+["'\[\]{\d]|\{\s*+["'}])""")

_TRAILING_COMMA = re.compile(r",(?=\s*+[\]}])")
_KEYS = 20


class _Number(str):
    """A number as it was written, so that none is too large to read or to name."""

    __slots__ = ()


def json_entries(name: str, text: str) -> Entries:
    """An array of words, of [word, weight] or of objects; an object of weights by word; or one of those under a key."""
    origin = Origin(name, has_lines=False)
    value = _unwrapped(name, _parsed(name, text))
    check_size(origin, len(value))
    places = range(1, len(value) + 1)
    if isinstance(value, dict):
        cells = [_cell(amount) for amount in value.values()]
        weighted = any(
            isinstance(amount, _Number) or cell[:1].isdigit()
            for amount, cell in zip(value.values(), cells, strict=True)
        )
        return Entries(origin, list(value), places, read_weights(origin, places, cells, True) if weighted else None)
    if value and all(isinstance(item, dict) for item in value):
        return _records(origin, value)
    if value and all(isinstance(item, list) for item in value):
        rows = [Row(place, list(map(_cell, item)) or [""]) for place, item in enumerate(value, 1)]
        if table := table_entries(origin, rows, decimal_point=True):
            return table
        value = [word for item in value for word in item]
    words = {
        place: item for place, item in enumerate(value, 1) if isinstance(item, str) and not isinstance(item, _Number)
    }
    others = [
        Skipped(origin, place, _cell(item) or "null", "not_letters")
        for place, item in enumerate(value, 1)
        if place not in words
    ]
    return Entries(origin, list(words.values()), list(words), None, others)


def _parsed(name: str, text: str) -> Any:
    if '"' not in text:  # a list printed by Python
        text = text.replace("'", '"')
    try:
        return json.loads(
            _TRAILING_COMMA.sub(" ", text), parse_int=_Number, parse_float=_Number, parse_constant=_Number
        )
    except json.JSONDecodeError as error:
        line, near = error.lineno, text[max(error.pos - 15, 0) : error.pos + 15].strip()
    except RecursionError:
        line, near = 1, text[:30]
    message = tr(
        "{where}: the JSON is broken near {value}. Check its quotes, commas and brackets.",
        where=Origin(name).at(line),
        value=quoted(near),
    )
    raise InputError("bad_json", message)


def _unwrapped(name: str, value: Any) -> Any:
    """The list inside an object such as {"language": "en", "words": [...]}."""
    if isinstance(value, list):
        return value
    lists = [key for key, inner in value.items() if isinstance(inner, list | dict)]
    if len(lists) > 1:
        message = tr(
            "{source} has several lists, such as {first} and {second}. Save the one to use in a file of its own.",
            source=quoted(name, 300),
            first=quoted(lists[0]),
            second=quoted(lists[1]),
        )
        raise InputError("ambiguous_file", message)
    return value[lists[0]] if lists else value


def _records(origin: Origin, records: list[dict[str, Any]]) -> Entries:
    """Objects are the rows of a table, and the first one's keys its header."""
    keys = list(records[0])[:_KEYS]
    rows = [Row(place, [_cell(record.get(key)) for key in keys]) for place, record in enumerate(records, 1)]
    table = table_entries(origin, rows, decimal_point=True, header=keys) if keys else None
    return table or Entries(origin, [], [])


def _cell(value: Any) -> str:
    """A value as the text of a cell. What is neither a string nor a number stays unlike a word."""
    if isinstance(value, str):
        return value.strip()
    return "" if value is None else f"<{json.dumps(value)}>" if isinstance(value, bool) else "[…]"
