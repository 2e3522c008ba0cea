"""Slow work whose result is kept for everyone, such as the openers of a long list, and so is worth finishing."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from lexiguess._base.budget import Budget

Result = TypeVar("Result")

_POLL_SECONDS = 0.02  # between two looks for the result
_WAITED_SHARE = 0.8  # of a caller's time; the rest is for making do without the result

_has_background = ContextVar("has_background", default=False)
_working = threading.Lock()
"""One piece of work at a time, so that callers who leave cannot pile it up."""


@contextmanager
def in_background() -> Iterator[None]:
    """Within this block shared work gets a thread, and goes on when the caller's time is up. A server uses it."""
    token = _has_background.set(True)
    try:
        yield
    finally:
        _has_background.reset(token)


def shared(kept: Callable[[], Result | None], work: Callable[[Budget], Result], budget: Budget) -> Result | None:
    """The result of `work`, which must keep it where `kept` finds it. None if a background thread is still at it."""
    if not _has_background.get():
        return work(budget)
    from concurrent.futures import Future, wait

    outcome: Future[Result] = Future()

    def finish() -> None:
        try:
            outcome.set_result(kept() or work(Budget()))
        except BaseException as error:
            outcome.set_exception(error)
        finally:
            _working.release()

    waiting, started = Budget(_WAITED_SHARE * budget.seconds_left), False
    while waiting.may_go_on():
        if not started and (started := _working.acquire(blocking=False)):
            threading.Thread(target=finish, name="shared work", daemon=True).start()
        if wait([outcome], _POLL_SECONDS).done:
            return outcome.result()
    return None
