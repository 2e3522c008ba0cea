"""The bundled words, and the learned weight of any word."""

import numpy as np

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.vocabulary import Spellings, Words


def lengths(lang: str) -> tuple[int, ...]:
    return ()


def words(lang: str, length: int) -> Words:
    return Words.none(length)


def offensive(lang: str, spellings: Spellings) -> np.ndarray:
    return np.zeros(len(spellings), np.bool_)


def learned_weights(alphabet: Alphabet, spellings: Spellings) -> tuple[np.ndarray, np.ndarray]:
    return np.ones(len(spellings)), np.ones(len(spellings), np.bool_)
