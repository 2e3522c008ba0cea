"""What a strategy believes that the secret may be, and what follows for each letter."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from lexiguess._text import tr
from lexiguess.errors import NoFitError
from lexiguess.hangman.branches import hidden_tiles, number_shapes
from lexiguess.hangman.position import Hangman
from lexiguess.hangman.spelling import spelling_of
from lexiguess.words.alphabet import SEPARATORS

UNLISTED = 0.05
"""Before any guess, the chance that the secret of an open list is not in it."""

_PLACES = 10  # rounding sums to these makes a tie a tie, and a certainty 1


@dataclass(frozen=True)
class Odds:
    """Ways to fill the hidden tiles, as indexes into `symbols`, with chances that sum to 1."""

    symbols: str
    words: NDArray[np.uint8]
    chances: NDArray[np.float64]
    unlisted: float = 0.0
    """How much of the chance comes from the spelling model."""

    @cached_property
    def hit_chances(self) -> NDArray[np.float64]:
        return self._by_letter(self._outcomes[1]).round(_PLACES)

    @property
    def bits(self) -> NDArray[np.float64]:
        """The entropy of each letter's places, a miss being one of the outcomes."""
        return (self._by_letter(surprise(self._outcomes[1])) + surprise(1 - self.hit_chances)).round(_PLACES)

    @property
    def likeliest_letter(self) -> str:
        return self.symbols[int(self.hit_chances.argmax())]

    @cached_property
    def _outcomes(self) -> tuple[NDArray[np.uint8], NDArray[np.float64]]:
        """For each way that a letter can show: that letter, and the chance."""
        _, shapes, count = number_shapes(self.words)
        letters = np.zeros(count, np.uint8)
        letters[shapes] = self.words
        chances = np.bincount(shapes.ravel(), self.chances.repeat(shapes.shape[1]), count)
        return letters[1:], np.asarray(chances[1:], np.float64)

    def _by_letter(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(np.bincount(self._outcomes[0], values, len(self.symbols)), np.float64)


def surprise(chances: NDArray[np.float64]) -> NDArray[np.float64]:
    """-p log2 p, which is 0 for the impossible and the certain."""
    uncertain = (chances > 0) & (chances < 1 - 0.1**_PLACES)
    terms: NDArray[np.float64] = chances * np.log2(1 / np.where(uncertain, chances, 1))
    return terms


def listed_odds(position: Hangman, *, by_weight: bool = True) -> Odds:
    """The secret is one of the candidates."""
    vocabulary, ids = position.vocabulary, position.candidate_ids
    weights = vocabulary.weights[ids] if by_weight else np.ones(len(ids))
    return Odds(vocabulary.symbols, hidden_tiles(position, ids), weights / weights.sum())


def spelling_odds(position: Hangman) -> Odds:
    """The secret is spelled like the listed words."""
    return _spelled(position)[0]


def mixed_odds(position: Hangman) -> Odds:
    """The secret is a candidate or an unlisted word, as Bayes' rule has it."""
    vocabulary, listed, (spelled, log_chance) = position.vocabulary, listed_odds(position), _spelled(position)
    if not set(listed.symbols) <= {*spelled.symbols, *SEPARATORS}:  # a script with more letters than the model takes
        return listed
    share = vocabulary.weights[position.candidate_ids].sum() / vocabulary.weights[: vocabulary.answer_count].sum()
    evidence = UNLISTED * math.exp(log_chance)
    unlisted = float(evidence / (evidence + (1 - UNLISTED) * share))
    codes = np.array([max(spelled.symbols.find(symbol), 0) for symbol in listed.symbols], np.uint8)
    chances = np.concatenate([(1 - unlisted) * listed.chances, unlisted * spelled.chances])
    return Odds(spelled.symbols, np.concatenate([codes[listed.words], spelled.words]), chances, unlisted)


def _spelled(position: Hangman) -> tuple[Odds, float]:
    if not (fillings := spelling_of(position.lexicon).fillings(position)):
        raise NoFitError("no_fit", tr("Every letter has been tried, so no word can fill the pattern."))
    return Odds(fillings.symbols, fillings.words, fillings.chances, 1.0), fillings.log_chance
