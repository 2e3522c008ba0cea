"""Kernels that score one guess against many secrets at a time.

They allocate nothing, so `_nrt=False` can spare them the atomic reference count on each slice.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess._compiled import kernel

Bytes = NDArray[np.uint8]
Codes = NDArray[np.uint32]
Floats = NDArray[np.float64]

TILES_IN_A_BYTE = 5  # 3**5 <= 256
BLOCK = 4096  # secrets at a time, so that the scratch rows stay in the fastest cache


class Secrets(NamedTuple):
    """Words laid out so that a loop over them is a vector loop."""

    tiles: Bytes  # [place, word]: the letter there
    copies: Bytes  # [letter, word]: how often it occurs; the last row, all 0, stands for letters of no word


@kernel
def pack(letters: Bytes, ids: NDArray[np.int32], secrets: Secrets) -> None:
    """Fill `secrets`, which starts as zeros, with the words `ids`."""
    for column in range(len(ids)):
        for place in range(letters.shape[1]):
            letter = letters[ids[column], place]
            secrets.tiles[place, column] = letter
            secrets.copies[letter, column] += 1


@kernel(_nrt=False, forceinline=True)
def _add_tile(guess: Bytes, place: int, secrets: Secrets, start: int, digits: Bytes, claimed: Bytes) -> None:
    """Add one tile's colour to `digits`.

    A tile that is not green is yellow if the secret has a copy of its letter that is not claimed: each earlier copy
    in the guess claims one, whatever its colour, and so does each later copy that is green.
    """
    letter, count = guess[place], len(digits)
    earlier = 0
    for other in range(place):
        earlier += guess[other] == letter
    for s in range(count):
        claimed[s] = earlier
    for other in range(place + 1, len(guess)):
        if guess[other] == letter:
            later = secrets.tiles[other, start : start + count]
            for s in range(count):
                claimed[s] += later[s] == letter
    here = secrets.tiles[place, start : start + count]
    copies = secrets.copies[min(letter, len(secrets.copies) - 1), start : start + count]
    yellow = np.uint8(3 ** (place % TILES_IN_A_BYTE))
    green = np.uint8(2 * yellow)
    for s in range(count):
        elsewhere = yellow if copies[s] > claimed[s] else np.uint8(0)
        digits[s] += green if here[s] == letter else elsewhere


@kernel(_nrt=False)
def score_guess(guess: Bytes, secrets: Secrets, codes: Codes, scratch: Bytes) -> None:
    """codes[s]: the feedback for secret s. Five tiles are summed in a byte, where vectors are widest, then widened."""
    for start in range(0, len(codes), BLOCK):
        block = codes[start : start + BLOCK]
        digits, claimed = scratch[: len(block)], scratch[BLOCK : BLOCK + len(block)]
        for s in range(len(block)):
            block[s] = 0
        for first in range(0, len(guess), TILES_IN_A_BYTE):
            for s in range(len(block)):
                digits[s] = 0
            for place in range(first, min(first + TILES_IN_A_BYTE, len(guess))):
                _add_tile(guess, place, secrets, start, digits, claimed)
            scale = np.uint32(3**first)
            for s in range(len(block)):
                block[s] += scale * np.uint32(digits[s])


@kernel
def score_guesses(guesses: Bytes, secrets: Secrets, codes: Codes, scratch: Bytes) -> None:
    for g in range(len(guesses)):
        score_guess(guesses[g], secrets, codes[g], scratch)
