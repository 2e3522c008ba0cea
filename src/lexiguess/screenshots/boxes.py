"""Finding what may be tiles, and what may be letters, from the steps in colour between pixels."""

import numpy as np
from numpy.typing import NDArray

from lexiguess.screenshots.pixels import Planes

Boxes = NDArray[np.float32]
"""For each box, the x and y of its centre, its width and its height."""

Indexes = NDArray[np.intp]
Steps = NDArray[np.uint8]

_EDGE_STEPS = (4, 11, 26)
"""A step in colour past which two neighbouring pixels belong to different patches. Each is tried: the least finds
faint outlines, and the greatest sees past the noise of a JPEG."""
_LETTER_STEP = 36
_LEAST_TILE, _LEAST_LETTER = 9, 7  # pixels
_MOST_BOXES = 1_200  # the largest; eight boards of thirteen rows have 520 tiles
_MOST_RUNS = 250_000  # more than that is noise, at the step tried


def find_tiles(steps: Steps) -> Boxes:
    """Patches of one flat colour, about as wide as high."""
    found = []
    for step in _EDGE_STEPS:
        boxes, shares = _patches(steps <= step)
        widths, heights = boxes[:, 2], boxes[:, 3]
        is_square = (np.minimum(widths, heights) >= _LEAST_TILE) & (widths <= 3.2 * heights) & (heights <= 2.2 * widths)
        # A patch's last column and row count as edges, so it is one pixel larger than its runs.
        found.append(boxes[is_square & (shares >= 0.3)] + np.array([0, 0, 1, 1], np.float32))
    return _distinct(np.concatenate(found))


def find_letters(steps: Steps) -> Boxes:
    """Patches of sharp edges, with the proportions of a capital."""
    boxes, _ = _patches(steps > _LETTER_STEP)
    widths, heights = boxes[:, 2], boxes[:, 3]
    return _distinct(boxes[(heights >= _LEAST_LETTER) & (widths <= 1.6 * heights) & (widths > 0.1 * heights)])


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


def colour_steps(planes: Planes) -> Steps:
    """How far each pixel's colour is from the next one's, to the right or below."""
    steps = np.zeros(planes.shape[1:], np.uint8)
    for plane in planes:
        for here, there, step in ((plane[:, :-1], plane[:, 1:], steps[:, :-1]), (plane[:-1], plane[1:], steps[:-1])):
            np.maximum(step, np.maximum(here, there) - np.minimum(here, there), out=step)
    return steps


def _patches(marked: NDArray[np.bool_]) -> tuple[Boxes, NDArray[np.float32]]:
    """The box of each patch of marked pixels, and the share of it that the patch fills.

    A patch is made of runs, each within one row, that touch from row to row.
    """
    marked[:, -1] = False  # so that no run goes on into the next row
    stride, line = marked.shape[1], marked.ravel()
    changes = np.flatnonzero(np.diff(line, prepend=False))
    starts, ends = changes[::2], changes[1::2]
    if not 0 < len(starts) <= _MOST_RUNS:
        return np.zeros((0, 4), np.float32), np.zeros(0, np.float32)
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
    boxes = np.stack([left + width / 2, top + height / 2, width, height], axis=1)
    return boxes.astype(np.float32), (np.add.reduceat(lengths, firsts) / (width * height)).astype(np.float32)


def _distinct(boxes: Boxes) -> Boxes:
    """The largest boxes, largest first, but only one of those that are a tile found at several steps."""
    boxes = boxes[np.argsort(-boxes[:, 2] * boxes[:, 3], kind="stable")[: _MOST_BOXES * len(_EDGE_STEPS)]]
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
