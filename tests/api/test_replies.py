from dataclasses import dataclass
from typing import Annotated, NotRequired, TypedDict

import pytest

from lexiguess.api.replies import Schemas


class Tally(TypedDict):
    wins: dict[str, int]
    day: Annotated[NotRequired[int], "The latest."]


@dataclass
class Counted:
    words: Annotated[int, "Those that fit."]


@dataclass
class Outcome(Counted):
    """What came of it."""

    tallies: tuple[Tally, ...]
    luck: float | None


def test_a_schema_follows_the_fields_and_descriptions_of_its_type():
    schemas = Schemas()
    assert schemas.of(Outcome) == {"$ref": "#/components/schemas/Outcome"}
    assert schemas.components["Outcome"] == {
        "type": "object",
        "description": "What came of it.",
        "required": ["words", "tallies"],
        "properties": {
            "words": {"type": "integer", "description": "Those that fit."},
            "tallies": {"type": "array", "items": {"$ref": "#/components/schemas/Tally"}},
            "luck": {"anyOf": [{"type": "number"}, {"type": "null"}]},
        },
    }
    assert schemas.components["Tally"]["required"] == ["wins"]


def test_a_type_that_json_cannot_hold_is_refused():
    with pytest.raises(TypeError, match="no form in JSON"):
        Schemas().of(bytes)
