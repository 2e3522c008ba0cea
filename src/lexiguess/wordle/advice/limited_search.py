"""A search of one position within a breadth, from an empty memo."""

from bisect import insort
from contextlib import suppress
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.budget import Budget, StoppedError
from lexiguess._core.wordle_search import ANY_COST, new_memo
from lexiguess.wordle.advice.breadths import BY_FLOOR, Breadth
from lexiguess.wordle.advice.ranking import Outlook, Ranking
from lexiguess.wordle.advice.selection import MANY, among, words_within
from lexiguess.wordle.advice.splits import measure
from lexiguess.wordle.goals import LOSS_GUESSES, advised_goal
from lexiguess.wordle.patterns import Ids
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.search.problem import WIN_FIRST, Prices, Problem
from lexiguess.wordle.search.searcher import Searcher
from lexiguess.words.vocabulary import Weights

_PROVABLE = 400  # equally likely candidates; light words make many guesses nearly equal, and a proof dearer
_PROOF_WORK = 5_000_000  # steps that a proof may take, however quick the search before it was
_FEW = 20  # the core tries every one of so few candidates as a guess, whether or not it may be suggested
_CANDIDATES_MEASURED, _CANDIDATES_SEARCHED = 200, 8  # in looking for the best guess that can be the secret


class LimitedSearch:
    """A position, cut down to its breadth if need be, and the searches of it.

    When the budget runs out every search ends at once, and what is still unknown is filled in with the likeliest words.
    """

    def __init__(
        self, position: Wordle, breadth: Breadth, budget: Budget | None = None, extra: Ids | None = None
    ) -> None:
        self._position, self._breadth, self._budget = position, breadth, budget
        scope, complete = words_within(position, breadth.secrets, breadth.pairs)
        if extra is not None:
            scope = scope._replace(extra_ids=extra)
        self._every_secret = np.count_nonzero(scope.playable) == len(position.offered_ids)
        self._every_guess = complete and self._every_secret
        self._problem = problem = Problem.of(position, scope, _prices(position, complete or breadth.fears_traps))
        self._offered = among(position.guess_ids, problem.word_ids, len(position.vocabulary))  # by guess
        self._memo = new_memo(min(256 * problem.secret_count, 2**18))
        self._narrow = Searcher(problem, self._memo, breadth.width, budget)
        self._narrow.meter.allow(work=breadth.work)
        provable = _PROVABLE if problem.weight == problem.secret_count else MANY
        self._is_provable = self._every_guess and problem.secret_count <= provable

    def ranking(self, count: int, nodes: int | None = None) -> Ranking:
        """The first guess is settled before any work is done for the others, so it does not depend on `count`."""
        breadth = self._breadth
        entrants = [*(size for size, _ in breadth.heats), breadth.openings]
        floor, guesses = self._rank(max(count, *entrants))
        for (size, width), places in zip(breadth.heats, entrants[1:], strict=True):
            guesses[:size] = self._heat(guesses[:size], width, places)
        cost, choice = self._choose(guesses[: breadth.openings], floor)
        cost, choice, proven = self._prove(cost, choice, floor, nodes)
        others = [guess for guess in guesses[:count] if guess != choice][: count - 1]
        weighed = list(zip(self._weigh(others), others, strict=True))
        if count > 1 and choice >= self._problem.secret_count:
            candidate = self._best_candidate()
            weighed += [] if candidate in others else [(self._weigh([candidate])[0], candidate)]
        ranked = [(cost, choice), *sorted(weighed)]
        beyond = [pair for pair in ranked[count:] if pair[1] < self._problem.secret_count]
        return self._as_ranking(ranked[:count], proven, self._as_ranking(beyond) if beyond else None)

    def outlooks(self, word_ids: Ids) -> list[Outlook]:
        """Of any words that were given as `extra`."""
        return [self._outlook(cost) for cost in self._weigh([self._problem.guess_of(word_id) for word_id in word_ids])]

    def games(self, word_id: int) -> tuple[NDArray[np.int_], Weights]:
        """The guesses that each secret takes after this first one, and its weight. It may raise StoppedError."""
        return self._narrow.games(self._problem.guess_of(word_id)), self._problem.weights

    @cached_property
    def _exact(self) -> Searcher:
        return Searcher(self._problem, self._memo, budget=self._budget)

    @cached_property
    def _greedy(self) -> Searcher:
        return Searcher(self._problem, self._memo, 1, self._budget)

    def _as_ranking(
        self, ranked: list[tuple[int, int]], proven: bool | None = None, candidate: Ranking | None = None
    ) -> Ranking:
        ids = self._problem.word_ids[[guess for _, guess in ranked]]
        return Ranking(ids, tuple(self._outlook(cost) for cost, _ in ranked), proven, candidate)

    def _best_candidate(self) -> int:
        guesses = np.flatnonzero(self._offered[: self._problem.secret_count])[:_CANDIDATES_MEASURED]
        promising = guesses[np.argsort(self._fewest_guesses(guesses), kind="stable")[:_CANDIDATES_SEARCHED]]
        return self._choose(promising.tolist(), 0)[1]

    def _fewest_guesses(self, guesses: NDArray[np.intp]) -> Weights:
        """For each first guess, a lower bound on the mean: only the likeliest word of each part can take just two."""
        problem, vocabulary = self._problem, self._position.vocabulary
        chances = problem.statement.weights / problem.weight
        letters, secret_ids = vocabulary.letters[problem.word_ids[guesses]], problem.word_ids[: problem.secret_count]
        hits = np.append(chances, 0)[guesses.clip(max=problem.secret_count)]
        return np.asarray(3 - hits - measure(vocabulary, letters, secret_ids, chances).by_next)

    def _rank(self, most: int) -> tuple[int, list[int]]:
        """A lower bound on the cost, and the `most` promising guesses, in order."""
        problem = self._problem
        try:
            floor, _, guesses = self._exact.rank(most + min(int(np.count_nonzero(~self._offered)), _FEW))
        except StoppedError:
            return 0, np.flatnonzero(self._offered)[: min(most, problem.secret_count)].tolist()
        guesses = guesses[self._offered[guesses]]
        if problem.is_last_turn:  # a probe is a sure loss
            guesses = guesses[guesses < problem.secret_count]
        if not self._every_guess:
            floor = min(floor, problem.probe_floor) if self._every_secret else 0
        return floor, guesses[:most].tolist()

    def _heat(self, guesses: list[int], width: int, places: int) -> list[int]:
        """The same guesses, with the cheapest few under this width first."""
        if width == BY_FLOOR:
            with suppress(StoppedError):
                return sorted(guesses, key=self._narrow.bound)
            return guesses
        searcher, leaders = Searcher(self._problem, self._memo, width, self._budget), list[tuple[int, int]]()
        searcher.meter.allow(work=self._breadth.work)
        with suppress(StoppedError):
            for guess in guesses:
                beta = leaders[places - 1][0] if len(leaders) >= places else ANY_COST
                if (cost := searcher.follow(guess, beta)) < beta:
                    insort(leaders, (cost, guess))
        return list(dict.fromkeys([*(guess for _, guess in leaders), *guesses]))

    def _choose(self, guesses: list[int], floor: int) -> tuple[int, int]:
        """The least cost of these guesses, and the first that has it."""
        cost, choice = self._estimate(guesses[0]), guesses[0]
        with suppress(StoppedError):
            for guess in guesses[1:]:
                if cost > floor and (found := self._narrow.follow(guess, cost)) < cost:
                    cost, choice = found, guess
        return cost, choice

    def _prove(self, cost: int, choice: int, floor: int, nodes: int | None) -> tuple[int, int, bool]:
        """Look for a better guess among all, for a few times the work done so far. Tells if there is none better."""
        proven, prices = cost == floor, self._problem.prices
        if not proven and (self._is_provable or (nodes and self._every_guess)):
            self._exact.meter.allow(work=None if nodes else _PROOF_WORK + 3 * self._narrow.meter.work, nodes=nodes)
            with suppress(StoppedError):
                least, guess = self._exact.choose(cost)
                if least < cost:
                    cost, choice = (least, guess) if self._offered[guess] else self._best_offered(cost, choice)
                proven = True
        # The cheapest strategy that loses at a price may not be the one that loses least.
        return cost, choice, proven and (prices == WIN_FIRST or not prices.parted(cost)[0])

    def _best_offered(self, cost: int, choice: int) -> tuple[int, int]:
        """The exact search for when the core's choice may not be suggested: every other guess that might cost less."""
        guesses = np.flatnonzero(self._offered)
        floors = (self._fewest_guesses(guesses) * self._problem.weight).round() * self._problem.prices.guess
        for place in np.argsort(floors, kind="stable").tolist():
            if floors[place] >= cost:
                break
            if (found := self._exact.follow(int(guesses[place]), cost)) < cost:
                cost, choice = found, int(guesses[place])
        return cost, choice

    def _weigh(self, guesses: list[int]) -> list[int]:
        """The cost of each guess: exact as far as the work allows."""
        costs = [self._estimate(guess) for guess in guesses]
        if self._is_provable:
            self._exact.meter.allow(work=2 * _PROOF_WORK + self._narrow.meter.work)
            with suppress(StoppedError):
                for index, guess in enumerate(guesses):
                    costs[index] = min(costs[index], self._exact.follow(guess, costs[index]))
        return costs

    def _outlook(self, cost: int) -> Outlook:
        (lost, guesses), weight = self._problem.prices.parted(cost), self._problem.weight
        return Outlook(guesses / weight, 1 - lost / weight if self._position.turns_left != 0 else 0.0)

    def _estimate(self, guess: int) -> int:
        """The cost under the width; once the work is spent, of greedy play; and then, of playing the likeliest word."""
        with suppress(StoppedError):
            return self._narrow.follow(guess)
        with suppress(StoppedError):
            return self._greedy.follow(guess)
        return self._narrow.follow_with_heaviest(guess)


def _prices(position: Wordle, complete: bool) -> Prices:
    """Those of the goal, but for a search that tries only some guesses.

    That can miss the probe that escapes a trap such as _ATCH. While there are turns to spare, a low price for a loss
    keeps it from avoiding such positions needlessly.
    """
    if (position.turns_left or 0) > 3 and not complete and position.rules.mode == "normal":
        return Prices.with_loss_worth(3)
    return Prices.with_loss_worth(LOSS_GUESSES) if advised_goal(position) == "mean" else WIN_FIRST
