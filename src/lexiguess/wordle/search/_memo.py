"""Costs already found, in a table of fixed size that threads share without a lock.

A slot holds `key ^ data` and `data`, so a slot that two threads wrote at once matches no key, and reads as empty.
"""

from lexiguess.wordle.search._lanes import shared
from lexiguess.wordle.search._state import NORMAL, Numbers, Secrets, Shared, inlined

_LARGE = 24  # sets this large have half of the slots to themselves, so that the many cheap ones never evict them
_ODD = 0x2545F4914F6CDD1D


@inlined
def _mixed(number: int) -> int:
    number = (number ^ (number >> 32 & 0xFFFFFFFF)) * _ODD
    number = (number ^ (number >> 29 & 0x7FFFFFFFF)) * _ODD
    return number ^ (number >> 32 & 0xFFFFFFFF)


@inlined
def key_of(search: Shared, secrets: Secrets, legal: Numbers, turns: int, width: int) -> int:
    """A number for everything that a position's cost depends on."""
    key = _mixed(1 + turns + (width << 8))
    for secret in secrets:
        key ^= search.keys[secret]
    if search.spelling.mode != NORMAL:
        for block in range(len(legal)):
            key += _mixed(legal[block] + _mixed(block + 1))
    return key & ~1 | (len(secrets) >= _LARGE)


@inlined
def recall(memo: Numbers, key: int) -> tuple[int, bool]:
    """A lower bound on the cost, 0 if none is known, and whether it is exact."""
    slot = 2 * key & len(memo) - 1
    data = shared(memo, slot + 1)
    if shared(memo, slot) ^ data != key:
        return 0, False
    return data >> 1, data & 1 == 1


@inlined
def remember(memo: Numbers, key: int, cost: int, exact: bool) -> None:
    slot = 2 * key & len(memo) - 1
    data = cost << 1 | exact
    memo[slot], memo[slot + 1] = key ^ data, data
