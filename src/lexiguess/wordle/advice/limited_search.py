"""A search of one position within a breadth, from an empty memo."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from lexiguess.wordle.advice.heuristics import Outlook, Ranking
from lexiguess.wordle.advice.selection import MANY, words_within
from lexiguess.wordle.patterns import Ids
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.search._state import INFINITE
from lexiguess.wordle.search.problem import WIN_FIRST, Layout, Prices, Problem
from lexiguess.wordle.search.searcher import HaltedError, Searcher

_PROVABLE = 400  # equally likely candidates; light words make many guesses nearly equal, and a proof dearer
_SHORT_LIST = 1_000  # words; such a list has no long tail of unheard-of words
_PROOF_WORK = 5_000_000


class Breadth(NamedTuple):
    """How much of a position is searched."""

    secrets: int
    """More candidates than this are sampled."""
    pairs: int
    """Candidates times guesses; to stay within it, the guesses are shortlisted."""
    openings: int
    """Guesses tried now."""
    width: int
    """Guesses tried in each later position."""
    work: int = INFINITE // 2
    screened: int = 0
    """The openings are the best of this many by how their parts can be split, not by how they split."""


class Study:
    """A position, cut down to its breadth if need be, and the searches of it."""

    def __init__(self, position: Wordle, breadth: Breadth, extra: Ids | None = None) -> None:
        self._position, self._breadth = position, breadth
        words, complete = words_within(position, breadth.secrets, breadth.pairs)
        if extra is not None:
            words = words._replace(extra_ids=extra)
        self._every_secret = np.count_nonzero(words.playable) == len(position.candidate_ids)
        self._every_guess = complete and self._every_secret
        self.layout = Layout.of(position, words, _prices(position, complete))
        slots = min(256 * len(words.secret_ids), 2**18)
        self.problem = Problem.build(self.layout, slots)
        self._narrow = Searcher(self.problem, breadth.width)
        self._narrow.allow(work=breadth.work)
        provable = _PROVABLE if self.layout.weight == len(words.secret_ids) else MANY
        self._exact = Searcher(self.problem) if self._every_guess and len(words.secret_ids) <= provable else None

    def ranking(self, count: int, nodes: int | None = None) -> Ranking:
        """The first guess is settled before any work is done for the others, so it does not depend on `count`."""
        breadth = self._breadth
        floor, guesses = self._rank(max(count, breadth.openings, breadth.screened))
        with suppress(HaltedError):
            guesses[: breadth.screened] = sorted(guesses[: breadth.screened], key=self._narrow.bound)
        cost, choice = self._choose(guesses[: breadth.openings], floor)
        cost, choice, proven = self._prove(cost, choice, floor, nodes)
        others = [guess for guess in guesses[:count] if guess != choice][: count - 1]
        ranked = [(cost, choice), *sorted(zip(self._weigh(others), others, strict=True))]
        ids = self.layout.word_ids[[guess for _, guess in ranked]]
        return Ranking(ids, tuple(self._outlook(cost) for cost, _ in ranked), proven)

    def outlooks(self, word_ids: Ids) -> list[Outlook]:
        """Of any words that were given as `extra`."""
        return [self._outlook(cost) for cost in self._weigh([self.layout.column(word_id) for word_id in word_ids])]

    def _rank(self, most: int) -> tuple[int, list[int]]:
        """A lower bound on the cost, and the `most` promising guesses, in order."""
        ranker = Searcher(self.problem.afresh())
        floor, guesses = ranker.rank()
        if self.layout.turns == 1:  # a probe is a sure loss
            guesses = guesses[guesses < len(self.layout.weights)]
        _, firsts = np.unique(self.layout.word_ids[guesses[: 2 * most]], return_index=True)
        if not self._every_guess:
            floor = min(floor, self.layout.probe_floor) if self._every_secret else 0
        return floor, guesses[np.sort(firsts)[:most]].tolist()

    def _choose(self, guesses: list[int], floor: int) -> tuple[int, int]:
        """The least cost of these guesses, and the first that has it."""
        cost, choice = self._estimate(guesses[0]), guesses[0]
        with suppress(HaltedError):
            for guess in guesses[1:]:
                if cost > floor and (found := self._narrow.follow(guess, cost)) < cost:
                    cost, choice = found, guess
        return cost, choice

    def _prove(self, cost: int, choice: int, floor: int, nodes: int | None) -> tuple[int, int, bool]:
        """Look for a better guess among all, for a few times the work done so far. Tells if there is none better."""
        proven = cost == floor
        if not proven and (self._exact or (nodes and self._every_guess)):
            exact = self._exact or Searcher(self.problem)
            exact.allow(work=None if nodes else _PROOF_WORK + 3 * self._narrow.work, nodes=nodes)
            with suppress(HaltedError):
                cost, choice = min((cost, choice), exact.choose(cost), key=lambda found: found[0])
                proven = True
        # The cheapest strategy that loses at a price may not be the one that loses least.
        return cost, choice, proven and (self.layout.prices == WIN_FIRST or not self.layout.prices.parted(cost)[0])

    def _weigh(self, guesses: list[int]) -> list[int]:
        """The cost of each guess: exact as far as the work allows."""
        costs = [self._estimate(guess) for guess in guesses]
        if self._exact:
            self._exact.allow(work=2 * _PROOF_WORK + self._narrow.work)
            with suppress(HaltedError):
                for index, guess in enumerate(guesses):
                    costs[index] = min(costs[index], self._exact.follow(guess, costs[index]))
        return costs

    def _outlook(self, cost: int) -> Outlook:
        (lost, guesses), weight = self.layout.prices.parted(cost), self.layout.weight
        return Outlook(guesses / weight, 1 - lost / weight if self._position.turns_left != 0 else 0.0)

    def _estimate(self, guess: int) -> int:
        """The cost under the width; or, once the work or the time is spent, that of playing greedily."""
        try:
            return self._narrow.follow(guess, INFINITE)
        except HaltedError:
            return Searcher(self.problem.afresh(), width=1).follow(guess)


def _prices(position: Wordle, complete: bool) -> Prices:
    """Winning comes before any number of guesses, with two exceptions.

    An open list has thousands of words with a chance of one in millions, and a sure win over them all would cost the
    others a hundredth of a guess: there a loss is dear, but has a price. And a search with a shortlist meets traps
    that the whole list can open, so while there are turns to spare it must not fear them.
    """
    turns = position.turns_left or 0
    if turns > 3 and not complete and position.rules.mode == "normal":
        return Prices.with_loss_worth(3)
    if turns > 1 and not position.vocabulary.closed and len(position.vocabulary) > _SHORT_LIST:
        return Prices.with_loss_worth(100)
    return WIN_FIRST
