"""The JSON Schema of a reply, derived from the type of the result that it is made from.

A type's docstring is its description, and a field's is the text in its `Annotated[int, "Counted from 1."]`.
"""

import inspect
from dataclasses import is_dataclass
from types import FunctionType, NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from lexiguess.api.requests import Json
from lexiguess.wordle.feedback import Feedback

_SCALARS = {str: "string", Feedback: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
_INLINED = "advice"
"""A result's field of this name is not nested in its JSON: the advice's own fields stand beside the others."""


class Schemas:
    def __init__(self) -> None:
        self.components: dict[str, Json] = {}
        """The schema of each class met so far, by name."""

    def of(self, kind: Any) -> Json:
        """`kind` is an annotation; or a tuple of classes, for an object with the fields of them all; or a function
        that returns either, where that spares an import.
        """
        origin, arguments = get_origin(kind), get_args(kind)
        if isinstance(kind, FunctionType):
            return self.of(kind())
        if type(kind) is tuple:
            return {"allOf": [self.of(part) for part in kind]}
        if origin is Annotated:
            return self.of(arguments[0]) | {"description": arguments[1]}
        if origin is NotRequired:
            return self.of(arguments[0])
        if kind in _SCALARS:
            return {"type": _SCALARS[kind]}
        if origin is Literal:
            return {"type": "string", "enum": list(arguments)}
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(option) for option in arguments]}
        if origin in (list, tuple):
            return {"type": "array", "items": self.of(arguments[0])}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.of(arguments[1])}
        if not (is_dataclass(kind) or is_typeddict(kind)):
            raise TypeError(f"{kind} has no form in JSON")
        name = _name_of(kind)
        if name not in self.components:
            self.components[name] = self._object(kind)
        return {"$ref": f"#/components/schemas/{name}"}

    def _object(self, kind: Any) -> Json:
        """Replies may gain fields, so others are allowed. A dataclass may leave out a field that is None."""
        properties, required, plain = {}, [], get_type_hints(kind)
        for name, annotation in get_type_hints(kind, include_extras=True).items():
            if name == _INLINED:
                inner = self._object(annotation)
                properties.update(inner["properties"])
                required += inner["required"]
                continue
            properties[name] = self.of(annotation)
            optional = name in kind.__optional_keys__ if is_typeddict(kind) else NoneType in get_args(plain[name])
            if not optional:
                required.append(name)
        schema = {"type": "object", "properties": properties, "required": required}
        is_written = kind.__doc__ and not kind.__doc__.startswith(f"{kind.__name__}(")  # dataclasses make one up
        return schema | ({"description": inspect.cleandoc(kind.__doc__)} if is_written else {})


def _name_of(kind: Any) -> str:
    """Both games have an `Advice` and a `Suggestion`."""
    name: str = kind.__name__
    return f"Hangman{name}" if "hangman" in kind.__module__ else name
