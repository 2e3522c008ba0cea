"""Undoing the veil, of black, white or grey, that a dialog draws over the page."""

import numpy as np

from lexiguess.screenshots.boards import Board
from lexiguess.screenshots.grids import median
from lexiguess.screenshots.pixels import Planes
from lexiguess.screenshots.tiles import LUMA

_BARE_WHITE, _BARE_RANGE, _BARE_VIVIDNESS = 185, 90, 64
"""A bare board has something this light in it, and either such a range of lightness or a colour this vivid."""
_WHITE, _RANGE, _VIVIDNESS = 220, 170, 130
"""What they are restored to. A white dialog then still stands out from a white page."""
_MOST_GAIN, _MOST_TINT = 8, 20


def unveiled(planes: Planes, board: Board) -> Planes | None:
    """The image with the colours that would make the board look bare. None if it does already."""
    colours = np.concatenate([board.faces[board.lettered], board.blanks[:1]])
    faces, vividness = colours @ LUMA, np.ptp(colours, axis=-1)
    inks = faces[:-1] + board.contrast[board.lettered]
    lightest = max(faces.max(), median(inks, 0.8), 1)
    spread = max(lightest - min(faces.min(), median(inks, 0.2)), 1)
    if lightest > _BARE_WHITE and (spread > _BARE_RANGE or vividness.max() > _BARE_VIVIDNESS):
        return None
    gain = min(max(_WHITE / lightest, min(_RANGE / spread, _VIVIDNESS / max(vividness.max(), 1))), _MOST_GAIN)
    # A grey veil is bluish. Yellow under it is then the dullest colour, so the tint is taken from the others.
    tints = (colours - faces[:, None])[colours[:, 2] >= colours.max(axis=-1) - 2]
    tint = tints[np.ptp(tints, axis=-1).argmin()] if len(tints) else np.zeros(3)
    tint *= _MOST_TINT / max(np.ptp(tint), _MOST_TINT)
    levels = ((np.arange(256) - tint[:, None] - lightest) * gain + _WHITE).clip(0, 255).astype(np.uint8)
    return np.stack([level.take(plane) for level, plane in zip(levels, planes, strict=True)])
