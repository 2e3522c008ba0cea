"""How much work a search may do."""

import os
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from numbers import Real

from lexiguess._base import caps
from lexiguess._base.budget import Budget
from lexiguess._base.checks import check_range
from lexiguess._base.messages import number, quoted, tr
from lexiguess.errors import InputError

_POSITIVE = range(1, 2**50)


@dataclass(frozen=True, kw_only=True)
class Limit:
    """Bounds on a search; None leaves one to the search's own default.

    `nodes` and `width` (guesses tried in each position) give the same result on every machine; `seconds` does not.
    For that, a proof with `nodes` runs on one thread of this machine. `memory` is in bytes.
    """

    seconds: float | None = None
    nodes: int | None = None
    width: int | None = None
    threads: int | None = None
    memory: int | None = None

    def __post_init__(self) -> None:
        if self.seconds is not None and not (isinstance(self.seconds, Real) and 0 < self.seconds <= caps.SECONDS):
            message = tr(
                "seconds must be above 0 and at most {most}, not {value}.",
                most=number(caps.SECONDS),
                value=quoted(self.seconds),
            )
            raise InputError("bad_seconds", message)
        ranges = {"nodes": _POSITIVE, "width": _POSITIVE, "threads": caps.THREADS, "memory": _POSITIVE}
        for name, allowed in ranges.items():
            if (value := getattr(self, name)) is not None:
                check_range(name, value, allowed)


def countdown(limit: Limit) -> Callable[[], Limit]:
    """For several searches that share one limit's seconds: each call gives what is left, or raises if nothing is."""
    start = time.monotonic()

    def left() -> Limit:
        if limit.seconds is None:
            return limit
        if (seconds := limit.seconds - (time.monotonic() - start)) <= 0:
            message = tr("This takes longer than the limit of {seconds} s.", seconds=f"{limit.seconds:g}")
            raise InputError("out_of_time", message)
        return replace(limit, seconds=seconds)

    return left


def share_of(limit: Limit, budget: Budget, searches: int) -> Limit:
    """The limit for the next of so many searches that share a budget. Once that is spent, each still gets a moment."""
    return limit if limit.seconds is None else replace(limit, seconds=max(budget.seconds_left / searches, 1e-6))


def thread_count(limit: Limit) -> int:
    """The threads asked for, or one for each core that this process may use. A browser has only one."""
    if sys.platform == "emscripten":
        return 1
    affinity = getattr(os, "sched_getaffinity", None)
    return limit.threads or (len(affinity(0)) if affinity else os.cpu_count() or 1)
