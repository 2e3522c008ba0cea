"""The search: branch and bound over sets of secrets, with a memo."""

from collections.abc import Callable
from typing import Any

from numba import from_dtype, types

from lexiguess._compiled import kernel
from lexiguess.wordle.search._appraise import appraise
from lexiguess.wordle.search._memo import remember
from lexiguess.wordle.search._options import next_guess
from lexiguess.wordle.search._split import split
from lexiguess.wordle.search._state import (
    ENTRY,
    FOLLOW,
    FRAME,
    GAUGES,
    HALTED,
    OPTION,
    PART,
    RANK,
    SOLVE,
    Scratch,
    Secrets,
    Shared,
    Spelling,
    Stack,
    Table,
    inlined,
    whole,
)


def _array(item: Any, dimensions: int = 1) -> Any:
    return types.Array(item if isinstance(item, types.Type) else from_dtype(item), dimensions, "C")


_U8, _U32, _INT = types.uint8, types.uint32, types.int64
_TABLE = types.NamedTuple((_array(_U8, 2), _array(_U32, 2), _array(_U32), _INT, _INT, _INT), Table)
_SPELLING = types.NamedTuple((_INT, _array(_U8, 2), _array(_U32, 2), _array(_INT, 3)), Spelling)
_SHARED = types.NamedTuple((_TABLE, _SPELLING, _array(_INT), _array(_INT), _array(_INT)), Shared)
_SCRATCH = types.NamedTuple(
    (_array(types.int32), _array(_INT), _array(_U32), _array(_U32, 2), _array(_U32, 3), _array(GAUGES)), Scratch
)
_STACK = types.NamedTuple(
    (_array(FRAME), _array(_U32, 2), _array(_INT, 2), _array(_U32, 2), _array(OPTION, 2), _array(PART, 2)), Stack
)


@inlined
def _schedule(step: int, parts: int, huge: int) -> tuple[int, int]:
    """The effort and the part for each step of weighing a guess, so that a bad one is found out cheaply.

    Every part gets a glance, then a survey, largest first, where bounds rise most; but the `huge` ones, which are
    dear and have inherited a good bound, come last. Then the parts are solved, smallest first, which leaves the
    hardest one the narrowest window.
    """
    effort, turn = step // parts, step % parts
    return effort, parts - 1 - turn if effort == SOLVE else (turn + huge) % parts


_compiled_now: Callable[[Callable[..., int]], Callable[..., int]] = kernel(
    _INT(_SHARED, _SCRATCH, _STACK, _INT, _array(_U32), _INT, _INT, _INT), **ENTRY
)


@_compiled_now
def cost(
    search: Shared, scratch: Scratch, stack: Stack, depth: int, secrets: Secrets, turns: int, beta: int, effort: int
) -> int:
    """A lower bound on the cost of finding `secrets`. From the effort `SOLVE` up, it is exact if below `beta`."""
    table, frame = search.table, stack.frames[depth]
    # Every guess rules out a secret, so a limit of as many turns as secrets is no limit.
    frame.turns, frame.weight = turns if turns < len(secrets) or effort == FOLLOW else 0, 0
    for secret in secrets:
        frame.weight += table.weights[secret]
    floor = 0
    if effort != FOLLOW:
        floor, settled = appraise(search, scratch, stack, depth, secrets, beta, effort)
        if settled:
            return floor
    best, frame.choice, frame.options, frame.tried = beta, -1, -1, 0
    while effort == FOLLOW or (best > floor and next_guess(table, scratch, stack, depth, secrets, best)):
        if effort == RANK:
            return floor
        total, step = split(table, scratch, stack, depth, secrets), whole(0)
        while total < best and step < 3 * frame.parts:
            care, place = _schedule(step, frame.parts, frame.huge)
            part = stack.parts[depth, place]
            frame.feedback, others, step = part.feedback, total - part.cost, step + 1
            members = stack.secrets[depth + 1, part.start : part.start + part.size]
            found = cost(search, scratch, stack, depth + 1, members, max(frame.turns - 1, 0), best - others, care)
            if found == HALTED:
                return HALTED
            part.cost = max(part.cost, found)
            total = others + part.cost
        if effort == FOLLOW:
            return total
        if total < best:
            best, frame.choice = total, frame.guess
    remember(search.memo, frame.key, best, best < beta)
    return best
