"""Streaks and statistics, for a browser that keeps its own results. This keeps nothing."""

from typing import Annotated, TypedDict

from lexiguess._base import caps
from lexiguess.api.operation import Operation
from lexiguess.api.requests import Json, day, flag, group, items, keyed, picked, whole
from lexiguess.api.service import Service
from lexiguess.play.record import Record, RecordJson, Result

_COUNT = whole(range(2**31))
_DAY = whole(range(-(2**31), 2**31), "In a daily series: the day's number.")
_DERIVED = whole(range(2**31), "Passed over, so that a reply can be sent back whole.")
_RECORD = {
    "played": _COUNT,
    "streak": _COUNT,
    "best_streak": _COUNT,
    "histogram": keyed("[0-9]{1,3}", _COUNT, "Wins, by the guesses that they took."),
    "day": _DAY,
    "won": _DERIVED,
    "current_streak": _DERIVED,
}
_RESULT = {"won": flag(required=True), "guesses": whole(range(1_000), required=True), "day": _DAY}
_REQUEST = {
    "record": group(_RECORD, "The record before these results. Default: an empty one."),
    "results": items(group(_RESULT), "Of one series' games that count, in the order that they ended.", caps.RESULTS),
    "today": day("The player's own date."),
}


class CurrentStreak(TypedDict):
    current_streak: Annotated[int, "The one to show: 0 if a day has been missed before today."]


def count_results(service: Service, request: Json) -> Json:
    """Work out a player's streaks and statistics."""
    given = request.get("record", {})
    before = Record(
        **picked(given, "played", "streak", "best_streak", "day"),
        histogram={int(guesses): wins for guesses, wins in given.get("histogram", {}).items()},
    )
    record = before.counting(Result(**result) for result in request.get("results", ()))
    shown = record.as_of(request["today"]) if "today" in request else record
    return {**record.to_json(), **CurrentStreak(current_streak=shown.streak)}


OPERATIONS = [Operation("POST", "/record", count_results, (RecordJson, CurrentStreak), body=_REQUEST)]
