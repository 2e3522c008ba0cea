"""What every strategy returns."""

from dataclasses import dataclass
from typing import NamedTuple

from lexiguess.wordle.patterns import Ids


class Outlook(NamedTuple):
    """What follows from a guess."""

    expected_guesses: float  # from now on, this one included
    win_probability: float


@dataclass(frozen=True)
class Ranking:
    """Guesses, best first. A strategy that searches adds each one's outlook, and whether the first is proven best."""

    ids: Ids
    outlooks: tuple[Outlook, ...] = ()
    proven: bool | None = None
    best_candidate: "Ranking | None" = None
    """From a search whose guesses are all probes, if it was asked for several: the best that can be the secret."""
