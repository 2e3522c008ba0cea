"""The strategies, and the ways that a user can name one. A strategy ranks the next guesses of a position."""

from collections.abc import Callable
from typing import Any, Protocol, runtime_checkable

from lexiguess._base.checks import check_choice
from lexiguess._base.limit import Limit
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.wordle.advice import absurdle, heuristics, one_board, several_boards
from lexiguess.wordle.advice.ranking import Outlook, Ranking
from lexiguess.wordle.boards import Position, open_boards
from lexiguess.wordle.patterns import as_ids


def best(position: Position, count: int, limit: Limit) -> Ranking:
    """The greatest chance of winning in time, then the fewest guesses, as far as a search within the limit sees."""
    board, *others = open_boards(position)
    if others:
        return several_boards.rank(position, count, limit)
    return absurdle.rank(board, count, limit) if board.rules.absurdle else one_board.rank(board, count, limit)


def assess(position: Position, guess: str, limit: Limit) -> Outlook:
    """What follows from the guess if `best` plays on."""
    board, *others = open_boards(position)
    if others:
        return several_boards.assess(position, guess)
    if board.rules.absurdle:
        return absurdle.assess(board, guess, limit)
    board = board.knowing(guess)
    return one_board.assess(board, as_ids([board.vocabulary.find(guess)]), limit)[0]


STRATEGIES: dict[str, Callable[[Position, int, Limit], Ranking]] = {
    "best": best,
    "entropy": heuristics.entropy,
    "letter-entropy": heuristics.letter_entropy,
    "common": heuristics.common,
    "minimax": heuristics.minimax,
}
DEFAULT = "best"


@runtime_checkable
class _Followed(Protocol):
    def guess(self, position: Any) -> str: ...


StrategyLike = str | _Followed | Callable[[Any], str]
"""A built-in strategy's name, a `Tree`, or a function from a position to a guess."""


def name_of(strategy: StrategyLike) -> str:
    if isinstance(strategy, str):
        return strategy
    return "tree" if isinstance(strategy, _Followed) else getattr(strategy, "__name__", "custom")


def rank(position: Position, strategy: StrategyLike, count: int, limit: Limit, opener: str | None = None) -> Ranking:
    """The strategy's best guesses in a position that is not yet solved, and that some word fits."""
    if isinstance(strategy, str):
        check_choice("strategy", strategy, STRATEGIES)
    if opener is not None and not position.rows:
        first = _only(position, opener).ids
        word = position.vocabulary.word(first[0])
        return Ranking(first, (assess(position, word, limit),), False) if strategy == "best" else Ranking(first)
    if isinstance(strategy, str):
        return STRATEGIES[strategy](position, count, limit)
    guess = strategy.guess(position) if isinstance(strategy, _Followed) else strategy(position)
    if not isinstance(guess, str):
        message = tr("The strategy {name} returned {value}, not a word.", name=name_of(strategy), value=quoted(guess))
        raise InputError("bad_strategy", message)
    return _only(position, guess)


def best_candidate(position: Position, strategy: StrategyLike, limit: Limit) -> Ranking:
    """The best guess that can be the secret, for a ranking that has none. A user's strategy ranks only one guess, so
    for it this is the most informative.
    """
    fitting = position.without_probes()
    if strategy == "best" and len(open_boards(position)) > 1:
        return best(fitting, 1, limit)
    by_worst = strategy == "minimax" or (strategy == "best" and position.rules.absurdle)
    ids = (heuristics.minimax if by_worst else heuristics.entropy)(fitting, 1, limit).ids
    return Ranking(ids, (assess(position, position.vocabulary.word(ids[0]), limit),) if strategy == "best" else ())


def _only(position: Position, guess: str) -> Ranking:
    return Ranking(as_ids([position.vocabulary.find(position.check(guess))]))
