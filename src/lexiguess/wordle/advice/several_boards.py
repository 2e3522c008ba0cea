"""`best` for several open boards.

Every board needs the one guess that solves it; what a player can save are the idle guesses, which solve none. So a
guess is worth the boards that it solves, plus each board's chance that its likeliest word is right afterwards: that
word then costs nothing, and still tells about the other boards.
"""

import math
from collections.abc import Sequence

from lexiguess._advice import surprise
from lexiguess._base.budget import Budget
from lexiguess._base.limit import Limit
from lexiguess.wordle.advice.heuristics import hits, ranked, total, worth_measuring
from lexiguess.wordle.advice.ranking import Outlook, Ranking
from lexiguess.wordle.advice.splits import Splits, board_splits, splits_in_time, word_splits
from lexiguess.wordle.boards import Position, open_boards
from lexiguess.wordle.patterns import as_ids

_PROBES = 400  # ten times as many play no better
_NEARLY_SURE = 0.999


def rank(position: Position, count: int, limit: Limit) -> Ranking:
    budget, boards = Budget(limit.seconds), open_boards(position)
    last_words = {int(board.candidate_ids[0]) for board in boards if len(board.candidate_ids) == 1}
    if len(last_words) >= count:
        ids = as_ids(sorted(last_words))
        measured = board_splits(position, ids)
    else:
        ids, measured = splits_in_time(position, worth_measuring(position, _PROBES), budget)
    solves = hits(position, ids)
    worth, bits = solves + total([s.by_next for s in measured]), total([s.bits for s in measured])
    chosen = ranked(position, ids, count, worth, bits, useful=bits > 1e-12).ids
    outlooks = tuple(_outlook(position, measured, int(i), solves[i]) for i in ids.searchsorted(chosen))
    return Ranking(chosen, outlooks, len(last_words) == len(measured))


def assess(position: Position, guess: str) -> Outlook:
    found = position.vocabulary.find(guess)
    solves = 0.0 if found is None else hits(position, as_ids([found]))[0]
    return _outlook(position, [word_splits(board, guess) for board in open_boards(position)], 0, solves)


def _outlook(position: Position, measured: Sequence[Splits], index: int, solves: float) -> Outlook:
    """An estimate, by a curve fitted to games played. `benchmarks.quality` checks it against others."""
    boards = open_boards(position)
    bits_left = sum(surprise(board.chances).sum() - s.bits[index] for board, s in zip(boards, measured, strict=True))
    doubt = (sum(1 - s.by_next[index] for s in measured) + 0.1 * bits_left) / len(boards)
    idle, solves = 1.3 * float(doubt) ** 0.8 if doubt > 1e-9 else 0.0, min(float(solves), 1.0)
    expected = len(boards) + 1 - solves + idle
    if position.turns_left is None:
        return Outlook(expected, 1.0)
    spare = position.turns_left - len(boards)
    return Outlook(expected, solves * _at_most(spare, idle) + (1 - solves) * _at_most(spare - 1, idle))


def _at_most(spare: int, mean: float) -> float:
    """The chance that no more than `spare` guesses are idle. Their number varies about as a small binomial does."""
    if mean == 0:
        return float(spare >= 0)
    trials = int(mean) + 2
    p = mean / trials
    chance = sum(math.comb(trials, k) * p**k * (1 - p) ** (trials - k) for k in range(min(spare, trials) + 1))
    return min(chance, _NEARLY_SURE)
