"""The core's search of a problem, with the strategies that it finds."""

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.budget import Budget
from lexiguess._core.meter import Meter
from lexiguess._core.wordle_search import Rows, Search
from lexiguess.wordle.search.fixed import FixedStart
from lexiguess.wordle.search.plan import Plan
from lexiguess.wordle.search.problem import Problem

Memo = NDArray[np.uint64]
"""From `new_memo`. Any searchers of one problem may share it, on any threads."""


class Searcher(Search):
    def __init__(self, problem: Problem, memo: Memo, width: int = 0, budget: Budget | None = None) -> None:
        super().__init__(problem.statement, memo, width, Meter(budget))
        self.problem, self.width = problem, width

    def bound(self, guess: int) -> int:
        """A quick lower bound on what follows this first guess."""
        return sum(map(self.bound_part, FixedStart(self.problem, (guess,)).parts))

    def plan(self, start: FixedStart) -> Plan:
        """The strategy behind a cost that was found by following. It is found again, which the memo makes quick."""
        return start.plan({part: self.plan_part(part) for part in start.parts})

    def games(self, guess: int) -> NDArray[np.int_]:
        """The guesses that each secret takes in the plan for this first guess, without building that plan."""
        taken = np.ones(self.problem.secret_count, np.int_)
        parts = FixedStart(self.problem, (guess,)).parts
        wins = {step.guess: step.depth for part in parts for step in self.steps_of_part(part) if step.wins}
        taken[list(wins)] = [depth + 1 for depth in wins.values()]
        return taken

    def plan_part(self, part: Rows) -> Plan:
        path, word_ids = list[Plan](), self.problem.word_ids
        for step in self.steps_of_part(part):
            path[step.depth - 1 :] = [Plan(int(word_ids[step.guess]), bool(step.wins), {})]
            if step.depth > 1:
                path[-2].after[step.feedback] = path[-1]
        return path[0]
