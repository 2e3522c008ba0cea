"""The five strategies. Advice and the bench both choose through this module, so they always agree.

A strategy first looks at the listed words that fit, which a `Player` does for many positions at once. Only where
those are gone, or in doubt, does it go on to one position's `second_thought`.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.checks import check_choice
from lexiguess._base.limit import Limit, thread_count
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.hangman.branches import Branches, Ints
from lexiguess.hangman.effort import Effort
from lexiguess.hangman.odds import Odds, mixed_odds, spelling_odds, unlisted_odds
from lexiguess.hangman.position import Hangman
from lexiguess.hangman.rules import DEFAULT, STRATEGIES
from lexiguess.hangman.search import EVERY_LETTER, EXACT_SIZE, Searcher, compile_search

StrategyLike = str | Callable[[Hangman], str]
"""A built-in strategy's name, or a function from a position to a letter."""

COUNTING = ("frequency", "entropy")
"""These count each word once, whatever its weight."""

BLIND_TO_LIVES = (*COUNTING, "spelling")

_WIDTH = 3
_CROWD = 10_000  # among more words than this the heaviest letter is hardly ever beaten, and a search is slow
_FEW_WORDS, _FEW_LIVES = 4, 2  # where a secret outside the list starts to matter
_REAL_DOUBT = 0.15  # below this chance of an unlisted secret, the search's letter stands


class Choice(NamedTuple):
    letter: str
    odds: Odds | None = None
    """What the choice rests on, when that is more than the candidates."""


class Player:
    """A built-in strategy at work on the groups of one `Branches`."""

    def __init__(self, strategy: str, branches: Branches, effort: Effort, *, open_list: bool) -> None:
        self._strategy, self._branches, self._effort, self._open_list = strategy, branches, effort, open_list
        self._width = EVERY_LETTER if strategy == "optimal" else effort.limit.width or _WIDTH
        if strategy == "optimal" and branches.listed_letters > EVERY_LETTER:
            message = tr("The exact search takes lists of at most {most} different letters.", most=EVERY_LETTER)
            raise InputError("too_many_letters", message)

    def searches(self) -> NDArray[np.bool_] | bool:
        """Which groups the strategy would search, rather than take their heaviest letter."""
        if self._strategy == "best" and self._branches.listed_letters <= EVERY_LETTER:
            return self._branches.sizes <= _CROWD
        return self._strategy == "optimal"

    def letters(self) -> tuple[Ints, NDArray[np.bool_]]:
        """Each group's letter by its listed words, or -1; and which of those letters deserve a second thought."""
        branches = self._branches
        doubtful = np.zeros(len(branches.groups), np.bool_)
        if self._strategy == "spelling":
            return np.full(len(branches.groups), -1, np.int64), doubtful
        if self._strategy == "entropy":
            return branches.most_telling_letters(), doubtful
        letters, sure = branches.heaviest_letters(by_weight=self._strategy not in COUNTING)
        if len(at_risk := np.flatnonzero(~sure & self.searches() & (branches.sizes > branches.lives))):
            letters[at_risk] = self._searcher.search(at_risk)[1]
        if self._strategy == "best" and self._open_list:
            doubtful = ~sure & (branches.sizes <= _FEW_WORDS) & (branches.lives <= _FEW_LIVES)
        return letters, doubtful

    def outlook(self) -> tuple[float, bool]:
        """For a search of one group: the chance of winning, and whether no play does better."""
        branches = self._branches
        loss = int(self._searcher.search(np.zeros(1, np.int64))[0][0]) if branches.sizes[0] > branches.lives[0] else 0
        exact = self._width >= EVERY_LETTER or branches.sizes[0] <= EXACT_SIZE
        return 1 - loss / int(branches.weights.sum()), bool(exact or not loss)

    @cached_property
    def _searcher(self) -> Searcher:
        limit = self._effort.limit
        return Searcher(self._branches, self._width, self._effort, limit.memory and limit.memory // thread_count(limit))


def effort_for(strategy: StrategyLike, limit: Limit | None, tick: Callable[[Effort], None]) -> Effort:
    """Start the clock, once the strategy is ready to play."""
    if strategy in ("best", "optimal"):
        compile_search()
    return Effort(limit, tick)


def player_at(position: Hangman, strategy: str, effort: Effort) -> Player:
    return Player(strategy, Branches.at(position), effort, open_list=not position.lexicon.closed)


def choose(position: Hangman, strategy: StrategyLike, effort: Effort, player: Player | None = None) -> Choice:
    """The next letter, in a position with a life and a hidden tile left."""
    if not isinstance(strategy, str):
        return Choice(_checked(strategy(position), position, strategy))
    if strategy == "spelling" or not len(position.candidate_ids):
        odds = spelling_odds(position) if strategy == "spelling" else unlisted_odds(position)
        return Choice(odds.likeliest_letter, odds)
    (code,), (doubtful,) = (player or player_at(position, strategy, effort)).letters()
    letter = position.vocabulary.symbols[code]
    return second_thought(position, letter) if doubtful else Choice(letter)


def second_thought(position: Hangman, letter: str) -> Choice:
    """Chasing the last few listed words could burn the last lives, if the secret is none of them."""
    odds = mixed_odds(position)
    return Choice(odds.likeliest_letter, odds) if odds.unlisted >= _REAL_DOUBT else Choice(letter)


def name_of(strategy: StrategyLike = DEFAULT) -> str:
    """The strategy's name. Raises InputError if it is no strategy."""
    if callable(strategy):
        return getattr(strategy, "__name__", "custom")
    check_choice("strategy", strategy, STRATEGIES)
    return strategy


def _checked(guess: object, position: Hangman, strategy: StrategyLike) -> str:
    try:
        if isinstance(guess, str):
            return position.fresh_letter(guess)
    except InputError:
        pass
    message = tr(
        "The strategy {name} returned {value} for {pattern}, not a letter that is yet to be tried.",
        name=name_of(strategy),
        value=quoted(guess),
        pattern=position.pattern,
    )
    raise InputError("bad_strategy", message)
