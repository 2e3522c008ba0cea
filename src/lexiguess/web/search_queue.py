"""The queue that keeps searches from crowding out guesses."""

import contextvars
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from lexiguess._base import caps
from lexiguess._base.limit import Limit, thread_count
from lexiguess._base.messages import tr
from lexiguess.hosting.errors import UnavailableError

Result = TypeVar("Result")

_NICENESS = 10


class SearchQueue:
    """Lets a few requests work and a few more wait. The rest are turned away at once.

    The work runs on the queue's own threads. They can give way to the others, and the memory that the allocator keeps
    for each thread that has searched is kept for these few only. Unlike an executor's, they do not hold up an exit.
    """

    def __init__(self, workers: int | None = None, waiting: int = caps.WAITING_REQUESTS) -> None:
        self._workers = workers or min(max(2, thread_count(Limit()) - 1), 8)
        self.capacity = self._workers + waiting
        self._admitted = threading.Semaphore(self.capacity)
        self._queue: SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = SimpleQueue()
        self._first = threading.Lock()

    def run(self, work: Callable[[], Result]) -> Result:
        if self._first.acquire(blocking=False):  # not sooner, since threads do not survive a fork
            for _ in range(self._workers):
                threading.Thread(target=self._serve, name="search", daemon=True).start()
        if not self._admitted.acquire(blocking=False):
            raise _busy()
        try:
            outcome: Future[Result] = Future()
            self._queue.put((outcome, partial(contextvars.copy_context().run, work)))
            wait([outcome], timeout=caps.WAITING_SECONDS)
            if outcome.cancel():  # only work that has not begun can be
                raise _busy()
            return outcome.result()
        finally:
            self._admitted.release()

    def _serve(self) -> None:
        if sys.platform == "linux":  # elsewhere a priority is the whole process's
            with suppress(OSError):
                os.nice(_NICENESS)
        while True:
            _settle(*self._queue.get())


def _settle(outcome: Future[Result], work: Callable[[], Result]) -> None:
    if outcome.set_running_or_notify_cancel():
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)


def _busy() -> UnavailableError:
    return UnavailableError("busy", tr("The server is busy. Try again in a moment."))
