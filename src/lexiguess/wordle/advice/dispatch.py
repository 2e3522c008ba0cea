"""`best`, and its view of any other guess, in every kind of game."""

from lexiguess._base.limit import Limit
from lexiguess.wordle import absurdle
from lexiguess.wordle.advice import several_boards
from lexiguess.wordle.advice.heuristics import Outlook, Ranking
from lexiguess.wordle.boards import Position, open_boards
from lexiguess.wordle.patterns import as_ids


def best(position: Position, count: int, limit: Limit) -> Ranking:
    """The greatest chance of winning in time, then the fewest guesses, as far as a search within the limit sees."""
    board, *others = open_boards(position)
    if others:
        return several_boards.best(position, count)
    if board.rules.absurdle:
        return absurdle.best(board, count, limit)
    from lexiguess.wordle.advice import one_board as search  # only now, as importing it may compile it

    return search.best(board, count, limit)


def assess(position: Position, guess: str, limit: Limit) -> Outlook:
    """What follows from the guess if `best` plays on."""
    board, *others = open_boards(position)
    if others:
        return several_boards.assess(position, guess)
    if board.rules.absurdle:
        return absurdle.assess(board, guess, limit)
    from lexiguess.wordle.advice import one_board as search

    board = board.knowing(guess)
    return search.assess(board, as_ids([board.vocabulary.find(guess)]), limit)[0]
