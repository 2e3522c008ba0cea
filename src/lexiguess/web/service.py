"""What the routes of one app share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import ParamSpec, TypeVar, cast

from flask import current_app

from lexiguess.errors import LexiguessError
from lexiguess.hosting.games import Games
from lexiguess.hosting.lexicons import Shelf
from lexiguess.web.search_queue import Gate
from lexiguess.web.warmup import Warmup

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@dataclass
class Service:
    shelf: Shelf
    games: Games
    gate: Gate
    warmup: Warmup


def service() -> Service:
    return cast(Service, current_app.extensions["lexiguess"])


def heavy(view: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Marks a route that searches. It passes the gate, and counts for more in the rate limit."""

    @wraps(view)
    def gated(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        gate, warmup, work = service().gate, service().warmup, partial(view, *args, **kwargs)
        was_warm = warmup.ready
        try:
            return gate.run(work)
        except LexiguessError as error:
            if was_warm or error.code != "out_of_time":
                raise
        warmup.finish()  # the time may have gone on compiling, which is no fault of the request
        return gate.run(work)

    vars(gated)["heavy"] = True
    return gated
