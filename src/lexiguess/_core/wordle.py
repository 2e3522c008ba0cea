"""Wordle's rows and splits. Words are rows of letter codes, as in `Vocabulary.letters`."""

import ctypes
from collections.abc import Callable
from ctypes import c_int64, c_uint32, c_void_p
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess._core.arrays import address
from lexiguess._core.library import entry_point

Letters = NDArray[np.uint8]
Ids = NDArray[np.int32]
Codes = NDArray[np.uint32]
Floats = NDArray[np.float64]

BLOCK = 64
SHORT = 5
"""Up to this many letters a feedback fits a byte, and the core is several times as quick."""

_LONGEST = 11


class CTiles(ctypes.Structure):
    """`lg_tiles`"""

    _fields_ = (("letters", c_void_p), ("length", c_uint32), ("stride", c_uint32))


_TILES = ctypes.POINTER(CTiles)
_lay_out = entry_point("lg_lay_out", None, c_void_p, c_uint32, c_void_p, c_uint32, c_void_p)
_score = entry_point("lg_score", None, c_void_p, _TILES, c_void_p)
_keep_fitting = entry_point("lg_keep_fitting", None, c_void_p, c_uint32, _TILES, c_void_p)
_keep_hard_legal = entry_point("lg_keep_hard_legal", None, c_void_p, c_uint32, _TILES, c_void_p)
_measure_bytes = entry_point("lg_measure_bytes", c_int64, c_uint32, c_uint32)
_measure = entry_point("lg_measure_splits", None, c_void_p, c_uint32, _TILES, c_void_p, c_uint32, c_void_p, c_void_p)
_tally_tiles = entry_point("lg_tally_tiles", None, c_void_p, c_uint32, c_uint32, c_void_p, c_void_p, c_uint32, c_void_p)
_sum_tiles = entry_point("lg_sum_tiles", None, c_void_p, c_uint32, c_uint32, c_void_p, c_uint32, c_void_p, c_void_p)


class Tiles(NamedTuple):
    """Words laid out for vectors."""

    letters: Letters
    """[place, word], with zeros to fill the last block."""
    size: int

    @property
    def length(self) -> int:
        return len(self.letters)

    @property
    def stride(self) -> int:
        return whole_blocks(self.size)

    def as_c(self) -> CTiles:
        if self.length > _LONGEST:
            raise TypeError(f"The core takes words of at most {_LONGEST} letters")
        return CTiles(address(self.letters, np.uint8, self.length, self.stride), self.length, self.stride)


def whole_blocks(count: int) -> int:
    return count + -count % BLOCK


def lay_out(words: Letters, ids: Ids) -> Tiles:
    tiles = np.zeros((words.shape[1], whole_blocks(len(ids))), np.uint8)
    _lay_out(*_chosen(words, ids), len(ids), tiles.ctypes.data)
    return Tiles(tiles, len(ids))


def score(guess: Letters, secrets: Tiles) -> Codes:
    """The feedback of each secret."""
    codes = np.empty(secrets.stride, np.uint32)
    _score(address(guess, np.uint8, secrets.length), secrets.as_c(), codes.ctypes.data)
    return codes[: secrets.size]


def fitting(guess: Letters, feedback: int, words: Tiles) -> NDArray[np.bool_]:
    """Which words would have given this feedback."""
    return _kept(_keep_fitting, [(guess, feedback)], words)


def hard_legal(rows: list[tuple[Letters, int]], words: Tiles) -> NDArray[np.bool_]:
    """Which words hard mode allows after these guesses and their feedback."""
    return _kept(_keep_hard_legal, rows, words)


def measure_splits(guesses: Letters, secrets: Tiles, chances: Floats) -> Floats:
    """[field of `lg_split`, guess]. The secrets come likeliest first."""
    tiles, splits = secrets.as_c(), np.empty((len(guesses), 5))
    memory = np.zeros(_measure_bytes(secrets.length, secrets.size), np.uint8)
    asked = address(guesses, np.uint8, len(guesses), secrets.length), len(guesses)
    weighed = address(chances, np.float64, secrets.size), secrets.size
    _measure(*asked, tiles, *weighed, memory.ctypes.data, splits.ctypes.data)
    return splits.T


def tally_tiles(words: Letters, letter_count: int, ids: Ids, chances: Floats) -> Floats:
    """[copies - 1, place, letter]: the chance that the secret has the letter there, and that many copies in all."""
    start, length, chosen = _chosen(words, ids)
    tally = np.zeros((length, length, letter_count))
    _tally_tiles(
        start, length, letter_count, chosen, address(chances, np.float64, len(ids)), len(ids), tally.ctypes.data
    )
    return tally


def sum_tiles(words: Letters, ids: Ids, worth: Floats) -> Floats:
    """For each word, the sum of worth[earlier copies of the letter, place, letter] over its tiles."""
    (start, length, chosen), letter_count, totals = _chosen(words, ids), worth.shape[-1], np.empty(len(ids))
    table = address(worth, np.float64, length, length, letter_count)
    _sum_tiles(start, length, letter_count, chosen, len(ids), table, totals.ctypes.data)
    return totals


def _kept(keep: Callable[..., None], rows: list[tuple[Letters, int]], words: Tiles) -> NDArray[np.bool_]:
    bits = np.full(words.stride // 8, 255, np.uint8)
    for guess, feedback in rows:
        keep(address(guess, np.uint8, words.length), feedback, words.as_c(), bits.ctypes.data)
    return np.unpackbits(bits, count=words.size, bitorder="little").view(np.bool_)


def _chosen(words: Letters, ids: Ids) -> tuple[int, int, int]:
    """The words' address and length, and the address of ids that are all among them."""
    chosen = address(ids, np.int32, len(ids))
    if len(ids) and ids.view(np.uint32).max() >= len(words):
        raise IndexError("An id is past the last word")
    return address(words, np.uint8, len(words), words.shape[1]), words.shape[1], chosen
