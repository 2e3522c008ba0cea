"""Which rows of a game were played, and which of its boards are whole."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lexiguess.screenshots.boards import Board
from lexiguess.screenshots.colours import SAME_COLOUR, distance, is_coloured
from lexiguess.screenshots.tiles import Floats

_SAME_GREY = 12
_LIKE_BLANK = 36
"""A typed tile is often a shade off the page's colour, but an absent one stands out by more than this."""


class Played(NamedTuple):
    boards: list[Board]
    """None of them if no row was played."""
    may_be_typed: bool
    """Whether the last row would look the same if it were only typed."""


def played(game: Sequence[Board]) -> Played:
    rows = max(map(len, game))
    last = [board for board in game if len(board) == rows]
    is_typed = _is_typed(game, last) if rows else True
    rows -= bool(is_typed)
    boards = [board.first_rows(rows) for board in game if rows > 0]
    # A board that ends early and unsolved is cut off by the screen's edge.
    return Played([board for board in boards if len(board) == rows or _ends_solved(board)], is_typed is None)


def _is_typed(game: Sequence[Board], last: Sequence[Board]) -> bool | None:
    """Whether the last row, which the boards `last` have, is still to be played. None if there is no telling."""
    faces = np.concatenate([board.faces[-1][board.lettered[-1]] for board in last])
    face = faces[distance(faces, faces.mean(axis=0)).argmin()]
    if distance(faces, face).max() > SAME_COLOUR and any(map(is_coloured, faces)):
        return False
    is_blank = any(distance(blank, face) < _LIKE_BLANK for blank in last[0].blanks)
    if is_coloured(face) and not is_blank:
        return False
    if not any(board.lettered[-1].all() for board in last):
        return True
    if greys := _greys(game, len(last[0]) - 1):
        if distance(np.array(greys), face).min() > _SAME_GREY:
            return True
        return None if any(distance(blank, face) < _SAME_GREY for blank in last[0].blanks) else False
    return True if is_blank else None if len(last) > 2 else False


def _greys(game: Sequence[Board], rows: int) -> list[Floats]:
    faces = (face for board in game for face in board.faces[:rows][board.lettered[:rows]])
    return [face for face in faces if not is_coloured(face)]


def _ends_solved(board: Board) -> bool:
    faces = board.faces[-1][board.lettered[-1]]
    return all(map(is_coloured, faces)) and bool(distance(faces, faces[0]).max() < 2 * SAME_COLOUR)
