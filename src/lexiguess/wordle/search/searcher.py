"""One thread's handle on the compiled search."""

from typing import NamedTuple

import numpy as np

from lexiguess._base import caps
from lexiguess.wordle.search._lanes import LANES
from lexiguess.wordle.search._options import CANDIDATE
from lexiguess.wordle.search._search import cost
from lexiguess.wordle.search._state import (
    CHOOSE,
    FOLLOW,
    FRAME,
    GAUGES,
    HALTED,
    INFINITE,
    OPTION,
    PART,
    RANK,
    SOLVE,
    SURVEY,
    Numbers,
    Scratch,
    Secrets,
    Stack,
)
from lexiguess.wordle.search._survey import BARRED
from lexiguess.wordle.search.plan import Plan
from lexiguess.wordle.search.problem import Problem, aligned

_OPTIONS = 32  # guesses taken in hand at a time


class HaltedError(Exception):
    """The search was stopped, or has done all the work that it was allowed."""


class Part(NamedTuple):
    """The secrets that give one feedback to a guess."""

    feedback: int
    secrets: Secrets


class Searcher:
    """Guesses are columns of the problem. A cost is exact if it is below `beta`, and otherwise a lower bound.

    With a `width`, only that many guesses are tried in each position, and costs are those of such a strategy.
    """

    def __init__(self, problem: Problem, width: int = 0) -> None:
        self.problem, self.layout, self.width = problem, problem.layout, width
        self.secrets = np.arange(len(self.layout.weights), dtype=np.uint32)
        count, length = len(self.secrets), len(self.layout.tiles)
        columns, depth = len(self.layout.legal) * LANES, min(count, caps.TREE_DEPTH) + 2
        self._scratch = Scratch(
            tally=np.zeros(3**length, np.int32),
            seen=np.zeros(3**length, np.int64),
            codes=np.empty(count, np.uint32),
            heads=aligned((5, 256), np.uint32),
            census=np.empty((length + 1, self.layout.letter_count, length), np.uint32),
            gauges=np.array([(0, 0, INFINITE, INFINITE, min(width, columns), 0)], GAUGES),
        )
        self._stack = Stack(
            frames=np.zeros(depth, FRAME),
            secrets=np.empty((depth, count), np.uint32),
            legal=np.tile(self.layout.legal, (depth, 1)),
            clashes=aligned((depth, columns), np.uint32),
            options=np.empty((depth, max(_OPTIONS, min(2 * width, columns))), OPTION),
            parts=np.empty((depth, count // 3 + 1), PART),
        )
        self._gauges, self._root = self._scratch.gauges[0], self._stack.frames[0]
        self.heads = INFINITE
        """The most weight that a first guess can put at the head of its parts. `rank` finds it."""

    @property
    def nodes(self) -> int:
        """The positions in which every guess has been surveyed."""
        return int(self._gauges["nodes"])

    @property
    def work(self) -> int:
        """A count of steps that is the same on every machine. One takes about a nanosecond."""
        return int(self._gauges["work"])

    def allow(self, *, work: int | None = None, nodes: int | None = None) -> None:
        """Halt after this much more."""
        self._gauges["most_work"] = self.work + work if work is not None else INFINITE
        self._gauges["most_nodes"] = self.nodes + nodes if nodes is not None else INFINITE

    def rank(self) -> tuple[int, Numbers]:
        """A lower bound on the cost, and every first guess that is of any use, the most promising first."""
        floor = self._cost(0, self.secrets, INFINITE, RANK)
        self.heads = int(self._root["heads"])
        weights, clashes = self.layout.weights, self._stack.clashes[0].astype(np.int64)
        rest = np.flatnonzero((clashes >= CANDIDATE) | (clashes < min(BARRED, self.layout.weight - int(weights[0]))))
        clashes[: len(weights)] -= CANDIDATE + weights.astype(np.int64)
        first = self._stack.options["guess"][0, : self._root["options"]]
        return floor, np.concatenate([first, rest[np.argsort(clashes[rest], kind="stable")]])

    def choose(self, beta: int = INFINITE) -> tuple[int, int]:
        """The cost, and a first guess that attains it if it is below `beta`."""
        return self._cost(0, self.secrets, beta, CHOOSE), int(self._root["choice"])

    def follow(self, guess: int, beta: int = INFINITE) -> int:
        """The cost with this first guess."""
        self._root["guess"], self._root["heads"] = guess, self.heads
        return self._cost(0, self.secrets, beta, FOLLOW)

    def parts(self, guess: int, secrets: Secrets | None = None) -> list[Part]:
        """Largest first, and without the win."""
        secrets = self.secrets if secrets is None else secrets
        codes = self.problem.codes[secrets, guess]
        order = np.argsort(codes, kind="stable")
        found, starts = np.unique(codes[order], return_index=True)
        parts = map(Part, found.tolist(), np.split(secrets[order], starts[1:]))
        solved = self.problem.shared.table.solved
        return sorted((part for part in parts if part.feedback != solved), key=lambda part: -len(part.secrets))

    def bound(self, guess: int) -> int:
        """A quick lower bound on what follows this first guess."""
        return sum(self.bound_part(guess, part) for part in self.parts(guess))

    def bound_part(self, guess: int, part: Part) -> int:
        """A quick lower bound on the cost of one part of a first guess."""
        return self._below(0, guess, part, INFINITE, SURVEY)

    def solve_part(self, guess: int, part: Part, beta: int) -> int:
        return self._below(0, guess, part, beta, SOLVE)

    def plan(self, guess: int, secrets: Secrets | None = None, depth: int = 0) -> Plan:
        """The strategy behind a cost that `follow` found. It is found again, which the memo makes quick."""
        secrets = self.secrets if secrets is None else secrets
        plan = self.start_plan(guess, secrets)
        for part in self.parts(guess, secrets):
            plan.after[part.feedback] = self.plan_part(guess, part, depth)
        return plan

    def start_plan(self, guess: int, secrets: Secrets) -> Plan:
        return Plan(int(self.layout.word_ids[guess]), guess in secrets, {})

    def plan_part(self, guess: int, part: Part, depth: int = 0) -> Plan:
        if len(part.secrets) == 1:
            return self.start_plan(int(part.secrets[0]), part.secrets)
        self._below(depth, guess, part, self._below(depth, guess, part, INFINITE, SOLVE) + 1, CHOOSE)
        return self.plan(int(self._stack.frames["choice"][depth + 1]), part.secrets, depth + 1)

    def _below(self, depth: int, guess: int, part: Part, beta: int, effort: int) -> int:
        frame = self._stack.frames[depth]
        frame["guess"], frame["feedback"] = guess, part.feedback
        return self._cost(depth + 1, part.secrets, beta, effort)

    def _cost(self, depth: int, secrets: Secrets, beta: int, effort: int) -> int:
        turns = max(self.layout.turns - depth, 0)
        found = cost(self.problem.shared, self._scratch, self._stack, depth, secrets, turns, beta, effort)
        if found == HALTED:
            raise HaltedError
        return found
