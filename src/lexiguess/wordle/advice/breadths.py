"""How much of each kind of position advice searches.

Greater numbers play a little better, and take longer. `benchmarks.quality` and `benchmarks.latency` measure the two.
"""

from typing import NamedTuple

from lexiguess._core.wordle import SHORT
from lexiguess.wordle.position import Wordle

BY_FLOOR = 0


class Breadth(NamedTuple):
    secrets: int
    """More candidates than this are sampled."""
    pairs: int
    """Candidates times guesses; to stay within it, the guesses are shortlisted."""
    openings: int
    """Guesses tried now."""
    width: int
    """Guesses tried in each later position."""
    work: int | None = None
    """In the core's steps. Past it, the remaining guesses are followed greedily."""
    heats: tuple[tuple[int, int], ...] = ()
    """If any, the openings are their winners. Each has so many guesses, the best of the heat before, and a width to
    follow them at; or else `BY_FLOOR`, to compare them only by how their parts can be split."""
    fears_traps: bool = False
    """Whether a loss has its full price even where some words are left out of the search."""


_MANY = 1_600  # candidates, beyond which there is no time for every guess
_MANY_AT_FIRST = 3_000  # the same for an opener, which is worth a longer wait

_SHORT_WORDS = Breadth(secrets=_MANY_AT_FIRST, pairs=40_000_000, openings=24, width=6, work=500_000_000)
_MANY_SHORT_WORDS = Breadth(secrets=4_000, pairs=5_000_000, openings=10, width=2, work=400_000_000)
_LONG_WORDS = Breadth(secrets=_MANY_AT_FIRST, pairs=4_000_000, openings=12, width=3, work=250_000_000)
_OPENERS = Breadth(secrets=6_000, pairs=24_000_000, openings=10, width=2, work=800_000_000, heats=((30, BY_FLOOR),))
_KEPT_OPENERS = Breadth(secrets=16_000, pairs=256_000_000, openings=10, width=1, heats=((40, BY_FLOOR),))

# In a short game, losses decide. They come from a few traps, which the promise of a guess does not show.
_SHORT_GAME = 4  # turns
_BY_TURNS_LEFT: dict[int | None, Breadth] = {
    3: _SHORT_WORDS._replace(openings=512, width=2),
    4: _SHORT_WORDS._replace(openings=10, width=256, work=1_000_000_000, heats=((256, 16), (40, 64)), fears_traps=True),
}


def usual(position: Wordle) -> Breadth:
    if position.rules.length > SHORT:
        return _LONG_WORDS
    if position.rules.turns <= _SHORT_GAME and position.turns_left in _BY_TURNS_LEFT:
        return _BY_TURNS_LEFT[position.turns_left]
    if len(position.candidate_ids) > (_MANY if position.rows else _MANY_AT_FIRST):
        return _OPENERS if position.evidence and not position.clues else _MANY_SHORT_WORDS  # no book can have those
    if position.evidence and position.evidence.share > 0.5 and position.rules.mode == "normal":
        return _SHORT_WORDS._replace(openings=10, width=3)  # few likely words are left: more gains under 0.001 guesses
    return _SHORT_WORDS


def of_kept_openers(position: Wordle) -> Breadth | None:
    """For the empty board of a whole list, if its opener is so dear to find that it is searched once, and kept."""
    count, breadth = len(position.candidate_ids), usual(position)
    if breadth is _MANY_SHORT_WORDS and position.vocabulary.closed:
        return _KEPT_OPENERS if count * len(position.guess_ids) <= _KEPT_OPENERS.pairs else None
    return breadth if breadth is _BY_TURNS_LEFT[4] and count > _MANY else None
