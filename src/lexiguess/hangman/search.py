"""Room for the search of `_search.py`, and the questions that strategies put to it."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from lexiguess.hangman._branches import BLANK, LISTED_END, START
from lexiguess.hangman.branches import Branches, Ints
from lexiguess.hangman.effort import NODE_LIMIT, NODES, Effort, StoppedError

EVERY_LETTER = 64
"""The width of an exact search, and the most letters that any search can tell apart: a set is one machine word."""

EXACT_SIZE = 12
"""Every letter is tried on so few words, however narrow the search."""

_NARROW_MEMO, _EXACT_MEMO, _SLOT_BYTES = 2**24, 2**27, 16


class Searcher:
    """Searches the groups of one `Branches`, trying the `width` heaviest letters of each set, and remembers."""

    def __init__(self, branches: Branches, width: int, effort: Effort, memory: int | None = None) -> None:
        self._branches, self._width = branches, min(width, EVERY_LETTER)
        count = len(branches.weights)
        hidden, letters = branches.hidden[:count], min(len(branches.symbols), EVERY_LETTER)

        shapes = np.zeros((letters + 1, count), np.int32)  # the last row takes the blanks
        for place in range(hidden.shape[1]):
            shapes[np.minimum(hidden[:, place], letters), np.arange(count)] = branches.shapes[:count, place]
        keys = np.random.default_rng(0).integers(-(2**63), 2**63, count)
        self._words = np.stack([_masks(hidden), branches.weights, keys])

        # Each level of the recursion copies its words once, and uses up a letter or a life.
        stack_size, depth = count * (letters + 3), letters + int(branches.lives.max()) + 3
        self._stack = np.empty((2, stack_size), np.int32)
        most = memory or (_EXACT_MEMO if self._width == EVERY_LETTER else _NARROW_MEMO)
        slots = max(min(count * self._width * 32, most // _SLOT_BYTES), 2)
        self._status = effort.enrol()
        self._room = (
            *(self._words, shapes, self._stack, np.empty(stack_size, np.int64)),
            *(np.zeros(branches.shape_count, np.int32), np.empty((depth + 2, EVERY_LETTER), np.int64)),
            *(np.zeros((1 << slots.bit_length() - 1, 2), np.int64), self._status),
        )

    def search(self, groups: Ints) -> tuple[Ints, Ints]:
        """The least weight that each of these groups must lose, and the letter for it.

        The letter is only meaningful for a group with more words than lives, and with no letter in all of them.
        """
        from lexiguess.hangman._search import search_sets  # importing compiles, which only a search should wait for

        branches, count = self._branches, len(self._branches.weights)
        starts, ends = branches.groups[groups, START], branches.groups[groups, LISTED_END]
        is_listed = branches.ids < count
        self._stack[0, :count] = branches.ids[is_listed]
        listed_before = np.concatenate([[0], np.cumsum(is_listed)])
        firsts = branches.ids[starts]
        sets = np.zeros((len(groups), 6), np.int64)
        sets[:, 0], sets[:, 1], sets[:, 2] = listed_before[starts], listed_before[ends], branches.lives[groups]
        sets[:, 3] = self._words[0, firsts] & ~_masks(branches.hidden[firsts])
        search_sets(*self._room, self._width, sets)
        if self._status[NODES] > self._status[NODE_LIMIT]:
            raise StoppedError
        return sets[:, 4], sets[:, 5]


def _masks(hidden: NDArray[np.uint8]) -> Ints:
    bits = np.zeros(BLANK + 1, np.int64)
    bits[:EVERY_LETTER] = 1 << np.arange(EVERY_LETTER, dtype=np.int64)
    masks: Ints = np.bitwise_or.reduce(bits[hidden], axis=1)
    return masks


@cache
def compile_search() -> None:
    """Do it before the clock starts, and in the thread that Ctrl-C reaches."""
    ones = np.ones(2, np.int64)
    branches = Branches("AB", np.array([[0], [1]], np.uint8), ones, ones, lives=1)
    Searcher(branches, 1, Effort()).search(np.zeros(1, np.int64))
    branches.guess(branches.heaviest_letters(by_weight=True)[0])
