"""The fields that requests are made of. A field is its own JSON Schema, so what is published is what is checked.

A field that is null counts as left out. A body's unknown field is refused, so that a slip is never silent.
"""

import json
import re
from collections.abc import Collection, Mapping
from datetime import date
from typing import Any, NamedTuple

from lexiguess._base import caps
from lexiguess._base.messages import labelled, number, quoted, tr
from lexiguess.api.failures import RefusedError, too_large
from lexiguess.errors import InputError

Json = dict[str, Any]


class Field(NamedTuple):
    schema: Json
    description: str = ""
    required: bool = False


Fields = Mapping[str, Field]

_TYPES: dict[str, set[type]] = {
    "integer": {int},
    "number": {int, float},
    "boolean": {bool},
    "string": {str},
    "array": {list},
    "object": {dict},
}


def whole(allowed: range, description: str = "", *, required: bool = False) -> Field:
    return Field({"type": "integer", "minimum": allowed[0], "maximum": allowed[-1]}, description, required)


def amount(most: int, description: str = "", *, required: bool = False) -> Field:
    """A number from 0, which need not be whole."""
    return Field({"type": "number", "minimum": 0, "maximum": most}, description, required)


def flag(description: str = "", *, required: bool = False) -> Field:
    return Field({"type": "boolean"}, description, required)


def choice(choices: Collection[str], description: str) -> Field:
    return Field({"type": "string", "enum": list(choices)}, description)


def text(description: str, longest: int = caps.TEXT_CHARACTERS, *, required: bool = False) -> Field:
    return Field({"type": "string", "maxLength": longest}, description, required)


def day(description: str) -> Field:
    return Field({"type": "string", "format": "date"}, description)


def texts(description: str, most: int, *, required: bool = False) -> Field:
    return items(text("", caps.LISTED_CHARACTERS), description, min(most, caps.LISTED_WORDS), required=required)


def items(item: Field, description: str, most: int, *, required: bool = False) -> Field:
    return Field({"type": "array", "items": item.schema, "maxItems": most}, description, required)


def keyed(pattern: str, value: Field, description: str) -> Field:
    """An object whose keys are data, each matching the pattern."""
    schema = {"type": "object", "propertyNames": {"pattern": f"^{pattern}$"}, "additionalProperties": value.schema}
    return Field(schema, description)


def group(fields: Fields, description: str = "") -> Field:
    """An object with these fields and no others."""
    properties = {name: _published(field) for name, field in fields.items()}
    required = [name for name, field in fields.items() if field.required]
    schema = {"type": "object", "properties": properties, "required": required, "additionalProperties": False}
    return Field(schema, description)


def read_body(expected: Field, body: bytes | str, most: int = caps.BODY_BYTES) -> Json:
    """`expected` is the `group` of the body's fields."""
    data = read_bytes(body, most)
    try:
        given = json.loads(data.decode())
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise RefusedError("invalid_json", tr("The body must be a JSON object, in UTF-8."))
    return _read_object(expected.schema, given, ())


def read_bytes(body: bytes | str, most: int) -> bytes:
    data = body if isinstance(body, bytes) else body.encode(errors="surrogatepass")
    if len(data) > most:
        raise too_large(most)
    return data


def read_query(fields: Fields, query: Mapping[str, str]) -> Json:
    """Other parameters are passed over, since links and proxies add their own."""
    read = {}
    for name, field in fields.items():
        if (given := query.get(name)) is not None:
            is_number = field.schema["type"] == "integer" and re.fullmatch("-?[0-9]{1,18}", given)
            read[name] = _read(field.schema, int(given) if is_number else given, (name,))
    return read


def picked(request: Json, *names: str) -> Json:
    """Those of the named fields that the request has, so that the others keep a function's own defaults."""
    return {name: request[name] for name in names if name in request}


def _published(field: Field) -> Json:
    schema = {**field.schema, "description": field.description}
    if not field.required:
        schema["type"] = [schema["type"], "null"]
        if "enum" in schema:
            schema["enum"] = [*schema["enum"], None]
    return schema


def _read(schema: Json, value: Any, path: tuple[object, ...]) -> Any:
    """The value, which is not null, if it fits. A list is measured first, so that a long one is refused at once."""
    kind = schema["type"] if isinstance(schema["type"], str) else schema["type"][0]
    if type(value) not in _TYPES[kind]:
        raise _malformed(path)
    if "enum" in schema and value not in schema["enum"]:
        raise _invalid(path, tr("It must be one of {choices}.", choices=", ".join(filter(None, schema["enum"]))))
    if "minimum" in schema and not schema["minimum"] <= value <= schema["maximum"]:
        reason = tr("It must be from {least} to {most}.", least=schema["minimum"], most=number(schema["maximum"]))
        raise _invalid(path, reason)
    if (most := schema.get("maxLength", schema.get("maxItems"))) is not None and len(value) > most:
        raise _invalid(path, tr("It is longer than the limit of {most}.", most=number(most)))
    if kind == "array":
        return (
            value
            if _are_short_texts(schema["items"], value)
            else [_read(schema["items"], item, (*path, index)) for index, item in enumerate(value)]
        )
    if kind == "object":
        return _read_object(schema, value, path)
    try:
        return date.fromisoformat(value) if schema.get("format") == "date" else value
    except ValueError:
        raise _malformed(path) from None


def _are_short_texts(schema: Json, values: list[Any]) -> bool:
    """Thousands of past answers come with each request, and reading them one by one would take longer than advice."""
    if schema.keys() != {"type", "maxLength"} or set(map(type, values)) != {str}:
        return False
    return bool(max(map(len, values)) <= schema["maxLength"])


def _read_object(schema: Json, given: Json, path: tuple[object, ...]) -> Json:
    read, known = {}, schema.get("properties", {})
    for name, inner in known.items():
        required = name in schema["required"]
        if required and name not in given:
            raise _invalid((*path, name), tr("This field is required."))
        if required or given.get(name) is not None:
            read[name] = _read(inner, given[name], (*path, name))
    for name in (name for name in given if name not in known):
        if not ("propertyNames" in schema and re.fullmatch(schema["propertyNames"]["pattern"], name)):
            raise _invalid((*path, name), tr("There is no such field."))
        read[name] = _read(schema["additionalProperties"], given[name], (*path, name))
    return read


def _malformed(path: tuple[object, ...]) -> InputError:
    return _invalid(path, tr("This value has the wrong type or form."))


def _invalid(path: tuple[object, ...], reason: str) -> InputError:
    field = ".".join(map(str, path))
    return InputError("invalid_request", labelled(quoted(field), reason), field=field[:100])
