"""Running jobs on threads, or in the calling thread where one is enough or there are no others."""

import contextvars
import threading
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from lexiguess._base.budget import Budget, Watcher, watched

Result = TypeVar("Result")

TICK_SECONDS = 0.1


class _AbandonedError(Exception):
    """Another job failed, or the caller was interrupted."""


def run_jobs(jobs: Sequence[Callable[[], Result]], threads: int, tick: Watcher = lambda: None) -> list[Result]:
    """The jobs' results. Meanwhile `tick` is called in the calling thread, about every `TICK_SECONDS`.

    An exception from a job or from `tick`, or Ctrl-C, stops every job at its next look at a budget, and is raised here.
    """
    if min(threads, len(jobs)) > 1:
        return _on_threads(jobs, threads, tick)
    with watched(_throttled(tick)):
        return [_unless_cancelled(job) for job in jobs]


def _on_threads(jobs: Sequence[Callable[[], Result]], threads: int, tick: Watcher) -> list[Result]:
    from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait  # slow to import, and seldom needed

    abandoned = threading.Event()

    def check() -> None:
        if abandoned.is_set():
            raise _AbandonedError

    pool = ThreadPoolExecutor(threads)
    try:
        with watched(check):
            futures = [pool.submit(contextvars.copy_context().run, _unless_cancelled, job) for job in jobs]
        waiting = set(futures)
        while waiting:
            done, waiting = wait(waiting, TICK_SECONDS, FIRST_EXCEPTION)
            for future in done:
                future.result()
            if waiting:
                tick()
                Budget().check()
        return [future.result() for future in futures]
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)


def _unless_cancelled(job: Callable[[], Result]) -> Result:
    Budget().check()
    return job()


def _throttled(tick: Watcher) -> Watcher:
    owner, due = threading.get_ident(), time.monotonic() + TICK_SECONDS

    def sometimes() -> None:
        nonlocal due
        if time.monotonic() >= due and threading.get_ident() == owner:
            tick()
            due = time.monotonic() + TICK_SECONDS

    return sometimes
