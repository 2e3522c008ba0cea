"""The kernel that fills the blanks of a pattern with likely letters. `spelling.py` explains the model."""

import math

import numpy as np
from numpy.typing import NDArray

from lexiguess._compiled import kernel

BLANK = -1
BOUNDARY = 1

_BARE = {"_nrt": False, "no_cfunc_wrapper": True}
_INNER = {**_BARE, "no_cpython_wrapper": True}


@kernel(**_INNER)
def _predict(
    links: NDArray[np.int32],
    shares: NDArray[np.float32],
    context: int,
    weight: float,
    chances: NDArray[np.float64],
    followers: NDArray[np.int32],
    first: int,
) -> None:
    """Add from `first` the chance of each symbol after a context, and note the context that it leads to."""
    while context >= 0:
        for row in range(context + 1, context + 1 + links[context, 0]):
            cell = np.uint64(first + links[row, 0])
            chances[cell] += weight * shares[row]
            followers[cell] = max(followers[cell], links[row, 1])  # longer contexts come later in the table
        weight *= shares[context]
        context = links[context, 1]


@kernel(**_INNER)
def _cutoff(chances: NDArray[np.float64], cells: int, most: int) -> float:
    """A weight at which about `most` cells are kept: all the heavier ones, and a sample of the rest."""
    cutoff = math.inf
    for _ in range(2):
        light, heavy = 0.0, 0
        for cell in range(cells):
            heavy += chances[cell] >= cutoff
            light += chances[cell] * (chances[cell] < cutoff)
        cutoff = light / max(most - heavy, 1)
    return cutoff


@kernel(**_BARE)
def fill(
    links: NDArray[np.int32],
    shares: NDArray[np.float32],
    opening: int,
    pattern: NDArray[np.int64],
    allowed: NDArray[np.float64],
    words: NDArray[np.uint8],
    weights: NDArray[np.float64],
    contexts: NDArray[np.int32],
    chances: NDArray[np.float64],
    followers: NDArray[np.int32],
) -> tuple[int, float]:
    """Grow fillings a symbol at a time, thinning them evenly whenever they outgrow `weights`.

    `words` has two layers, used in turn. Returns the number of fillings, and the logarithm of the pattern's chance.
    """
    symbols, most = len(allowed), len(weights) - 2
    count, log_chance = 1, 0.0
    weights[0], contexts[0] = 1.0, opening
    for place in range(len(pattern)):
        shown, cells = pattern[place], count * symbols
        for cell in range(cells):
            chances[cell], followers[cell] = 0.0, 0
        for word in range(count):
            _predict(links, shares, contexts[word], weights[word], chances, followers, word * symbols)
            if shown == BLANK:
                for symbol in range(symbols):
                    chances[word * symbols + symbol] *= allowed[symbol]
        cutoff = _cutoff(chances, cells, most) if shown == BLANK and cells > most else 0.0
        kept, total, carried = 0, 0.0, cutoff / 2
        for word in range(count):
            for symbol in range(max(shown, 0), symbols if shown == BLANK else shown + 1):
                weight = chances[word * symbols + symbol]
                if weight <= cutoff:
                    carried += weight
                    if carried <= cutoff:
                        continue
                    carried, weight = carried - cutoff, cutoff
                if kept < len(weights):
                    for earlier in range(place):
                        words[~place & 1, kept, earlier] = words[place & 1, word, earlier]
                    words[~place & 1, kept, place], weights[kept] = symbol, weight
                    contexts[kept] = opening if symbol == BOUNDARY else followers[word * symbols + symbol]
                    kept, total = kept + 1, total + weight
        count, log_chance = kept, log_chance + math.log(total)
        for word in range(count):
            weights[word] /= total
    return count, log_chance
