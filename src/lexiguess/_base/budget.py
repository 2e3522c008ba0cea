"""When long work must stop, in both games.

Work asks its `Budget` every few milliseconds; the core does so through `_core.meter`. Time running out is an answer,
and the work makes do with what it has. Ctrl-C and cancelling are exceptions, raised by that same question. None of
this needs a second thread.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[], None]

_watchers: ContextVar[tuple[Watcher, ...]] = ContextVar("watchers", default=())


class StoppedError(Exception):
    """The work has used up its time, its steps or its nodes."""


class Budget:
    """A deadline, which any number of threads may share."""

    def __init__(self, seconds: float | None = None) -> None:
        self._deadline = time.monotonic() + (math.inf if seconds is None else seconds)

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def end(self) -> None:
        """Stop all the work on this budget, as if its time were up."""
        self._deadline = -math.inf

    def may_go_on(self) -> bool:
        """Whether there is time left. The watchers are called first, and may raise."""
        for watcher in _watchers.get():
            watcher()
        return self.seconds_left > 0

    def check(self) -> None:
        if not self.may_go_on():
            raise StoppedError


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    """Call `watcher` whenever work in this block asks any budget, from the thread that asks. To cancel, it raises."""
    token = _watchers.set((*_watchers.get(), watcher))
    try:
        yield
    finally:
        _watchers.reset(token)
