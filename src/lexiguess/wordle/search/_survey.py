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
    helper,
    inlined,
    read_codes,
)

BARRED = 2**31 - 1
"""The clash of a guess that is not to be tried."""

_PAIRWISE = 200  # from here on, comparing all pairs for 64 guesses at once is slower than taking them a few at a time


@helper
def clash_of(table: Table, scratch: Scratch, secrets: Secrets, guess: int) -> tuple[int, int]:
    """One guess's clash, as a weight and as a number of secrets."""
    read_codes(table, secrets, guess, scratch.codes)
    stamp = scratch.gauges[0].stamp = scratch.gauges[0].stamp + 1
    clash = count = 0
    for index in range(len(secrets)):
        code = scratch.codes[index]
        again = stamp - 1 - scratch.seen[code] >> 63  # all ones or none: a branch here would often be guessed wrong
        scratch.seen[code] = stamp
        clash += table.weights[secrets[index]] & again
        count -= again
    return clash, count


@inlined
def _four_clashes(
    table: Table, heads: NDArray[np.uint32], secrets: Secrets, block: int, guesses: int, row: NDArray[np.uint32]
) -> int:
    """Write the clashes of the first four of a block's guesses, and return the others.

    Each secret, lightest first, writes its weight under its feedback, which leaves there the head of each part.
    """
    first = last = np.uint32(block * LANES + lanes.first_bit(guesses))
    for slot in range(4):  # of fewer than four, the last is repeated
        last = np.uint32(block * LANES + lanes.first_bit(guesses)) if guesses else last
        guesses &= guesses - 1
        for quarter in range(4):
            lanes.store(heads, slot, quarter, lanes.filled(heads, 0))
        heads[4, slot] = last
    second, third, weight = heads[4, 1], heads[4, 2], 0
    for index in range(len(secrets)):
        secret = secrets[np.uint32(len(secrets) - 1 - index)]
        codes, own = table.narrow[secret], table.weights[secret]
        a, b, c, d = codes[first], codes[second], codes[third], codes[last]
        heads[0, a] = heads[1, b] = heads[2, c] = heads[3, d] = own
        weight += own
    for slot in range(4):
        low = lanes.plus(lanes.load(heads, slot, 0), lanes.load(heads, slot, 1))
        high = lanes.plus(lanes.load(heads, slot, 2), lanes.load(heads, slot, 3))
        row[0, heads[4, slot]] = weight - lanes.total(lanes.plus(low, high))
    return guesses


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


@inlined
def _write_block(
    table: Table, scratch: Scratch, secrets: Secrets, block: int, guesses: int, row: NDArray[np.uint32]
) -> int:
    """Write the clashes of these guesses of a block, in the quickest way, and bar its others. Returns the work."""
    count: int = lanes.bit_count(guesses)
    size, narrow = len(secrets), len(table.narrow) > 0
    if count * (size + 12) * _PAIRWISE > size * (size + 16) * LANES:
        if narrow:
            clashes = _block_clashes(table.narrow, table.weights, secrets, block)
        else:
            clashes = _block_clashes(table.wide, table.weights, secrets, block)
        lanes.store(row, 0, block, lanes.keep(clashes, guesses, BARRED))
        return size * (size + 16) // (3 if narrow else 1)
    lanes.store(row, 0, block, lanes.filled(row, BARRED))
    while guesses:
        if narrow and size > FEW:
            guesses = _four_clashes(table, scratch.heads, secrets, block, guesses, row)
        else:
            guess = block * LANES + lanes.first_bit(guesses)
            row[0, guess] = clash_of(table, scratch, secrets, guess)[0]
            guesses &= guesses - 1
    return 8 + count * (size + 12) * (1 if narrow else 3)


@inlined
def _parts_needed(weights: NDArray[np.uint32], secrets: Secrets, clash: int) -> int:
    """To clash by less than this. With k parts, a guess clashes by at least all but the k heaviest secrets."""
    parts = len(secrets)
    while parts and weights[secrets[parts - 1]] < clash:
        parts -= 1
        clash -= weights[secrets[parts]]
    return parts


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
    least, needed, work = BARRED, 0, 0
    for block in range(len(legal)):
        guesses = 0 if lanes.shared(search.stop, 0) else legal[block]
        if (
            guesses
            and size > FEW
            and len(table.narrow)
            and block + 2 < len(legal)
            and lanes.bit_count(legal[block + 2]) > 16
        ):
            for secret in secrets:
                lanes.prefetch(table.narrow, secret, block + 2)
        if sieving and guesses:
            guesses &= ~lanes.below(most_parts(search.spelling.kinds, scratch.census, block), needed)
            work += 200
        work += _write_block(table, scratch, secrets, block, guesses, row)
        if lanes.below(lanes.load(row, 0, block), least):
            least = lanes.least(lanes.load(row, 0, block))
            if hasty and not least:
                break
            needed = _parts_needed(table.weights, secrets, least)
    scratch.gauges[0].work += work
    return least, block + 1
