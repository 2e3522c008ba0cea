"""A lexicon with the letters and the words that a stored file was made with."""

from typing import NamedTuple

import numpy as np

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.spellings import Spellings, length_of, locate
from lexiguess.words.vocabulary import Weights, Words


class Weighed(NamedTuple):
    """Words of one length. Of spellings that fold alike and weigh the same, the first is the one shown."""

    spellings: Spellings
    weights: Weights


class KeptLexicon(Lexicon):
    """`today`, in another alphabet and, if some are given, with other accepted words at their length.

    A user's answers stay as they are. What kind each word is, such as familiar or offensive, comes from today's.
    """

    def __init__(self, today: Lexicon, alphabet: Alphabet, accepted: Weighed | None = None) -> None:
        self.__setstate__(today.with_spelling(alphabet.spelling).__getstate__())
        self._kept = accepted
        if self._whole:
            self._whole = KeptLexicon(self._whole, alphabet, accepted)

    def with_learned_weights(self, length: int) -> Spellings:
        """Those of the user's accepted words that came without weights."""
        if self._words is None or self._words.is_weighted or self._words is self._answers:
            return Words.none(length).spellings
        return self._words.as_answers(self.alphabet, length, phrases=False).spellings

    def _accepted(self, length: int, phrases: bool) -> Words:
        today = super()._accepted(length, phrases)
        if self._kept is None or length != length_of(self._kept.spellings):
            return today
        spellings, weights = self._kept
        places = locate(today.spellings, spellings) if len(today.spellings) else np.zeros(len(spellings), np.intp)
        return Words(spellings, weights, *(np.append(mask, [False])[places] for mask in today[2:]))
