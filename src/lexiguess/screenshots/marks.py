"""Where a board shows its feedback. Most games colour the tiles' faces, but some only the letters or the outlines."""

from dataclasses import replace

import numpy as np

from lexiguess.screenshots.boards import Board
from lexiguess.screenshots.colours import hue, is_one_colour
from lexiguess.screenshots.pixels import Planes
from lexiguess.screenshots.tiles import Floats, distance

_VIVID = 50
_HUES = (12, 175)  # orange to green, which leaves out the blue of a focus ring and the red of a refused word
_ZONES = ((0, 0.7), (0.8, 1.0))
"""Those of the letter and of the outline, from a tile's centre to half way to the next."""
_STRONGEST = 0.04  # the share of a zone that is taken for the stroke


def with_marks(planes: Planes, board: Board) -> Board:
    if not (len(board) and is_one_colour(board.faces[board.lettered])):
        return board
    for zone in _ZONES:
        marks = _strokes(planes, board, *zone)
        shown = marks[board.lettered]
        vivid = shown[np.ptp(shown, axis=-1) > _VIVID]
        if not is_one_colour(shown) and any(_HUES[0] < hue(mark) < _HUES[1] for mark in vivid):
            return replace(board, marks=marks)
    return board


def _strokes(planes: Planes, board: Board, near: float, far: float) -> Floats:
    """By row and column, the colour of the pixels in a zone that are the least like the tile's face."""
    offsets, places = [], []
    for axis, size in zip((board.grid.rows, board.grid.columns), planes.shape[1:], strict=True):
        reach = min(axis.pitch / 2, 0.6 * axis.size)
        offsets.append(np.arange(-int(reach), reach) / reach)
        places.append((axis.centres[:, None] + offsets[-1] * reach).astype(np.intp).clip(0, size - 1))
    outward = np.maximum(np.abs(offsets[0])[:, None], np.abs(offsets[1]))
    down, across = np.nonzero((near <= outward) & (outward < far))
    seen = np.moveaxis(planes[:, places[0][:, None, down], places[1][:, across]], 0, -1).astype(np.float32)
    order = np.argsort(-distance(seen, board.faces[:, :, None]), axis=-1)[..., : int(_STRONGEST * len(down)) + 1]
    return np.asarray(np.take_along_axis(seen, order[..., None], axis=2).mean(axis=2))
