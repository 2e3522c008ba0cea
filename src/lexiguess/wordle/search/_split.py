"""Splitting a set of secrets by their feedback to a guess."""

from lexiguess.wordle.search._state import (
    FEW,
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


@inlined
def _group(scratch: Scratch, secrets: Secrets, parts: Records, grouped: Secrets) -> None:
    """Sort `parts`, of which only the feedback is known, largest first, and put their secrets in `grouped`."""
    tally, codes = scratch.tally, scratch.codes
    for place in range(len(parts)):
        code = parts[place].feedback
        while place and parts[place - 1].size < tally[code]:
            parts[place] = parts[place - 1]
            place -= 1
        parts[place].feedback, parts[place].size = code, tally[code]
    for index in range(len(secrets)):
        tally[codes[index]] = 0
    start = 0
    for place in range(len(parts)):  # from here the tally is a cursor, counted from 1
        parts[place].start, tally[parts[place].feedback] = start, start + 1
        start += parts[place].size
    for index in range(len(secrets)):
        cursor = tally[codes[index]]
        if cursor:
            grouped[cursor - 1], tally[codes[index]] = secrets[index], cursor + 1
    for place in range(len(parts)):
        tally[parts[place].feedback] = 0


@helper
def split(table: Table, scratch: Scratch, stack: Stack, depth: int, secrets: Secrets) -> int:
    """A lower bound on the cost of the frame's guess.

    Parts of one or two secrets need no search. The others are listed, each with its share of the bound.
    """
    frame, parts, grouped, tally = stack.frames[depth], stack.parts[depth], stack.secrets[depth + 1], scratch.tally
    read_codes(table, secrets, frame.guess, scratch.codes)
    own = clash = count = 0
    for index in range(len(secrets)):
        code, weight = scratch.codes[index], whole(table.weights[secrets[index]])
        before = tally[code]
        tally[code] = before + 1
        own += weight * (code == table.solved)
        clash += weight * (before > 0)
        parts[count].feedback = code
        count += before == 2
    _group(scratch, secrets, parts[:count], grouped)
    total = least_cost(table, frame.turns, frame.weight, own) + price(table, frame.turns == 2) * clash
    frame.parts, frame.huge = count, 0
    for place in range(count):
        part, weight = parts[place], 0
        for secret in grouped[part.start : part.start + part.size]:
            weight += table.weights[secret]
        # No guess puts more weight at the head of its parts in a part of these secrets than in all of them.
        clash = max(weight - frame.heads, 0) if part.size > FEW else 0
        inherited = price(table, frame.turns == 3) * clash
        part.cost = least_cost(table, frame.turns - 1, weight, whole(table.weights[grouped[part.start]])) + inherited
        total += inherited
        frame.huge += clash > frame.heads
    scratch.gauges[0].work += 12 * len(secrets) + 100
    return total
