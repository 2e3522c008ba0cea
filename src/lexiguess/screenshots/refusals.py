"""Why an image gave no rows."""

from collections.abc import Sequence

import numpy as np

from lexiguess._base import caps
from lexiguess._base.messages import tr
from lexiguess.errors import LexiguessError
from lexiguess.screenshots.boards import MOST, Board
from lexiguess.screenshots.boxes import colour_steps
from lexiguess.screenshots.colours import SAME_COLOUR, is_coloured
from lexiguess.screenshots.decoys import is_help, is_keyboard
from lexiguess.screenshots.pixels import Planes
from lexiguess.screenshots.played import games_of, played
from lexiguess.screenshots.tiles import distance

_LEAST_TILES = 8  # of a grid that is worth naming, if it has no letters


def cut_words(words: Sequence[str], left: bool, right: bool) -> LexiguessError:
    message = tr(
        "The board is cut off at the side, so its words are not whole: {words}. Take a screenshot of the whole board.",
        words=", ".join("…" * left + word + "…" * right for word in words),
    )
    return LexiguessError("board_cut", message)


def no_board(planes: Planes, boards: Sequence[Board]) -> LexiguessError:
    """`boards` are all that were found, of any length, and none of them is a game."""
    return LexiguessError("no_board", _cause(planes, boards))


def _cause(planes: Planes, boards: Sequence[Board]) -> str:
    grids = [board for board in boards if (len(board) or board.unread.size >= _LEAST_TILES) and not is_keyboard(board)]
    board = max(grids, key=lambda board: board.prominence, default=None)
    is_level = board is not None and max(len(board), len(board.unread)) + board.empty_rows >= 3 and board.length >= 4
    if not (board is not None and board.empty_rows >= 3) and _is_photo(planes, is_level):
        return tr("This looks like a photo, or a tilted picture, which cannot be read. Take a screenshot instead.")
    shows_dialog = any(each.is_dimmed for each in boards) or any(is_help(game[0]) for game in games_of(list(boards)))
    if shows_dialog or (board is not None and (board.ends_covered or board.skips_rows)):
        return tr("A dialog or a message covers the board. Close it, and take the screenshot again.")
    if board is None and any(map(is_keyboard, boards)):
        return tr("This image shows a keyboard, but no board. Close the keyboard, or scroll to the board.")
    if board is None:
        return tr("No grid of tiles was found in this image. Use a sharp screenshot of the game's board.")
    if len(board) and board.length not in caps.WORDLE_LENGTHS:
        return tr(
            "The rows in this image have {length} tiles. Only words of {least} to {most} letters can be read.",
            length=board.length,
            least=caps.WORDLE_LENGTHS[0],
            most=caps.WORDLE_LENGTHS[-1],
        )
    if len(board) and played([board]).boards:
        if board.shapes[..., 1:].max(axis=-1).mean() > 0.8:
            return tr("The tiles in this image spell no known word, and look like a logo or a table. Type the rows.")
    elif len(board) or board.unread.mean(axis=1).max() < MOST:
        faces = board.unread_faces.reshape(-1, 3)
        if not len(board) and any(map(is_coloured, faces)) and distance(faces, faces[0]).max() > 2 * SAME_COLOUR:
            return tr("The tiles in this image have colours but no letters. Use a screenshot that shows the words.")
        return tr("No row has been played on this board. A word counts once its tiles have their colours.")
    return tr(
        "The tiles were found, but their letters cannot be read. They may be too small, blurred, covered, or not Latin"
        " or Cyrillic letters."
    )


def _is_photo(planes: Planes, is_level: bool) -> bool:
    """A screen has flat colours, and most of its sharp edges are level or upright, which a grid of tiles shows too."""
    if min(planes.shape[1:]) < 32:
        return False
    if (colour_steps(planes[:, ::2, ::2]) <= 1).mean() < 0.12:
        return True
    if is_level:
        return False
    green = planes[1].astype(np.int16)
    down, across = green[2:] - green[:-2], green[:, 2:] - green[:, :-2]
    down = 3 * (down[:, :-2] + down[:, 2:]) + 10 * down[:, 1:-1]
    across = 3 * (across[:-2] + across[2:]) + 10 * across[1:-1]
    is_edge = np.abs(down) + np.abs(across) > 250
    # Four times the angle is the same for all the sides of a square.
    turns = np.exp(4j * np.arctan2(down[is_edge], across[is_edge]))
    return bool(len(turns) and abs(turns.mean()) > 0.2 and abs(np.angle(turns.mean(), deg=True)) > 4 * 1.5)
