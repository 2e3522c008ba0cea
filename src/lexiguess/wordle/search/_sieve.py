"""A limit on the number of parts that a guess can make, from its letters alone.

A tile puts each secret in one of four classes: is it green, and has the secret enough copies of the letter to colour
it? Together the classes decide the feedback. A class of c secrets can reach into at most c of the parts that the
other tiles have made, so a tile turns p parts into at most the sum of min(p, c). Rare letters add little, absent
ones nothing, and nine guesses in ten are ruled out without a look at the table.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiguess.wordle.search import _lanes as lanes
from lexiguess.wordle.search._state import Secrets, helper, inlined, whole

LONGEST = 5
"""Beyond this length the classes' sizes need more than a byte each, and the limit rules out little."""


@helper
def take_census(tiles: NDArray[np.uint8], secrets: Secrets, census: NDArray[np.uint32]) -> None:
    """Set `census[place, letter, copy]` to the sizes of that tile's classes, a byte each."""
    length = len(tiles)
    for index in range(census.size):
        census.flat[index] = 0
    for secret in secrets:
        for place in range(length):
            letter, copies, earlier = tiles[place, secret], 0, 0
            for other in range(length):
                if tiles[other, secret] == letter:
                    census[place, letter, copies] += 1
                    copies += 1
                    earlier += other < place
            census[length, letter, earlier] += 1
    for place in range(length):
        for letter in range(census.shape[1]):
            green = whole(census[place, letter, 0])
            for copy in range(length):
                both = whole(census[place, letter, copy])
                yellow = census[length, letter, copy] - both
                grey = len(secrets) - green - yellow
                sizes = min(both, 255) | min(green - both, 255) << 8 | min(yellow, 255) << 16 | min(grey, 255) << 24
                census[place, letter, copy] = sizes


@inlined
def most_parts(kinds: NDArray[np.uint32], census: NDArray[np.uint32], block: int) -> Any:
    parts = lanes.filled(census, 1)
    for rank in range(len(kinds)):
        sizes = lanes.look_up(census, lanes.load(kinds, rank, block))
        parts = lanes.plus(
            lanes.plus(lanes.lesser(parts, lanes.byte(sizes, 0)), lanes.lesser(parts, lanes.byte(sizes, 1))),
            lanes.plus(lanes.lesser(parts, lanes.byte(sizes, 2)), lanes.lesser(parts, lanes.byte(sizes, 3))),
        )
    return parts
