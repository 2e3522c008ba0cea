"""How a lexicon spells, so that the blanks of a pattern can be filled when the secret is not listed.

Character n-grams, read in both directions, give any string a chance. The model of stems adds the words that are made
of listed ones. Each weighs a string as the number of times that it would come in another list of the same size.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.memory_cache import cached
from lexiguess._core.spelling import BLANK, BOUNDARY, Floats, NGrams, Symbols
from lexiguess._core.stems import SHORTEST_STEM, Stems
from lexiguess.hangman.position import Hangman
from lexiguess.hangman.rules import HIDDEN
from lexiguess.hangman.stems import trained_stems
from lexiguess.words.alphabet import SEPARATORS
from lexiguess.words.lexicon import Lexicon

FILLINGS, STEM_FILLINGS = 80, 400
"""At most, from the n-grams of each direction and from the stems. They trade a letter's time against its accuracy."""

TRAINING_WORDS = 300_000

CAUTION = 0.25
"""How much of what the usual discounts leave to a count is taken too. Those are for text, in which words come again."""

_RULED_OUT = 1e-30  # not 0, so that a letter is left to suggest even if every filling is listed

# The model's symbols are BLANK, BOUNDARY, one for any letter that it never saw, and then the letters.
_UNSEEN, _FIRST_LETTER = 2, 3
_MOST_LETTERS = 250


@dataclass(frozen=True)
class Fillings:
    """Strings that fit a pattern, with chances that sum to 1. A row of `words` has only the hidden tiles."""

    symbols: str
    words: NDArray[np.uint8]
    chances: NDArray[np.float64]
    weight: float
    """Of all the strings that fit."""


def spelling_model(lexicon: Lexicon) -> "SpellingModel":
    return cached(lexicon, "spelling model", lambda: SpellingModel(lexicon))


class SpellingModel:
    """Trained on the words that can be the secret, each counted once: an unlisted word is a rare one.

    It learns their stems only when it is first asked to use them, which most games never do.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        samples = list(_samples(lexicon))
        letters = {letter for symbols, _ in samples for letter in symbols} | set(lexicon.alphabet.letters)
        self.symbols = "".join(sorted(letters.difference(SEPARATORS))[:_MOST_LETTERS])
        self._codes = {letter: code for code, letter in enumerate(self.symbols, _FIRST_LETTER)}
        self._codes |= dict.fromkeys(SEPARATORS, BOUNDARY) | {HIDDEN: BLANK}
        self._symbol_count = _FIRST_LETTER + len(self.symbols)
        self._whole_weights: dict[tuple[int, bool, bool], float] = {}

        self._lists = [self._read(symbols)[words] for symbols, words in samples]
        del samples
        rows = [np.pad(words, ((0, 0), (0, 1)), constant_values=BOUNDARY) for words in self._lists]
        self._word_count = max(sum(map(len, rows)), 1)
        text = np.concatenate([np.array([BOUNDARY], np.uint8), *(each.ravel() for each in rows)])
        del rows
        self._forward = NGrams(text, self._symbol_count, _discounts)
        text = text[::-1].copy()
        self._backward = NGrams(text, self._symbol_count, _discounts)

    def fillings(self, position: Hangman, *, stems: bool, unlisted: bool) -> Fillings | None:
        """Likely ways to fill the hidden tiles with letters not yet tried, or only the `unlisted` ones.

        None if no letter is left.
        """
        allowed = np.ones(self._symbol_count)
        allowed[:_FIRST_LETTER] = allowed[self._read("".join(position.guessed))] = 0
        if not allowed.any():
            return None
        pattern = self._read(position.folded)
        ahead, ahead_chances = self._forward.fill(pattern, allowed, FILLINGS)
        behind, behind_chances = self._backward.fill(pattern[::-1].copy(), allowed, FILLINGS)
        words = np.concatenate([ahead, behind[:, ::-1]])
        weights = np.concatenate([ahead_chances, behind_chances]) * (self._word_count / 2)
        if stems and len(pattern) >= SHORTEST_STEM and (model := self._stems(position.lexicon)):
            made, made_weights = model.fill(pattern, allowed, STEM_FILLINGS, unlisted=unlisted)
            words, weights = np.concatenate([words, made]), np.concatenate([weights, made_weights])
        words = words.compress(pattern == BLANK, axis=1) - np.uint8(_FIRST_LETTER)
        if unlisted:
            weights[self._are_listed(position, words)] *= _RULED_OUT
        total = float(weights.sum())
        return Fillings(self.symbols, words, weights / total, total)

    def whole_weight(self, lexicon: Lexicon, length: int, *, stems: bool, unlisted: bool) -> float:
        """Of the fillings of a pattern that is all blanks."""
        if (key := (length, stems, unlisted)) not in self._whole_weights:
            every = self.fillings(Hangman(lexicon, HIDDEN * length, unlisted=1), stems=stems, unlisted=unlisted)
            self._whole_weights[key] = every.weight if every else 1
        return self._whole_weights[key]

    def _stems(self, lexicon: Lexicon) -> Stems | None:
        def train() -> _Trained:
            return _Trained(trained_stems(self._lists, self._symbol_count))

        return cached(lexicon, "model of stems", train).stems

    def _are_listed(self, position: Hangman, hidden: Symbols) -> NDArray[np.bool_]:
        vocabulary = position.vocabulary
        letters = np.tile(vocabulary.encode(position.folded), (len(hidden), 1))
        letters[:, [tile == HIDDEN for tile in position.folded]] = vocabulary.encode(self.symbols)[hidden]
        return vocabulary.has(letters)

    def _read(self, text: str) -> Symbols:
        return np.array([self._codes.get(tile, _UNSEEN) for tile in text], np.uint8)


@dataclass(frozen=True)
class _Trained:
    """The cache cannot hold None."""

    stems: Stems | None


def _samples(lexicon: Lexicon) -> Iterator[tuple[str, NDArray[np.uint8]]]:
    """The symbols of each length, and words in their codes.

    The shortest first: the long ones of a huge list are slow to load, and only add more inflections.
    """
    count = 0
    for length in lexicon.phrase_lengths:
        if count >= TRAINING_WORDS:
            return
        if len(words := lexicon.vocabulary(length, phrases=True, answers_only=True, in_passing=True)):
            count += len(words)
            yield words.symbols, words.letters[words.alphabetical[:: math.ceil(len(words) / TRAINING_WORDS)]]


def _discounts(frequencies: NDArray[np.int64]) -> Floats:
    """Chen and Goodman's discounts for counts of 1, 2 and more, from how many n-grams of each order have each count."""
    seen, counts = frequencies + 1.0, np.arange(1, 4)
    once, twice = seen[:, 1:2], seen[:, 2:3]
    estimates = counts - (counts + 1) * once / (once + 2 * twice) * seen[:, 2:5] / seen[:, 1:4]
    discounts: Floats = np.clip(estimates, 0.3, counts - 0.05)  # a small list gives wild estimates
    return discounts + CAUTION * (counts - discounts)
