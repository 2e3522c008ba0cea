"""Committing writes together, since a disk takes as long to make one lasting as many."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

Write = TypeVar("Write")
Result = TypeVar("Result")

_GATHERING_SECONDS = 0.01
"""After a group of several, more are likely to come. Waiting for them adds this to a reply's time, and saves the
processor's time of many small commits. `benchmarks.load` shows both."""


class GroupCommit(Generic[Write, Result]):
    """Writes that arrive during one commit make up the next.

    `commit` does all the writes and gives the result of each, or does none and raises. It runs in `threads` of their
    own, which start with the first write, and takes at most `largest` writes at a time.
    """

    def __init__(self, commit: Callable[[Sequence[Write]], Sequence[Result]], threads: int, largest: int) -> None:
        self._commit, self._largest = commit, largest
        self._waiting: list[tuple[Write, Future[Result]]] = []
        self._lock = threading.Lock()
        self._threads = ThreadPoolExecutor(threads, "commit")

    def submit(self, write: Write) -> Future[Result]:
        """Its outcome comes once it is committed. It cannot be cancelled."""
        outcome: Future[Result] = Future()
        outcome.set_running_or_notify_cancel()
        with self._lock:
            self._waiting.append((write, outcome))
            if (len(self._waiting) - 1) % self._largest == 0:  # it begins a group
                self._threads.submit(self._commit_next)
        return outcome

    def _commit_next(self) -> None:
        with self._lock:
            group, self._waiting = self._waiting[: self._largest], self._waiting[self._largest :]
        try:
            results = self._commit([write for write, _ in group])
        except Exception as error:
            for _, outcome in group:
                outcome.set_exception(error)
        else:
            for (_, outcome), result in zip(group, results, strict=True):
                outcome.set_result(result)
        if len(group) > 1:
            time.sleep(_GATHERING_SECONDS)
