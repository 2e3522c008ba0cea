"""A position, laid out for the compiled search."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess.wordle.patterns import Ids, as_ids, packed
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.rules import MODES
from lexiguess.wordle.search._lanes import LANES
from lexiguess.wordle.search._sieve import LONGEST
from lexiguess.wordle.search._state import FEW, NORMAL, Numbers, Shared, Spelling, Table
from lexiguess.wordle.search._tabulate import tabulate
from lexiguess.words.vocabulary import Mask, Weights

SLOT_BYTES = 16

_PAIRS_AT_A_TIME = 2**26  # so that Ctrl-C is heard while a large table is built


class Prices(NamedTuple):
    """Costs are whole numbers, so that ties are exact: the weights are scaled to sum to at most `scale`."""

    scale: int
    guess: int
    loss: int

    @classmethod
    def with_loss_worth(cls, guesses: int) -> "Prices":
        """The odd unit in the price of a loss is what lets `parted` tell the losses from the guesses."""
        return cls(scale=2**24 - 1, guess=2**24, loss=guesses * 2**24 + 1)

    def parted(self, cost: int) -> tuple[int, int]:
        """The weight lost and the weighted number of guesses that make up a cost."""
        lost = cost // self.loss if self.guess == 1 else cost % self.guess
        return lost, (cost - lost * self.loss) // self.guess


WIN_FIRST = Prices(scale=2**26, guess=1, loss=2**35)
"""The least loss outweighs any number of guesses."""


class Words(NamedTuple):
    """What a search is to cover, as ids in the vocabulary."""

    secret_ids: Ids
    weights: Weights
    playable: Mask
    """Which of the secrets are tried as guesses while many are left."""
    probe_ids: Ids
    """The other guesses to try."""
    extra_ids: Ids = np.zeros(0, np.int32)
    """Words that are only weighed as a first guess, when asked."""

    @classmethod
    def every(cls, position: Wordle, guesses: Mask) -> "Words":
        """All the candidates, and all of these guesses."""
        ids, probes = position.candidate_ids, guesses.copy()
        probes[ids] = False
        return cls(ids, position.vocabulary.weights[ids], np.ones(len(ids), np.bool_), as_ids(np.flatnonzero(probes)))


class Layout(NamedTuple):
    """Everything that a search depends on, small enough to send to another machine. Guesses are numbered from 0."""

    word_ids: Ids
    """The vocabulary's id of each guess. The secrets come first."""
    tiles: NDArray[np.uint8]
    weights: NDArray[np.uint32]
    legal: Numbers
    letter_count: int
    mode: int
    turns: int
    prices: Prices

    @classmethod
    def of(cls, position: Wordle, words: Words, prices: Prices) -> "Layout":
        word_ids = np.concatenate([words.secret_ids, words.probe_ids, words.extra_ids], dtype=np.int32)
        tiles = _padded(packed(position.vocabulary).tiles.take(word_ids, axis=1))
        count, legal = len(words.secret_ids), np.zeros(tiles.shape[1], np.bool_)
        legal[:count], legal[count : count + len(words.probe_ids)] = words.playable, True
        letter_count, mode = len(position.vocabulary.symbols), MODES.index(position.rules.mode)
        weights = _whole(words.weights, prices.scale)
        return cls(word_ids, tiles, weights, _bits(legal), letter_count, mode, position.turns_left or 0, prices)

    @property
    def identity(self) -> str:
        fields = (field.tobytes() if isinstance(field, np.ndarray) else repr(field).encode() for field in self)
        return hashlib.sha256(b"".join(hashlib.sha256(field).digest() for field in fields)).hexdigest()[:32]

    @property
    def weight(self) -> int:
        return int(self.weights.sum())

    @property
    def probe_floor(self) -> int:
        """The least cost that any guess but a candidate could have."""
        return self.weight * int(2 * self.prices.guess + self.prices.loss * (self.turns == 1))

    @property
    def table_bytes(self) -> int:
        return len(self.weights) * int(self.tiles.shape[1]) * (1 if len(self.tiles) <= LONGEST else 4)

    @property
    def thread_bytes(self) -> int:
        """About the memory that each thread touches. Games are seldom deeper than a dozen guesses."""
        return 12 * int(4 * self.tiles.shape[1] + 16 * len(self.weights) + 3 ** len(self.tiles)) + 6 * 2**20

    def column(self, word_id: int) -> int:
        return int(np.flatnonzero(self.word_ids == word_id)[0])


@dataclass(frozen=True, eq=False)
class Problem:
    """A layout with its table and its memo, which any number of threads can search at once."""

    layout: Layout
    shared: Shared

    @classmethod
    def build(cls, layout: Layout, slots: int) -> "Problem":
        """With a memo of at most `slots` positions."""
        tiles, count = layout.tiles, len(layout.weights)
        sieved = count > 2 * FEW and len(tiles) <= LONGEST
        kinds = _kinds(tiles, count, layout.letter_count) if sieved else _none(np.uint32, 2)
        sets = _sets(tiles, layout.letter_count) if layout.mode != NORMAL else _none(np.int64, 3)
        shared = Shared(
            table=_table(tiles, layout.weights, layout.prices),
            spelling=Spelling(layout.mode, tiles, kinds, sets),
            keys=np.random.PCG64(0).random_raw(count).view(np.int64),
            memo=np.zeros(2 << slots.bit_length() - 1, np.int64),
            stop=np.zeros(1, np.int64),
        )
        return cls(layout, shared)

    @property
    def codes(self) -> NDArray[Any]:
        """[secret, guess]"""
        table = self.shared.table
        return table.narrow if len(table.narrow) else table.wide

    def stop(self) -> None:
        """Halt every search of this problem, within milliseconds."""
        self.shared.stop[0] = 1

    @property
    def stopped(self) -> bool:
        return bool(self.shared.stop[0])

    def afresh(self) -> "Problem":
        """With the same table and memo, but a `stop` of its own."""
        return replace(self, shared=self.shared._replace(stop=np.zeros(1, np.int64)))

    @contextmanager
    def deadline(self, seconds: float | None) -> Iterator[None]:
        if seconds is None:
            yield
            return
        timer = threading.Timer(seconds, self.stop)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


def aligned(shape: tuple[int, int], dtype: type[np.generic]) -> NDArray[Any]:
    """An empty array whose blocks start on cache lines."""
    size = shape[0] * shape[1] * np.dtype(dtype).itemsize
    memory = np.empty(size + LANES, np.uint8)
    return memory[-memory.ctypes.data % LANES :][:size].view(dtype).reshape(shape)


def _whole(weights: Weights, scale: int) -> NDArray[np.uint32]:
    """Whole weights in nearly the same ratios, and none 0. Equal weights are all 1, and small counts stay exact."""
    ratios = weights / weights[0]
    if ratios[-1] == 1:
        return np.ones(len(weights), np.uint32)
    if weights[0] <= scale and weights.sum() <= scale and (weights == weights.round()).all():
        return weights.astype(np.uint32)
    return np.array(np.maximum((ratios * ((scale - len(ratios)) / ratios.sum())).round(), 1), np.uint32)


def _table(tiles: NDArray[np.uint8], weights: NDArray[np.uint32], prices: Prices) -> Table:
    rows, columns, narrow = len(weights), tiles.shape[1], len(tiles) <= LONGEST
    codes = aligned((rows, columns), np.uint8 if narrow else np.uint32)
    step = max(_PAIRS_AT_A_TIME // columns, 1)
    for start in range(0, rows, step):
        tabulate(tiles, codes, start, min(start + step, rows))
    both = (codes, _none(np.uint32, 2)) if narrow else (_none(np.uint8, 2), codes)
    return Table(*both, weights, 3 ** len(tiles) - 1, prices.guess, prices.loss)


def _kinds(tiles: NDArray[np.uint8], secret_count: int, letter_count: int) -> NDArray[np.uint32]:
    length = len(tiles)
    copies = np.array([(tiles[:place] == tiles[place]).sum(axis=0) for place in range(length)], np.uint32)
    kinds = (np.arange(length, dtype=np.uint32)[:, None] * letter_count + tiles) * length + copies
    tile = tiles.astype(np.uint32) * length + copies
    counts = np.bincount(tile[:, :secret_count].ravel(), minlength=letter_count * length)
    rarity = (secret_count - counts).clip(max=0xFFFF).astype(np.uint32)
    return np.asarray(np.sort(rarity[tile] << 16 | kinds, axis=0) & 0xFFFF, np.uint32)


def _sets(tiles: NDArray[np.uint8], letter_count: int) -> Numbers:
    placed = tiles[:, None, :] == np.arange(letter_count, dtype=np.uint8)[:, None]
    repeated = placed.sum(axis=0, dtype=np.uint8) > np.arange(len(tiles), dtype=np.uint8)[:, None, None]
    return np.concatenate([_bits(placed), _bits(repeated)])


def _padded(array: NDArray[Any]) -> NDArray[Any]:
    """With zeros added to fill the last block of guesses."""
    return np.concatenate([array, np.zeros((*array.shape[:-1], -array.shape[-1] % LANES), array.dtype)], axis=-1)


def _bits(mask: Mask) -> Numbers:
    return np.packbits(mask, axis=-1, bitorder="little").view("<i8").astype(np.int64, copy=False)


def _none(dtype: type[np.generic], dimensions: int) -> NDArray[Any]:
    return np.empty((0,) * dimensions, dtype)
