"""Cutting a grid's tiles out of the image: the colour of each, and its letter in the form that the model takes."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess.screenshots.grids import Axis, Grid, median
from lexiguess.screenshots.pixels import Planes

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

GLYPH_SHAPE = (28, 24)
"""Rows and columns. There is room for an accent above a letter, and for a cedilla below."""
_CAPITAL = 15
"""The height of a capital letter in a glyph."""
_SAMPLES = 48
"""A tile twice as high as this, or more, is sampled at every second pixel, or more."""
_LEAST_CONTRAST, _LEAST_DIMMED = 30, 12
"""Of a letter with its face; and where all of a grid's letters are faint."""
_FAINT = 45
LUMA = np.array([0.299, 0.587, 0.114], np.float32)


class Lettering(NamedTuple):
    """Where a grid's letters stand in their tiles. All share it, so a speck or an accent on one moves nothing."""

    x: float
    y: float
    height: float


@dataclass(frozen=True)
class Tiles:
    """Each array is by row and column of the grid."""

    faces: Floats
    """Red, green and blue, from 0 to 255."""
    ink: Floats
    """A picture of each tile, with 0 for its face and 1 for its letter, whatever their colours."""
    inked: Mask
    contrast: Floats
    """How much lighter the letter is than the face, or darker if it is negative."""

    def erase_outlines(self) -> None:
        """A line right along a tile's edge is no part of its letter, and would make the letter seem larger."""
        for ink in (self.ink, self.ink.swapaxes(-1, -2)):
            height, width = ink.shape[-2:]
            edges = np.abs(np.arange(height) + 0.5 - height / 2) > 0.35 * height
            lines = ink[..., edges, :]
            ink[..., edges, :] = lines * (lines[..., width // 4 : -(width // 4)].min(axis=-1, keepdims=True) < 0.15)

    def lettering(self, chosen: Mask) -> Lettering:
        """That of the chosen tiles, which are inked. Accents and specks only add ink, so most letters reach further."""
        tops, bottoms, lefts, rights = _bounds(self.ink[chosen])
        top, bottom = median(tops, 0.65), median(bottoms, 0.35)
        return Lettering(median(lefts + rights) / 2, (top + bottom) / 2, max(bottom - top, 4))

    def set_in(self, lettering: Lettering) -> Mask:
        """The tiles whose ink has the place and the size of a letter."""
        (tops, bottoms, lefts, rights), (x, y, height) = _bounds(self.ink), lettering
        is_centred = (np.abs(lefts + rights - 2 * x) <= 0.3 * height + 2) & (
            np.abs(tops + bottoms - 2 * y) <= height / 2 + 2
        )
        return np.asarray(self.inked & is_centred & (bottoms - tops > 0.75 * height) & (bottoms - tops < 1.6 * height))

    def glyphs(self, chosen: Mask, lettering: Lettering) -> Floats:
        scale = lettering.height / _CAPITAL
        down = _resampling(self.ink.shape[2], GLYPH_SHAPE[0], lettering.y, scale)
        across = _resampling(self.ink.shape[3], GLYPH_SHAPE[1], lettering.x, scale)
        glyphs: Floats = down @ self.ink[chosen] @ across.T
        return glyphs


def cut_tiles(planes: Planes, grid: Grid) -> Tiles:
    """Letters are told from faces by lightness, which JPEG keeps sharp and most scribbles do not share.

    Where that is faint, as with white on bright yellow, one of red, green and blue may serve better.
    """
    step = max(1, int(min(grid.rows.size, grid.columns.size) // _SAMPLES))
    (ys, down), (xs, across) = _samples(grid.rows, step, planes.shape[1]), _samples(grid.columns, step, planes.shape[2])
    cut = planes.take(ys.ravel(), axis=1).take(xs.ravel(), axis=2).reshape(3, *ys.shape, *xs.shape)
    cut = cut.transpose(0, 1, 3, 2, 4)
    radius = np.hypot(down[:, None], across)

    rim = cut[..., (radius > 0.55) & (radius < 0.95)]
    rim = rim[..., :: max(1, rim.shape[-1] // 100) | 1]
    faces = np.sort(rim, axis=-1)[..., rim.shape[-1] // 2].transpose(1, 2, 0).astype(np.float32)
    ink = sum(weight * plane for weight, plane in zip(LUMA, cut, strict=True)) - (faces @ LUMA)[..., None, None]

    strongest = max(2, radius.size // 300)
    contrast = _contrast(ink[..., radius < 0.65], strongest)
    strength = contrast.copy()
    faint = (np.abs(contrast) < _FAINT) & (np.ptp(faces, axis=-1) > _LEAST_CONTRAST)
    for plane, face in zip(cut, np.moveaxis(faces, -1, 0), strict=True):
        other = plane[faint] - face[faint][:, None, None]
        found = _contrast(other[:, radius < 0.65], strongest)
        is_better = np.abs(found) > np.maximum(3 * np.abs(contrast[faint]), np.abs(strength[faint]))
        better = tuple(places[is_better] for places in np.nonzero(faint))
        ink[better], strength[better] = other[is_better], found[is_better]

    usual = median(np.abs(contrast[1:-1, 1:-1] if min(contrast.shape) > 2 else contrast).ravel(), 0.9)
    of_row = np.sort(np.abs(contrast), axis=1)[:, contrast.shape[1] // 2, None]  # a dialog's text may be in another
    least = (0.4 * np.where(of_row > 1.5 * _LEAST_DIMMED, of_row, usual)).clip(_LEAST_DIMMED, _LEAST_CONTRAST)
    ink /= np.copysign(np.maximum(np.abs(strength), least), strength)[..., None, None]
    ink = ink.clip(0, 1)
    ink *= (ys[:, None, :, None] > 0) & (ys[:, None, :, None] < planes.shape[1] - 1)  # past it, an edge is repeated
    ink *= (xs[:, None] > 0) & (xs[:, None] < planes.shape[2] - 1)

    is_round = (ink[..., radius > 1.12] > 0.15).mean(axis=-1) > 0.6
    ink *= np.where(is_round[..., None, None], radius < 0.93, down[:, None] ** 4 + across**4 < 1)
    return Tiles(faces, ink, np.abs(strength) >= least, contrast)


def distance(colours: Floats, colour: Floats) -> Floats:
    distances: Floats = np.sqrt(((colours - colour) ** 2).sum(axis=-1))
    return distances


def colour_between(planes: Planes, grid: Grid) -> Floats:
    """That of the page, as it shows at the corners of the tiles."""
    ys, xs = (
        np.rint(axis.grown(0, 1).centres - axis.pitch / 2).astype(np.intp).clip(0, size - 1)
        for axis, size in zip((grid.rows, grid.columns), planes.shape[1:], strict=True)
    )
    return np.array([median(plane[ys[:, None], xs].ravel()) for plane in planes], np.float32)


def _contrast(middles: Floats, strongest: int) -> Floats:
    """How far each tile's strongest pixels are from its face, on the side where most of its ink is."""
    polarity = np.where((middles * np.abs(middles)).sum(axis=-1) < 0, -1, 1).astype(np.float32)
    return np.asarray(polarity * np.partition(middles * polarity[..., None], -strongest, axis=-1)[..., -strongest])


def _samples(axis: Axis, step: int, size: int) -> tuple[NDArray[np.intp], Floats]:
    """The pixels of each tile along an axis, short of its edges; and their places in a tile, from -1 to 1."""
    count = max(5, int((0.96 * axis.size - 1) / step))
    starts = np.rint(axis.centres - step * (count - 1) / 2).astype(np.intp)
    places = (np.arange(count, dtype=np.float32) - (count - 1) / 2) / (count / 2)
    return (starts[:, None] + step * np.arange(count)).clip(0, size - 1), places


def _bounds(ink: Floats) -> list[NDArray[np.intp]]:
    """The top, bottom, left and right of each picture's strokes."""
    lines = (ink.max(axis=-1) > 0.5, ink.max(axis=-2) > 0.5)
    return [end for line in lines for end in (line.argmax(axis=-1), line.shape[-1] - line[..., ::-1].argmax(axis=-1))]


def _resampling(given: int, wanted: int, centre: float, scale: float) -> Floats:
    """The matrix that takes `wanted` samples about the centre, `scale` apart, each a mean of the pixels near it."""
    places = centre + (np.arange(wanted) - (wanted - 1) / 2) * scale
    reach = max(scale, 1)
    weights = (1 - np.abs(np.arange(given) + 0.5 - places[:, None]) / reach).clip(0) / reach
    return np.asarray(weights, np.float32)
