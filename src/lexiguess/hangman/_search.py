"""The search for the letter that loses the least weight of words.

loss(words, lives) is the least, over letters, of: the loss of each group of words that show the letter in the same
places, plus the loss, with one life fewer, of the words that lack it. Weights are whole numbers, so sums are exact
and no result depends on what the memo held.
"""

from typing import Any, NamedTuple

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic
from numpy.typing import NDArray

from lexiguess._compiled import kernel
from lexiguess.hangman.effort import FIRST_LETTERS, FIRST_LETTERS_TRIED, NODE_LIMIT, NODES
from lexiguess.hangman.search import EVERY_LETTER, EXACT_SIZE

UNBOUNDED = 1 << 54  # above any sum of weights


class Search(NamedTuple):
    """Pointers to the words and to the room that a search works in. A set of words is a slice of `ids`.

    With arrays in their place, the search takes half as long again, and so does compiling it.
    """

    masks: Any  # by word: a bit for each of its letters
    weights: Any
    keys: Any  # by word: a random number; a set's key is their sum
    shapes: Any  # by letter and word: equal where the letter has the same places, and 0 where it has none
    ids: Any
    ends: Any  # by index of `ids`: where the group that starts there ends
    floors: Any  # by index of `ids`: the least that the group that starts there can lose
    cursors: Any  # by shape; all zero between uses
    held: Any  # by letter: the weight of the words that hold it
    companions: Any  # by letter: the letters that those words all have
    ranked: Any  # by depth and rank: held << 6 | 63 - letter, so that the greatest is the heaviest, then the first
    memo: Any  # pairs of a key and loss << 8 | letter << 1 | exact
    status: Any
    word_count: int
    slot_mask: int
    width: int


_INT = numba.int64
_LONGS, _SHORTS = numba.types.CPointer(numba.int64), numba.types.CPointer(numba.int32)
_SEARCH = numba.types.NamedTuple(
    (*[_LONGS] * 3, *[_SHORTS] * 3, _LONGS, _SHORTS, *[_LONGS] * 5, _INT, _INT, _INT), Search
)
_INNER = {"_nrt": False, "no_cfunc_wrapper": True, "no_cpython_wrapper": True}

_plain: Any = np.int64  # a literal or a narrower integer would compile `_loss` again, and corrupt its cache


@intrinsic  # type: ignore[untyped-decorator]
def _pointer(_: Any, array: Any) -> Any:
    def data(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return context.make_array(array)(context, builder, arguments[0]).data

    return numba.types.CPointer(array.dtype)(array), data


@kernel(**_INNER)
def _key(search: Search, start: int, end: int, lives: int) -> int:
    key = lives * 0x2545F4914F6CDD1D
    for i in range(start, end):
        key += search.keys[search.ids[i]]
    return key


@kernel(**_INNER)
def _recall(search: Search, key: int) -> int:
    slot = 2 * (key & search.slot_mask)
    entry: int = search.memo[slot + 1] if search.memo[slot] == key else 0
    return entry


@kernel(**_INNER)
def _weigh_letters(search: Search, start: int, end: int, hidden: int) -> None:
    rest = hidden
    while rest:
        letter = trailing_zeros(rest)
        search.held[letter], search.companions[letter] = 0, hidden
        rest &= rest - 1
    for i in range(start, end):
        mask, weight = search.masks[search.ids[i]], search.weights[search.ids[i]]
        rest = mask & hidden
        while rest:
            letter = trailing_zeros(rest)
            search.held[letter] += weight
            search.companions[letter] &= mask
            rest &= rest - 1


@kernel(**_INNER)
def _rank_letters(search: Search, hidden: int, first: int) -> int:
    """List from `first` the weighed letters that are worth trying, heaviest first, and return how many there are."""
    count = 0
    while hidden:
        letter = trailing_zeros(hidden)
        hidden &= hidden - 1
        entry = search.held[letter] << 6 | 63 - letter
        # A letter that never comes without another is no better than that one, which misses no more often.
        others = search.companions[letter]
        while others and search.held[trailing_zeros(others)] << 6 | 63 - trailing_zeros(others) <= entry:
            others &= others - 1
        if not others:
            place = first + count
            while place > first and search.ranked[place - 1] < entry:
                search.ranked[place] = search.ranked[place - 1]
                place -= 1
            search.ranked[place] = entry
            count += 1
    return count


@kernel(**_INNER)
def _copy_misses(search: Search, start: int, end: int, top: int, letter: int) -> int:
    """Copy to `top` the words that lack a letter, and return where they end."""
    for i in range(start, end):
        search.ids[top] = search.ids[i]
        top += ~search.masks[search.ids[i]] >> letter & 1
    return top


@kernel(**_INNER)
def _split(search: Search, start: int, end: int, top: int, letter: int) -> int:
    """Copy a set to `top` in groups by a letter's shape, and return where its misses, which come first, end."""
    ids, cursors, row = search.ids, search.cursors, letter * search.word_count
    for i in range(start, end):
        cursors[search.shapes[row + ids[i]]] -= 1
    first_hit: int = top - cursors[0]
    cursors[0], free = top, first_hit
    for i in range(start, end):
        shape = search.shapes[row + ids[i]]
        if cursors[shape] < 0:  # still its group's size, negated
            search.ends[free] = free - cursors[shape]
            cursors[shape], free = free, free - cursors[shape]
        ids[cursors[shape]] = ids[i]
        cursors[shape] += 1
    cursors[0], group = 0, first_hit
    while group < free:
        cursors[search.shapes[row + ids[group]]] = 0
        group = search.ends[group]
    return first_hit


@kernel(**_INNER)
def _recall_floors(search: Search, group: int, stop: int, lives: int) -> int:
    """Note what the memo knows that each group must lose, and return the sum."""
    total = 0
    while group < stop:
        end = search.ends[group]
        search.floors[group] = _recall(search, _key(search, group, end, lives)) >> 8 if end - group > lives else 0
        total, group = total + search.floors[group], end
    return total


# One function, because numba cannot cache functions that call each other in turn.
@kernel((_SEARCH, *[_INT] * 7), **_INNER)
def _loss(  # noqa: C901
    search: Search, start: int, end: int, top: int, depth: int, lives: int, budget: int, shown: int
) -> int:
    """The loss of ids[start:end]: exact if below `budget`, and otherwise a floor. Ids from `top` on are free."""
    size, status = end - start, search.status
    if size <= lives:  # every miss rules out a word
        return 0
    total, everywhere, anywhere = 0, -1, 0
    for i in range(start, end):
        total += search.weights[search.ids[i]]
        everywhere &= search.masks[search.ids[i]]
        anywhere |= search.masks[search.ids[i]]
    if lives == 0:
        return total
    key = _key(search, start, end, lives)
    entry = _recall(search, key)
    floor = entry >> 8
    if entry & 1 or floor >= budget:
        return floor
    status[NODES] += 1

    # The bounds below rest on "fewer words never lose more", which is only true when every letter is tried.
    exact = search.width >= EVERY_LETTER or size <= EXACT_SIZE
    if exact and size >= 64 and lives <= 4 and total >> 3 * lives > budget:  # a part may be enough to bust the budget
        floor = max(floor, _loss(search, start, start + size // 4, top, depth, lives, budget, shown))
        if floor >= budget:
            return floor

    first, sure = depth * EVERY_LETTER, everywhere & ~shown
    if sure:  # a letter that is in every word costs nothing
        search.ranked[first], count = total << 6 | 63 - trailing_zeros(sure), 1
    else:
        _weigh_letters(search, start, end, anywhere & ~shown)
        count = _rank_letters(search, anywhere & ~shown, first)
    unreached = total  # the words that are still unhit when the lives run out
    for rank in range(min(count, lives)):
        unreached -= search.ranked[first + rank] >> 6
    floor = max(floor, unreached)

    best, choice, least, stop = UNBOUNDED, 0, UNBOUNDED, top + size
    shorter = total if lives == 1 else 0  # a floor on the loss with one life fewer
    for rank in range(count if exact else min(count, search.width)):
        if depth == 0:
            status[FIRST_LETTERS_TRIED], status[FIRST_LETTERS] = rank, count
        target = min(best, budget)
        held, letter = search.ranked[first + rank] >> 6, 63 - (search.ranked[first + rank] & 63)
        if exact and rank >= 2 and not shorter and floor < target and held <= 2 * target:
            shorter = _loss(search, start, end, top, depth + 1, lives - 1, target + held, shown)
        # Taking away the words that hold the letter saves at most their weight. Later letters hold less still.
        misses = max(shorter - held, 0)
        if max(floor, misses) >= target or status[NODES] > status[NODE_LIMIT]:
            least = min(least, max(floor, misses))
            break

        # Where that floor is weak, the misses alone often refute the letter; where it is strong, the hits do.
        if lives > 1 and 5 * misses < target:
            first_hit = _copy_misses(search, start, end, top, letter)
            misses = max(misses, _loss(search, top, first_hit, first_hit, depth + 1, lives - 1, target, shown))
            settled = True
            if misses >= target:
                least = min(least, misses)
                continue
        else:
            settled = lives == 1
        group = first_hit = _split(search, start, end, top, letter)
        if sure and search.ends[group] == stop:
            return _loss(search, start, end, top, depth + 1, lives, budget, shown | 1 << letter)
        hits = _recall_floors(search, group, stop, lives)
        while group < stop and hits + misses < target:
            known, last = search.floors[group], search.ends[group]
            if last - group > lives:
                room = known + target - hits - misses
                hits += _loss(search, group, _plain(last), stop, depth + 1, lives, room, shown | 1 << letter) - known
            group = last
        if not settled and hits + misses < target:
            misses = max(misses, _loss(search, top, first_hit, stop, depth + 1, lives - 1, target - hits, shown))
        least = min(least, hits + misses)
        if hits + misses < target:
            best, choice = hits + misses, letter
        if exact:
            floor = max(floor, hits)

    if status[NODES] > status[NODE_LIMIT]:
        return UNBOUNDED
    loss = best if best < budget else max(least, floor)
    slot = 2 * (key & search.slot_mask)
    search.memo[slot], search.memo[slot + 1] = key, loss << 8 | choice << 1 | (best < budget)
    return loss


@kernel(no_cfunc_wrapper=True, _nrt=False)
def search_sets(
    words: NDArray[np.int64],
    shapes: NDArray[np.int32],
    stack: NDArray[np.int32],
    floors: NDArray[np.int64],
    cursors: NDArray[np.int32],
    letters: NDArray[np.int64],
    memo: NDArray[np.int64],
    status: NDArray[np.int64],
    width: int,
    sets: NDArray[np.int64],
) -> None:
    """Each row of `sets` has a start and an end in stack[0], lives and shown letters; add its loss and its letter."""
    word_count = words.shape[1]
    search = Search(
        *(_pointer(words[0]), _pointer(words[1]), _pointer(words[2]), _pointer(shapes)),
        *(_pointer(stack[0]), _pointer(stack[1]), _pointer(floors), _pointer(cursors)),
        *(_pointer(letters[0]), _pointer(letters[1]), _pointer(letters[2]), _pointer(memo), _pointer(status)),
        *(word_count, len(memo) - 1, width),
    )
    for row in range(len(sets)):
        start, end, lives, shown = sets[row, 0], sets[row, 1], sets[row, 2], sets[row, 3]
        sets[row, 4] = _loss(search, start, end, word_count, _plain(0), lives, _plain(UNBOUNDED), shown)
        sets[row, 5] = _recall(search, _key(search, start, end, lives)) >> 1 & 63
