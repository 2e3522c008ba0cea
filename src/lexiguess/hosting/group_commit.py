"""Committing the writes of several threads together, since a disk takes as long to make one lasting as many."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Write = TypeVar("Write")
Result = TypeVar("Result")


class GroupCommit(Generic[Write, Result]):
    """Writes that arrive during one commit make up the next. One of their threads does it, so none waits for a timer.

    `commit` does all the writes and gives the result of each, or does none and raises.
    """

    def __init__(self, commit: Callable[[Sequence[Write]], Sequence[Result]]) -> None:
        self._commit = commit
        self._waiting: list[tuple[Write, Future[Result]]] = []
        self._committing = False
        self._changed = threading.Condition()

    def write(self, write: Write) -> Result:
        """Returns once the write is committed."""
        outcome: Future[Result] = Future()
        with self._changed:
            self._waiting.append((write, outcome))
            self._changed.wait_for(lambda: outcome.done() or not self._committing)
            if outcome.done():
                return outcome.result()
            group, self._waiting, self._committing = self._waiting, [], True
        try:
            for (_, each), result in zip(group, self._commit([write for write, _ in group]), strict=True):
                each.set_result(result)
        except BaseException as error:
            for _, each in group:
                if not each.done():
                    each.set_exception(error)
        finally:
            with self._changed:
                self._committing = False
                self._changed.notify_all()
        return outcome.result()
