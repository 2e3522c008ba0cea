"""The strategies that look a single turn ahead."""

import numpy as np

from lexiguess._advice import surprise
from lexiguess._base.budget import Budget
from lexiguess._base.limit import Limit
from lexiguess._core.wordle import Floats
from lexiguess.wordle.advice.ranking import Ranking
from lexiguess.wordle.advice.splits import affordable, hit_chances, shortlist, splits_in_time, sum_over_letters
from lexiguess.wordle.boards import Position, open_boards
from lexiguess.wordle.patterns import Ids, as_ids
from lexiguess.words.vocabulary import Mask

_LIKELIEST = 20  # candidates of each board that are measured however little their letters promise


def entropy(position: Position, count: int, limit: Limit) -> Ranking:
    """The most information in the feedback."""
    budget = Budget(limit.seconds)
    ids, measured = splits_in_time(position, worth_measuring(position), budget)
    bits = total([split.bits for split in measured])
    return ranked(position, ids, count, bits, useful=bits > 1e-12)


def minimax(position: Position, count: int, limit: Limit) -> Ranking:
    """The fewest words left at worst."""
    budget = Budget(limit.seconds)
    ids, measured = splits_in_time(position, worth_measuring(position), budget)
    bits, worst = total([split.bits for split in measured]), total([split.worst for split in measured])
    return ranked(position, ids, count, -worst, hits(position, ids) > 0, bits, useful=bits > 1e-12)


def common(position: Position, count: int, limit: Limit) -> Ranking:
    """The likeliest word that fits."""
    return ranked(position, offered_candidates(position.with_probes("all")), count)


def letter_entropy(position: Position, count: int, limit: Limit) -> Ranking:
    """The word that fits whose distinct letters have the greatest −p·log2 p, p being a letter's share of all.

    It is a formula over the words that fit, and the order of a game's list of them, so rare words take part.
    """
    ids = offered_candidates(position.with_probes("all"))
    return ranked(position, ids, count, letter_bits(position, ids))


def letter_bits(position: Position, guess_ids: Ids) -> Floats:
    vocabulary = position.vocabulary
    letters = np.bincount(vocabulary.letters[all_candidates(position)].ravel(), minlength=len(vocabulary.symbols))
    return sum_over_letters(vocabulary, guess_ids, surprise(letters / letters.sum()))


def all_candidates(position: Position) -> Ids:
    return _union([board.candidate_ids for board in open_boards(position)])


def offered_candidates(position: Position) -> Ids:
    """Those that may be suggested."""
    return _union([board.offered_ids for board in open_boards(position)])


def _union(lists: list[Ids]) -> Ids:
    return lists[0] if len(lists) == 1 else as_ids(np.unique(np.concatenate(lists)))


def worth_measuring(position: Position, most: int | None = None) -> Ids:
    """The guesses that a ranking compares. With no turn to spare a probe is a sure loss, so only candidates."""
    boards = open_boards(position)
    no_use_probing = position.turns_left == len(boards) or all(len(board.candidate_ids) == 1 for board in boards)
    ids = affordable(position, offered_candidates(position) if no_use_probing else position.guess_ids)
    likeliest = [board.offered_ids[:_LIKELIEST] for board in boards]
    return as_ids(np.union1d(shortlist(position, most or len(ids), ids), np.concatenate(likeliest)))


def hits(position: Position, guess_ids: Ids) -> Floats:
    """The number of boards that each guess solves, on average."""
    return total([hit_chances(board, guess_ids) for board in open_boards(position)])


def sure(position: Position, guess_ids: Ids) -> Mask:
    """Whether each guess is the one word left on some board."""
    last_words = [board.candidate_ids[0] for board in open_boards(position) if len(board.candidate_ids) == 1]
    return (guess_ids[:, np.newaxis] == np.array(last_words, np.int32)).any(axis=1)  # type: ignore[no-any-return]


def ranked(position: Position, ids: Ids, count: int, *merits: Floats | Mask, useful: Mask | bool = True) -> Ranking:
    """Sure guesses first, as they must be played anyway; then by each merit in turn; then the likelier secret."""
    chances = hits(position, ids)
    rounded = [np.asarray(merit, float).round(9) for merit in merits]  # so that no order of summing breaks a tie
    order = np.lexsort([-merit for merit in reversed([sure(position, ids).astype(float), *rounded, chances])])
    return Ranking(ids[order[((chances > 0) | useful)[order]][:count]])


def total(values: list[Floats]) -> Floats:
    return sum(values[1:], values[0])
