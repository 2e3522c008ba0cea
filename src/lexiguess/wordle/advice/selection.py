"""Which words stand for a position that is too large to search whole."""

import numpy as np

from lexiguess.wordle.advice.splits import shortlist, sum_over_letters
from lexiguess.wordle.patterns import Ids, as_ids
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.search.problem import Scope
from lexiguess.words.vocabulary import Mask, Weights

_MOST_GUESSES = 40_000
_LIKELIEST = 128  # candidates that are still tried as guesses, when trying all would leave too few pairs for probes
MANY = 80
"""Among more candidates than this, none of an open list is likely, so one is played only if it may be a probe."""


def words_within(position: Wordle, secrets: int, pairs: int) -> tuple[Scope, bool]:
    """At most so many secrets, and pairs of a secret and a guess to try; and whether all fitted within that."""
    vocabulary, ids = position.vocabulary, position.guess_ids
    secret_ids, weights = _sample(position, secrets)
    playable = among(position.offered_ids, secret_ids, len(vocabulary))
    if len(secret_ids) > MANY and not vocabulary.closed and vocabulary.probe[ids].any():
        ids, playable = ids[vocabulary.probe[ids]], playable & vocabulary.probe[secret_ids]
    size = min(pairs // len(secret_ids), _MOST_GUESSES)
    complete = len(secret_ids) == len(position.candidate_ids) and len(ids) <= size
    if not complete and 2 * len(secret_ids) > size:
        playable[_LIKELIEST:] = False
    probes = np.zeros(len(vocabulary), np.bool_)
    probes[ids if len(ids) <= size else _worth_trying(position, ids, size)] = True
    playable |= probes[secret_ids]
    probes[secret_ids] = False
    return Scope(secret_ids, weights, playable, as_ids(np.flatnonzero(probes))), complete


def among(chosen: Ids, ids: Ids, words: int) -> Mask:
    """Which of `ids` are `chosen`, in a vocabulary of so many words. `np.isin` takes longer."""
    marked = np.zeros(words, np.bool_)
    marked[chosen] = True
    return marked[ids]


def _worth_trying(position: Wordle, ids: Ids, size: int) -> Ids:
    """Some that are good now; and more that have many different letters, for later turns, when others will matter."""
    variety = sum_over_letters(position.vocabulary, ids, 1.0)
    varied = ids[variety >= np.partition(variety, -size)[-size]]
    later = varied[np.linspace(0, len(varied) - 1, size - size // 3).astype(np.intp)]
    return np.append(shortlist(position, size // 3, ids), later)


def _sample(position: Wordle, most: int) -> tuple[Ids, Weights]:
    """At most `most` candidates: the heaviest as they are, and of the rest those at even steps along their weight."""
    ids, weights = position.candidate_ids, position.vocabulary.weights[position.candidate_ids]
    if len(ids) <= most:
        return ids, weights
    rests = np.cumsum(weights[::-1])[::-1]
    steps = rests[:most] / (most - np.arange(most))
    kept = int(np.argmax(weights[:most] <= steps))
    marks = (np.arange(most - kept) + 0.5) * steps[kept]
    drawn = np.unique(kept + np.searchsorted(np.cumsum(weights[kept:]), marks).clip(max=len(ids) - kept - 1))
    return np.append(ids[:kept], ids[drawn]), np.append(weights[:kept], np.full(len(drawn), steps[kept]))
