"""The clash of every guess with a set of secrets: the weight of those that share their feedback with a heavier one.

Most of a search's time is spent here.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiguess.wordle.search import _lanes as lanes
from lexiguess.wordle.search._lanes import LANES
from lexiguess.wordle.search._sieve import most_parts, take_census
from lexiguess.wordle.search._state import (
    FEW,
    RANK,
    SURVEY,
    Numbers,
    Scratch,
    Secrets,
    Shared,
    Table,
    feedback,
    helper,
    inlined,
)

BARRED = 2**31 - 1
"""The clash of a guess that is not to be tried."""

_PAIRWISE = 150  # from here on, comparing all pairs for 64 guesses at once is slower than taking them one by one


@inlined
def clash_of(table: Table, scratch: Scratch, secrets: Secrets, guess: int) -> tuple[int, int]:
    """One guess's clash, as a weight and as a number of secrets."""
    stamp = scratch.gauges[0].stamp = scratch.gauges[0].stamp + 1
    clash = count = 0
    for secret in secrets:
        code = feedback(table, secret, guess)
        again = scratch.seen[code] == stamp
        scratch.seen[code] = stamp
        clash += lanes.when(again, table.weights[secret])
        count += again
    return clash, count


@inlined
def _block_clashes(codes: NDArray[Any], weights: NDArray[np.uint32], secrets: Secrets, block: int) -> Any:
    """The clashes of 64 guesses, by comparing each pair of secrets. Four at a time share the loads of earlier ones."""
    clashes = lanes.filled(weights, 0)
    odd = len(secrets) % 4
    for later in range(1, odd):
        mine, gap = lanes.load(codes, secrets[later], block), lanes.filled(codes, 1)
        for index in range(later):
            gap = lanes.lesser(gap, lanes.difference(mine, lanes.load(codes, secrets[index], block)))
        clashes = lanes.add_where_zero(clashes, gap, weights[secrets[later]])
    for first in range(odd, len(secrets), 4):
        a, b = lanes.load(codes, secrets[first], block), lanes.load(codes, secrets[first + 1], block)
        c, d = lanes.load(codes, secrets[first + 2], block), lanes.load(codes, secrets[first + 3], block)
        gap_a = lanes.filled(codes, 1)
        gap_b = lanes.difference(b, a)
        gap_c = lanes.lesser(lanes.difference(c, a), lanes.difference(c, b))
        gap_d = lanes.lesser(lanes.lesser(lanes.difference(d, a), lanes.difference(d, b)), lanes.difference(d, c))
        for secret in secrets[:first]:
            earlier = lanes.load(codes, secret, block)
            gap_a = lanes.lesser(gap_a, lanes.difference(a, earlier))
            gap_b = lanes.lesser(gap_b, lanes.difference(b, earlier))
            gap_c = lanes.lesser(gap_c, lanes.difference(c, earlier))
            gap_d = lanes.lesser(gap_d, lanes.difference(d, earlier))
        clashes = lanes.add_where_zero(clashes, gap_a, weights[secrets[first]])
        clashes = lanes.add_where_zero(clashes, gap_b, weights[secrets[first + 1]])
        clashes = lanes.add_where_zero(clashes, gap_c, weights[secrets[first + 2]])
        clashes = lanes.add_where_zero(clashes, gap_d, weights[secrets[first + 3]])
    return clashes


@helper
def survey(
    search: Shared, scratch: Scratch, secrets: Secrets, legal: Numbers, row: NDArray[np.uint32], effort: int
) -> tuple[int, int]:
    """Write the clash of each legal guess in `row[0]`. Returns the least, and the number of blocks written.

    Of few secrets, it stops at the first guess that tells them all apart, since no probe can do better. A mere
    `SURVEY` wants only the least, so it bars the guesses whose letters show that they can't lower it.
    """
    table, size = search.table, len(secrets)
    hasty = effort == SURVEY or (size <= FEW and effort != RANK)
    sieving = effort == SURVEY and size > FEW and len(search.spelling.kinds) > 0
    if sieving:
        take_census(search.spelling.tiles, secrets, scratch.census)
    least, needed, unparted, work = BARRED, size, 0, 0
    for block in range(len(legal)):
        guesses = legal[block]
        if sieving and guesses and least != BARRED:
            guesses &= ~lanes.below(most_parts(search.spelling.kinds, scratch.census, block), needed)
            work += 200
        if lanes.bit_count(guesses) * _PAIRWISE < size * LANES:
            lanes.store(row, 0, block, lanes.filled(row, BARRED))
            work += 8 + 2 * size * lanes.bit_count(guesses)
            while guesses:
                guess = block * LANES + lanes.first_bit(guesses)
                row[0, guess] = clash_of(table, scratch, secrets, guess)[0]
                guesses &= guesses - 1
            clashes = lanes.load(row, 0, block)
        else:
            if len(table.narrow):
                clashes = _block_clashes(table.narrow, table.weights, secrets, block)
            else:
                clashes = _block_clashes(table.wide, table.weights, secrets, block)
            clashes = lanes.keep(clashes, guesses, BARRED)
            lanes.store(row, 0, block, clashes)
            work += size * (size + 16) // (2 if len(table.narrow) else 1)
        if lanes.below(clashes, least):
            least = lanes.least(clashes)
            if hasty and not least:
                break
            # A guess with k parts clashes by at least the weight of all but the k heaviest secrets.
            needed, unparted = size, 0
            while needed and unparted + table.weights[secrets[needed - 1]] < least:
                needed -= 1
                unparted += table.weights[secrets[needed]]
    scratch.gauges[0].work += work
    return least, block + 1
