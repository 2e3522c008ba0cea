"""Finding the list in JSON, JSON Lines or a program's source, and making it a table. Nothing is run."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.reading.choices import EVERY_CELL, Choice, Note
from lexiguess.words.reading.entries import Origin, check_size
from lexiguess.words.reading.tables import SAMPLE, Table, likeness, rows_of
from lexiguess.words.reading.terms import is_column_name, names_words

_KEYS = 20  # of a record
_QUOTED = (rf"{mark}{{3}}(?s:.*?){mark}{{3}}|{mark}(?:[^{mark}\\\n]++|\\.)*+{mark}" for mark in "\"'")
_STRING = rf"(?:\b[ur])?(?:{'|'.join(_QUOTED)})|`(?!`)[^`]*+`"
_COMMENT = r"(?:#|//|```)[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_GAP = rf"(?:\s++|{_COMMENT})*+"
_CONTENT = rf"""(?:{_GAP}[\[{{(]){{0,3}}(?:{_GAP}[ur]?["'`]|(?<=\{{){_GAP}\w++\s*+:)"""  # how words begin
_DATA = re.compile(rf"""{_GAP}(?=\[{_GAP}["'\[\]{{\d]|\{{\s*+\}}|[\[{{]{_CONTENT})""")
_ASSIGNED = re.compile(
    rf"""(?:(?:=|<-|export default)\s*+[\w.:<>&!\[\] ]{{0,40}}[\[{{(]|return \[|[\w>] ?\{{){_CONTENT}|=[\s(]*+["'`]"""
)
_STRINGS = rf"(?:(?:{_STRING})\s*+)++"
_SPLIT = rf"(?P<split>\(\s*+{_STRINGS}\)|{_STRINGS})(?:\s*+\.\w++\(\))?\s*+\.split(?:lines)?\([^()]*+\)"
_OPENING = re.compile(rf"""{_COMMENT}|(?P<opening>{_SPLIT}|(?<!/)[\[{{(](?={_CONTENT}))|{_STRINGS}|["'`][^\n]*+""")
_NAME = re.compile(r"(\w++)(?:\[\w*+\])*+\s*+(?::[^=\n]{0,40})?(?:=|<-)[^=\n]*+\Z")
_TO_BRACKET = re.compile(rf"(?:[\s,]++|{_COMMENT}|{_STRING}|[^\[\]{{}}()])*+(?:(?P<opens>[\[{{(])|.)")
_PIECE = re.compile(rf"(?P<string>{_STRING})(?P<joined>(?={_GAP}['\"]))?|\b\w++(?=\s*+:)|{_COMMENT}|,(?={_GAP}[]}}])")
_JSON = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)  # so no number is too large to name


def literals(origin: Origin, text: str) -> Iterator[tuple[str, Any]]:
    """Each outermost one, after the name that it is given, if any; none if the text is neither data nor a program."""
    is_data, place = _DATA.match(text), 0
    if not (is_data or _ASSIGNED.search(re.sub(_COMMENT, "", text[:50_000]))):  # a licence may come first
        return
    if is_data:
        with suppress(ValueError, RecursionError):
            yield from (("", value) for value in _JSON.decode("[" + text.replace("}\n{", "},{") + "]"))  # or JSON Lines
            return
    text = re.sub(r"(?<=['\"])\] *+\+ *+\[", ",", text)  # one list added to another
    while found := next((each for each in _OPENING.finditer(text, place) if each["opening"]), None):
        named = _NAME.search(text[max(place, found.start() - 120) : found.start()])
        source = text[found.start() : (place := found.end() if found["split"] else _end(text, found.start()))]
        try:
            yield named[1] if named else "", _split(found) if found["split"] else _parsed(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            # With more than strings in it, it is some other part of the program.
            if is_data or (named and found[0] != "(" and not re.search(r"[=.]|\w\(", _PIECE.sub("", source))):
                line = text.count("\n", 0, found.start()) + (getattr(error, "lineno", None) or 1)
                raise _broken(origin, text, line) from None
    if is_data and not re.fullmatch(rf"{_GAP}[,;]?{_GAP}", text[place:]):
        raise _broken(origin, text, text.rstrip().count("\n") + 1)


def _split(call: re.Match[str]) -> list[str]:
    text = " ".join(_parsed(f"[{each}]")[0] for each in re.findall(_STRING, call["split"]))
    return re.findall(r"\S.*" if re.search(r"lines\(\)$|\\n.\)$", call[0]) else r"[^\s,;|]+", text)


def _end(text: str, place: int) -> int:
    """Of the brackets that open here."""
    depth = 0
    while found := _TO_BRACKET.match(text, place):
        place, depth = found.end(), depth + (1 if found["opens"] else -1)
        if not 0 < depth < 100:
            return place
    return len(text)


def _parsed(source: str) -> Any:
    """A set or a tuple is a list here. Most are JSON but for their quotes, and ten times as fast to read so."""
    with suppress(ValueError, RecursionError):
        return _JSON.decode(source := _PIECE.sub(_rewritten, source))
    if len(source) > caps.CODE_CHARACTERS:
        raise MemoryError
    with warnings.catch_warnings(action="ignore"):  # about escapes that only other languages have
        value = _value(ast.parse(source, mode="eval").body)
    return value if isinstance(value, list | dict) else []


def _rewritten(piece: re.Match[str]) -> str:
    """As Python has it, and if possible as JSON does. Python would join two words over a forgotten comma."""
    if not (string := piece["string"]):
        return f'"{piece[0]}"' if re.match(r"\w", piece[0]) else "\n" * piece[0].count("\n")
    string = f'"""{string[1:-1]}"""' if string[0] == "`" else string
    string = f'"{string[1:-1]}"' if string[0] == "'" != string[1] and '"' not in string else string
    return string if piece["joined"] is None else f"{string}?"


def _value(node: ast.AST | None) -> Any:
    if isinstance(node, ast.List | ast.Tuple | ast.Set):
        return list(map(_value, node.elts))
    if isinstance(node, ast.Dict):
        return {str(_value(key)): _value(value) for key, value in zip(node.keys, node.values, strict=True)}
    value = ast.literal_eval(node) if isinstance(node, ast.Constant | ast.UnaryOp) else None
    return str(value) if type(value) in (int, float) else value


def _broken(origin: Origin, text: str, line: int) -> InputError:
    message = tr(
        "{where}: the JSON or the code is broken near {value}. Check its quotes, commas and brackets.",
        where=origin.at(line),
        value=quoted(text.split("\n", line)[:line][-1].strip()),
    )
    return InputError("bad_json", message)


def literal_table(origin: Origin, found: list[tuple[str, Any]], choice: Choice) -> tuple[Table, Choice]:
    """With what is left of the choice."""
    # A program's lists are like the keys of an object, and JSON Lines are like an array.
    named, values = {name: value for name, value in found if name}, [value for _, value in found]
    value: Any = {name: each for name, each in named.items() if len(each) > 1} or named
    value = value or (values if len(values) > 1 and len(set(map(type, values))) == 1 else max(values, key=len))
    notes = []
    while isinstance(value, dict) and (lists := _lists_in(value)):
        if choice.column == EVERY_CELL and len(lists) > 1:
            value = [item for inner in lists.values() for item in inner]
            break
        key, choice = choice.within(lists)
        value = lists[key := _evident_list(origin, lists) if key is None else key]
        fact = tr("{source}: the list {name} is read.", source=origin.quoted, name=quoted(key))
        notes.append(Note(fact, tr("--column chooses another.") if len(lists) > 1 else ""))
    check_size(origin, len(value))
    return replace(_table(origin, value), notes=tuple(notes)), choice


def _lists_in(fields: dict[str, Any]) -> dict[str, Any]:
    """The values that might be the list, as in {"language": "en", "words": [...]}; none if each is a word's record."""
    inner = {key: value for key, value in fields.items() if isinstance(value, list | dict)}
    keys = [set(value) if isinstance(value, dict) else set() for value in islice(inner.values(), 2)]
    return {} if len(inner) == len(fields) > 1 and 0 < len(keys[0]) <= _KEYS and keys[0] == keys[1] else inner


def _evident_list(origin: Origin, lists: dict[str, Any]) -> str:
    """The only one of words, beside a game's pictures or letters; or the longest, if its name says that it has them."""
    texts = {key: [each for each in islice(lists[key], SAMPLE) if type(each) is str] for key in islice(lists, SAMPLE)}
    keys = [key for key, each in texts.items() if (likeness(each) > 0.5 and len(max(each)) > 1 if each else lists[key])]
    keys = keys or list(lists)
    named = keys if len(keys) == 1 else list(filter(names_words, keys))
    if len(named) == 1 and len(keys) <= _KEYS and len(lists[named[0]]) >= max(len(lists[key]) for key in keys):
        return named[0]
    message = tr(
        "{source} has several lists, such as {first} and {second}. Choose one with --column, or take --column all.",
        source=origin.quoted,
        first=quoted(keys[0]),
        second=quoted(keys[1]),
    )
    raise InputError("ambiguous_file", message)


def _table(origin: Origin, value: Any) -> Table:
    """Of an array of words, of rows or of records; or of an object, each of whose keys is the first cell of a row."""
    header = list[str]()
    if isinstance(value, dict):
        if all(map(is_column_name, value)) and any(names_words(key) and _cell(value[key]).isalpha() for key in value):
            value = [value]  # JSON Lines of one line
        elif all(isinstance(item, dict) for item in value.values()):
            value = [{"": key, **record} for key, record in value.items()]
        else:
            value, header = list(map(list, value.items())), ["", ""]
    if value and all(isinstance(item, dict) for item in value):
        header = list(dict.fromkeys(key for record in value[:SAMPLE] for key in record))[:_KEYS]
        value = [list(map(record.get, header)) for record in value]
    rows = (map(_cell, item) if isinstance(item, list) else [_cell(item) or "<null>"] for item in value)
    return Table(origin, rows_of(enumerate(rows, 1)), header)


def _cell(value: Any) -> str:
    """What is neither a string nor a number stays unlike a word."""
    return value if isinstance(value, str) else "" if value is None else f"<{type(value).__name__}>"
