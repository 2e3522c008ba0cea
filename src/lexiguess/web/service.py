"""What the routes of one app share, and the gate that keeps heavy work from crowding out guesses."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from flask import current_app

from lexiguess import _caps
from lexiguess._limit import Limit, thread_count
from lexiguess._text import tr
from lexiguess.errors import LexiguessError
from lexiguess.hosting.errors import UnavailableError
from lexiguess.hosting.games import Games
from lexiguess.hosting.shelf import Shelf
from lexiguess.web.warmup import Warmup

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Gate:
    """Lets a few requests work and a few more wait. The rest are turned away at once, and hold no thread."""

    def __init__(self, workers: int | None = None, waiting: int = _caps.WAITING_REQUESTS) -> None:
        self.workers = workers or min(max(2, thread_count(Limit()) - 1), 8)
        self.capacity = self.workers + waiting
        self._working = threading.Semaphore(self.workers)
        self._admitted = threading.Semaphore(self.capacity)

    @contextmanager
    def enter(self) -> Iterator[None]:
        with _holding(self._admitted, seconds=0), _holding(self._working, seconds=_caps.WAITING_SECONDS):
            yield


@contextmanager
def _holding(semaphore: threading.Semaphore, seconds: float) -> Iterator[None]:
    if not semaphore.acquire(timeout=seconds):
        raise UnavailableError("busy", tr("The server is busy. Try again in a moment."))
    try:
        yield
    finally:
        semaphore.release()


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
        with service().gate.enter():
            was_warm = service().warmup.ready
            try:
                return view(*args, **kwargs)
            except LexiguessError as error:
                if was_warm or error.code != "out_of_time":
                    raise
            service().warmup.finish()  # the time may have gone on compiling, which is no fault of the request
            return view(*args, **kwargs)

    vars(gated)["heavy"] = True
    return gated
