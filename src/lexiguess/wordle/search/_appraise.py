"""What can be said of a position without trying guesses in it, from the cheapest argument to the dearest."""

from lexiguess.wordle.search._lanes import LANES, shared
from lexiguess.wordle.search._legal import narrow_legal
from lexiguess.wordle.search._memo import key_of, recall, remember
from lexiguess.wordle.search._options import CANDIDATE
from lexiguess.wordle.search._state import (
    FEW,
    GLANCE,
    HALTED,
    NORMAL,
    RANK,
    SOLVE,
    SURVEY,
    Scratch,
    Secrets,
    Shared,
    Stack,
    Table,
    helper,
    inlined,
    least_cost,
    price,
    whole,
)
from lexiguess.wordle.search._survey import BARRED, clash_of, survey


@inlined
def _glance(table: Table, scratch: Scratch, secrets: Secrets, turns: int, weight: int) -> tuple[int, int]:
    """A lower bound from trying only the candidates, and one that is known to attain it, or -1."""
    floor, choice = least_cost(table, turns, weight, 0), -1  # the best that a probe could do
    for secret in secrets:
        bound = least_cost(table, turns, weight, whole(table.weights[secret]))
        if bound >= floor + (choice < 0):
            break
        clash, clashing = clash_of(table, scratch, secrets, whole(secret))
        bound += price(table, turns == 2) * clash
        if bound < floor + (choice < 0):
            floor, choice = bound, secret if clashing <= 1 else -1
    return floor, choice


@inlined
def _survey_all(
    search: Shared, scratch: Scratch, stack: Stack, depth: int, secrets: Secrets, effort: int
) -> tuple[int, bool]:
    """The least bound of any guess, and whether it is known to be attained."""
    table, frame, legal, clashes = search.table, stack.frames[depth], stack.legal[depth], stack.clashes[depth]
    least, frame.blocks = survey(search, scratch, secrets, legal, stack.clashes[depth : depth + 1], effort)
    least, unit = min(least, frame.weight), price(table, frame.turns == 2)
    floor = by_probe = least_cost(table, frame.turns, frame.weight, 0) + unit * least
    for secret in secrets:
        # A search under a limit leaves light candidates out of the legal guesses, until few are left.
        playable = legal[secret // LANES] >> secret % LANES & 1 or len(secrets) <= FEW or secret == secrets[0]
        if playable and not shared(search.stop, 0):
            if secret >= frame.blocks * LANES or clashes[secret] == BARRED:
                clashes[secret] = clash_of(table, scratch, secrets, whole(secret))[0]
            own = whole(table.weights[secret])
            floor = min(floor, least_cost(table, frame.turns, frame.weight, own) + unit * clashes[secret])
            clashes[secret] += CANDIDATE
        else:
            clashes[secret] = BARRED
    frame.heads = frame.weight - least
    return floor, least == 0 and floor == by_probe


@helper
def appraise(
    search: Shared, scratch: Scratch, stack: Stack, depth: int, secrets: Secrets, beta: int, effort: int
) -> tuple[int, bool]:
    """A lower bound on the cost, and whether that is all that was asked. If not, the frame is ready for guesses."""
    table, frame, gauges, floor = search.table, stack.frames[depth], scratch.gauges[0], 0
    if len(secrets) <= FEW and effort != RANK:
        floor, frame.choice = _glance(table, scratch, secrets, frame.turns, frame.weight)
        gauges.work += 100 + len(secrets) ** 2
        if frame.choice >= 0 or floor >= beta:
            return floor, True
    if search.spelling.mode != NORMAL and depth:
        if effort == GLANCE:
            return floor, True
        above = stack.frames[depth - 1]
        narrow_legal(search.spelling, stack.legal, depth, above.guess, above.feedback)
        gauges.work += 4 * stack.legal.shape[1]
    frame.key = key_of(search, secrets, stack.legal[depth], frame.turns, gauges.width)
    known, exact = recall(search.memo, frame.key)
    floor = max(floor, known)
    if effort == GLANCE or floor >= beta or (effort == SURVEY and known) or (effort == SOLVE and exact):
        return floor, True
    gauges.nodes += 1
    if gauges.nodes > gauges.most_nodes or gauges.work > gauges.most_work or depth + 1 == len(stack.frames):
        return HALTED, True
    bound, exact = _survey_all(search, scratch, stack, depth, secrets, effort)
    if shared(search.stop, 0):  # the survey was cut short
        return HALTED, True
    floor = max(floor, bound)
    if effort == SURVEY or floor >= beta or (exact and effort == SOLVE):
        remember(search.memo, frame.key, floor, exact)
        return floor, True
    return floor, False
