"""Finding the lists and objects that are written out in JSON, JSON Lines or a program's source. Nothing is run."""

import json
import re
from collections.abc import Iterator
from typing import Any

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.reading.entries import Origin, check_size

_DEEPEST = 50
_START_WITHIN = 50_000  # characters; a licence may come first

_STRING = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|`(?!`)(?:[^`\\\n]++|\\.)*+`"""
_COMMENT = r"(?:#|//|```)[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_GAP = rf"(?:\s++|{_COMMENT})*+"
_CONTENT = rf"""(?:{_GAP}[\[{{(]){{0,3}}(?:{_GAP}["'`]|(?<=\{{){_GAP}\w++\s*+:)"""  # how words begin
_DATA = re.compile(rf"""{_GAP}(?=\[{_GAP}["'\[\]{{\d]|\{{\s*+\}}|[\[{{]{_CONTENT})""")
_BETWEEN = re.compile(rf"{_GAP}[,;]?{_GAP}")
_ASSIGNED = re.compile(rf"(?:(?:=|<-|export default)\s*+[\w.:<>&!\[\] ]{{0,40}}[\[{{(]|return \[|[\w>] ?\{{){_CONTENT}")
_UNCLOSED = r"""["'`][^\n]*+"""
_OPENING = re.compile(rf"{_COMMENT}|{_STRING}|{_UNCLOSED}|(?P<opening>[\[{{(])(?={_CONTENT})")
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


def split_string(text: str) -> str | None:
    """What a program such as `words = "crane slate".split()` splits, on the lines that it has there."""
    found = _SPLIT_STRING.search(text)
    return found and "\n" * text.count("\n", 0, found.start(2)) + found[2].replace("\\n", " ")


def literals(origin: Origin, text: str) -> list[tuple[str, Any]]:
    """Each outermost literal, after the name that it is given, if any; none if the text is neither data nor a program.

    A set or a tuple is a list here.
    """
    if data := _DATA.match(text):
        return [("", value) for value in _in_data(origin, text, data.end())]
    is_program = _ASSIGNED.search(re.sub(_COMMENT, "", text[:_START_WITHIN]))
    return list(_in_program(origin, text)) if is_program else []


def _in_data(origin: Origin, text: str, place: int) -> Iterator[Any]:
    """One literal, or one after another as in JSON Lines, with nothing else between them."""
    reader = _Reader(origin, text)
    try:
        while place < len(text):
            if text[place] not in _CLOSING:
                raise _BrokenError(place)
            value, end = reader.literal(place)
            place = _BETWEEN.match(text, end).end()  # type: ignore[union-attr]  # it matches nothing too
            yield value
    except _BrokenError as error:
        raise _broken(origin, text, error.place) from None


def _in_program(origin: Origin, text: str) -> Iterator[tuple[str, Any]]:
    reader, place = _Reader(origin, text), 0
    while (start := _next_opening(text, place)) is not None:
        named = _NAME.search(text[max(place, start - 120) : start].rpartition("\n")[2])
        try:
            value, place = reader.literal(start)
            yield named[1] if named else "", value
        except _BrokenError as error:
            if named and text[start] != "(":  # anything else is some other part of the program
                raise _broken(origin, text, error.place) from None
            place = max(error.place, start + 1)


def _next_opening(text: str, place: int) -> int | None:
    return next((found.start() for found in _OPENING.finditer(text, place) if found["opening"]), None)


class _Reader:
    """JSON goes to Python's own decoder, which is many times faster. Other notations are read token by token."""

    def __init__(self, origin: Origin, text: str) -> None:
        self._origin, self._text, self._may_be_json, self._values = origin, text, True, 0
        self._as_json = text if '"' in text or "\\" in text else text.replace("'", '"')

    def literal(self, start: int) -> tuple[Any, int]:
        """The value that starts here, and where it ends."""
        self._count()
        if self._may_be_json:
            try:
                return _JSON.raw_decode(self._as_json, start)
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
        self._count()
        if string := token["string"]:
            return _ESCAPE.sub(_unescaped, string[1:-1]) if "\\" in string else string[1:-1]
        if token["mark"] is None:
            return token["number"] and Number(token["number"])
        if token["mark"] not in _CLOSING or depth == _DEEPEST:
            raise _BrokenError(token.end())
        return self._container(token["mark"], tokens, depth + 1)[0]

    def _count(self) -> None:
        self._values += 1
        check_size(self._origin, self._values // caps.LIST_FREE_COLUMNS)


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
