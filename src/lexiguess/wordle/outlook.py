"""`best`, and its view of any other guess, in every kind of game."""

import numpy as np

from lexiguess._limit import Limit
from lexiguess.wordle import absurdle, together
from lexiguess.wordle.boards import Position, open_boards
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.patterns import as_ids, patterns
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.strategies import Outlook, Ranking


def best(position: Position, count: int, limit: Limit) -> Ranking:
    """The greatest chance of winning in time, then the fewest guesses, as far as a search within the limit sees."""
    board, *others = open_boards(position)
    if others:
        return together.best(position, count)
    if board.rules.absurdle:
        return absurdle.best(board, count, limit)
    from lexiguess.wordle.search import best as search  # only now, as importing it may compile it

    return search.best(board, count, limit)


def assess(position: Position, guess: str, limit: Limit) -> Outlook:
    """What follows from the guess if `best` plays on."""
    board, *others = open_boards(position)
    if others:
        return together.assess(position, guess)
    if board.rules.absurdle:
        return absurdle.assess(board, guess, limit)
    if (found := board.vocabulary.find(guess)) is None:
        return _assess_unlisted(board, guess, limit)
    from lexiguess.wordle.search import best as search

    return search.assess(board, as_ids([found]), limit)[0]


def _assess_unlisted(board: Wordle, guess: str, limit: Limit) -> Outlook:
    """The search knows words by their ids, so for another word it is asked about each feedback in turn."""
    codes, parts = np.unique(patterns(board.vocabulary, guess, board.candidate_ids), return_inverse=True)
    after = (board.play(guess, Feedback.from_code(code, board.rules.length)) for code in codes)
    guesses, wins = np.bincount(parts, board.chances) @ np.array([best(p, 1, limit).outlooks[0] for p in after])
    return Outlook(1 + float(guesses), float(wins))
