"""Kernels that take one turn in many games at once. `branches.Branches` explains the arrays."""

import math

import numpy as np
from numpy.typing import NDArray

from lexiguess._compiled import kernel

BLANK = 255
START, LISTED_END, END, LIVES, GAMES = range(5)  # the columns of `groups`

_BARE = {"_nrt": False, "no_cfunc_wrapper": True}  # nothing here allocates, and this halves the time to compile


@kernel(**_BARE)
def number_shapes(hidden: NDArray[np.uint8], shapes: NDArray[np.int32], table: NDArray[np.int64]) -> bool:
    """Blank all but the first copy of each letter, and give it a number above 0 that stands for it and its places.

    The numbers are slots of `table`, a hash table whose size is a power of two. Returns False if it is too small.
    """
    length, taken = hidden.shape[1], 0
    for word in range(len(hidden)):
        for i in range(length):
            letter = hidden[word, i]
            if letter == BLANK:
                continue
            key = np.int64(letter << 8 | i) + 1
            for j in range(i + 1, length):
                if hidden[word, j] == letter:
                    hidden[word, j] = BLANK
                    key = key * 0x2545F4914F6CDD1D + j
            slot = key * 0x2545F4914F6CDD1D >> 32 & len(table) - 1
            while slot == 0 or (table[slot] != key and table[slot] != 0):
                slot = slot + 1 & len(table) - 1
            taken += table[slot] == 0
            if 2 * taken > len(table):
                return False
            table[slot], shapes[word, i] = key, slot
    return True


@kernel(**_BARE)
def weigh_shapes(
    hidden: NDArray[np.uint8],
    shapes: NDArray[np.int32],
    chances: NDArray[np.float64],
    letters: NDArray[np.uint8],
    totals: NDArray[np.float64],
) -> None:
    """For each shape, its letter and the sum of the chances of the words that have it."""
    for word in range(len(hidden)):
        for place in range(hidden.shape[1]):
            letters[shapes[word, place]] = hidden[word, place]
            totals[shapes[word, place]] += chances[word]


@kernel(**_BARE)
def heaviest_letters(
    hidden: NDArray[np.uint8],
    weights: NDArray[np.int64],
    ids: NDArray[np.int32],
    groups: NDArray[np.int64],
    held: NDArray[np.int64],
    letters: NDArray[np.int64],
    sure: NDArray[np.bool_],
) -> None:
    """For each group, the letter in the greatest weight of its listed words, and whether it is in them all."""
    for group in range(len(groups)):
        start, end, total, most = groups[group, START], groups[group, LISTED_END], 0, 0
        if end - start == 1:  # as most groups are, so it is worth a short cut
            first = BLANK
            for place in range(hidden.shape[1]):
                first = min(first, hidden[ids[start], place])
            letters[group], sure[group] = first, True
            continue
        for i in range(start, end):
            total += weights[ids[i]]
            for place in range(hidden.shape[1]):
                held[hidden[ids[i], place]] += weights[ids[i]]
        for i in range(start, end):
            for place in range(hidden.shape[1]):
                letter = hidden[ids[i], place]
                rank = (held[letter] << 8 | BLANK - letter) * (letter != BLANK)
                most, held[letter] = max(most, rank), 0
        letters[group], sure[group] = BLANK - (most & BLANK) if total else -1, most >> 8 == total


@kernel(**_BARE)
def most_telling_letters(
    hidden: NDArray[np.uint8],
    shapes: NDArray[np.int32],
    ids: NDArray[np.int32],
    groups: NDArray[np.int64],
    sizes: NDArray[np.int32],
    by_letter: NDArray[np.float64],
    letters: NDArray[np.int64],
) -> None:
    """For each group, the letter whose places have the most entropy: the least sum of n log n over its parts."""
    for group in range(len(groups)):
        start, end = groups[group, START], groups[group, LISTED_END]
        for i in range(start, end):
            for place in range(hidden.shape[1]):
                sizes[shapes[ids[i], place]] += hidden[ids[i], place] != BLANK
        for i in range(start, end):
            for place in range(hidden.shape[1]):
                letter, size = hidden[ids[i], place], sizes[shapes[ids[i], place]]
                if size:
                    by_letter[letter, 0] += size
                    by_letter[letter, 1] += size * math.log(size)
                    sizes[shapes[ids[i], place]] = 0
        least, letters[group] = math.inf, -1
        for code in range(len(by_letter)):
            if by_letter[code, 0]:
                missing = end - start - by_letter[code, 0]
                spread = by_letter[code, 1] + missing * math.log(max(missing, 1.0))
                if spread < least - 1e-7:  # a tie must survive the rounding of the sums
                    least, letters[group] = spread, code
                by_letter[code, 0] = by_letter[code, 1] = 0


@kernel(**_BARE)
def split_groups(
    hidden: NDArray[np.uint8],
    shapes: NDArray[np.int32],
    words: NDArray[np.int32],
    listed: int,
    ids: NDArray[np.int32],
    groups: NDArray[np.int64],
    letters: NDArray[np.int64],
    cost: int,
    part_of: NDArray[np.int32],
    room: NDArray[np.int32],
    parts: NDArray[np.int64],
) -> int:
    """Guess a letter in each group, and write to `parts` the groups in which a game goes on. Returns their count.

    The rows of `words` are each word's games, its letters still hidden, its misses, and the group it was last in.
    """
    count = 0
    for group in range(len(groups)):
        start, end, first, letter = groups[group, START], groups[group, END], count, letters[group]
        for i in range(start, end):
            word, shape = np.uint32(ids[i]), np.uint32(0)
            for place in range(hidden.shape[1]):  # with no branch, which would be a toss-up
                hit = hidden[word, place] == letter
                shape = np.uint32(shape | shapes[word, place] * hit)
                hidden[word, place] |= BLANK * hit
            words[1, word] -= shape != 0
            words[2, word] += cost * (shape == 0)
            words[3, word] = group
            if part_of[shape] == 0:
                count += 1
                part_of[shape] = count
                parts[count - 1, START], parts[count - 1, LISTED_END], parts[count - 1, END] = shape, 0, 0
                parts[count - 1, LIVES], parts[count - 1, GAMES] = groups[group, LIVES] - cost * (shape == 0), 0
            part = part_of[shape] - 1
            room[0, i], room[1, i] = word, part
            parts[part, LISTED_END] += word < listed
            parts[part, END] += 1
            parts[part, GAMES] += words[0, word]
        free = start
        for part in range(first, count):  # from a shape and sizes to places in `ids`
            part_of[parts[part, START]] = 0
            size = parts[part, END]
            parts[part, START], parts[part, LISTED_END], parts[part, END] = free, free + parts[part, LISTED_END], free
            free += size
        for i in range(start, end):
            ids[parts[room[1, i], END]] = room[0, i]
            parts[room[1, i], END] += 1
        last, count = count, first
        for part in range(first, last):
            if parts[part, GAMES] and parts[part, LIVES] and words[1, ids[parts[part, START]]]:
                for column in range(parts.shape[1]):
                    parts[count, column] = parts[part, column]
                count += 1
    return count
