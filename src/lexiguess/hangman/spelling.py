"""How a lexicon spells: character n-grams with modified Kneser-Ney smoothing, read in both directions.

The model says how likely any string is, listed or not, so it can fill the blanks of a pattern that no word fits.
"""

import math
import threading
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from lexiguess.hangman._spelling import BLANK, BOUNDARY, fill
from lexiguess.hangman.position import Hangman
from lexiguess.hangman.rules import HIDDEN
from lexiguess.words.alphabet import SEPARATORS
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.vocabulary import Vocabulary

ORDER = 7
FILLINGS = 200  # in each direction
TRAINING_WORDS = 300_000

# A symbol is a digit of an n-gram's number: 0 is none, then BOUNDARY, a letter never seen, and the letters.
_STRANGER, _FIRST_LETTER = 2, 3
_MOST_LETTERS = 250

_models: "WeakKeyDictionary[Lexicon, Spelling]" = WeakKeyDictionary()
_training = threading.Lock()


@dataclass(frozen=True)
class Fillings:
    """Strings that fit a pattern, with chances that sum to 1. A row of `words` has only the hidden tiles."""

    symbols: str
    words: NDArray[np.uint8]
    chances: NDArray[np.float64]
    log_chance: float
    """Of the pattern itself, among all strings of its length."""


class _Table(NamedTuple):
    """Each context is a row, followed by a row for each symbol seen after it.

    A context's row has the number of those rows and its shorter context; its share is the one left to that context.
    A symbol's row has the symbol and the context that it leads to; its share is its discounted chance.
    """

    links: NDArray[np.int32]
    shares: NDArray[np.float32]
    opening: int


def spelling_of(lexicon: Lexicon) -> "Spelling":
    with _training:
        if lexicon not in _models:
            _models[lexicon] = Spelling(lexicon)
        return _models[lexicon]


class Spelling:
    """Trained on the words that can be the secret, each counted once: an unlisted word is a rare one."""

    def __init__(self, lexicon: Lexicon) -> None:
        lists = _training_lists(lexicon)
        total = sum(map(len, lists))
        self._length_shares = {words.length: len(words) / total for words in lists}
        letters = {letter for words in lists for letter in words.symbols} | set(lexicon.alphabet.letters)
        self.symbols = "".join(sorted(letters.difference(SEPARATORS))[:_MOST_LETTERS])
        self._digits = {letter: digit for digit, letter in enumerate(self.symbols, _FIRST_LETTER)}
        self._digits |= dict.fromkeys(SEPARATORS, BOUNDARY) | {HIDDEN: BLANK}
        self._base = _FIRST_LETTER + len(self.symbols)

        pieces = [np.array([BOUNDARY])]
        for words in lists:
            sample = words.letters[words.alphabetical[:: math.ceil(len(words) / TRAINING_WORDS)]]
            digits = self._read(words.symbols)[sample]
            pieces.append(np.pad(digits, ((0, 0), (0, 1)), constant_values=BOUNDARY).ravel())
        text = np.concatenate(pieces)
        self._forward, self._backward = _train(text, self._base), _train(text[::-1], self._base)

    def fillings(self, position: Hangman) -> Fillings | None:
        """Likely ways to fill the hidden tiles with letters not yet tried; None if no letter is left."""
        allowed = np.ones(self._base)
        allowed[:_FIRST_LETTER] = allowed[self._read("".join(position.guessed))] = 0
        if not allowed.any():
            return None
        pattern = self._read(position.lexicon.alphabet.fold(position.pattern))
        ahead, ahead_chances, ahead_log = _fill(self._forward, pattern, allowed)
        behind, behind_chances, behind_log = _fill(self._backward, pattern[::-1], allowed)
        words = np.concatenate([ahead, behind[:, ::-1]]).compress(pattern == BLANK, axis=1) - np.uint8(_FIRST_LETTER)
        log_chance = (ahead_log + behind_log) / 2 - math.log(self._length_shares.get(len(pattern), 1))
        return Fillings(self.symbols, words, np.concatenate([ahead_chances, behind_chances]) / 2, log_chance)

    def _read(self, text: str) -> NDArray[np.int64]:
        return np.array([self._digits.get(tile, _STRANGER) for tile in text], np.int64)


def _training_lists(lexicon: Lexicon) -> list[Vocabulary]:
    """The shortest words first: the long ones of a huge list are slow to load, and only add more inflections."""
    lists: list[Vocabulary] = []
    for length in lexicon.phrase_lengths:
        if sum(map(len, lists)) < TRAINING_WORDS:
            lists.append(lexicon.vocabulary(length, phrases=True, answers_only=True))
    return lists


def _fill(
    table: _Table, pattern: NDArray[np.int64], allowed: NDArray[np.float64]
) -> tuple[NDArray[np.uint8], NDArray[np.float64], float]:
    pattern, most = np.append(pattern, BOUNDARY), FILLINGS + 2
    words, weights = np.empty((2, most, len(pattern)), np.uint8), np.empty(most)
    room = np.empty(most, np.int32), np.empty(most * len(allowed)), np.empty(most * len(allowed), np.int32)
    count, log_chance = fill(*table, pattern, allowed, words, weights, *room)
    return words[len(pattern) & 1, :count, :-1], weights[:count], log_chance


def _train(text: NDArray[np.int64], base: int) -> _Table:
    orders = _count(text, base)
    grams = np.concatenate([grams for grams, _ in orders])
    counts = np.concatenate([counts for _, counts in orders])
    discounts = np.concatenate([_discounts(counts) for _, counts in orders])

    is_first = np.diff(grams // base, prepend=-1) != 0
    firsts, owner = np.flatnonzero(is_first), np.cumsum(is_first) - 1
    contexts, totals = grams[firsts] // base, np.add.reduceat(counts, firsts)
    context_rows, gram_rows = firsts + np.arange(len(firsts)), np.arange(len(grams)) + owner + 1

    def rows_of(wanted: NDArray[np.int64]) -> NDArray[np.int64]:
        """The rows of these contexts; of the empty one, for any that was never seen."""
        places = np.minimum(np.searchsorted(contexts, wanted), len(contexts) - 1)
        return np.where(contexts[places] == wanted, context_rows[places], 0)

    powers = base ** np.arange(ORDER, dtype=np.int64)
    links, shares = np.empty((len(grams) + len(firsts), 2), np.int32), np.empty(len(grams) + len(firsts), np.float32)
    links[context_rows, 0] = np.diff(firsts, append=len(grams))
    links[context_rows, 1] = rows_of(contexts % powers[np.searchsorted(powers, contexts, "right") - 1])
    links[0, 1] = -1
    shares[context_rows] = np.add.reduceat(discounts, firsts) / totals
    links[gram_rows, 0], links[gram_rows, 1] = grams % base, rows_of(grams % powers[-1])
    shares[gram_rows] = (counts - discounts) / totals[owner]
    return _Table(links, shares, int(rows_of(np.array([BOUNDARY]))[0]))


def _count(text: NDArray[np.int64], base: int) -> list[tuple[NDArray[np.int64], NDArray[np.int64]]]:
    """The sorted n-grams of each order from 1, and their counts. None reaches back past the start of its word.

    One that could reach further counts once for each symbol that comes before it, as Kneser-Ney has it.
    """
    longest, growing = text[1:].copy(), np.ones(len(text) - 1, np.bool_)
    padded = np.concatenate([np.zeros(ORDER, np.int64), text])
    for back in range(1, ORDER):
        earlier = padded[ORDER + 1 - back : len(padded) - back]
        longest += growing * earlier * base**back
        growing &= earlier != BOUNDARY
    longest.sort()
    orders, inherited = [], longest[:0]
    for order in range(ORDER, 0, -1):
        own = longest[np.searchsorted(longest, base ** (order - 1)) : np.searchsorted(longest, base**order)]
        every_symbol = np.arange(1, base) if order == 1 else own[:0]  # so that nothing is impossible
        grams, counts = np.unique(np.concatenate([own, inherited, every_symbol]), return_counts=True)
        orders.append((grams, counts))
        inherited = grams % base ** (order - 1)
    return orders[::-1]


def _discounts(counts: NDArray[np.int64]) -> NDArray[np.float64]:
    """Chen and Goodman's discounts for counts of 1, 2 and more."""
    seen, times = np.bincount(np.minimum(counts, 5), minlength=6) + 1.0, np.arange(1, 4)
    by_count = times - (times + 1) * seen[1] / (seen[1] + 2 * seen[2]) * seen[2:5] / seen[1:4]
    discounts: NDArray[np.float64] = np.clip(by_count, 0.3, times - 0.05)[np.minimum(counts, 3) - 1]
    return discounts
