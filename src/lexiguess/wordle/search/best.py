"""The `best` strategy: the search under a limit.

The limits are widths and counts of work, and every position starts from an empty memo. So a position always gets
the same first suggestion, however many are asked for. Only `Limit.seconds` can cut that short.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from lexiguess._limit import Limit
from lexiguess.wordle.patterns import Ids, as_ids
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.search import book
from lexiguess.wordle.search._sieve import LONGEST
from lexiguess.wordle.search._state import INFINITE
from lexiguess.wordle.search.problem import WIN_FIRST, Layout, Prices, Problem
from lexiguess.wordle.search.searcher import HaltedError, Searcher
from lexiguess.wordle.search.selection import words_within
from lexiguess.wordle.strategies import Outlook, Ranking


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
    work: int


_PROVABLE = 400  # candidates, beyond which a proof is not attempted
_PROOF_WORK = 5_000_000


def best(position: Wordle, count: int, limit: Limit) -> Ranking:
    """The greatest chance of winning in time, and then the fewest guesses on average."""
    if len(position.candidate_ids) <= 2:
        outlooks = tuple(_outlook_of_two(position, chance) for chance in position.chances[:count].tolist())
        return Ranking(position.candidate_ids[:count], outlooks, proven=True)
    if limit.width is None and limit.nodes is None and (openers := book.openers(position, count)):
        return openers
    return search(position, count, limit, _breadth(position, limit))


def assess(position: Wordle, guess_ids: Iterable[int], limit: Limit) -> list[Outlook]:
    """The outlook with each of any words as the next guess, and `best` after it."""
    ids = as_ids(list(guess_ids))
    study = _Study(position, _breadth(position, limit), ids)
    with study.problem.deadline(limit.seconds):
        costs = study.weigh([study.layout.column(word_id) for word_id in ids])
    return [study.outlook(cost) for cost in costs]


def search(position: Wordle, count: int, limit: Limit, breadth: Breadth) -> Ranking:
    study = _Study(position, breadth)
    floor, guesses = study.rank(max(count, breadth.openings))
    with study.problem.deadline(limit.seconds):
        cost, choice = study.choose(guesses[: breadth.openings], floor)
        cost, choice, proven = study.prove(cost, choice, floor, limit.nodes)
        others = [guess for guess in guesses[:count] if guess != choice][: count - 1]
        ranked = [(cost, choice), *sorted(zip(study.weigh(others), others, strict=True))]
    ids = study.layout.word_ids[[guess for _, guess in ranked]]
    return Ranking(ids, tuple(study.outlook(cost) for cost, _ in ranked), proven)


class _Study:
    """A position, cut down to its breadth if need be, and the searches of it."""

    def __init__(self, position: Wordle, breadth: Breadth, extra: Ids | None = None) -> None:
        self._position = position
        words, self._every_guess = words_within(position, breadth.secrets, breadth.pairs)
        if extra is not None:
            words = words._replace(extra_ids=extra)
        self._every_secret = words.playable == len(position.candidate_ids)
        self.layout = Layout.of(position, words, _prices(position, self._every_guess))
        slots = min(256 * len(words.secret_ids), 2**18)
        self.problem = Problem.build(self.layout, slots)
        self._narrow = Searcher(self.problem, breadth.width)
        self._narrow.allow(work=breadth.work)
        self._exact = Searcher(self.problem) if self._every_guess and len(words.secret_ids) <= _PROVABLE else None

    def rank(self, most: int) -> tuple[int, list[int]]:
        """A lower bound on the cost, and the `most` promising guesses, in order."""
        floor, guesses = self._narrow.rank()
        if self.layout.turns == 1:  # a probe is a sure loss
            guesses = guesses[guesses < len(self.layout.weights)]
        _, firsts = np.unique(self.layout.word_ids[guesses[: 2 * most]], return_index=True)
        if not self._every_guess:
            floor = min(floor, self.layout.probe_floor) if self._every_secret else 0
        return floor, guesses[np.sort(firsts)[:most]].tolist()

    def choose(self, guesses: list[int], floor: int) -> tuple[int, int]:
        """The least cost of these guesses, and the first that has it."""
        cost, choice = self._estimate(guesses[0]), guesses[0]
        with suppress(HaltedError):
            for guess in guesses[1:]:
                if cost > floor and (found := self._narrow.follow(guess, cost)) < cost:
                    cost, choice = found, guess
        return cost, choice

    def prove(self, cost: int, choice: int, floor: int, nodes: int | None) -> tuple[int, int, bool]:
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

    def weigh(self, guesses: list[int]) -> list[int]:
        """The cost of each guess: exact as far as the work allows."""
        costs = [self._estimate(guess) for guess in guesses]
        if self._exact:
            self._exact.allow(work=2 * _PROOF_WORK + self._narrow.work)
            with suppress(HaltedError):
                for index, guess in enumerate(guesses):
                    costs[index] = min(costs[index], self._exact.follow(guess, costs[index]))
        return costs

    def outlook(self, cost: int) -> Outlook:
        (lost, guesses), weight = self.layout.prices.parted(cost), self.layout.weight
        return Outlook(guesses / weight, 1 - lost / weight if self._position.turns_left != 0 else 0.0)

    def _estimate(self, guess: int) -> int:
        """The cost under the width; or, once the work or the time is spent, that of playing greedily."""
        try:
            return self._narrow.follow(guess, INFINITE)
        except HaltedError:
            return Searcher(self.problem.afresh(), width=1).follow(guess)


def _breadth(position: Wordle, limit: Limit) -> Breadth:
    if position.rules.length <= LONGEST:
        breadth = Breadth(secrets=12_000, pairs=40_000_000, openings=16, width=6, work=500_000_000)
    else:
        breadth = Breadth(secrets=3_000, pairs=4_000_000, openings=12, width=4, work=250_000_000)
    if len(position.candidate_ids) > 3_000:
        breadth = breadth._replace(pairs=12_000_000, openings=10, width=2)
    if limit.width:
        breadth = breadth._replace(openings=limit.width, width=limit.width, work=INFINITE // 2)
    return breadth


def _prices(position: Wordle, every_guess: bool) -> Prices:
    """Winning comes before any number of guesses, with two exceptions while there are turns to spare.

    An open list has thousands of words with a chance of one in millions, and a sure win over them all would cost the
    others a hundredth of a guess: there a loss is dear, but has a price. And a search with a shortlist meets traps
    that the whole list can open, so it must not fear them.
    """
    turns = position.turns_left or 0
    if turns > 3 and not every_guess and position.rules.mode == "normal":
        return Prices.with_loss_worth(3)
    if turns > 2 and not (position.vocabulary.closed and every_guess):
        return Prices.with_loss_worth(100)
    return WIN_FIRST


def _outlook_of_two(position: Wordle, chance: float) -> Outlook:
    """With this chance of a hit, and at most one other candidate."""
    return Outlook(2 - chance, {0: 0.0, 1: chance}.get(position.turns_left, 1.0))  # type: ignore[arg-type]
