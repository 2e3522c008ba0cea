"""The five strategies. Advice and the bench both choose through this module, so they always agree.

A strategy first looks at the listed words that fit, which a `Player` does for many positions at once. Only where
those are gone, or in doubt, does it ask the spelling model, a position at a time.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.checks import check_choice
from lexiguess._base.limit import Limit, thread_count
from lexiguess._base.messages import quoted, tr
from lexiguess._core.hangman import MEMO_SLOT_BYTES, MOST_LETTERS, OWN_WIDTH, Int32s, Int64s, Search
from lexiguess._core.meter import Meter
from lexiguess.errors import InputError
from lexiguess.hangman.branches import Branches
from lexiguess.hangman.odds import REAL_DOUBT, Odds, mixed_odds, spelling_odds, unlisted_odds
from lexiguess.hangman.position import Hangman
from lexiguess.hangman.rules import STRATEGIES
from lexiguess.words.vocabulary import Vocabulary

StrategyLike = str | Callable[[Hangman], str]
"""A built-in strategy's name, or a function from a position to a letter."""

COUNTING = ("frequency", "entropy")
"""These count each word once, whatever its weight."""

BLIND_TO_LIVES = (*COUNTING, "spelling")
SEARCHING = ("best", "optimal")

HEAVIEST = "heaviest"
"""`best` without its search, for when time is up. Users cannot ask for it."""

EXACT_SIZE = 12
"""Every letter is tried on so few words, however narrow the search."""

_NARROW_MEMO_BYTES, _EXACT_MEMO_BYTES = 2**24, 2**27
_LONG_LIST, _WORDS_A_GAME = 50_000, 500
"""Past both, `best` searches each group apart. One search of them all is quicker, as they share its memo, but takes
130 bytes for each word of the list, met or not. `benchmarks.site_memory` and `benchmarks.latency` weigh that.
"""
_MOST_SEARCHED = 10_000  # among more words the heaviest letter is hardly ever beaten, and a search is slow
_FEW_WORDS, _FEW_LIVES = 4, 2  # where an unlikely secret outside the list starts to matter
_WORDS_COUNTED = 2_000  # enough to tell which letters are common


class Choice(NamedTuple):
    letter: str
    odds: Odds | None = None
    """What the choice rests on, when that is more than the candidates."""


class Player:
    """A built-in strategy at work on the groups of one `Branches`. Stopped by its meter, it raises StoppedError."""

    def __init__(self, strategy: str, branches: Branches, limit: Limit, meter: Meter, *, unlisted: float) -> None:
        self._strategy, self._branches, self._limit, self._unlisted = strategy, branches, limit, unlisted
        self._width = MOST_LETTERS if strategy == "optimal" else min(limit.width or OWN_WIDTH, MOST_LETTERS)
        self._weights = np.ones_like(branches.weights) if strategy in COUNTING else branches.weights
        self._search: Search | None = None
        self._meter = meter
        most_words = max(_LONG_LIST, _WORDS_A_GAME * int(branches.games.sum()))
        self._searches_apart = strategy == "best" and len(branches.weights) > most_words
        if strategy == "optimal" and branches.listed_letters > MOST_LETTERS:
            message = tr("The exact search takes lists of at most {most} different letters.", most=MOST_LETTERS)
            raise InputError("too_many_letters", message)

    @classmethod
    def at(cls, position: Hangman, strategy: str, limit: Limit, meter: Meter) -> "Player":
        branches = Branches.at(position, preferred_letters(strategy, position.vocabulary, position.unlisted_chance))
        return cls(strategy, branches, limit, meter, unlisted=position.unlisted_chance)

    @property
    def first_letters(self) -> tuple[int, int]:
        """How many first letters the search has tried, and how many it may try."""
        return self._search.first_letters if self._search else (0, 0)

    def searches(self) -> NDArray[np.bool_] | bool:
        """Which groups the strategy would search, rather than take their heaviest letter."""
        if self._strategy == "best" and self._branches.listed_letters <= MOST_LETTERS:
            return self._branches.sizes <= _MOST_SEARCHED
        return self._strategy == "optimal"

    def letters(self) -> tuple[Int32s, NDArray[np.bool_]]:
        """Each group's letter, or -1 to leave it to `choose`; and which must go through `allow_for_unlisted`."""
        branches = self._branches
        doubtful = np.zeros(len(branches.groups), np.bool_)
        if self._strategy == "spelling":
            return np.full(len(branches.groups), -1, np.int32), doubtful
        if self._strategy == "entropy":
            return branches.most_telling_letters(), doubtful
        letters, sure = branches.heaviest_letters(self._weights)
        if len(at_risk := np.flatnonzero(~sure & self.searches() & (branches.sizes > branches.lives))):
            letters[at_risk] = -1 if self._searches_apart else self._solve(at_risk)[1]
        if self._strategy in ("best", HEAVIEST) and self._unlisted:
            doubtful = ~sure & (branches.sizes <= _FEW_WORDS) & (branches.lives <= _FEW_LIVES)
            doubtful |= self._unlisted >= REAL_DOUBT
        return letters, doubtful

    def choice(self, position: Hangman) -> Choice:
        """The letter of a player that is at this position."""
        (code,), (doubtful,) = self.letters()
        letter = self._branches.symbols[code]
        return allow_for_unlisted(position, letter) if doubtful else Choice(letter)

    def searched_chance(self) -> tuple[float, bool]:
        """For a search of one group: the chance of winning, and whether no play does better."""
        branches = self._branches
        loss = int(self._solve(np.zeros(1, np.intp))[0][0]) if branches.sizes[0] > branches.lives[0] else 0
        exact = self._width == MOST_LETTERS or branches.sizes[0] <= EXACT_SIZE
        return 1 - loss / int(branches.weights.sum()), bool(exact or not loss)

    def _solve(self, groups: NDArray[np.intp]) -> tuple[Int64s, Int32s]:
        if self._search is None:
            sizes = self._branches.sizes  # groups only shrink
            largest = int(sizes.max() if self._strategy == "optimal" else min(sizes.max(), _MOST_SEARCHED))
            self._search = Search(self._branches, self._weights, self._width, EXACT_SIZE, largest, self._memo_slots())
        return self._search.solve(groups, self._meter)

    def _memo_slots(self) -> int:
        """A small list gets a small memo, which is quicker to clear."""
        limit, usual = self._limit, _EXACT_MEMO_BYTES if self._width == MOST_LETTERS else _NARROW_MEMO_BYTES
        most = limit.memory // thread_count(limit) if limit.memory else usual
        return max(min(32 * (self._width or 1) * len(self._weights), most // MEMO_SLOT_BYTES), 1)


def choose(position: Hangman, strategy: StrategyLike, limit: Limit, meter: Meter) -> Choice:
    """The next letter, in a position with a life and a hidden tile left."""
    if not isinstance(strategy, str):
        return Choice(_checked(strategy(position), position, strategy))
    if strategy == "spelling" or not len(position.candidate_ids):
        odds = spelling_odds(position) if strategy == "spelling" else unlisted_odds(position)
        return Choice(odds.likeliest_letter, odds)
    return Player.at(position, strategy, limit, meter).choice(position)


def preferred_letters(strategy: str, vocabulary: Vocabulary, unlisted: float) -> str:
    """The order in which a strategy takes letters that the candidates make equally good. With none, it is alphabetical.

    If the secret may be unlisted, a common letter is the likelier to hit. The spelling model could tell better, but
    most positions have such a tie, and a bench of a whole list meets a million of them.
    """
    if not unlisted or strategy in BLIND_TO_LIVES:
        return ""
    sample = vocabulary.letters[:: len(vocabulary) // _WORDS_COUNTED + 1]
    counts = np.bincount(sample.ravel(), minlength=len(vocabulary.symbols))
    return "".join(vocabulary.symbols[code] for code in np.argsort(-counts, kind="stable"))


def allow_for_unlisted(position: Hangman, letter: str) -> Choice:
    """`letter`, unless the secret may well be unlisted: trying the last few listed words could take the last lives."""
    odds = mixed_odds(position)
    return Choice(odds.likeliest_letter, odds) if odds.unlisted >= REAL_DOUBT else Choice(letter)


def name_of(strategy: StrategyLike) -> str:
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
