"""The kinds of field that requests and replies are made of."""

from collections.abc import Collection
from typing import Any

from apiflask import Schema, fields
from marshmallow import INCLUDE, RAISE, ValidationError, post_load, validate

from lexiguess._base import caps
from lexiguess._base.messages import number, tr


class Request(Schema):
    """A field that is null counts as left out. An unknown field is refused, so that a slip is never silent."""

    class Meta:
        unknown = RAISE

    @post_load
    def _without_nulls(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {name: value for name, value in data.items() if value is not None}


class Reply(Schema):
    """Describes a reply for the OpenAPI file. Replies may gain fields."""

    class Meta:
        unknown = INCLUDE


def about(description: str, *, required: bool = False) -> dict[str, Any]:
    return {"required": required, "allow_none": not required, "metadata": {"description": description}}


def whole(allowed: range, description: str, *, required: bool = False) -> fields.Integer:
    return fields.Integer(
        strict=True, validate=_Within(allowed[0], allowed[-1]), **about(description, required=required)
    )


def choice(choices: Collection[str], description: str) -> fields.String:
    return fields.String(validate=_OneOf(tuple(choices)), **about(description))


def text(description: str, longest: int = caps.TEXT_CHARACTERS, *, required: bool = False) -> fields.String:
    return fields.String(validate=_AtMost(max=longest), **about(description, required=required))


def texts(description: str, most: int, *, required: bool = False) -> fields.List[Any]:
    item = fields.String(validate=_AtMost(max=caps.LISTED_CHARACTERS))
    return items(item, description, min(most, caps.LISTED_WORDS), required=required)


def items(item: fields.Field[Any], description: str, most: int, *, required: bool = False) -> fields.List[Any]:
    return _ShortList(item, validate=_AtMost(max=most), **about(description, required=required))


def many(schema: type[Schema], *, required: bool = True) -> fields.List[Any]:
    """A list of objects in a reply."""
    return fields.List(fields.Nested(schema), required=required)


class _ShortList(fields.List[Any]):
    """Measured before its items are read, so that a list past the limit is refused at once."""

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, list):
            self._validate(value)
        return super()._deserialize(value, attr, data, **kwargs)


# These differ from marshmallow's own only in speaking the request's language.


class _Within(validate.Range):
    def __call__(self, value: Any) -> Any:
        if not self.min <= value <= self.max:
            raise ValidationError(tr("It must be from {least} to {most}.", least=self.min, most=number(self.max)))
        return value


class _OneOf(validate.OneOf):
    def __call__(self, value: Any) -> Any:
        if value not in self.choices:
            raise ValidationError(tr("It must be one of {choices}.", choices=", ".join(self.choices)))
        return value


class _AtMost(validate.Length):
    def __call__(self, value: Any) -> Any:
        if self.max is not None and len(value) > self.max:
            raise ValidationError(tr("It is longer than the limit of {most}.", most=number(self.max)))
        return value
