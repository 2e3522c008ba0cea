import json
from datetime import date

import pytest

from lexiguess.api.requests import choice, day, flag, group, items, keyed, read_body, read_query, text, whole
from lexiguess.errors import InputError

FIELDS = {
    "count": whole(range(1, 10)),
    "mode": choice(["normal", "hard"], ""),
    "day": day(""),
    "own": flag(),
    "rows": items(group({"guess": text("", 5, required=True)}), "", 2),
    "wins": keyed("[0-9]", whole(range(9)), ""),
}


def test_values_are_read_and_a_null_counts_as_left_out():
    body = {"count": 9, "mode": None, "day": "2026-03-29", "own": False, "rows": [{"guess": ""}], "wins": {"3": 0}}
    expected = {"count": 9, "day": date(2026, 3, 29), "own": False, "rows": [{"guess": ""}], "wins": {"3": 0}}
    assert read_body(group(FIELDS), json.dumps(body)) == expected


@pytest.mark.parametrize(
    ("body", "field", "reason"),
    [
        ({"count": 10}, "count", "from 1 to 9"),
        ({"count": True}, "count", "wrong type"),
        ({"count": 5.0}, "count", "wrong type"),
        ({"own": 1}, "own", "wrong type"),
        ({"mode": "easy"}, "mode", "one of normal, hard."),
        ({"day": "2026-02-30"}, "day", "wrong type or form"),
        ({"rows": [1, 2, 3]}, "rows", "limit of 2"),
        ({"rows": [None]}, "rows.0", "wrong type"),
        ({"rows": [{"guess": "a"}, {}]}, "rows.1.guess", "required"),
        ({"rows": [{"guess": None}]}, "rows.0.guess", "wrong type"),
        ({"rows": [{"guess": "cranes"}]}, "rows.0.guess", "limit of 5"),
        ({"wins": {"3\n": 1}}, "wins.3\n", "no such field"),
        ({"wins": {"3": "1"}}, "wins.3", "wrong type"),
        ({"cont": None}, "cont", "no such field"),
    ],
)
def test_a_refusal_names_the_field_and_the_reason(body, field, reason):
    with pytest.raises(InputError, match=reason) as raised:
        read_body(group(FIELDS), json.dumps(body))
    assert (raised.value.code, raised.value.details) == ("invalid_request", {"field": field})


def test_a_querys_numbers_are_read_from_text_and_other_parameters_passed_over():
    assert read_query(FIELDS, {"count": "3", "mode": "hard", "_": "1"}) == {"count": 3, "mode": "hard"}
    for count in ("three", "-1", "9" * 5000):
        with pytest.raises(InputError, match="count"):
            read_query(FIELDS, {"count": count})
