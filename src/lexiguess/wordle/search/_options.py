"""Which guesses to try in a position, and in what order."""

import numpy as np

from lexiguess.wordle.search import _lanes as lanes
from lexiguess.wordle.search._lanes import LANES
from lexiguess.wordle.search._state import (
    INFINITE,
    Records,
    Scratch,
    Secrets,
    Stack,
    Table,
    helper,
    inlined,
    least_cost,
    price,
    read_codes,
    whole,
)
from lexiguess.wordle.search._survey import BARRED

CANDIDATE = 2**31
"""Added to the clash of a guess that may be the secret."""

# About how many guesses, beyond the bound's three, the nth heaviest secret of a part takes.
_CROWDING = np.array([0, 0, *(0.05 + 1.1 * rank / (rank + 35) for rank in range(2, 512))])


@helper
def _offer(options: Records, count: int, guess: int, bound: int) -> int:
    """Put a guess in its place among `count` options in order of bound, dropping the last if there is no room."""
    place = min(count, len(options) - 1)
    while place and options[place - 1].bound > bound:
        options[place] = options[place - 1]
        place -= 1
    options[place].guess, options[place].bound = guess, bound
    return min(count + 1, len(options))


@inlined
def _take(table: Table, stack: Stack, depth: int, secrets: Secrets, beta: int) -> int:
    """Take in hand the guesses of least bound below `beta` that were not taken before, and count them."""
    frame, clashes, options, count = stack.frames[depth], stack.clashes[depth], stack.options[depth], whole(0)
    floor, unit = least_cost(table, frame.turns, frame.weight, 0), price(table, frame.turns == 2)
    for secret in secrets:
        if clashes[secret] != BARRED:
            bound = (
                floor - price(table, frame.turns == 1) * table.weights[secret] + unit * (clashes[secret] - CANDIDATE)
            )
            if bound < beta:
                count = _offer(options, count, whole(secret), bound)
                beta = options[count - 1].bound if count == len(options) else beta
    useless = frame.weight - table.weights[secrets[0]]  # the clash of a guess that leaves the secrets together
    most = min(useless, max(beta - floor + unit - 1, 0) // unit)
    for block in range(frame.blocks):
        guesses = lanes.below(lanes.load(stack.clashes, depth, block), most)
        while guesses:
            guess = block * LANES + lanes.first_bit(guesses)
            guesses &= guesses - 1
            if clashes[guess] < most:
                count = _offer(options, count, guess, floor + unit * clashes[guess])
                if count == len(options):
                    most = min(most, max(options[count - 1].bound - floor + unit - 1, 0) // unit)
    for index in range(count):
        clashes[options[index].guess] = BARRED
    return int(count)


@inlined
def _sort_by_promise(table: Table, scratch: Scratch, secrets: Secrets, options: Records) -> None:
    """Order guesses by an estimate of their cost: the bound, and more for each secret that crowds a part."""
    tally, codes = scratch.tally, scratch.codes
    for place in range(len(options)):
        guess, bound, crowding = options[place].guess, options[place].bound, 0.0
        read_codes(table, secrets, guess, codes)
        for index in range(len(secrets)):
            code = codes[index]
            crowding += table.weights[secrets[index]] * _CROWDING[min(tally[code], len(_CROWDING) - 1)]
            tally[code] += 1
        for index in range(len(secrets)):
            tally[codes[index]] = 0
        promise = bound + table.guess_price * crowding
        while place and options[place - 1].promise > promise:
            options[place] = options[place - 1]
            place -= 1
        options[place].guess, options[place].bound, options[place].promise = guess, bound, promise


@helper
def next_guess(table: Table, scratch: Scratch, stack: Stack, depth: int, secrets: Secrets, beta: int) -> bool:
    """Put in the frame the next guess whose bound is below `beta`, if there is one.

    Under a width, the guesses to try don't depend on `beta`, so neither does the cost that the search finds.
    """
    frame, options, gauges = stack.frames[depth], stack.options[depth], scratch.gauges[0]
    while True:
        while frame.tried < min(frame.options, gauges.width or frame.options):
            option = options[frame.tried]
            frame.tried += 1
            if option.bound < beta:
                frame.guess = option.guess
                return True
        if frame.options >= 0 and (gauges.width or frame.options < len(options)):
            return False
        frame.options, frame.tried = _take(table, stack, depth, secrets, INFINITE if gauges.width else beta), 0
        _sort_by_promise(table, scratch, secrets, options[: frame.options])
        gauges.work += 4 * len(secrets) * frame.options + 8 * frame.blocks
