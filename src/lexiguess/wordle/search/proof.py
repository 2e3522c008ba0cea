"""The course of a `solve`: quick strategies first if it may be cut short, then the proof, then the plans."""

import math
import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import NamedTuple

from lexiguess._limit import Limit, thread_count
from lexiguess.wordle.search import cluster
from lexiguess.wordle.search.checkpoint import Checkpoint
from lexiguess.wordle.search.crew import Crew
from lexiguess.wordle.search.goals import AllOpeners, Goal, OneOpener
from lexiguess.wordle.search.plan import Plan
from lexiguess.wordle.search.problem import Problem
from lexiguess.wordle.search.searcher import Searcher

_WIDTHS = (4, 16, 64)  # after width 1, for a search that may be cut short
_HOPEFULS = 8  # openers that those widths try, beyond the number asked for


class Outcome(NamedTuple):
    plans: list[Plan]
    lower: int
    proven: bool
    seconds: float
    nodes: int
    resumed: int


@dataclass
class Proof:
    problem: Problem
    limit: Limit
    checkpoint: Checkpoint | None
    report: Callable[[int, int, int], None]
    """Is told the tasks settled, the tasks in all, and the best cost so far."""

    def __post_init__(self) -> None:
        self._start = time.monotonic()
        deadline = self._start + (self.limit.seconds or math.inf)
        self._crew = Crew(self.problem, thread_count(self.limit), deadline, self.limit.nodes)
        self._bounded = bool(self.limit.seconds or self.limit.nodes or self.limit.width)

    def one_opener(self, guess: int) -> Outcome:
        goal = OneOpener(Searcher(self.problem), guess)

        def settle() -> None:
            if self._bounded:
                self._crew.run(goal.open_tasks(), lambda s, task: goal.learn(task, goal.survey(s, task)), limited=False)
                self._find_quickly(goal, list(goal.findings), list(goal.findings))
            if not self.limit.width:  # largest first shares the work best; smallest first soonest raises the bound
                self._search(goal, goal.open_tasks()[:: -1 if self._bounded else 1])

        return self._pursue(goal, settle)

    def all_openers(self, top: int, executor: Executor | None) -> Outcome:
        goal = self._ranked_openers(top)
        tasks = list(goal.findings)

        def settle() -> None:
            if self._bounded:
                self._find_quickly(goal, tasks[:1], tasks[: top + max(_HOPEFULS, self.limit.width or 0)])
            if self.limit.width:
                return
            if executor:
                cluster.run_on(executor, self._crew, goal, at_once=2 * self._crew.threads)
            else:
                self._search(goal, tasks)

        return self._pursue(goal, settle)

    def _ranked_openers(self, top: int) -> AllOpeners:
        goals = []

        def rank(searcher: Searcher, _: int) -> None:
            floor, guesses = searcher.rank()
            goals.append(AllOpeners(self.problem.layout, guesses.tolist(), floor, top))
            self._crew.heads = searcher.heads

        self._crew.run([0], rank, limited=False)
        return goals[0]

    def _find_quickly(self, goal: Goal, needed: list[int], hopeful: list[int]) -> None:
        """Greedy play is found whatever the limits, so that there is nearly always a strategy to return."""
        self._search(goal, needed, width=1, limited=False)
        for width in [self.limit.width] if self.limit.width else _WIDTHS:
            self._search(goal, goal.unwon(hopeful), width)
            self._search(goal, hopeful, width)

    def _search(self, goal: Goal, tasks: list[int], width: int = 0, *, limited: bool = True) -> None:
        def work(searcher: Searcher, task: int) -> None:
            if goal.is_open(task):
                goal.learn(task, goal.attempt(searcher, task, planned=self._bounded or bool(self.checkpoint)))
                if goal.findings[task].lower >= goal.never and goal.hopeless:
                    searcher.problem.stop()

        if not goal.hopeless:
            self._crew.run(tasks, work, width=width, limited=limited)

    def _pursue(self, goal: Goal, settle: Callable[[], None]) -> Outcome:
        fresh, resumed = dict(goal.findings), self._resume(goal)

        def save() -> None:
            if self.checkpoint:
                self.checkpoint.save({task: known for task, known in goal.findings.items() if known != fresh[task]})

        def tick() -> None:
            self.report(len(fresh) - len(goal.open_tasks()), len(fresh), goal.bounds()[1])
            if self.checkpoint and self.checkpoint.is_due:
                save()

        def plan(searcher: Searcher, task: int) -> None:
            goal.learn(task, goal.findings[task]._replace(plan=goal.plan(searcher, task)))

        self._crew.tick = tick
        try:
            settle()
            seconds, nodes = time.monotonic() - self._start, self._crew.nodes
            self._crew.run(goal.unplanned(), plan, limited=False)
        finally:
            save()
        proven = goal.hopeless or not goal.open_tasks()
        return Outcome(goal.plans(), goal.bounds()[0], proven, seconds, nodes, resumed)

    def _resume(self, goal: Goal) -> int:
        """Returns the number of tasks that the checkpoint has findings for."""
        if not self.checkpoint:
            return 0
        if not self.checkpoint.findings.keys() <= goal.findings.keys():
            raise self.checkpoint.damaged()
        for task, finding in self.checkpoint.findings.items():
            goal.learn(task, finding)
        return len(self.checkpoint.findings)
