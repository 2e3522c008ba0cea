"""The proof over all openers on other processes or machines, through any `concurrent.futures.Executor`.

A batch of openers carries the whole layout and the best bound so far, so any worker can take any batch, and one that
is lost costs only what it was working on. A worker's process keeps its table and its memo from batch to batch.
"""

import math
import threading
import time
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, wait
from contextlib import suppress

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.wordle.proof.goals import Goal, attempt_opener
from lexiguess.wordle.proof.workers import TICK_SECONDS, Crew
from lexiguess.wordle.search.plan import Finding
from lexiguess.wordle.search.problem import Layout, Problem
from lexiguess.wordle.search.searcher import HaltedError, Searcher

_BATCH_SECONDS = 0.5
_LARGEST_BATCH = 200
_TRIES = 4

_Result = tuple[dict[int, Finding], int, float]  # the findings, the nodes and the seconds

_problems: dict[str, Problem] = {}
_building = threading.Lock()


def search_batch(layout: Layout, slots: int, heads: int, betas: dict[int, int], seconds: float | None) -> _Result:
    """What a worker runs."""
    with _building:
        if (identity := layout.identity) not in _problems:
            _problems.clear()
            _problems[identity] = Problem.build(layout, slots)
        problem = _problems[identity].afresh()
    searcher, findings, start = Searcher(problem), {}, time.monotonic()
    searcher.heads = heads
    with problem.deadline(seconds), suppress(HaltedError):
        for guess, beta in betas.items():
            findings[guess] = attempt_opener(searcher, guess, beta, planned=True)
    return findings, searcher.nodes, time.monotonic() - start


def run_on(executor: Executor, crew: Crew, goal: Goal, at_once: int) -> None:
    """Settle the goal's open tasks, with `at_once` batches on their way, until the crew's limits are reached."""
    waiting, size, failures = deque(goal.open_tasks()), 1, Counter[int]()
    running: dict[Future[_Result], list[int]] = {}
    try:
        while (waiting or running) and crew.may_go_on:
            while len(running) < at_once and (batch := list(_take(waiting, size, goal))):
                running[_submit(executor, crew, {task: goal.beta(task) for task in batch})] = batch
            wait(running, TICK_SECONDS, FIRST_COMPLETED)
            for future in [future for future in running if future.done()]:
                batch = running.pop(future)
                try:
                    findings, nodes, seconds = future.result()
                except (Exception, CancelledError) as error:
                    failures.update(batch)
                    if failures[batch[0]] >= _TRIES:
                        raise _failed(error) from error
                    waiting.extendleft(reversed(batch))
                    continue
                for task, finding in findings.items():
                    goal.learn(task, finding)
                crew.nodes += nodes
                size = max(1, min(2 * size, _LARGEST_BATCH, int(_BATCH_SECONDS * len(batch) / max(seconds, 1e-6))))
            crew.tick()
    finally:
        for future in running:
            future.cancel()


def _take(waiting: deque[int], size: int, goal: Goal) -> Iterator[int]:
    while waiting and size:
        if goal.is_open(task := waiting.popleft()):
            size -= 1
            yield task


def _submit(executor: Executor, crew: Crew, betas: dict[int, int]) -> "Future[_Result]":
    problem, seconds = crew.problem, crew.seconds_left if math.isfinite(crew.deadline) else None
    try:
        return executor.submit(search_batch, problem.layout, len(problem.shared.memo) // 2, crew.heads, betas, seconds)
    except Exception as error:
        raise _failed(error) from error


def _failed(error: BaseException) -> InputError:
    message = tr(
        "The cluster cannot do the work: {reason}. Every worker needs this version of lexiguess.",
        reason=quoted(f"{type(error).__name__}: {error}", 200),
    )
    return InputError("cluster_failed", message)
