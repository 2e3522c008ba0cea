"""Running kernels on threads, so that the caller's own can keep time, show progress and take Ctrl-C."""

import contextvars
import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.limit import Limit, thread_count

Result = TypeVar("Result")

NODES, NODE_LIMIT, FIRST_LETTERS_TRIED, FIRST_LETTERS = range(4)  # the cells of a search's status


class StoppedError(Exception):
    """The work ran out of time or nodes, or was interrupted."""


class Effort:
    """The work done for one request, under one limit."""

    def __init__(self, limit: Limit | None = None, tick: Callable[["Effort"], None] | None = None) -> None:
        self.limit = limit or Limit()
        self.tick = tick or (lambda _: None)
        self._deadline = time.monotonic() + (self.limit.seconds or math.inf)
        self._searches: list[NDArray[np.int64]] = []
        self._stopped = False

    @property
    def nodes(self) -> int:
        return sum(int(status[NODES]) for status in self._searches)

    @property
    def first_letters(self) -> tuple[int, int]:
        """How many first letters the latest search has tried, and how many it may try."""
        latest = self._searches[-1] if self._searches else np.zeros(4, np.int64)
        return int(latest[FIRST_LETTERS_TRIED]), int(latest[FIRST_LETTERS])

    def enrol(self) -> NDArray[np.int64]:
        """The status of a new search, which is stopped by lowering its node limit."""
        status = np.zeros(4, np.int64)
        status[NODE_LIMIT] = self.limit.nodes or 2**62
        self._searches.append(status)
        self.check()
        return status

    def check(self) -> None:
        if self._stopped or time.monotonic() > self._deadline:
            raise StoppedError

    def run(self, jobs: Sequence[Callable[[], Result]]) -> list[Result]:
        with ThreadPoolExecutor(thread_count(self.limit)) as pool:
            try:
                futures = [pool.submit(contextvars.copy_context().run, job) for job in jobs]
                waiting = set(futures)
                while waiting:
                    done, waiting = wait(waiting, 0.05, FIRST_EXCEPTION)
                    for future in done:
                        future.result()
                    self.tick(self)
                    if waiting:
                        self.check()
            except BaseException:
                self._stopped = True
                for status in self._searches:
                    status[NODE_LIMIT] = -1
                pool.shutdown(cancel_futures=True)
                raise
        return [future.result() for future in futures]
