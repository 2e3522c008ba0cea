"""Many games at once: the branches of a decision tree, all at the same turn."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from lexiguess.hangman import _branches
from lexiguess.hangman._branches import BLANK, END, GAMES, LISTED_END, LIVES, START
from lexiguess.hangman.position import Hangman
from lexiguess.hangman.rules import HIDDEN
from lexiguess.words.alphabet import SEPARATORS
from lexiguess.words.vocabulary import Vocabulary

Ints = NDArray[np.int64]


class Branches:
    """Words of one length, in groups that no guess so far tells apart.

    The first `len(weights)` words are the listed ones, which a strategy may know of; the rest are only secrets.
    A group is a slice of `ids`, with its listed words first. `hidden` has the first copy of each letter that a word
    has yet to show, and `shapes` a number for where that letter stands. `games` says how often each word is played.
    """

    def __init__(self, symbols: str, letters: NDArray[np.uint8], weights: Ints, games: Ints, lives: int) -> None:
        self.symbols, self.weights = symbols, weights
        self.hidden, self.shapes, self.shape_count = number_shapes(letters)
        self.listed_letters = int(letters[: len(weights)].max(initial=0)) + 1
        self.ids = np.arange(len(letters), dtype=np.int32)
        self.groups = np.array([[0, len(weights), len(letters), lives, games.sum()]], np.int64)
        self._words = np.zeros((4, len(letters)), np.int32)
        self._words[0], self._words[1] = games, np.einsum("wp->w", self.shapes != 0, dtype=np.int32)
        self.letters_left, self.misses, self.last_group = self._words[1:]

    @classmethod
    def at(cls, position: Hangman, most: int | None = None) -> "Branches":
        """One group: the hidden tiles of a position's candidates, or of the `most` likeliest, each played once."""
        vocabulary, ids = position.vocabulary, position.candidate_ids[:most]
        weights, games = whole_weights(vocabulary, ids), np.ones(len(ids), np.int64)
        return cls(vocabulary.symbols, hidden_tiles(position, ids), weights, games, position.lives_left)

    @property
    def sizes(self) -> Ints:
        """How many listed words each group has."""
        return self.groups[:, LISTED_END] - self.groups[:, START]

    @property
    def lives(self) -> Ints:
        return self.groups[:, LIVES]

    @property
    def games(self) -> Ints:
        return self.groups[:, GAMES]

    def listed(self, group: int) -> NDArray[np.int32]:
        return self.ids[self.groups[group, START] : self.groups[group, LISTED_END]]

    def example(self, group: int) -> int:
        """Any one word of a group."""
        return int(self.ids[self.groups[group, END] - 1])

    def heaviest_letters(self, *, by_weight: bool) -> tuple[Ints, NDArray[np.bool_]]:
        """Each group's letter in the most words, or -1 if it has none; and whether that letter is sure to hit."""
        letters, sure = np.empty(len(self.groups), np.int64), np.empty(len(self.groups), np.bool_)
        weights = self.weights if by_weight else self._ones
        held = np.zeros(BLANK + 1, np.int64)
        _branches.heaviest_letters(self.hidden, weights, self.ids, self.groups, held, letters, sure)
        return letters, sure

    def most_telling_letters(self) -> Ints:
        letters = np.empty(len(self.groups), np.int64)
        sizes, by_letter = np.zeros(self.shape_count, np.int32), np.zeros((len(self.symbols), 2))
        _branches.most_telling_letters(self.hidden, self.shapes, self.ids, self.groups, sizes, by_letter, letters)
        return letters

    def guess(self, letters: Ints, cost: int = 1) -> None:
        """Play a letter in each group, or -1 for one that no word has, and keep the groups whose games go on."""
        parts = np.empty((len(self.ids), self.groups.shape[1]), np.int64)
        part_of, room = np.zeros(self.shape_count, np.int32), np.empty((2, len(self.ids)), np.int32)
        words = (self.hidden, self.shapes, self._words, len(self.weights))
        count = _branches.split_groups(*words, self.ids, self.groups, letters, cost, part_of, room, parts)
        self.groups = parts[:count]

    def show_separators(self) -> None:
        for code, symbol in enumerate(self.symbols):
            if symbol in SEPARATORS:
                self.guess(np.full(len(self.groups), code, np.int64), cost=0)

    @cached_property
    def _ones(self) -> Ints:
        return np.ones_like(self.weights)


def number_shapes(letters: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], NDArray[np.int32], int]:
    """The `hidden` and `shapes` of some words, and a number above every shape."""
    count, shapes = 1 << min(letters.size.bit_length() + 1, 14), np.zeros(letters.shape, np.int32)
    while not _branches.number_shapes(hidden := letters.copy(), shapes, np.zeros(count, np.int64)):
        count *= 8
    return hidden, shapes, count


def hidden_tiles(position: Hangman, ids: NDArray[np.intp]) -> NDArray[np.uint8]:
    """What these words have where the pattern has a blank."""
    return position.vocabulary.letters.take(ids, axis=0).compress([tile == HIDDEN for tile in position.pattern], axis=1)


def whole_weights(vocabulary: Vocabulary, ids: NDArray[np.intp]) -> Ints:
    """Weights as whole numbers that sum to less than 2**53. The scale is a power of two, so counts stay exact."""
    scale = 52 - len(vocabulary).bit_length() - int(np.frexp(vocabulary.weights.max(initial=1e-300))[1])
    return np.maximum(np.ldexp(vocabulary.weights[ids], scale), 1).astype(np.int64)
