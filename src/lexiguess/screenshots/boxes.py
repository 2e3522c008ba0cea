"""Finding what may be tiles: patches of one flat colour, about as wide as high."""

import numpy as np
from numpy.typing import NDArray

from lexiguess.screenshots.pixels import Planes

Boxes = NDArray[np.float32]
"""For each box, the x and y of its centre, its width and its height."""

Indexes = NDArray[np.intp]

_EDGE_STEPS = (4, 11, 26)
"""A step in colour past which two neighbouring pixels belong to different patches. Each is tried: the least finds
faint outlines, and the greatest sees past the noise of a JPEG."""
_LEAST_SIDE = 9
_MOST_BOXES = 1_200  # the largest; eight boards of thirteen rows have 520 tiles
_MOST_RUNS = 250_000  # more than that is noise, at the step tried


def find_boxes(planes: Planes) -> Boxes:
    steps = _steps(planes)
    boxes = np.concatenate([_tile_like_patches(steps <= step) for step in _EDGE_STEPS])
    return _distinct(boxes[np.argsort(-boxes[:, 2] * boxes[:, 3], kind="stable")[: _MOST_BOXES * len(_EDGE_STEPS)]])


def components(count: int, first: Indexes, second: Indexes) -> Indexes:
    """For each node of a graph with the edges (first, second), the least node that it is connected to."""
    roots = np.arange(count)
    while len(first):
        roots[np.maximum(first, second)] = np.minimum(first, second)
        while not np.array_equal(above := roots[roots], roots):
            roots = above
        first, second = roots[first], roots[second]
        apart = first != second
        first, second = first[apart], second[apart]
    return roots


def _steps(planes: Planes) -> NDArray[np.uint8]:
    """How far each pixel's colour is from the next one's, to the right or below. The last column is all edge."""
    steps = np.zeros(planes.shape[1:], np.uint8)
    for plane in planes:
        for here, there, step in ((plane[:, :-1], plane[:, 1:], steps[:, :-1]), (plane[:-1], plane[1:], steps[:-1])):
            np.maximum(step, np.maximum(here, there) - np.minimum(here, there), out=step)
    steps[:, -1] = 255
    return steps


def _tile_like_patches(flat: NDArray[np.bool_]) -> Boxes:
    """A patch is made of runs of flat pixels, each within one row, that touch from row to row."""
    stride, line = flat.shape[1], flat.ravel()
    changes = np.flatnonzero(np.diff(line, prepend=False))
    starts, ends = changes[::2], changes[1::2]
    if not 0 < len(starts) <= _MOST_RUNS:
        return np.zeros((0, 4), np.float32)
    both = line[:-stride] & line[stride:]
    touches = np.flatnonzero(np.diff(both, prepend=False))[::2]
    upper, lower = (starts.searchsorted(places, "right") - 1 for places in (touches, touches + stride))
    patches = components(len(starts), upper, lower)

    order = np.argsort(patches, kind="stable")
    firsts = np.flatnonzero(np.diff(patches[order], prepend=-1))
    rows, lefts = np.divmod(starts[order], stride)
    lengths = (ends - starts)[order]
    left, top = np.minimum.reduceat(lefts, firsts), rows[firsts]
    width = np.maximum.reduceat(lefts + lengths, firsts) - left
    height = np.maximum.reduceat(rows, firsts) + 1 - top
    is_tile_like = (
        (np.minimum(width, height) >= _LEAST_SIDE)
        & (width <= 3.2 * height)
        & (height <= 2.2 * width)
        & (np.add.reduceat(lengths, firsts) >= 0.3 * width * height)
    )
    # A patch's last column and row count as edges, so it is one pixel larger than its runs.
    boxes = np.stack([left + width / 2, top + height / 2, width + 1, height + 1], axis=1)
    return np.asarray(boxes[is_tile_like], np.float32)


def _distinct(boxes: Boxes) -> Boxes:
    """Of the boxes that are one tile found at several steps, the first."""
    kept: list[int] = []
    near: dict[tuple[int, int], list[list[float]]] = {}
    for index, box in enumerate(boxes.tolist()):
        x, y, width, height = box
        if not any(_is_same(box, other) for other in near.get((int(x) // 16, int(y) // 16), ())):
            kept.append(index)
            for column in {int(x - 8) // 16, int(x + 8) // 16}:
                for row in {int(y - 8) // 16, int(y + 8) // 16}:
                    near.setdefault((column, row), []).append([x, y, width, height])
    return boxes[kept[:_MOST_BOXES]]


def _is_same(box: list[float], other: list[float]) -> bool:
    x, y, width, height = (abs(mine - theirs) for mine, theirs in zip(box, other, strict=True))
    return max(2 * x, width) <= 0.2 * other[2] + 1 and max(2 * y, height) <= 0.2 * other[3] + 1
