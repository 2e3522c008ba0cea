"""Feedback codes for many words at once. `feedback.score` is the plain twin."""

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from lexiguess._core import wordle as core
from lexiguess._core.wordle import Codes, Tiles
from lexiguess._core.wordle import Ids as Ids
from lexiguess.wordle.clues import Clues
from lexiguess.wordle.feedback import Feedback
from lexiguess.words.vocabulary import Mask, Vocabulary

_whole: WeakKeyDictionary[Vocabulary, Tiles] = WeakKeyDictionary()


def as_ids(ids: Any) -> Ids:
    """In the one array type that the core takes."""
    return np.ascontiguousarray(ids, np.int32)


def tiles_of(vocabulary: Vocabulary, ids: Ids | None = None) -> Tiles:
    """The words `ids`, laid out for the core. The whole vocabulary is laid out only once."""
    if ids is not None:
        return core.lay_out(vocabulary.letters, as_ids(ids))
    if (whole := _whole.get(vocabulary)) is None:
        whole = _whole[vocabulary] = tiles_of(vocabulary, np.arange(len(vocabulary), dtype=np.int32))
    return whole


def patterns(vocabulary: Vocabulary, guess: str, secret_ids: Ids | None = None) -> Codes:
    """The feedback that each secret, by default each word, would give. The guess need not be in the vocabulary."""
    return core.score(vocabulary.encode(guess), tiles_of(vocabulary, secret_ids))


def fitting(vocabulary: Vocabulary, guess: str, feedback: Feedback) -> Mask:
    """The words that would have given this feedback."""
    return core.fitting(vocabulary.encode(guess), feedback.code, tiles_of(vocabulary))


def agreeing(vocabulary: Vocabulary, given: Clues | None) -> Mask:
    """The words that agree with clues given without rows."""
    letters, agree = vocabulary.letters, np.ones(len(vocabulary), np.bool_)
    if given:
        for place, letter in given.greens.items():
            agree &= letters[:, place] == vocabulary.encode(letter)[0]
        for letter in given.at_least.keys() | given.at_most.keys():
            copies = np.count_nonzero(letters == vocabulary.encode(letter)[0], axis=1)
            agree &= (given.at_least[letter] <= copies) & (copies <= given.at_most.get(letter, vocabulary.length))
    return agree
