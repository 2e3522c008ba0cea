"""What `solve` has to prove, as tasks that can be worked on in any order and at once, and what is known of each."""

import threading
from abc import ABC, abstractmethod
from bisect import insort
from collections.abc import Iterable

from lexiguess._core.wordle_search import Rows
from lexiguess.wordle.search.fixed import FixedStart, Guesses
from lexiguess.wordle.search.plan import Finding, Plan
from lexiguess.wordle.search.problem import Problem
from lexiguess.wordle.search.searcher import Searcher


class Goal(ABC):
    """No cost here has a loss in it: the price of one loss stands for "cannot be won in time"."""

    def __init__(self, problem: Problem, floors: dict[int, int]) -> None:
        self.never = problem.prices.loss
        self.findings = {task: Finding(min(floor, self.never), self.never) for task, floor in floors.items()}
        self._lock = threading.Lock()

    def learn(self, task: int, finding: Finding) -> None:
        with self._lock:
            self.findings[task] = self.findings[task].joined(finding)

    def has_task(self, task: int) -> bool:
        return task in self.findings

    def is_open(self, task: int) -> bool:
        return self.findings[task].lower < self.beta(task)

    def open_tasks(self) -> list[int]:
        return [task for task in self.findings if self.is_open(task)]

    @property
    def hopeless(self) -> bool:
        """Whether one task has shown that the others are not worth doing."""
        return False

    @abstractmethod
    def beta(self, task: int) -> int:
        """The cost from which the task's exact cost is of no interest."""

    @abstractmethod
    def attempt(self, searcher: Searcher, task: int, *, planned: bool) -> Finding:
        """Search for a cost below `beta`; and if `planned`, find its plan now, not at the end."""

    @abstractmethod
    def unplanned(self) -> list[int]:
        """The tasks whose plans are still needed."""

    @abstractmethod
    def plan(self, searcher: Searcher, task: int) -> Plan: ...

    @abstractmethod
    def bounds(self) -> tuple[int, int]:
        """On the least cost."""

    @abstractmethod
    def plans(self) -> dict[Guesses, Plan]:
        """The best strategies found, by their fixed guesses, best first."""


class OneOpener(Goal):
    """The tasks are the parts that the fixed guesses leave, largest first."""

    def __init__(self, problem: Problem, guesses: Guesses) -> None:
        self._guesses, self._start = guesses, FixedStart(problem, guesses)
        self._parts = {_number_of(rows, problem.statement.words.length): rows for rows in self._start.parts}
        super().__init__(problem, dict.fromkeys(self._parts, 0))

    @property
    def hopeless(self) -> bool:
        return self._start.is_too_long or any(f.lower >= self.never for f in self.findings.values())

    def beta(self, task: int) -> int:
        return self.findings[task].upper

    def unwon(self) -> list[int]:
        return [task for task, finding in self.findings.items() if finding.upper == self.never]

    def survey(self, searcher: Searcher, task: int) -> Finding:
        return Finding(min(searcher.bound_part(self._parts[task]), self.never), self.never)

    def attempt(self, searcher: Searcher, task: int, *, planned: bool) -> Finding:
        beta = self.beta(task)
        finding = found(searcher, searcher.solve_part(self._parts[task], beta), beta)
        return finding._replace(plan=self.plan(searcher, task)) if planned and finding.upper < beta else finding

    def unplanned(self) -> list[int]:
        won = self.bounds()[1] < self.never
        return [task for task, finding in self.findings.items() if won and finding.plan is None]

    def plan(self, searcher: Searcher, task: int) -> Plan:
        return searcher.plan_part(self._parts[task])

    def bounds(self) -> tuple[int, int]:
        if self.hopeless:
            return self.never, self.never
        findings = self.findings.values()
        lower, upper = sum(finding.lower for finding in findings), sum(finding.upper for finding in findings)
        return self._start.cost + lower, min(self._start.cost + upper, self.never)

    def plans(self) -> dict[Guesses, Plan]:
        return {} if self.unwon() or self.hopeless else self.completed({})

    def completed(self, stand_ins: dict[int, Plan]) -> dict[Guesses, Plan]:
        """The plans found, with these for the parts that have none."""
        plans = {self._parts[task]: known.plan or stand_ins[task] for task, known in self.findings.items()}
        return {self._guesses: self._start.plan(plans)}


def _number_of(rows: Rows, length: int) -> int:
    """A part's task, as checkpoints have it: after one guess, its feedback."""
    (_, feedback), later = rows[0], rows[1:]
    return feedback + int(3**length) * (1 + _number_of(later, length)) if later else feedback


class AllOpeners(Goal):
    """The tasks are the openers, most promising first. All but the best `top` need only be refuted.

    Of equals, the more promising is the better, so that the result does not depend on which thread was quicker.
    """

    def __init__(self, problem: Problem, guesses: Iterable[int], floor: int, top: int) -> None:
        super().__init__(problem, dict.fromkeys(guesses, floor))
        self._places = {guess: place for place, guess in enumerate(self.findings)}
        self._top = top
        self._leaders: list[tuple[int, int, int]] = []  # cost, place, guess

    def learn(self, task: int, finding: Finding) -> None:
        super().learn(task, finding)
        if finding.upper < self.never:
            with self._lock:
                leaders = [leader for leader in self._leaders if leader[2] != task]
                insort(leaders, (self.findings[task].upper, self._places[task], task))
                self._leaders = leaders[: self._top]

    def beta(self, task: int) -> int:
        leaders = self._leaders
        if len(leaders) < self._top:
            return self.findings[task].upper
        cost, place, _ = leaders[-1]
        return min(self.findings[task].upper, cost + (self._places[task] < place))

    def guesses(self, task: int) -> Guesses:
        return (task,)

    def attempt(self, searcher: Searcher, task: int, *, planned: bool) -> Finding:
        return attempt_opener(searcher, task, self.beta(task), planned=planned)

    def unplanned(self) -> list[int]:
        return [task for _, _, task in self._leaders if self.findings[task].plan is None]

    def plan(self, searcher: Searcher, task: int) -> Plan:
        return searcher.plan(FixedStart(searcher.problem, (task,)))

    def bounds(self) -> tuple[int, int]:
        upper = self._leaders[0][0] if self._leaders else self.never
        return min(finding.lower for finding in self.findings.values()), upper

    def plans(self) -> dict[Guesses, Plan]:
        return {(task,): plan for _, _, task in self._leaders if (plan := self.findings[task].plan)}


def attempt_opener(searcher: Searcher, guess: int, beta: int, *, planned: bool) -> Finding:
    finding = found(searcher, searcher.follow(guess, beta), beta)
    if planned and finding.upper < beta:
        return finding._replace(plan=searcher.plan(FixedStart(searcher.problem, (guess,))))
    return finding


def found(searcher: Searcher, cost: int, beta: int) -> Finding:
    """What a search's result says. Under a width it may have missed a better strategy, so it gives no lower bound."""
    never = searcher.problem.prices.loss
    return Finding(0 if searcher.width else min(cost, never), cost if cost < beta else never)
