"""The words of a language that has no dictionary here: those that wordfreq has seen in use. Names are among them."""

import numpy as np

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import dictionaries, frequency
from lexiguess.words.bundled.unlisted import in_use
from lexiguess.words.spellings import code_points
from lexiguess.words.vocabulary import Words

LENGTHS = tuple(range(2, 21))

_PROBE_ZIPF, _FAMILIAR_ZIPF = 2.5, 3.5
"""Frequency alone is a poor sign that a game accepts a word, so more is asked than of a word in a dictionary."""


def words(alphabet: Alphabet, length: int) -> Words:
    """None is drawn as a secret, since nothing tells which are names or offensive."""
    if length not in LENGTHS:
        return Words.none(length)
    spellings = in_use(alphabet.lang, length)
    letters = list(map(ord, Alphabet(alphabet.lang, "exact").letters))
    spellings = spellings[np.isin(code_points(spellings), letters).all(axis=1)]
    zipf, no = frequency.zipf(alphabet.lang, spellings), np.zeros(len(spellings), np.bool_)
    weights, common = dictionaries.weights_by_frequency(alphabet.lang, zipf)
    return Words(spellings, weights, common, zipf >= _PROBE_ZIPF, zipf >= _FAMILIAR_ZIPF, no, no)
