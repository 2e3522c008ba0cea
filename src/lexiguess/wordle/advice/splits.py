"""How guesses split the candidates, and which guesses are worth measuring when there are too many pairs."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lexiguess._advice import surprise
from lexiguess._base.budget import Budget
from lexiguess._core import wordle as core
from lexiguess._core.wordle import Floats, Letters
from lexiguess.wordle.boards import Position, open_boards
from lexiguess.wordle.patterns import Ids, as_ids, tiles_of
from lexiguess.wordle.position import Wordle
from lexiguess.words.vocabulary import Vocabulary

PAIRS = 12_000_000
"""Guesses times candidates that one ranking may measure: about 40 ms at five letters."""

_PAIRS_AT_A_TIME = 3_000_000  # between looks at the clock
_SAMPLE = 6_000  # candidates that stand for the rest while the guesses are narrowed down
_FEWEST_MEASURED = 100


class Splits(NamedTuple):
    """A value for each guess."""

    bits: Floats  # the entropy of its feedback
    parts: Floats
    worst: Floats  # words in its largest part
    expected: Floats  # words left, on average
    by_next: Floats  # the chance of winning with it or with the likeliest word after it


def splits(board: Wordle, guess_ids: Ids) -> Splits:
    return measure(board.vocabulary, board.vocabulary.letters[guess_ids], board.candidate_ids, board.chances)


def word_splits(board: Wordle, guess: str) -> Splits:
    """For one guess, which need not be in the vocabulary."""
    vocabulary = board.vocabulary
    return measure(vocabulary, vocabulary.encode(guess)[np.newaxis], board.candidate_ids, board.chances)


def board_splits(position: Position, guess_ids: Ids) -> list[Splits]:
    """For each open board."""
    measured = {board: splits(board, guess_ids) for board in _distinct(position)}
    return [measured[board] for board in open_boards(position)]


def splits_in_time(position: Position, guess_ids: Ids, budget: Budget) -> tuple[Ids, list[Splits]]:
    """`board_splits` of the ascending ids; if the time runs out, of an even share and each board's likeliest word."""
    boards = _distinct(position)
    shares = len(guess_ids) * sum(len(board.candidate_ids) for board in boards) // _PAIRS_AT_A_TIME + 1
    if shares == 1 or budget.seconds_left == math.inf:
        return guess_ids, board_splits(position, guess_ids)
    share_of = np.arange(len(guess_ids)) % shares
    share_of[guess_ids.searchsorted([board.offered_ids[0] for board in boards])] = 0
    measured = np.empty((len(open_boards(position)), len(Splits._fields), len(guess_ids)))
    for share in range(shares):
        measured[..., share_of == share] = board_splits(position, guess_ids[share_of == share])
        if not budget.may_go_on():
            break
    return guess_ids[share_of <= share], [Splits(*figures[:, share_of <= share]) for figures in measured]


def measure(vocabulary: Vocabulary, guesses: Letters, secret_ids: Ids, chances: Floats) -> Splits:
    Budget().check()  # callers keep to `PAIRS`, so this is often enough for a request to be cancelled
    return Splits(*core.measure_splits(guesses, tiles_of(vocabulary, secret_ids), chances))


def hit_chances(board: Wordle, guess_ids: Ids) -> Floats:
    """Each guess's chance of being the board's secret."""
    places = np.searchsorted(board.candidate_ids, guess_ids).clip(max=len(board.candidate_ids) - 1)
    return np.where(board.candidate_ids[places] == guess_ids, board.chances[places], 0.0)


def affordable(position: Position, guess_ids: Ids) -> Ids:
    """All of `guess_ids` if they can be measured within `PAIRS`; otherwise as many as can be, the most promising."""
    candidates = sum(len(board.candidate_ids) for board in _distinct(position))
    return shortlist(position, max(PAIRS // candidates, _FEWEST_MEASURED), guess_ids)


def shortlist(position: Position, size: int, guess_ids: Ids | None = None) -> Ids:
    """The `size` most promising guesses, in ascending order: first by their tiles, then on a sample of the secrets."""
    ids = position.guess_ids if guess_ids is None else guess_ids
    if len(ids) <= size:
        return ids
    boards = _distinct(position)
    sampled = [_sample(board) for board in boards]
    wider = PAIRS // sum(len(sample) for sample, _ in sampled)
    promise = _tile_bits(boards, ids)
    if wider < 2 * size or all(len(board.candidate_ids) <= _SAMPLE for board in boards):
        return _top(ids, promise, size)
    ids = _top(ids, promise, wider)
    letters = position.vocabulary.letters[ids]
    return _top(ids, sum(measure(position.vocabulary, letters, *sample).bits for sample in sampled), size)  # type: ignore[arg-type]


def _distinct(position: Position) -> list[Wordle]:
    """The open boards. Those with the same rows are one object, which need be measured only once."""
    return list(dict.fromkeys(open_boards(position)))


def _top(ids: Ids, values: Floats, size: int) -> Ids:
    if len(ids) <= size:
        return ids
    values = values.round(9)
    least = np.partition(values, -size)[-size]
    chosen = values > least
    chosen[np.flatnonzero(values == least)[: size - np.count_nonzero(chosen)]] = True  # of equals, the likeliest
    return as_ids(ids[chosen])


def _sample(board: Wordle) -> tuple[Ids, Floats]:
    """The candidates found at even steps along their summed chances, each as likely as the steps that it covers."""
    if len(board.candidate_ids) <= _SAMPLE:
        return board.candidate_ids, board.chances
    steps = (np.arange(_SAMPLE) + 0.5) / _SAMPLE
    places, hits = np.unique(np.searchsorted(np.cumsum(board.chances), steps), return_counts=True)
    return as_ids(board.candidate_ids[places]), hits / _SAMPLE


def _tile_bits(boards: Sequence[Wordle], guess_ids: Ids) -> Floats:
    """The entropies of a guess's tiles, summed as if they were independent: an estimate in time linear in the words."""
    vocabulary = boards[0].vocabulary
    shape = vocabulary.length, vocabulary.length, len(vocabulary.symbols)
    worth = np.zeros(shape)
    for board in boards:
        tally = core.tally_tiles(vocabulary.letters, len(vocabulary.symbols), board.candidate_ids, board.chances)
        copies = np.arange(1, vocabulary.length + 1).reshape(-1, 1, 1)
        anywhere = tally.sum(axis=1, keepdims=True) / copies
        green = np.broadcast_to(tally.sum(axis=0), shape)
        yellow = np.cumsum((anywhere - tally)[::-1], axis=0)[::-1]  # the nth copy needs a secret with n or more
        worth += surprise(green) + surprise(yellow) + surprise(1 - green - yellow)
    return core.sum_tiles(vocabulary.letters, guess_ids, worth)


def sum_over_letters(vocabulary: Vocabulary, ids: Ids, worth: Floats | float) -> Floats:
    """For each word, the summed worth of its different letters."""
    by_tile = np.zeros((vocabulary.length, vocabulary.length, len(vocabulary.symbols)))
    by_tile[0] = worth
    return core.sum_tiles(vocabulary.letters, ids, by_tile)
