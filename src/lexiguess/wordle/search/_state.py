"""What the compiled search reads and writes, and the bound that it rests on.

Guesses are the columns of a table of feedback and secrets are its rows, heaviest first. The secrets are also the
first columns, so a secret's number is its number as a guess. A set of guesses has a bit for each, 64 to a block.
`turns` is the number of turns left, and 0 if they are unlimited or all used.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess._compiled import kernel

NORMAL, HARD, ULTRA = range(3)

GLANCE, SURVEY, SOLVE, CHOOSE, FOLLOW, RANK = range(6)
"""How hard to look at a position.

`GLANCE` bounds its cost from its candidates and the memo, and `SURVEY` from how every guess splits it. `SOLVE` finds
the cost, and `CHOOSE` also a guess that attains it. `FOLLOW` finds the cost of the guess that is in the frame.
`RANK` only leaves every guess's clash, and the first options, on the stack.
"""

INFINITE = 2**62 - 1
HALTED = -1
"""The cost that a search returns when it was stopped, or ran out of work."""

FEW = 20
"""Up to this many secrets, trying each as the guess is quicker than asking the memo."""

whole: Any = np.int64
"""Widens a number, so that numba compiles what it is passed to only once."""

Secrets = NDArray[np.uint32]
Numbers = NDArray[np.int64]
Records = NDArray[Any]


def _record(*names: str) -> np.dtype[np.void]:
    return np.dtype([(name, np.int64) for name in names])


PART = _record("start", "size", "feedback", "cost")
OPTION = np.dtype([("guess", np.int64), ("bound", np.int64), ("promise", np.float64)])
GAUGES = _record("nodes", "work", "most_nodes", "most_work", "width", "stamp")
FRAME = _record(
    "turns",
    "weight",
    "key",
    "heads",  # the most weight that a guess can put at the head of its parts
    "blocks",  # of guesses surveyed
    "options",  # in hand
    "tried",  # of those
    "guess",
    "parts",  # that the guess leaves to search
    "huge",  # of those
    "feedback",  # of the part being searched
    "choice",
)

# Nothing here allocates, so numba's reference counts are off: threads would fight over those of shared arrays.
ENTRY: dict[str, Any] = {"_nrt": False, "no_cfunc_wrapper": True}
helper = kernel(**ENTRY, no_cpython_wrapper=True)
inlined = kernel(**ENTRY, no_cpython_wrapper=True, forceinline=True)


class Table(NamedTuple):
    """Feedback by secret and guess, in whichever of two arrays is not empty, and what the secrets are worth."""

    narrow: NDArray[np.uint8]
    wide: NDArray[np.uint32]
    weights: NDArray[np.uint32]
    solved: int
    """The feedback of a win."""
    guess_price: int
    """The cost of one guess, for each unit of weight."""
    loss_price: int
    """The cost of not winning in time, for each unit of weight."""


class Spelling(NamedTuple):
    """The guesses by their letters."""

    mode: int
    tiles: NDArray[np.uint8]
    """[place, guess]: the letter there."""
    kinds: NDArray[np.uint32]
    """[rank, guess]: a guess's tiles, commonest first, as flat indices of [place, letter, copy]. May be empty."""
    sets: Numbers
    """Outside normal mode, [place, letter]: the guesses with that letter there; and [length + n, letter]: those with
    more than n copies of it."""


class Shared(NamedTuple):
    """What all the threads of a search have in common."""

    table: Table
    spelling: Spelling
    keys: Numbers
    """A random number for each secret."""
    memo: Numbers
    stop: Numbers
    """One number, which another thread sets to halt the search."""


class Scratch(NamedTuple):
    """One thread's memory for the step in hand."""

    tally: NDArray[np.int32]
    """A counter for each feedback, zero between uses."""
    seen: Numbers
    """For each feedback, the stamp of the last guess that gave it."""
    codes: NDArray[np.uint32]
    """The feedback of each secret."""
    heads: NDArray[np.uint32]
    """For each of four guesses, a weight for each narrow feedback; and in a fifth row, the guesses."""
    census: NDArray[np.uint32]
    """[place, letter, copy], with one more place that stands for any."""
    gauges: Records


class Stack(NamedTuple):
    """One thread's memory, with a row for each depth of the search."""

    frames: Records
    secrets: Secrets
    legal: Numbers
    clashes: NDArray[np.uint32]
    options: Records
    parts: Records


@helper
def read_codes(table: Table, secrets: Secrets, guess: int, codes: NDArray[np.uint32]) -> None:
    """Each secret's feedback. In a loop of their own, the cache misses overlap."""
    column = np.uint32(guess)
    for index in range(len(secrets)):
        codes[index] = table.narrow[secrets[index], column] if len(table.narrow) else table.wide[secrets[index], column]


@inlined
def price(table: Table, losing: bool) -> int:
    """The cost of one more guess, for each unit of weight. It is `losing` if it is the first past the limit."""
    return table.guess_price + table.loss_price * losing


@inlined
def least_cost(table: Table, turns: int, weight: int, own: int) -> int:
    """A lower bound for secrets of this `weight`, after a guess that wins `own` of it, and has no clash.

    Every secret pays for this guess, and all but the guess's own for a second. Only one secret in each part can be
    that second guess; the others, at best all but the heaviest, pay for a third. Their weight is the guess's *clash*,
    and adds `price(table, turns == 2)` for each unit. The sum is exact if no part has more than two secrets.
    """
    return table.guess_price * weight + price(table, turns == 1) * (weight - own)
