"""The words of a language that has no dictionary here: those that wordfreq has seen in use, with our labels."""

import numpy as np

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import dictionaries, frequency, unlisted
from lexiguess.words.bundled.model import OFFENSIVE_WEIGHT
from lexiguess.words.spellings import code_points
from lexiguess.words.vocabulary import Words

LENGTHS = tuple(range(2, 21))

KNOWN_ZIPF = 2.5
"""From this frequency up, unlisted.zip tells the words and the names. A lower one would make the wheel much larger."""

_FAMILIAR_ZIPF = 3.5
"""A lemmatiser is a poor sign that a game accepts a word, so more is asked than of a word in a dictionary."""

_UNKNOWN, _NAME = 1 / 8, 1 / 32
"""What a spelling that the lemmatiser lacks, and a name, weigh against a known word of the same frequency.

With the words of es, pt, fr and nl labelled in this way, their real games pick the first 0.07 to 0.12 times as often,
and names 0.02 to 0.11 times.
"""


def words(alphabet: Alphabet, length: int) -> Words:
    """None is drawn as a secret, since the labels were not made by reading every likely word."""
    if length not in LENGTHS:
        return Words.none(length)
    lang = alphabet.lang
    spellings = unlisted.written(lang, length)
    letters = list(map(ord, Alphabet(lang, "exact").letters))
    spellings = spellings[np.isin(code_points(spellings), letters).all(axis=1)]
    known, name = (unlisted.flagged(lang, spellings, flag) for flag in (unlisted.WORD, unlisted.NAME))
    zipf, rude = frequency.zipf(lang, spellings), dictionaries.labels(lang, spellings)
    weights, common = dictionaries.weights_by_frequency(lang, zipf, np.select([known, name], [1, _NAME], _UNKNOWN))
    weights[rude.offensive] = OFFENSIVE_WEIGHT
    probe = known & ~rude.offensive
    familiar = probe & ~rude.sensitive & (zipf >= _FAMILIAR_ZIPF)
    return Words(spellings, weights, common & ~rude.offensive, probe, familiar, rude.offensive, np.zeros_like(probe))
