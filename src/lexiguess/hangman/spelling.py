"""How a lexicon spells: character n-grams with modified Kneser-Ney smoothing, read in both directions.

The model says how likely any string is, listed or not, so it can fill the blanks of a pattern that no word fits.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.memory_cache import cached
from lexiguess._core.spelling import BLANK, BOUNDARY, NGrams, Symbols
from lexiguess.hangman.position import Hangman
from lexiguess.hangman.rules import HIDDEN
from lexiguess.words.alphabet import SEPARATORS
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.vocabulary import Vocabulary

FILLINGS = 202  # at most, in each direction
TRAINING_WORDS = 300_000

# The model's symbols are BLANK, BOUNDARY, one for any letter that it never saw, and then the letters.
_UNSEEN, _FIRST_LETTER = 2, 3
_MOST_LETTERS = 250


@dataclass(frozen=True)
class Fillings:
    """Strings that fit a pattern, with chances that sum to 1. A row of `words` has only the hidden tiles."""

    symbols: str
    words: NDArray[np.uint8]
    chances: NDArray[np.float64]
    log_chance: float
    """Of the pattern itself, among all strings of its length."""


def spelling_model(lexicon: Lexicon) -> "SpellingModel":
    return cached(lexicon, "spelling model", lambda: SpellingModel(lexicon))


class SpellingModel:
    """Trained on the words that can be the secret, each counted once: an unlisted word is a rare one."""

    def __init__(self, lexicon: Lexicon) -> None:
        lists = _training_lists(lexicon)
        total = sum(map(len, lists))
        self._length_shares = {words.length: len(words) / total for words in lists}
        letters = {letter for words in lists for letter in words.symbols} | set(lexicon.alphabet.letters)
        self.symbols = "".join(sorted(letters.difference(SEPARATORS))[:_MOST_LETTERS])
        self._codes = {letter: code for code, letter in enumerate(self.symbols, _FIRST_LETTER)}
        self._codes |= dict.fromkeys(SEPARATORS, BOUNDARY) | {HIDDEN: BLANK}
        self._symbol_count = _FIRST_LETTER + len(self.symbols)

        text = np.concatenate([np.array([BOUNDARY], np.uint8), *map(self._text_of, lists)])
        self._forward = NGrams(text, self._symbol_count, _discounts)
        text = text[::-1].copy()
        self._backward = NGrams(text, self._symbol_count, _discounts)

    def fillings(self, position: Hangman) -> Fillings | None:
        """Likely ways to fill the hidden tiles with letters not yet tried; None if no letter is left."""
        allowed = np.ones(self._symbol_count)
        allowed[:_FIRST_LETTER] = allowed[self._read("".join(position.guessed))] = 0
        if not allowed.any():
            return None
        pattern = self._read(position.folded)
        ahead, ahead_chances, ahead_log = _fill(self._forward, pattern, allowed)
        behind, behind_chances, behind_log = _fill(self._backward, pattern[::-1], allowed)
        words = np.concatenate([ahead, behind[:, ::-1]]).compress(pattern == BLANK, axis=1) - np.uint8(_FIRST_LETTER)
        log_chance = (ahead_log + behind_log) / 2 - math.log(self._length_shares.get(len(pattern), 1))
        return Fillings(self.symbols, words, np.concatenate([ahead_chances, behind_chances]) / 2, log_chance)

    def _text_of(self, words: Vocabulary) -> Symbols:
        """Each word, and a boundary after it."""
        sample = words.letters[words.alphabetical[:: math.ceil(len(words) / TRAINING_WORDS)]]
        return np.pad(self._read(words.symbols)[sample], ((0, 0), (0, 1)), constant_values=BOUNDARY).ravel()

    def _read(self, text: str) -> Symbols:
        return np.array([self._codes.get(tile, _UNSEEN) for tile in text], np.uint8)


def _training_lists(lexicon: Lexicon) -> list[Vocabulary]:
    """The shortest words first: the long ones of a huge list are slow to load, and only add more inflections."""
    lists: list[Vocabulary] = []
    for length in lexicon.phrase_lengths:
        if sum(map(len, lists)) < TRAINING_WORDS:
            lists.append(lexicon.vocabulary(length, phrases=True, answers_only=True))
    return [words for words in lists if len(words)]


def _fill(model: NGrams, pattern: Symbols, allowed: NDArray[np.float64]) -> tuple[Symbols, NDArray[np.float64], float]:
    """The word must end where the pattern does."""
    words, chances, log_chance = model.fill(np.append(pattern, np.uint8(BOUNDARY)), allowed, FILLINGS)
    return words[:, :-1], chances, log_chance


def _discounts(frequencies: NDArray[np.int64]) -> NDArray[np.float64]:
    """Chen and Goodman's discounts for counts of 1, 2 and more, from how many n-grams of each order have each count."""
    seen, counts = frequencies + 1.0, np.arange(1, 4)
    once, twice = seen[:, 1:2], seen[:, 2:3]
    estimates = counts - (counts + 1) * once / (once + 2 * twice) * seen[:, 2:5] / seen[:, 1:4]
    discounts: NDArray[np.float64] = np.clip(estimates, 0.3, counts - 0.05)  # a small list gives wild estimates
    return discounts
