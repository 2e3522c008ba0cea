"""The table of feedback, 64 guesses at a time. `feedback.score` is the plain twin."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiguess._compiled import kernel
from lexiguess.wordle.search import _lanes as lanes
from lexiguess.wordle.search._lanes import LANES
from lexiguess.wordle.search._state import ENTRY


@kernel(**ENTRY)
def tabulate(tiles: NDArray[np.uint8], codes: NDArray[Any], start: int, stop: int) -> None:
    """Fill the rows `start` to `stop` of `codes`.

    A tile that is not green is grey if every copy of its letter in the secret is claimed: each earlier copy in the
    guess claims one, whatever its colour, and so does each later copy that is green.
    """
    length, none = len(tiles), lanes.filled(tiles, 0)
    for secret in range(start, stop):
        for block in range(tiles.shape[1] // LANES):
            code, digit = lanes.filled(codes, 0), 1
            for place in range(length):
                letters = lanes.load(tiles, place, block)
                copies = claims = none
                for other in range(length):
                    twin = lanes.difference(letters, lanes.load(tiles, other, block))
                    match = lanes.difference(letters, lanes.filled(tiles, tiles[other, secret]))
                    copies = lanes.add_where_zero(copies, match, 1)
                    if other != place:
                        claims = lanes.add_where_zero(claims, twin if other < place else lanes.either(twin, match), 1)
                spare = lanes.difference(copies, lanes.lesser(copies, claims))
                misplaced = lanes.where_zero(spare, lanes.filled(codes, 0), lanes.filled(codes, digit))
                miss = lanes.difference(letters, lanes.filled(tiles, tiles[place, secret]))
                code = lanes.plus(code, lanes.where_zero(miss, lanes.filled(codes, 2 * digit), misplaced))
                digit *= 3
            lanes.store(codes, secret, block, code)
