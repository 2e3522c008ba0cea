"""Training the model of stems, which makes unlisted words out of listed ones. `core/hangman/stems.hpp` explains it."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lexiguess._core.spelling import BOUNDARY, Symbols
from lexiguess._core.stems import LONGEST_ENDING, LONGEST_WORD, MOST_ENDINGS, Shares, Side, Stems

# These were chosen by the likelihood of words left out of several lists. `benchmarks.hangman` shows what they win.
SHARES = Shares(endings=0.7, prefixes=0.2, compounds=0.2)
"""Against 1 for the n-grams. On a list that has nearly every form of its words, endings would deserve far more."""
COMPOUND_DISCOUNT = 0.7

_WORDS_COUNTED, _WORDS_LEARNED = 50_000, 100_000  # more win hardly more, and a first letter by spelling waits for them
_SURE_STEM = 4  # two words often share fewer letters by chance, and what follows those is no ending


def trained_stems(lists: Sequence[Symbols], symbol_count: int) -> Stems | None:
    """From the words of each length, a row each. None if all are too long, or are phrases."""
    lists = [words[(words != BOUNDARY).all(axis=1)] for words in lists if words.shape[1] <= LONGEST_WORD]
    if not sum(map(len, lists)):
        return None
    (forward, ahead), (backward, behind) = _side(lists), _side([words[:, ::-1] for words in lists])
    mirrored = np.empty((2, len(ahead)), np.int32)
    mirrored[0, ahead], mirrored[1, behind] = behind, ahead
    return Stems((forward, backward), mirrored, symbol_count, COMPOUND_DISCOUNT, SHARES)


def _side(lists: Sequence[Symbols]) -> tuple[Side, NDArray[np.intp]]:
    """A trained side, and the id that each of the words has there."""
    width = max(8, *(words.shape[1] + 1 for words in lists))
    rows = np.concatenate([np.pad(words, ((0, 0), (0, width - words.shape[1]))) for words in lists])
    # Their first eight symbols sort quickly as numbers, which leaves little for the slow sort of strings.
    order = np.argsort(rows[:, :8].view(">u8").ravel().astype(np.uint64))
    order = order[np.argsort(rows.take(order, axis=0).view(f"S{width}").ravel(), kind="stable")]
    rows, ids = rows.take(order, axis=0), np.empty_like(order)
    ids[order] = np.arange(len(order))
    side = Side(rows, _commonest_endings(rows))
    side.learn_endings(scattered(len(rows), _WORDS_LEARNED))
    return side, ids


def _commonest_endings(rows: Symbols) -> NDArray[np.uint64]:
    """What most often follows the letters that two neighbouring words share, as ED and ING follow WALK."""
    earlier = scattered(len(rows) - 1, _WORDS_COUNTED)
    pairs = np.pad(rows[[earlier, earlier + 1]], ((0, 0), (0, 0), (0, LONGEST_ENDING)))
    shared = (pairs[0] != pairs[1]).argmax(axis=1)
    rests = np.take_along_axis(pairs, (shared[:, None] + np.arange(LONGEST_ENDING + 1))[None], axis=2)
    rests = rests[(shared >= _SURE_STEM) & (rests[..., -1] == 0)]
    endings, counts = np.unique(rests.view(np.uint64), return_counts=True)
    return endings[np.argsort(-counts, kind="stable")[:MOST_ENDINGS]]


def scattered(count: int, most: int) -> NDArray[np.int32]:
    """At most `most` of the numbers below `count`, spread evenly however few are taken: steps of the golden ratio."""
    step = next(step for step in range(int(0.618 * count), count + 2) if math.gcd(step, count) == 1)
    return (np.arange(min(count, most), dtype=np.int64) * step % max(count, 1)).astype(np.int32)
