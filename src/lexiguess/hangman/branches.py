"""Many games at once: the branches of a decision tree, all at the same turn."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiguess._core.hangman import Games, Int32s, Int64s
from lexiguess.hangman.position import Hangman
from lexiguess.hangman.rules import HIDDEN
from lexiguess.words.alphabet import SEPARATORS
from lexiguess.words.vocabulary import Vocabulary


class Branches(Games):
    """Words of one length, in groups that no guess so far tells apart.

    The first `len(weights)` words are the listed ones, which a strategy may know of; the rest are only secrets.
    `letters` has each word's indexes into `symbols`, and `plays` says how many games have it as their secret.

    The core gives a tie between letters to the lowest code. So they are numbered anew, with the `preferred` first.
    """

    def __init__(
        self, symbols: str, preferred: str, letters: NDArray[np.uint8], weights: Int64s, plays: NDArray[Any], lives: int
    ) -> None:
        self.symbols, self.weights = "".join(dict.fromkeys(preferred + symbols)), weights
        if self.symbols != symbols:
            letters = np.array([*map(self.symbols.index, symbols)], np.uint8)[letters]
        super().__init__(letters, len(weights), plays, lives)

    @classmethod
    def at(cls, position: Hangman, preferred: str, most: int | None = None) -> "Branches":
        """One group: the hidden tiles of a position's candidates, or of the `most` likeliest, each played once."""
        vocabulary, ids = position.vocabulary, position.candidate_ids[:most]
        weights, plays = whole_weights(vocabulary, ids), np.ones(len(ids), np.int32)
        return cls(vocabulary.symbols, preferred, hidden_tiles(position, ids), weights, plays, position.lives_left)

    @property
    def sizes(self) -> Int32s:
        """How many listed words each group has."""
        sizes: Int32s = self.groups["listed_end"] - self.groups["start"]
        return sizes

    @property
    def lives(self) -> Int32s:
        return self.groups["lives"]

    @property
    def games(self) -> Int64s:
        return self.groups["games"]

    def listed(self, group: int) -> Int32s:
        return self.ids[self.groups["start"][group] : self.groups["listed_end"][group]]

    def example(self, group: int) -> int:
        """Any one word of a group."""
        return int(self.ids[self.groups["end"][group] - 1])

    def show_separators(self) -> None:
        for code, symbol in enumerate(self.symbols):
            if symbol in SEPARATORS:
                self.guess(np.full(len(self.groups), code, np.int32), cost=0)


def hidden_tiles(position: Hangman, ids: NDArray[np.intp]) -> NDArray[np.uint8]:
    """What these words have where the pattern has a blank."""
    return position.vocabulary.letters.take(ids, axis=0).compress([tile == HIDDEN for tile in position.pattern], axis=1)


def whole_weights(vocabulary: Vocabulary, ids: NDArray[np.intp]) -> Int64s:
    """Weights as whole numbers that sum to less than 2**53. The scale is a power of two, so counts stay exact."""
    scale = 52 - len(vocabulary).bit_length() - int(np.frexp(vocabulary.weights.max(initial=1e-300))[1])
    return np.maximum(np.ldexp(vocabulary.weights[ids], scale), 1).astype(np.int64)
