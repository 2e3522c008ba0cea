"""The guesses that a row leaves legal in hard and ultra modes. `Wordle.legal` is the plain twin."""

from lexiguess.wordle.feedback import GREEN, GREY
from lexiguess.wordle.search._state import ULTRA, Numbers, Spelling, helper


@helper
def _restrict(legal: Numbers, guesses: Numbers, wanted: bool) -> None:
    flip = 0 if wanted else -1
    for block in range(len(legal)):
        legal[block] &= guesses[block] ^ flip


@helper
def narrow_legal(spelling: Spelling, legal: Numbers, depth: int, guess: int, code: int) -> None:
    """Set `legal[depth]` to the guesses of the depth above that stay legal after `guess` got the feedback `code`."""
    tiles, length, after = spelling.tiles, len(spelling.tiles), legal[depth]
    for block in range(len(after)):
        after[block] = legal[depth - 1, block]
    coloured = greens = 0
    for place in range(length):
        coloured |= (code % 3 != GREY) << place
        greens |= (code % 3 == GREEN) << place
        code //= 3
    for place in range(length):
        letter, is_coloured, is_green = tiles[place, guess], coloured >> place & 1 == 1, greens >> place & 1 == 1
        copies = 0
        for other in range(length):
            copies += (tiles[other, guess] == letter) & coloured >> other
        if is_coloured or spelling.mode == ULTRA:  # at least that many copies; and for a grey, no more
            _restrict(after, spelling.sets[length + copies - is_coloured, letter], is_coloured)
        if is_green or spelling.mode == ULTRA:
            _restrict(after, spelling.sets[place, letter], is_green)
