"""The search for the best two fixed guesses. docs/contributing/wordle-solver.md says why its bounds are sound."""

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.budget import Budget
from lexiguess._core import wordle as core
from lexiguess._core.wordle_search import ANY_COST, TRIED_ALWAYS
from lexiguess.wordle.proof.claims import Ranking
from lexiguess.wordle.search.fixed import Guesses
from lexiguess.wordle.search.plan import Finding
from lexiguess.wordle.search.problem import Problem
from lexiguess.wordle.search.searcher import Searcher

_MEASURED_AT_ONCE = 2_000_000  # pairs of a guess and a secret, between two looks for Ctrl-C


class AllPairs(Ranking):
    """The words are put in order, those that clash least first. Checkpoints rely on that order.

    Task `i` is to settle the pairs of word `i` with every later word. A pair that is among the best so far gets a
    finding of its own, under `count * (i + 1) + j`, and the finding of task `i` bounds its other pairs. Of equals the
    lower number is the better, so that the result does not depend on which thread was quicker.
    """

    def __init__(self, problem: Problem, top: int) -> None:
        self._weight, heads = problem.weight, _heads(problem)
        order = np.argsort(-heads, kind="stable").astype(np.uint32)
        self._order = order[problem.statement.tried[order] == TRIED_ALWAYS]
        self._count = len(self._order)
        own = np.pad(problem.statement.weights.astype(np.int64), (0, len(order) - problem.secret_count))
        self._own = own[self._order]  # the weight that each word wins
        floor = (3 * self._weight - int((own + heads).max())) * problem.prices.guess  # of any first guess
        super().__init__(problem, dict.fromkeys(range(self._count - 1), floor), top)

    @property
    def pairs(self) -> int:
        return self._count * (self._count - 1) // 2

    @property
    def pairs_settled(self) -> int:
        return self.pairs - sum(self._count - 1 - task for task in self.open_tasks())

    def has_task(self, task: int) -> bool:
        first, second = self._places(task)
        return task in self.findings or 0 <= first < second

    def open_tasks(self) -> list[int]:
        return [task for task in range(self._count - 1) if self.is_open(task)]

    def learn(self, task: int, finding: Finding) -> None:
        if task < self._count:
            super().learn(task, finding)
        else:
            self._rank(task, task, finding)

    def beta(self, task: int) -> int:
        """For a word's task, that of its last pair, which is the lowest."""
        leaders = self._leaders
        if len(leaders) < self._top:
            return self.never
        cost, last, _ = leaders[-1]
        return cost + ((task if task >= self._count else self._pair(task, self._count - 1)) < last)

    def guesses(self, task: int) -> Guesses:
        """Both orders leave the same parts, so the word that is likelier to win goes first."""
        return tuple(int(self._order[place]) for place in sorted(self._places(task), key=lambda p: -self._own[p]))

    def promising(self, searcher: Searcher, count: int) -> list[int]:
        """The first word's pairs of lowest floor."""
        pairs = [pair for _, pair in self._floors(searcher, 0, ANY_COST)[:count]] or [self._pair(0, 1)]
        for pair in pairs:
            self.learn(pair, Finding(0, self.never))
        return pairs

    def attempt(self, searcher: Searcher, task: int, *, planned: bool) -> Finding:
        """Plans wait until the end, since most of the pairs that lead for a while are overtaken."""
        for floor, pair in self._floors(searcher, task, self.beta(self._pair(task, task + 1))):
            if floor < (beta := self.beta(pair)) and (cost := searcher.follow_pair(self.guesses(pair), beta)) < beta:
                self.learn(pair, Finding(cost, cost))
        return Finding(self.beta(task), self.never)

    def bounds(self) -> tuple[int, int]:
        upper = self._leaders[0][0] if self._leaders else self.never
        return min(upper, *(self.findings[task].lower for task in range(self._count - 1))), upper

    def _pair(self, first: int, second: int) -> int:
        return self._count * (first + 1) + second

    def _places(self, pair: int) -> tuple[int, int]:
        return divmod(pair - self._count, self._count)

    def _floors(self, searcher: Searcher, first: int, beta: int) -> list[tuple[int, int]]:
        """The floor and the number of each of a word's pairs whose floor is below `beta`, lowest first.

        Every secret takes three guesses, but for the two that the pair wins, and those that clash take a fourth.
        """
        own, others = self._own[first], self._own[first + 1 :]
        to_second, to_third, to_fourth = map(self._problem.price_of_turn, (2, 3, 4))
        without_clash = (
            self._problem.price_of_turn(1) * self._weight
            + to_second * (self._weight - np.maximum(own, others))
            + to_third * (self._weight - own - others)
        )
        too_much = -((int(without_clash.min()) - beta) // to_fourth)
        clashes = searcher.pair_clashes(int(self._order[first]), self._order[first + 1 :], too_much)
        floors = without_clash + to_fourth * clashes.astype(np.int64)
        [kept] = np.nonzero(floors < beta)
        return sorted(
            zip(floors[kept].tolist(), (kept.astype(np.int64) + self._pair(first, first + 1)).tolist(), strict=True)
        )


def _heads(problem: Problem) -> NDArray[np.int64]:
    """For each guess, the weight at the head of its parts, which is all that does not clash."""
    statement, found = problem.statement, []
    words = np.ascontiguousarray(statement.words.letters.T[: statement.words.size])
    secrets = core.lay_out(words, np.arange(problem.secret_count, dtype=np.int32))
    weights, step = statement.weights.astype(np.float64), _MEASURED_AT_ONCE // problem.secret_count + 1
    for start in range(0, len(words), step):
        Budget().check()
        *_, heads = core.measure_splits(words[start : start + step], secrets, weights)
        found.append(heads)
    return np.concatenate(found).astype(np.int64)
