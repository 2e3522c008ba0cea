"""The form in which the later stages take an image: opaque, of a bounded size, one plane for each colour."""

import math

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""As a decoder gives them: by row and column, then red, green, blue and perhaps alpha."""

Planes = NDArray[np.uint8]
"""Red, green and blue, each by row and column."""

_WORKING_PIXELS = 2_400_000
"""A full HD screen stays whole, since eight boards side by side have small letters. A phone's is halved."""
_LIGHT = 200


def shrinking_factor(width: int, height: int) -> int:
    """The least whole divisor of both sides that brings an image down to the size that we work at."""
    return max(1, math.ceil(math.sqrt(width * height / _WORKING_PIXELS)))


def planes_of(pixels: Pixels) -> Planes:
    height, width, channels = pixels.shape
    factor = min(shrinking_factor(width, height), width, height)
    planes = np.stack([_shrunk(pixels[:, :, channel], factor) for channel in range(3)])
    if channels == 4 and pixels[:, :, 3].min() < 255:
        _flatten(planes, _shrunk(pixels[:, :, 3], factor))
    return planes


def _shrunk(plane: NDArray[np.uint8], factor: int) -> NDArray[np.uint8]:
    if factor == 1:
        return plane
    height, width = plane.shape[0] // factor, plane.shape[1] // factor
    total = np.zeros((height, width), np.uint16)
    for down in range(factor):
        for across in range(factor):
            total += plane[down::factor, across::factor][:height, :width]
    return (total // factor**2).astype(np.uint8)


def _flatten(planes: Planes, alpha: NDArray[np.uint8]) -> None:
    """Put white behind what is transparent, or black if what shows is itself nearly white."""
    shown = planes[1][alpha > 127]
    behind = 0 if len(shown) and shown.mean() > _LIGHT else 255
    cover = alpha.astype(np.uint16)
    for plane in planes:
        plane[:] = (plane * cover + behind * (255 - cover)) // 255
