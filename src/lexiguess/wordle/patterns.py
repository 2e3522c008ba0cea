"""Feedback codes for many words at once. `feedback.score` is the plain twin."""

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from lexiguess.wordle import _scoring
from lexiguess.wordle._scoring import Bytes, Codes, Secrets
from lexiguess.words.vocabulary import Vocabulary

Ids = NDArray[np.int32]

_packed: WeakKeyDictionary[Vocabulary, Secrets] = WeakKeyDictionary()


def as_ids(ids: Any) -> Ids:
    """In the one array type that the kernels are compiled for."""
    return np.require(ids, np.int32, ("C", "W"))


def packed(vocabulary: Vocabulary, ids: Ids | None = None) -> Secrets:
    """The words `ids`, laid out for the kernels. The whole vocabulary is packed only once."""
    if ids is None:
        if (whole := _packed.get(vocabulary)) is None:
            whole = _packed[vocabulary] = packed(vocabulary, np.arange(len(vocabulary), dtype=np.int32))
        return whole
    shapes = (vocabulary.length, len(ids)), (len(vocabulary.symbols) + 1, len(ids))
    secrets = Secrets(*(np.zeros(shape, np.uint8) for shape in shapes))
    _scoring.pack(vocabulary.letters, as_ids(ids), secrets)
    return secrets


def patterns(vocabulary: Vocabulary, guess: str, secret_ids: Ids | None = None) -> Codes:
    """The feedback that each secret, by default each word, would give. The guess need not be in the vocabulary."""
    return score_all(np.array(vocabulary.encode(guess), ndmin=2), packed(vocabulary, secret_ids))[0]  # type: ignore[no-any-return]


def score_all(guesses: Bytes, secrets: Secrets) -> Codes:
    """codes[guess, secret]"""
    codes = np.empty((len(guesses), secrets.tiles.shape[1]), np.uint32)
    _scoring.score_guesses(guesses, secrets, codes, scratch())
    return codes


def scratch() -> Bytes:
    return np.empty(2 * _scoring.BLOCK, np.uint8)
