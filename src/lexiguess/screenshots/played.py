"""From boards to games: which boards belong together, and which of their rows were played."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lexiguess._base import caps
from lexiguess.screenshots.boards import MOST, Board
from lexiguess.screenshots.colours import SAME_COLOUR, is_coloured
from lexiguess.screenshots.tiles import Floats, distance

_MOST_ROWS = 40  # a longer table of letters is no game
_SAME_GREY = 12
_LIKE_BLANK = 36
"""A typed tile is often a shade off the page's colour, but an absent one stands out by more than this."""


class Played(NamedTuple):
    boards: list[Board]
    """None of them if no row was played. One that ends early and unsolved is partly out of sight, and is left out."""
    may_be_typed: bool
    """Whether the last row would look the same if it were only typed."""


def games_of(boards: list[Board]) -> Iterator[list[Board]]:
    """The boards that show the same guesses, in reading order. The most prominent game comes first."""
    boards = _rejoined(boards)
    while boards:
        game = [board for board in boards if board is boards[0] or _same_game(board, boards[0])]
        boards = [board for board in boards if not any(board is taken for taken in game)]
        top = {id(board): min(_top(other) for other in game if _level(board, other)) for board in game}
        yield sorted(game, key=lambda board: (top[id(board)], board.grid.columns.first))[: caps.BOARDS[-1]]


def played(game: Sequence[Board]) -> Played:
    rows = max(map(len, game))
    last = [board for board in game if len(board) == rows]
    is_typed = _is_typed(game, last) if rows else True
    rows -= bool(is_typed)
    boards = [board.first_rows(rows) for board in game if rows > 0]
    return Played([board for board in boards if len(board) == rows or _ends_solved(board)], is_typed is None)


def _rejoined(boards: list[Board]) -> list[Board]:
    """Some pages put text or wide gaps between the rows of a board, which is then found in pieces."""
    whole: list[Board] = []
    for board in sorted(boards, key=_top):
        place = next((place for place, above in enumerate(whole) if _continues(board, above)), None)
        if place is None:
            whole.append(board)
        else:
            whole[place] = whole[place].followed_by(board)
    return sorted((board for board in whole if len(board) <= _MOST_ROWS), key=lambda board: -board.prominence)


def _continues(board: Board, above: Board) -> bool:
    if not (len(board) and len(above) and board.length == above.length and not above.empty_rows):
        return False
    (columns, rows), upper = (board.grid.columns, board.grid.rows), above.grid
    is_aligned = columns.covers(upper.columns) and rows.is_like(upper.rows)
    words, earlier = (each.shapes.argmax(axis=-1) for each in (board, above))
    repeats = (words[:, None] == earlier).mean(axis=-1).max() > 0.9
    is_near = rows.first - upper.rows.centres[-1] < 3.5 * rows.size
    return bool(is_aligned and is_near and not repeats and not _same_game(board, above))


def _same_game(board: Board, other: Board) -> bool:
    rows = min(len(board), len(other))
    if not (rows and board.length == other.length and board.grid.columns.is_spaced_like(other.grid.columns)):
        return False
    agreeing = board.shapes[:rows].argmax(axis=-1) == other.shapes[:rows].argmax(axis=-1)
    return bool(agreeing.mean() > MOST)


def _top(board: Board) -> float:
    return board.grid.rows.first


def _level(board: Board, other: Board) -> bool:
    return abs(_top(board) - _top(other)) < board.grid.rows.pitch


def _is_typed(game: Sequence[Board], last: Sequence[Board]) -> bool | None:
    """Whether the last row, which the boards `last` have, is still to be played. None if there is no telling."""
    marks = np.concatenate([board.marks[-1][board.lettered[-1]] for board in last])
    mark, row = marks[distance(marks, marks.mean(axis=0)).argmin()], len(last[0]) - 1
    from_blank = min(float(distance(blank, mark)) for blank in last[0].blanks)
    if distance(marks, mark).max() > SAME_COLOUR and any(map(is_coloured, marks)):
        return False
    if is_coloured(mark) and from_blank > _LIKE_BLANK:
        return False
    is_full = any(board.lettered[-1, -1 if from_blank > _LIKE_BLANK else slice(None)].all() for board in last)
    if not is_full:
        return True
    earlier = np.concatenate([board.marks[:row][board.lettered[:row]] for board in game])
    if len(earlier) and distance(earlier, mark).min() < _SAME_GREY:
        could_be_typed = from_blank < _SAME_GREY or not np.array_equal(last[0].marks, last[0].faces)
        return could_be_typed and (any(_has_found_letter(board, mark) for board in last) or None)
    if from_blank < _SAME_GREY or not all(map(is_coloured, earlier)):
        return True
    return None if from_blank < _LIKE_BLANK or len(last) > 2 else False


def _has_found_letter(board: Board, grey: Floats) -> bool:
    """Whether the last row has a letter that an earlier row found, so that it would not be all grey."""
    letters, is_clear = board.shapes.argmax(axis=-1), board.lettered & (board.shapes.max(axis=-1) > 0.9)
    is_again = (letters[..., None] == letters[-1][is_clear[-1]]).any(axis=-1)
    return any(map(is_coloured, board.marks[is_clear & is_again & (distance(board.marks, grey) > SAME_COLOUR)]))


def _ends_solved(board: Board) -> bool:
    marks = board.marks[-1][board.lettered[-1]]
    return all(map(is_coloured, marks)) and bool(distance(marks, marks[0]).max() < 2 * SAME_COLOUR)
