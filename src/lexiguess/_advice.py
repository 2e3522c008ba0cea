"""What the advice of both games is made of."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.messages import tr

_CERTAIN = 1 - 1e-10  # chances that should sum to 1 may fall this short


@dataclass(frozen=True)
class Candidate:
    word: str
    probability: float
    common: bool


@dataclass(frozen=True)
class Note:
    """Something that the player should know, though it does not stop us from advising."""

    code: str
    message: str


def outside_answers_note() -> Note:
    return Note("outside_answers", tr("No listed answer fits, so these are the other accepted words that do."))


def no_dictionary_note() -> Note:
    message = tr(
        "We have no dictionary for this language, so these are words seen in use. Names are among them, and your "
        "game may refuse some."
    )
    return Note("no_dictionary", message)


def surprise(chances: NDArray[np.float64]) -> NDArray[np.float64]:
    """−p·log2 p, whose sum over all outcomes is their entropy. It is 0 for the impossible and the certain."""
    terms: NDArray[np.float64] = chances * np.log2(1 / np.where((chances > 0) & (chances < _CERTAIN), chances, 1))
    return terms
