"""Kernels that measure how guesses split the candidates into parts, one part for each feedback."""

import numpy as np

from lexiguess._compiled import kernel
from lexiguess.wordle._scoring import Bytes, Codes, Floats, Secrets, score_guess

BITS, PARTS, WORST, EXPECTED, NEXT, MEASURES = range(6)


@kernel(_nrt=False)
def measure_splits(
    guesses: Bytes, secrets: Secrets, chances: Floats, tally: Floats, codes: Codes, scratch: Bytes, measures: Floats
) -> None:
    """Fill measures[measure, guess]. The secrets come likeliest first.

    tally[feedback] is a part's chance and size; it starts and ends as zeros. `codes` has room for two rows.
    """
    count = len(chances)
    row, seen = codes[:count], codes[count:]
    for g in range(len(guesses)):
        score_guess(guesses[g], secrets, row, scratch)
        parts, likeliest = 0, 0.0
        for s in range(count):
            code = row[s]
            fresh = tally[code, 1] == 0
            seen[parts] = code  # kept only if fresh: that is cheaper than a branch which cannot be predicted
            parts += fresh
            likeliest += fresh * chances[s]
            tally[code, 0] += chances[s]
            tally[code, 1] += 1
        bits, worst, expected = 0.0, 0.0, 0.0
        for part in range(parts):
            code = seen[part]
            chance, size = tally[code, 0], tally[code, 1]
            tally[code, 0] = tally[code, 1] = 0
            bits -= chance * np.log2(chance) if chance > 0 else 0.0
            worst = max(worst, size)
            expected += chance * size
        measures[BITS, g], measures[PARTS, g], measures[WORST, g] = max(bits, 0.0), parts, worst
        measures[EXPECTED, g], measures[NEXT, g] = expected, likeliest


@kernel
def tally_tiles(secrets: Secrets, chances: Floats, tally: Floats) -> None:
    """tally[copies - 1, place, letter]: the chance that the secret has the letter there, and that many in all."""
    for place in range(len(secrets.tiles)):
        for s in range(len(chances)):
            letter = secrets.tiles[place, s]
            tally[secrets.copies[letter, s] - 1, place, letter] += chances[s]


@kernel
def sum_tiles(guesses: Bytes, worth: Floats, totals: Floats) -> None:
    """Add up worth[earlier copies of the letter, place, letter] over each guess's tiles."""
    for g in range(len(guesses)):
        total = 0.0
        for place in range(guesses.shape[1]):
            letter, earlier = guesses[g, place], 0
            for other in range(place):
                earlier += guesses[g, other] == letter
            total += worth[earlier, place, letter]
        totals[g] = total
