"""The course of a `solve`: quick strategies first if it may be cut short, then the proof, then the plans."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import NamedTuple

from lexiguess._base.budget import Budget
from lexiguess._base.jobs import TICK_SECONDS
from lexiguess._base.limit import Limit, thread_count
from lexiguess.wordle.proof import cluster
from lexiguess.wordle.proof.checkpoint import Section
from lexiguess.wordle.proof.goals import AllOpeners, Best, Goal, OneOpener, Ranking
from lexiguess.wordle.proof.pairs import AllPairs
from lexiguess.wordle.proof.workers import Workers
from lexiguess.wordle.search.fixed import Guesses
from lexiguess.wordle.search.plan import Finding, Plan
from lexiguess.wordle.search.problem import Problem
from lexiguess.wordle.search.searcher import Memo, Searcher

# After greedy play, a search that may be cut short tries these widths: first on the parts not yet won, then on all.
_WIDTHS_TO_WIN = (4, 16, 64, 256)
_WIDTHS = (4, 16)
_EXTRA_OPENERS = 8  # that are searched at those widths, beyond the number asked for
_KEPT_OPENERS = 12  # whose parts' plans are kept from one width to the next; each takes about 500 bytes an answer

Progress = Callable[[int, int, float | None], None]
"""Is told the tasks settled, the tasks in all, and the best mean so far."""


class Outcome(NamedTuple):
    best: Best | None
    lower: int
    proven: bool
    seconds: float
    nodes: int
    resumed: int
    pairs: int | None = None
    pairs_settled: int | None = None


@dataclass
class Proof:
    problem: Problem
    memo: Memo
    limit: Limit
    checkpoint: Section | None
    progress: Progress | None

    def __post_init__(self) -> None:
        self._start = self._ticked = time.monotonic()
        threads = 1 if self.limit.nodes else thread_count(self.limit)
        self._workers = Workers(self.problem, self.memo, threads, Budget(self.limit.seconds), self.limit.nodes)
        self._openers: dict[Guesses, OneOpener] = {}
        self._bounded = bool(self.limit.seconds or self.limit.nodes or self.limit.width)

    def one_opener(self, guesses: Guesses) -> Outcome:
        goal = self._opener(guesses)

        def settle() -> None:
            if self._bounded and not goal.hopeless:
                self._workers.run(
                    goal.open_tasks(), lambda s, task: goal.learn(task, goal.survey(s, task)), limited=False
                )
                self._win(goal, limited=False)
                for width in self._widths(_WIDTHS):
                    self._search(goal, list(goal.findings), width)
            if not self.limit.width:  # largest first shares the work best; smallest first soonest raises the bound
                self._search(goal, goal.open_tasks()[:: -1 if self._bounded else 1])

        return self._or_nearest(self._outcome(goal, settle), goal)

    def all_openers(self, top: int, executor: Executor | None) -> Outcome:
        goal = self._ranked_openers(top)
        tasks = list(goal.findings)

        def settle() -> None:
            if self._bounded:
                self._try_promising(goal, tasks[: top + _EXTRA_OPENERS])
            if self.limit.width:
                return
            if executor and not self.limit.nodes:
                cluster.run_on(executor, self._workers, goal, at_once=2 * self._workers.threads)
            else:
                self._search(goal, tasks)

        outcome = self._outcome(goal, settle)
        return outcome if outcome.proven else self._or_nearest(outcome, self._opener(goal.guesses(tasks[0])))

    def all_pairs(self, top: int) -> Outcome:
        goal, promising = AllPairs(self.problem, top), list[int]()

        def settle() -> None:
            if self._bounded:
                count = top if self.limit.width else 1  # the exact search finds good pairs as quickly as a narrow one
                self._workers.run([0], lambda s, _: promising.extend(goal.promising(s, count)), limited=False)
                self._try_promising(goal, promising)
            if not self.limit.width:
                self._search(goal, goal.open_tasks())

        outcome = self._outcome(goal, settle)._replace(pairs=goal.pairs, pairs_settled=goal.pairs_settled)
        return outcome if outcome.proven else self._or_nearest(outcome, self._opener(goal.guesses(promising[0])))

    def _opener(self, guesses: Guesses) -> OneOpener:
        goal = self._openers.get(guesses) or OneOpener(self.problem, guesses)
        return self._openers.setdefault(guesses, goal) if len(self._openers) < _KEPT_OPENERS else goal

    def _or_nearest(self, outcome: Outcome, goal: OneOpener) -> Outcome:
        """With neither a win nor the proof that there is none, the best so far is a strategy that loses a few."""
        if outcome.best or outcome.proven:
            return outcome
        stand_ins: dict[int, Plan] = {}

        def plan(searcher: Searcher, task: int) -> None:
            stand_ins[task] = goal.plan(searcher, task)

        self._workers.run(goal.unwon(), plan, width=1, limited=False)
        return outcome._replace(best=goal.completed(stand_ins))

    def _ranked_openers(self, top: int) -> AllOpeners:
        goals = []

        def rank(searcher: Searcher, _: int) -> None:
            floor, self._workers.most_heads, guesses = searcher.rank()
            goals.append(AllOpeners(self.problem, guesses.tolist(), floor, top))

        self._workers.run([0], rank, limited=False)
        return goals[0]

    def _widths(self, usual: tuple[int, ...]) -> tuple[int, ...]:
        return (self.limit.width,) if self.limit.width else usual

    def _win(self, goal: OneOpener, *, limited: bool) -> None:
        """Look for any strategy that wins in time. Unless `limited`, greedy play is tried whatever the limits."""
        self._search(goal, goal.unwon(), width=1, limited=limited)
        for width in self._widths(_WIDTHS_TO_WIN):
            self._search(goal, goal.unwon(), width)

    def _try_promising(self, goal: Ranking, tasks: list[int]) -> None:
        """Each opener is searched part by part, so that only a part that needs it gets a wide search."""

        def publish(task: int, opener: OneOpener) -> None:
            goal.learn(task, Finding(*opener.bounds(), best.plan if (best := opener.best()) else None))

        for task in tasks:
            if goal.bounds()[1] == goal.never and (task == tasks[0] or self._workers.may_go_on()):
                self._win(opener := self._opener(goal.guesses(task)), limited=task != tasks[0])
                publish(task, opener)
        for width in self._widths(_WIDTHS):
            for task in tasks:
                if self._workers.may_go_on() and goal.is_open(task):
                    self._search(opener := self._opener(goal.guesses(task)), list(opener.findings), width)
                    publish(task, opener)

    def _search(self, goal: Goal, tasks: list[int], width: int = 0, *, limited: bool = True) -> None:
        def work(searcher: Searcher, task: int) -> None:
            if goal.is_open(task):
                goal.learn(task, goal.attempt(searcher, task, planned=self._bounded or bool(self.checkpoint)))
                if goal.findings[task].lower >= goal.never and goal.hopeless:
                    searcher.meter.budget.end()

        if not goal.hopeless:
            self._workers.run(tasks, work, width=width, limited=limited)

    def _outcome(self, goal: Goal, settle: Callable[[], None]) -> Outcome:
        """Read the checkpoint, call `settle` while saving and reporting progress, and find the plans still needed."""
        fresh, resumed = dict(goal.findings), self._resume(goal)

        def save() -> None:
            if self.checkpoint:
                found = {task: known for task, known in goal.findings.items() if known != fresh.get(task)}
                self.checkpoint.file.keep(self.checkpoint.place, found)

        def tick() -> None:
            if time.monotonic() - self._ticked < 2 * TICK_SECONDS:
                return
            self._ticked = time.monotonic()
            if self.progress:
                cost = goal.bounds()[1]
                mean = cost / self.problem.weight if cost < goal.never else None
                self.progress(len(fresh) - len(goal.open_tasks()), len(fresh), mean)
            if self.checkpoint and self.checkpoint.file.is_due:
                save()

        def plan(searcher: Searcher, task: int) -> None:
            goal.learn(task, goal.findings[task]._replace(plan=goal.plan(searcher, task)))

        self._workers.tick = tick
        try:
            settle()
            seconds, nodes = time.monotonic() - self._start, self._workers.nodes
            self._workers.run(goal.unplanned(), plan, limited=False)
        finally:
            save()
        proven = goal.hopeless or not goal.open_tasks()
        return Outcome(goal.best(), goal.bounds()[0], proven, seconds, nodes, resumed)

    def _resume(self, goal: Goal) -> int:
        """Returns the number of tasks that the checkpoint has findings for."""
        if not self.checkpoint:
            return 0
        if not all(map(goal.has_task, self.checkpoint.findings)):
            raise self.checkpoint.file.damaged()
        for task, finding in self.checkpoint.findings.items():
            goal.learn(task, finding)
        return len(self.checkpoint.findings)
