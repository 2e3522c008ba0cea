"""Wordle's search. `core/lexiguess.h` explains each argument and result."""

import ctypes
import struct
from ctypes import POINTER, c_bool, c_int64, c_uint32, c_uint64, c_void_p
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess._base import caps
from lexiguess._core.arrays import address, aligned
from lexiguess._core.library import entry_point
from lexiguess._core.meter import Meter
from lexiguess._core.wordle import CTiles, Tiles

ANY_COST = 2**62 - 1
_SLOT_WORDS = 3
SLOT_BYTES = 8 * _SLOT_WORDS

TRIED_AMONG_FEW, TRIED_ALWAYS, TRIED_IF_LIKELY, TRIED_IF_HEAVIEST = range(4)
"""`LG_TRIED_*`"""

Rows = tuple[tuple[int, int], ...]
"""Each is an `lg_row`: a fixed guess, and the feedback that it got."""


class _CProblem(ctypes.Structure):
    """`lg_problem`"""

    _fields_ = (
        ("words", CTiles),
        *((name, c_void_p) for name in ("weights", "tried", "memo")),
        ("memo_slots", c_uint64),
        *((name, c_int64) for name in ("guess_price", "loss_price")),
        *((name, c_uint32) for name in ("word_count", "secret_count", "letter_count", "mode", "turns")),
    )


_PROBLEM, _COST, _NUMBER = POINTER(_CProblem), POINTER(c_int64), POINTER(c_uint32)
_bytes = entry_point("lg_search_bytes", c_int64, _PROBLEM, c_uint32)
_start = entry_point("lg_search_start", None, c_void_p, _PROBLEM, c_uint32, c_void_p)
_rank = entry_point("lg_search_rank", c_bool, c_void_p, c_uint32, c_void_p, c_void_p)
_choose = entry_point("lg_search_choose", c_bool, c_void_p, c_int64, _COST, _NUMBER)
_follow = entry_point("lg_search_follow", c_bool, c_void_p, c_uint32, c_int64, c_int64, _COST)
_follow_with_heaviest = entry_point("lg_search_follow_with_heaviest", c_bool, c_void_p, c_uint32, _COST)
_follow_pair = entry_point("lg_search_follow_pair", c_bool, c_void_p, c_uint32, c_uint32, c_int64, _COST)
_pair_clashes = entry_point("lg_search_pair_clashes", c_bool, c_void_p, c_uint32, c_void_p, c_uint32, c_int64, c_void_p)
_survey_part = entry_point("lg_search_survey_part", c_bool, c_void_p, c_void_p, c_uint32, _COST)
_solve_part = entry_point("lg_search_solve_part", c_bool, c_void_p, c_void_p, c_uint32, c_int64, _COST)
_plan_part = entry_point("lg_search_plan_part", c_bool, c_void_p, c_void_p, c_uint32, c_void_p, _NUMBER)


class Statement(NamedTuple):
    """What is searched: `lg_problem`, without its memo."""

    words: Tiles
    weights: NDArray[np.uint32]
    tried: NDArray[np.uint8]
    letter_count: int
    mode: int
    turns: int
    guess_price: int
    loss_price: int


class FirstGuesses(NamedTuple):
    """`lg_ranking`, with its guesses."""

    floor: int
    most_heads: int
    guesses: NDArray[np.uint32]


class Step(NamedTuple):
    """`lg_step`"""

    depth: int
    feedback: int
    guess: int
    wins: int


def new_memo(slots: int) -> NDArray[np.uint64]:
    """With the greatest power of two of slots that is at most so many. Untouched slots take no memory."""
    return np.zeros(((1 << max(slots, 2).bit_length() - 1) + 1, _SLOT_WORDS), np.uint64)


def search_bytes(statement: Statement) -> int:
    """The most memory that one thread's exact search may use."""
    return int(_bytes(_as_c(statement, new_memo(2)), 0))


class Search:
    """One thread's search. When the meter halts it, a method raises StoppedError.

    A cost is exact if it is below `beta`, and otherwise a lower bound. A part is named by the rows that leave it.
    With a `width`, only that many guesses are tried in each position, and costs are those of such a strategy.
    """

    def __init__(self, statement: Statement, memo: NDArray[np.uint64], width: int, meter: Meter) -> None:
        problem, width = _as_c(statement, memo), min(width, statement.words.size)
        self._statement, self._memo, self.meter = statement, memo, meter  # the core points into all three
        self.most_heads = ANY_COST
        """What `rank` found, if the caller hands it on. It lets `follow` refute a poor guess sooner."""
        self._memory = aligned(np.uint8, _bytes(problem, width))
        self._search = self._memory.ctypes.data
        _start(self._search, problem, width, meter.address)

    def rank(self, most: int | None = None) -> FirstGuesses:
        """A lower bound on the cost, and the first guesses that are of any use, the most promising first."""
        most = most or self._statement.words.size
        guesses, figures = np.empty(most, np.uint32), np.empty(3, np.int64)
        self.meter.run(_rank, self._search, most, guesses.ctypes.data, figures.ctypes.data)
        floor, most_heads, count = figures.tolist()
        return FirstGuesses(floor, most_heads, guesses[:count])

    def choose(self, beta: int = ANY_COST) -> tuple[int, int]:
        """The cost, and a first guess that attains it if it is below `beta`."""
        cost, guess = c_int64(), c_uint32()
        self.meter.run(_choose, self._search, beta, cost, guess)
        return cost.value, guess.value

    def follow(self, guess: int, beta: int = ANY_COST) -> int:
        """The cost with this first guess."""
        return self._cost(_follow, self._checked(guess), self.most_heads, beta)

    def follow_with_heaviest(self, guess: int) -> int:
        """The cost with this first guess, if every later one is the likeliest word. It needs no time to speak of."""
        return self._cost(_follow_with_heaviest, self._checked(guess))

    def follow_pair(self, pair: tuple[int, ...], beta: int = ANY_COST) -> int:
        """In normal mode, the cost with these first two guesses."""
        return self._cost(_follow_pair, *map(self._checked, pair), beta)

    def pair_clashes(self, first: int, seconds: NDArray[np.uint32], too_much: int) -> NDArray[np.uint32]:
        """The clash of each pair, as if it were one guess. From `too_much` on, it is only a lower bound."""
        self._checked(max(int(seconds.max(initial=0)), len(seconds) - 1))
        clashes, asked = np.empty_like(seconds), address(seconds, np.uint32, len(seconds))
        arguments = self._checked(first), asked, len(seconds), too_much, clashes.ctypes.data
        self.meter.run(_pair_clashes, self._search, *arguments)
        return clashes

    def bound_part(self, rows: Rows) -> int:
        """A quick lower bound on its cost."""
        return self._cost(_survey_part, *self._packed(rows))

    def solve_part(self, rows: Rows, beta: int) -> int:
        return self._cost(_solve_part, *self._packed(rows), beta)

    def steps_of_part(self, rows: Rows) -> list[Step]:
        steps, count = np.empty((2 * len(self._statement.weights), len(Step._fields)), np.uint32), c_uint32()
        self.meter.run(_plan_part, self._search, *self._packed(rows), steps.ctypes.data, count)
        return list(map(Step._make, steps[: count.value].tolist()))

    def _cost(self, question: Any, *arguments: object) -> int:
        cost = c_int64()
        self.meter.run(question, self._search, *arguments, cost)
        return cost.value

    def _packed(self, rows: Rows) -> tuple[bytes, int]:
        if not 0 < len(rows) <= caps.FIXED_GUESSES:
            raise TypeError(f"The core takes 1 to {caps.FIXED_GUESSES} rows")
        return b"".join(struct.pack("II", self._checked(guess), feedback) for guess, feedback in rows), len(rows)

    def _checked(self, guess: int) -> int:
        if not 0 <= guess < self._statement.words.size:
            raise IndexError(f"The problem has no guess {guess}")
        return guess


def _as_c(statement: Statement, memo: NDArray[np.uint64]) -> _CProblem:
    words, secret_count = statement.words, len(statement.weights)
    if not 0 < secret_count <= words.size or words.letters.max() >= statement.letter_count:
        raise TypeError("The core needs some secrets, all among the words, and every letter counted")
    return _CProblem(
        words.as_c(),
        address(statement.weights, np.uint32, secret_count),
        address(statement.tried, np.uint8, words.size),
        address(memo, np.uint64, (1 << (len(memo) - 1).bit_length() - 1) + 1, _SLOT_WORDS),
        *(len(memo) - 1, statement.guess_price, statement.loss_price, words.size, secret_count),
        *(statement.letter_count, statement.mode, statement.turns),
    )
