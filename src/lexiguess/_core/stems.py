"""The entry points of Hangman's model of stems. `core/lexiguess.h` explains its sides and endings."""

from ctypes import POINTER, Structure, c_double, c_int32, c_int64, c_void_p
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess._core.arrays import address
from lexiguess._core.library import entry_point
from lexiguess._core.spelling import Floats, Request, Symbols, fillings

SHORTEST_STEM, LONGEST_ENDING, MOST_ENDINGS, LONGEST_WORD = 3, 7, 512, 15
"""As the header has them; the last is `LG_STEMS_WIDTH` less one."""

_OTHER_CLUES, _ENDING_SLOTS = 512, 4096
_READ_AT_ONCE = 64


class _Side(Structure):
    _fields_ = (
        ("spare_by_length", c_double * (LONGEST_WORD + 1)),
        ("discount", c_double),
        *((name, c_void_p) for name in ("words", "shared", "first_own", "compounds", "endings", "slots", "weights")),
        *((name, c_int32) for name in ("word_count", "width", "ending_count")),
    )


class _Model(Structure):
    _fields_ = (("sides", _Side * 2), ("shares", c_double * 3), ("symbol_count", c_int32))


_learn_endings = entry_point("lg_stems_learn_endings", None, POINTER(_Side), c_void_p, c_int32, c_void_p)
_count_compounds = entry_point("lg_stems_count_compounds", None, POINTER(_Side), c_void_p, c_void_p)
_fill_bytes = entry_point("lg_stems_fill_bytes", c_int64, POINTER(_Model), POINTER(Request))
_fill = entry_point("lg_stems_fill", c_int32, POINTER(_Model), POINTER(Request))


class Shares(NamedTuple):
    """What each way of making a word counts for."""

    endings: float
    prefixes: float
    compounds: float


class Side:
    """Different words in sorted order, a row each that ends in zeros, and different endings to learn of."""

    def __init__(self, words: Symbols, endings: NDArray[np.uint64]) -> None:
        count, width = words.shape
        if not count or width > LONGEST_WORD + 1 or words[:, -1].any() or len(endings) > MOST_ENDINGS:
            raise ValueError(f"No side has {count} rows of {width} symbols, and {len(endings)} endings")
        self._text = np.append(words, np.zeros(_READ_AT_ONCE, np.uint8))
        self._endings, self._slots = np.append(np.sort(endings), np.uint64(0)), np.empty(_ENDING_SLOTS, np.int16)
        self._weights = np.zeros((len(endings) + _OTHER_CLUES) * len(endings) + _READ_AT_ONCE, np.float32)
        self._neighbours = np.zeros((2, count + _READ_AT_ONCE), np.uint8)
        self.compounds = np.zeros(count, np.uint8)
        arrays = self._text, *self._neighbours, self.compounds, self._endings, self._slots, self._weights
        self.struct = _Side((), 0, *(array.ctypes.data for array in arrays), count, width, len(endings))

    @property
    def words(self) -> Symbols:
        return self._text[:-_READ_AT_ONCE].reshape(len(self.compounds), -1)

    def learn_endings(self, ids: NDArray[np.int32]) -> None:
        """From the stems that these words are the first to have, in this order."""
        if not 0 <= ids.min() <= ids.max() < len(self.compounds):
            raise ValueError("These are not the side's words")
        room = np.zeros_like(self._weights)
        _learn_endings(self.struct, address(ids, np.int32, len(ids)), len(ids), room.ctypes.data)


class Stems:
    """The same words on two trained sides, forward and backward. `mirrored` has each word's id on the other side.

    A word's weight in a compound is the number that it is seen in, less the `discount`. What the discounts take is
    shared among all the words of that length.
    """

    def __init__(
        self, sides: tuple[Side, Side], mirrored: NDArray[np.int32], symbol_count: int, discount: float, shares: Shares
    ) -> None:
        self.sides, count = sides, len(sides[0].compounds)
        if any(len(side.compounds) != count or side.words.max() >= symbol_count for side in sides):
            raise ValueError(f"These are not the same words of {symbol_count} symbols")
        self._model = model = _Model(tuple(side.struct for side in sides), shares, symbol_count)
        room = np.empty((2, count), np.uint16)
        _count_compounds(model.sides, address(mirrored, np.int32, 2, count), room.ctypes.data)
        for side, struct in zip(sides, model.sides, strict=True):
            lengths = np.strings.str_len(side.words.view(f"S{struct.width}").ravel())
            words, joining = (
                np.bincount(each, minlength=LONGEST_WORD + 1) for each in (lengths, lengths[side.compounds > 0])
            )
            struct.discount, struct.spare_by_length[:] = discount, discount * joining / np.maximum(words, 1)
        model.shares[2] /= max(int(sides[0].compounds.sum()), 1)  # so that all compounds weigh as the listed ones do

    def fill(self, pattern: Symbols, allowed: Floats, most: int, *, unlisted: bool) -> tuple[Symbols, Floats]:
        """At most `most` ways to fill a pattern's blanks, and their weights. A word may come more than once."""
        return fillings(_fill_bytes, _fill, self._model, pattern, allowed, most, unlisted=unlisted)
