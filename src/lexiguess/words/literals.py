"""Finding the lists and objects that are written out in JSON, JSON Lines or a program's source. Nothing is run."""

import json
import re
from collections.abc import Iterator
from typing import Any

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.entries import Origin, check_size

_DEEPEST = 50
_START_WITHIN = 50_000  # characters; a licence may come first

_STRING = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|`(?!`)(?:[^`\\\n]++|\\.)*+`"""
_COMMENT = r"(?:#|//|```)[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_GAP = rf"(?:\s++|{_COMMENT})*+"
_CONTENT = rf"""(?:{_GAP}[\[{{(]){{0,3}}{_GAP}(?:["'`]|\w++\s*+:)"""  # how a literal that holds words begins
_DATA = re.compile(rf"""{_GAP}(?=\[{_GAP}["'\[\]{{\d]|\{{\s*+\}}|[\[{{]{_CONTENT})""")
_ASSIGNED = re.compile(rf"(?:(?:=|\bdefault\b|\breturn\b|<-)\s*+[\w.:<>&!\[\] ]{{0,40}}[\[{{(]|[\w>] ?\{{){_CONTENT}")
_OPENING = re.compile(rf"{_COMMENT}|{_STRING}|(?P<opening>[\[{{(])(?={_CONTENT})")
_NAME = re.compile(r"(\w++)(?:\[\w*+\])*+\s*+(?::[^=\n]{0,40})?(?:=|<-)[^=]*+\Z")
_TOKEN = re.compile(
    rf"{_GAP}(?:(?P<string>{_STRING})|(?P<number>[-+]?\.?\d[\w.+-]*+)|(?P<name>[\w.$]++)|(?P<mark>.|\Z))", re.DOTALL
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_SPLIT_STRING = re.compile(r"""=[\s(]{0,20}("{3}|'{3}|["'`])\\?([^"'`]++)\1\)?(?:\s*+\.\w++\(\))?\s*+\.split\b""")
_CLOSING = {"[": "]", "{": "}", "(": ")"}


class Number(str):
    """A number as it was written, so that none is too large to read or to name."""

    __slots__ = ()


class _BrokenError(Exception):
    def __init__(self, place: int) -> None:
        self.place = place


_JSON = json.JSONDecoder(parse_int=Number, parse_float=Number, parse_constant=Number)


def is_code(text: str) -> bool:
    """Whether a text is a literal, or a program that sets one out."""
    start = text[:_START_WITHIN]
    return bool(_DATA.match(start) or _ASSIGNED.search(re.sub(_COMMENT, "", start)))


def split_string(text: str) -> str | None:
    """What a program such as `words = "crane slate".split()` splits, on the lines that it has there."""
    found = _SPLIT_STRING.search(text)
    return found and "\n" * text.count("\n", 0, found.start(2)) + found[2].replace("\\n", " ")


def literals(origin: Origin, text: str) -> list[tuple[str, Any]]:
    """Each outermost literal, after the name that it is given, if any. A set or a tuple is a list here."""
    reader, found = _Reader(origin, text), list[tuple[str, Any]]()
    data = _DATA.match(text)
    place = data.end() if data else 0
    while (start := place if data and not found else _next_opening(text, place)) is not None:
        named = None if data else _NAME.search(text[max(place, start - 120) : start].rpartition("\n")[2])
        try:
            value, place = reader.literal(start)
            found.append((named[1] if named else "", value))
        except _BrokenError as error:
            if data or (named and not found):  # anything else is some other part of a program
                raise _broken(origin, text, error.place) from None
            place = max(error.place, start + 1)
        check_size(origin, len(found))
    return found


def _next_opening(text: str, place: int) -> int | None:
    return next((found.start() for found in _OPENING.finditer(text, place) if found["opening"]), None)


class _Reader:
    """JSON goes to Python's own decoder, which is many times faster. Other notations are read token by token."""

    def __init__(self, origin: Origin, text: str) -> None:
        self._origin, self._text, self._may_be_json, self._values = origin, text, True, 0

    def literal(self, start: int) -> tuple[Any, int]:
        """The value that starts here, and where it ends."""
        if self._may_be_json:
            try:
                return _JSON.raw_decode(self._text, start)
            except (ValueError, RecursionError):
                self._may_be_json = False  # each failure costs a pass over the text
        tokens = _TOKEN.finditer(self._text, start)
        return self._container(next(tokens)["mark"], tokens, 1)

    def _container(self, opening: str, tokens: Iterator[re.Match[str]], depth: int) -> tuple[Any, int]:
        items: list[Any] = []
        fields: dict[str, Any] = {}
        token = next(tokens)
        while token["mark"] != _CLOSING[opening]:
            first, value, token = token, self._value(token, tokens, depth), next(tokens)
            if token["mark"] == ":" and opening == "{" and not first["mark"] and not items:
                fields[first["name"] or value] = self._value(next(tokens), tokens, depth)
                token = next(tokens)
            elif fields:
                raise _BrokenError(token.end())
            else:
                items.append(value)
            if token["mark"] == ",":
                token = next(tokens)
            elif token["mark"] != _CLOSING[opening]:
                raise _BrokenError(token.end())
        return fields or items, token.end()

    def _value(self, token: re.Match[str], tokens: Iterator[re.Match[str]], depth: int) -> Any:
        """A bare name, such as `null` or a variable's, is None."""
        self._values += 1
        check_size(self._origin, self._values // caps.LIST_FREE_COLUMNS)
        if string := token["string"]:
            return _ESCAPE.sub(_unescaped, string[1:-1]) if "\\" in string else string[1:-1]
        if token["mark"] is None:
            return token["number"] and Number(token["number"])
        if token["mark"] not in _CLOSING or depth == _DEEPEST:
            raise _BrokenError(token.end())
        return self._container(token["mark"], tokens, depth + 1)[0]


def _unescaped(escape: re.Match[str]) -> str:
    if escape[3]:
        return " " if escape[3] in "nrt" else escape[3]
    return chr(int(escape[1] or escape[2], 16))


def _broken(origin: Origin, text: str, place: int) -> InputError:
    message = tr(
        "{where}: the JSON or the code is broken near {value}. Check its quotes, commas and brackets.",
        where=origin.at(text.count("\n", 0, place) + 1),
        value=quoted(text[max(place - 20, 0) : place + 10].strip()),
    )
    return InputError("bad_json", message)
