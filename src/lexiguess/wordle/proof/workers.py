"""Threads that work through a goal's tasks, while the calling thread stays free to report and to hear Ctrl-C."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass

from lexiguess.wordle.search._state import INFINITE
from lexiguess.wordle.search.problem import Problem
from lexiguess.wordle.search.searcher import HaltedError, Searcher

TICK_SECONDS = 0.2

Work = Callable[[Searcher, int], None]


@dataclass
class Crew:
    problem: Problem
    threads: int
    deadline: float
    """By `time.monotonic`."""
    most_nodes: int | None
    tick: Callable[[], None] = lambda: None
    heads: int = INFINITE
    nodes: int = 0

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    @property
    def may_go_on(self) -> bool:
        return self.seconds_left > 0 and (self.most_nodes is None or self.nodes < self.most_nodes)

    def run(self, tasks: Iterable[int], work: Work, *, width: int = 0, limited: bool = True) -> None:
        """Do the tasks in order until none is left, one stops the problem, or, if `limited`, a limit is reached."""
        waiting, problem = deque(tasks), self.problem.afresh()
        if not waiting or (limited and not self.may_go_on):
            return
        searchers = [Searcher(problem, width) for _ in range(min(self.threads, len(waiting)))]
        for searcher in searchers:
            searcher.heads = self.heads
            if limited and self.most_nodes is not None:
                searcher.allow(nodes=(self.most_nodes - self.nodes) // len(searchers))
        with ThreadPoolExecutor(len(searchers)) as pool:
            try:
                busy = {pool.submit(_work_through, searcher, waiting, work) for searcher in searchers}
                while busy and (not limited or self.seconds_left > 0):
                    done, busy = wait(busy, min(TICK_SECONDS, self.seconds_left if limited else 1), FIRST_EXCEPTION)
                    for future in done:
                        future.result()
                    self.tick()
            finally:
                waiting.clear()
                problem.stop()
        self.nodes += sum(searcher.nodes for searcher in searchers)


def _work_through(searcher: Searcher, waiting: deque[int], work: Work) -> None:
    with suppress(HaltedError):
        while True:
            try:
                task = waiting.popleft()
            except IndexError:
                return
            work(searcher, task)
