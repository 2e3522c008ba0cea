"""Lettered tiles that are no board: a keyboard, the game's or the phone's, and the examples in a game's help."""

from itertools import pairwise

from lexiguess.screenshots.boards import Board
from lexiguess.screenshots.colours import SAME_COLOUR
from lexiguess.screenshots.letters import model
from lexiguess.screenshots.tiles import distance

_LAYOUTS = (
    "QWERTYUIOPĞÜ ASDFGHJKLÑ ZXCVBNMÖÇ",
    "AZERTYUIOP QSDFGHJKLM WXCVBN",
    "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNM",
    "ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ",
    "FGĞIODRNHPQW UİEAÜTKMLYŞX JÖVCÇZSB",
)
_ALPHABETS = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ")
_WHOLE_ROW = 7  # keys, at least


def is_keyboard(board: Board) -> bool:
    """Whether its letters follow each other as keys do. Players try QWERT and ABCDE too, but over empty rows."""
    is_wide = board.length >= _WHOLE_ROW
    if not len(board) or (board.empty_rows and not is_wide):
        return False
    rows = [[model().shapes[shape].upper() for shape in row] for row in board.shapes.argmax(axis=-1).tolist()]
    pairs = [(left, right) for row in rows for left, right in pairwise(row) if left and right]
    return any(
        sum(any(one + other in layout for one in left for other in right) for left, right in pairs) > 0.7 * len(pairs)
        for layout in _LAYOUTS + _ALPHABETS * is_wide
    )


def is_help(board: Board) -> bool:
    """Whether its rows have room for text between them, and each has one tile that stands out."""
    if len(board) < 2 or board.empty_rows or board.grid.rows.pitch < 1.5 * board.grid.columns.pitch:
        return False
    alike = (distance(board.faces[:, :, None], board.faces[:, None]) < SAME_COLOUR).sum(axis=-1).max(axis=-1)
    return bool((alike >= board.length - 1).all() and (alike[:2] < board.length).all())
