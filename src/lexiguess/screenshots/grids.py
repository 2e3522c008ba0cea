"""From boxes to grids: tiles of one size, or letters, evenly spaced in rows and columns."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess.screenshots.boxes import Boxes, Indexes, components

_LEAST_BOXES = 3
_TILE_SHARE = 0.86  # of the pitch, where only the letters show
_FARTHEST = 1.8
"""From a tile's centre to its neighbour's, in tiles."""


@dataclass(frozen=True)
class Axis:
    """A grid's columns, or its rows, in pixels."""

    first: float
    """The centre of the first tile."""
    pitch: float
    size: float
    """Of a tile."""
    count: int

    @property
    def centres(self) -> NDArray[np.float64]:
        return self.first + self.pitch * np.arange(self.count)

    def grown(self, before: int, after: int) -> "Axis":
        """With more tiles at either end, or with fewer if the numbers are negative."""
        return replace(self, first=self.first - before * self.pitch, count=self.count + before + after)

    def room(self, extent: int) -> NDArray[np.float64]:
        """From each tile's centre to the nearer edge of an image of that extent, in tiles."""
        return np.minimum(self.centres, extent - self.centres) / self.size

    def covers(self, other: "Axis") -> bool:
        """Whether each of the other's tiles stands where one of these does."""
        ends = (other.centres[[0, -1]] - self.first) / self.pitch
        is_in_step = other.count == 1 or self.is_spaced_like(other)
        return bool(is_in_step and np.abs(ends - ends.round().clip(0, self.count - 1)).max() < 0.2)

    def overlaps(self, other: "Axis") -> bool:
        return bool(np.abs(self.centres[:, None] - other.centres).min() < max(self.size, other.size) / 2)

    def is_spaced_like(self, other: "Axis") -> bool:
        return abs(other.pitch / self.pitch - 1) < 0.1

    def is_like(self, other: "Axis") -> bool:
        return abs(self.size - other.size) <= 0.2 * max(self.size, other.size) + 1


@dataclass(frozen=True)
class Grid:
    columns: Axis
    rows: Axis

    @property
    def places(self) -> int:
        return self.columns.count * self.rows.count

    @property
    def area(self) -> float:
        return self.places * self.columns.size * self.rows.size

    def covers(self, other: "Grid") -> bool:
        pairs = ((self.columns, other.columns), (self.rows, other.rows))
        return all(mine.is_like(theirs) and mine.covers(theirs) for mine, theirs in pairs)

    def overlaps(self, other: "Grid") -> bool:
        return self.columns.overlaps(other.columns) and self.rows.overlaps(other.rows)


class _Line(NamedTuple):
    """A row of letters."""

    columns: Axis
    y: float
    height: float


def grids_of_tiles(boxes: Boxes) -> list[Grid]:
    """Largest first. A grid may lack its outer rows or columns, if their tiles were not found."""
    beside, below = _neighbours(boxes, 0), _neighbours(boxes, 1)
    groups = components(len(boxes), *np.concatenate([beside, below], axis=1))
    beside, below = _evenly_spaced(boxes[:, 0], beside, groups), _evenly_spaced(boxes[:, 1], below, groups)
    groups = components(len(boxes), *np.concatenate([beside, below], axis=1))

    grids = []
    for group in np.flatnonzero(np.bincount(groups) >= _LEAST_BOXES):
        x, y, widths, heights = boxes[groups == group].T
        across, down = (
            _distances(boxes[:, axis], pairs[:, groups[pairs[0]] == group])
            for axis, pairs in enumerate((beside, below))
        )
        if len(across):
            columns = _axis(x, widths, median(across))
            rows = _axis(y, heights, median(down) if len(down) else median(heights) + columns.pitch - median(widths))
            grids.append(Grid(columns, rows))
    return sorted(grids, key=lambda grid: -grid.area)


def grids_of_letters(boxes: Boxes) -> list[Grid]:
    """For tiles that do not show as patches, as when JPEG has blurred the gaps between those of one colour."""
    stacks: list[list[_Line]] = []
    for line in sorted(_lines(boxes), key=lambda line: line.y):
        if stack := next((stack for stack in stacks if _goes_under(line, stack)), None):
            stack.append(line)
        else:
            stacks.append([line])
    grids = []
    for top, *others in stacks:
        pitch = (others[-1].y - top.y) / len(others) if others else min(top.columns.pitch, 2.8 * top.height)
        grids.append(Grid(top.columns, Axis(top.y, pitch, _TILE_SHARE * pitch, 1 + len(others))))
    return sorted(grids, key=lambda grid: -grid.area)


def median(values: NDArray[np.generic], share: float = 0.5) -> float:
    """Or the value that another share of them is below. NumPy's own is slow on a few values, and slow to import."""
    return float(np.sort(values)[int(share * len(values))])


def _lines(letters: Boxes) -> Iterator[_Line]:
    """Letters of one height, each far from the next, as those of a text are not."""
    x, y, _, heights = letters.T
    is_level = (np.abs(y[:, None] - y) <= 0.25 * heights[:, None]) & (np.abs(heights / heights[:, None] - 1.05) < 0.35)
    ahead = np.where(is_level & (x - x[:, None] > 0.3 * heights[:, None]), x - x[:, None], np.inf)
    distances = ahead.min(axis=1, initial=np.inf)
    firsts = np.flatnonzero((distances > 1.3 * heights) & (distances < 5.5 * heights))
    if not len(firsts):
        return
    pairs = np.stack([firsts, ahead[firsts].argmin(axis=1)])
    pairs = _evenly_spaced(x, pairs, components(len(x), *pairs), 0.12)
    lines = components(len(x), *pairs)
    for line in np.flatnonzero(np.bincount(lines) >= _LEAST_BOXES):
        pitch = median(_distances(x, pairs[:, lines[pairs[0]] == line]))
        columns = _axis(x[lines == line], np.array([_TILE_SHARE * pitch], np.float32), pitch)
        yield _Line(columns, median(y[lines == line]), median(heights[lines == line]))


def _goes_under(line: _Line, stack: list[_Line]) -> bool:
    top, drop = stack[0], line.y - stack[-1].y
    is_even = (
        abs(drop / (stack[1].y - top.y) - 1) < 0.1 if stack[1:] else 1.3 * top.height < drop < 1.6 * top.columns.pitch
    )
    return is_even and top.columns.covers(line.columns) and abs(line.height / top.height - 1) < 0.25


def _neighbours(boxes: Boxes, axis: int) -> Indexes:
    """Two rows of indexes: boxes, and the box of like size that comes next after each along the axis."""
    along, across, length, breadth = (boxes[:, column] for column in (axis, 1 - axis, 2 + axis, 3 - axis))
    first, second = np.nonzero(np.abs(across[:, None] - across) <= 0.07 * breadth[:, None] + 1)
    distance = along[second] - along[first]
    is_next = (distance >= 0.9 * length[first]) & (distance <= _FARTHEST * length[first] + 2)
    for sizes in (length, breadth):
        is_next &= np.abs(sizes[first] - sizes[second]) <= 0.16 * np.maximum(sizes[first], sizes[second]) + 1.5
    return np.stack([first[is_next], second[is_next]])


def _distances(places: NDArray[np.float32], pairs: Indexes) -> NDArray[np.float32]:
    distances: NDArray[np.float32] = places[pairs[1]] - places[pairs[0]]
    return distances


def _evenly_spaced(places: NDArray[np.float32], pairs: Indexes, groups: Indexes, slack: float = 0.06) -> Indexes:
    """The pairs that are as far apart as is usual in their group. A wider gap parts two boards, or a keyboard.

    The pairs across one gap are judged together, so that a keyboard's keys do not join the boards above them.
    """
    distances, is_even = _distances(places, pairs), np.zeros(pairs.shape[1], np.bool_)
    for group in set(groups[pairs[0]].tolist()):
        members = np.flatnonzero(groups[pairs[0]] == group)
        usual, starts = median(distances[members]), places[pairs[0, members]]
        fits = np.abs(distances[members] - usual) <= max(slack * usual, 2.1)
        same_gap = np.abs(starts[:, None] - starts) < usual / 3
        is_even[members] = fits & (2 * (same_gap & fits).sum(axis=1) > same_gap.sum(axis=1))
    return pairs[:, is_even]


def _axis(centres: NDArray[np.float32], sizes: NDArray[np.float32], pitch: float) -> Axis:
    """The line that best fits the centres. The size is on the small side, so as to leave outlines out."""
    centres = np.sort(centres)
    places = np.concatenate([[0], np.cumsum(np.rint(np.diff(centres) / pitch))])
    if places[-1]:
        offsets = places - places.mean()
        pitch = float((offsets * centres).sum() / (offsets * offsets).sum())
    return Axis(median(centres - pitch * places), pitch, median(sizes, 0.25), int(places[-1]) + 1)
