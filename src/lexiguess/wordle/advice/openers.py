"""What a first guess is worth, if `best` plays on from it."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from lexiguess._base.budget import Budget
from lexiguess._base.limit import Limit
from lexiguess._core.wordle import SHORT
from lexiguess.wordle.advice.breadths import Breadth
from lexiguess.wordle.advice.limited_search import LimitedSearch
from lexiguess.wordle.advice.strategies import assess, best
from lexiguess.wordle.boards import Position
from lexiguess.wordle.patterns import as_ids
from lexiguess.wordle.position import Wordle, shown_guess

# A narrower search is no quicker, and understates the chances by 2 points. `benchmarks.progress` measures the error.
_SHORT_WORDS = Breadth(secrets=4_000, pairs=16_000_000, openings=1, width=4)
_LONG_WORDS = _SHORT_WORDS._replace(pairs=4_000_000, width=3)


@dataclass(frozen=True)
class OpenerFigures:
    word: str
    expected_guesses: Annotated[float, "As the assistant and a review give it."]
    within_three: Annotated[float | None, "The chance of winning by the third guess. For one board with a secret."]
    within_four: float | None


def opener_figures(position: Position, opener: str, limit: Limit) -> OpenerFigures:
    """Of any word, listed or not, on an empty board. If the time runs out it raises StoppedError."""
    word, budget = shown_guess(position.vocabulary, opener), Budget(limit.seconds)
    expected = assess(position, word, limit).expected_guesses
    budget.check()
    if not isinstance(position, Wordle) or position.rules.absurdle:
        return OpenerFigures(word, expected, None, None)
    board = position.knowing(word)
    ids = as_ids([board.vocabulary.find(word)])
    breadth = _LONG_WORDS if board.rules.length > SHORT else _SHORT_WORDS
    guesses, weights = LimitedSearch(board, breadth, budget, ids).games(int(ids[0]))
    in_time = guesses <= (board.rules.turns or guesses.max())
    three, four = (float(np.average(in_time & (guesses <= most), weights=weights)) for most in (3, 4))
    return OpenerFigures(word, expected, three, four)


def best_opener(position: Position, limit: Limit) -> str:
    return position.vocabulary.word(best(position, 1, limit).ids[0])
