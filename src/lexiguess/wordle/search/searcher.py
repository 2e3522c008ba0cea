"""One thread's handle on the core's search."""

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.budget import Budget
from lexiguess._core import wordle as core
from lexiguess._core.meter import Meter
from lexiguess._core.wordle_search import ANY_COST, FirstGuesses, Search
from lexiguess.wordle.search.plan import Plan
from lexiguess.wordle.search.problem import Problem

Memo = NDArray[np.uint64]
"""From `new_memo`. Any searchers of one problem may share it, on any threads."""


class Searcher:
    """A cost is exact if it is below `beta`, and otherwise a lower bound. A part is named by its feedback code.

    With a `width`, only that many guesses are tried in each position, and costs are those of such a strategy.
    When the budget or the meter's allowance runs out, a method raises StoppedError.
    """

    def __init__(self, problem: Problem, memo: Memo, width: int = 0, budget: Budget | None = None) -> None:
        self.problem, self.width, self.meter = problem, width, Meter(budget)
        self._search = Search(problem.statement, memo, width, self.meter)
        self.most_heads = ANY_COST
        """What `rank` found, if the caller hands it on. It lets `follow` refute a poor guess sooner."""

    def rank(self, most: int | None = None) -> FirstGuesses:
        """A lower bound on the cost, and the first guesses that are of any use, the most promising first."""
        return self._search.rank(most or len(self.problem.word_ids))

    def choose(self, beta: int = ANY_COST) -> tuple[int, int]:
        """The cost, and a first guess that attains it if it is below `beta`."""
        return self._search.choose(beta)

    def follow(self, guess: int, beta: int = ANY_COST) -> int:
        """The cost with this first guess."""
        return self._search.follow(guess, self.most_heads, beta)

    def follow_with_heaviest(self, guess: int) -> int:
        """The cost with this first guess, if every later one is the likeliest word. It needs no time to speak of."""
        return self._search.follow_with_heaviest(guess)

    def bound(self, guess: int) -> int:
        """A quick lower bound on what follows this first guess."""
        return sum(self.bound_part(guess, part) for part in parts_of(self.problem, guess))

    def bound_part(self, guess: int, part: int) -> int:
        """A quick lower bound on the cost of one part of a first guess."""
        return self._search.survey_part(guess, part)

    def solve_part(self, guess: int, part: int, beta: int) -> int:
        return self._search.solve_part(guess, part, beta)

    def plan(self, guess: int) -> Plan:
        """The strategy behind a cost that `follow` found. It is found again, which the memo makes quick."""
        after = {part: self.plan_part(guess, part) for part in parts_of(self.problem, guess)}
        return first_step(self.problem, guess)._replace(after=after)

    def plan_part(self, guess: int, part: int) -> Plan:
        path, word_ids = [first_step(self.problem, guess)], self.problem.word_ids
        for step in self._search.plan_part(guess, part):
            plan = path[step.depth - 1].after[step.feedback] = Plan(int(word_ids[step.guess]), bool(step.wins), {})
            path[step.depth :] = [plan]
        return path[1]


def first_step(problem: Problem, guess: int) -> Plan:
    return Plan(int(problem.word_ids[guess]), guess < problem.secret_count, {})


def parts_of(problem: Problem, guess: int) -> list[int]:
    """The feedbacks that a first guess can get, those of the most secrets first, and without the win."""
    words = problem.statement.words
    codes = core.score(words.letters[:, guess].copy(), words)[: problem.secret_count]
    found, sizes = np.unique(codes[codes != 3**words.length - 1], return_counts=True)
    return [int(code) for code in found[np.argsort(-sizes, kind="stable")]]
