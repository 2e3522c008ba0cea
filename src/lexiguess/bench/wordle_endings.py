"""The last guesses of a game on one board, where a built-in strategy's choice is known without asking it.

Most positions of a bench are such, and making each one and searching it would take most of its time.
"""

import numpy as np

from lexiguess.wordle.advice.splits import measure
from lexiguess.wordle.patterns import as_ids
from lexiguess.words.vocabulary import Vocabulary

_MOST_WORDS = 20  # no candidate is likely to tell more than this apart, so measuring them would be wasted

Endings = dict[str, tuple[str, ...]]
"""For each candidate, the one or two guesses that find it."""


def sure_endings(vocabulary: Vocabulary, ids: list[int], strategy: str, turns_left: int) -> Endings:
    """For the candidates `ids`, in ascending order. There are none if the strategy must be asked.

    Every strategy plays the one word left. Of several, `best` plays the first likeliest that tells all the others
    apart, if there is one: no guess wins at once more often, and every other game then takes just two.
    """
    if len(ids) == 1 and turns_left >= 1:
        word = vocabulary.word(ids[0])
        return {word: (word,)}
    if strategy != "best" or turns_left < 2 or not 1 < len(ids) <= _MOST_WORDS or vocabulary.offensive[ids].any():
        return {}
    words = vocabulary.spellings[ids].tolist()
    place = 0 if len(ids) == 2 else _first_that_tells_apart(vocabulary, ids)
    if place is None:
        return {}
    return {word: (words[place], word) for word in words} | {words[place]: (words[place],)}


def _first_that_tells_apart(vocabulary: Vocabulary, ids: list[int]) -> int | None:
    """Its place among the words, of which only the likeliest are tried."""
    weights = vocabulary.weights[ids]
    likeliest = vocabulary.letters[ids[: np.count_nonzero(weights == weights[0])]]
    parts = measure(vocabulary, likeliest, as_ids(ids), weights / weights.sum()).parts.tolist()
    return parts.index(len(ids)) if len(ids) in parts else None
