"""From grids to boards, which are runs of lettered rows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from lexiguess._base import caps
from lexiguess._base.budget import Budget
from lexiguess.screenshots.boxes import colour_steps, find_letters, find_tiles
from lexiguess.screenshots.grids import Grid, grids_of_letters, grids_of_tiles
from lexiguess.screenshots.letters import NO_LETTER, model
from lexiguess.screenshots.pixels import Planes
from lexiguess.screenshots.tiles import Floats, Mask, colour_between, cut_tiles, distance

_MOST_TILES = 4_000
"""To cut from one image, which bounds the work. Eight boards take 900."""
_OTHER_COLOUR = 30  # in red, green or blue
_HALF_LETTER = 0.07
"""A tile's centre must be this far inside the image, in tiles, for enough of its letter to show."""
_BY_TILE = ("faces", "marks", "shapes", "contrast")
MOST = 0.59
"""Just under three tiles in five."""


@dataclass(frozen=True)
class Board:
    """Its arrays are by row and column. It has no rows if no tile has a letter."""

    grid: Grid
    faces: Floats
    marks: Floats
    """The colours that give the feedback: the faces themselves, unless `marks.py` finds them elsewhere."""
    shapes: Floats
    """The chance of each of the model's shapes."""
    contrast: Floats
    empty_rows: int
    """Those that follow the lettered ones."""
    blanks: tuple[Floats, ...]
    """The colour of the page, and of an empty tile if there is one."""
    unread: Mask
    """For a board without rows, which of the grid's tiles have something on them."""
    unread_faces: Floats
    ends_covered: bool
    """Whether something covers most of the row after the lettered ones."""
    skips_rows: bool = False
    """Whether something covers rows in its middle."""
    is_dimmed: bool = False
    """Whether it lay under a veil, which has been lifted."""

    def __len__(self) -> int:
        return len(self.faces)

    @property
    def length(self) -> int:
        return self.grid.columns.count

    @property
    def unplayed_rows(self) -> int:
        """The empty ones, and a typed one that `first_rows` has left out."""
        return self.empty_rows + self.grid.rows.count - len(self)

    @property
    def lettered(self) -> Mask:
        return self.shapes[..., NO_LETTER] < 0.5

    @property
    def holds_words(self) -> bool:
        return len(self) > 0 and self.length in caps.WORDLE_LENGTHS

    @property
    def prominence(self) -> float:
        rows = len(self) + 0.7 * max(self.empty_rows, len(self.unread))
        return rows * self.length * self.grid.columns.size * self.grid.rows.size

    @property
    def is_plainly_lettered(self) -> bool:
        """The edges of a row of tiles can look like letters too, but then like the same one."""
        letters = self.shapes[..., NO_LETTER + 1 :]
        return len(set(letters.argmax(axis=-1).ravel().tolist())) > 2 and bool(letters.max(axis=-1).mean() > 0.8)

    def first_rows(self, count: int) -> "Board":
        return replace(self, **{name: getattr(self, name)[:count] for name in _BY_TILE})

    def followed_by(self, lower: "Board") -> "Board":
        upper, count = self.grid.rows, len(self) + len(lower)
        rows = replace(upper, pitch=(lower.grid.rows.centres[-1] - upper.first) / (count - 1), count=count)
        step = (lower.grid.rows.first - upper.centres[-1]) / max(self, lower, key=len).grid.rows.pitch
        skips = (count > 2 or self.is_dimmed) and step > 1.8 and abs(step - round(step)) < 0.1
        skips = skips or self.skips_rows or self.ends_covered
        arrays: dict[str, Any] = {name: np.concatenate([vars(self)[name], vars(lower)[name]]) for name in _BY_TILE}
        return replace(lower, grid=Grid(self.grid.columns, rows), skips_rows=skips, **arrays)


@dataclass(frozen=True)
class _Sheet:
    """A grid's tiles, read."""

    grid: Grid
    faces: Floats
    shapes: Floats
    inked: Mask
    contrast: Floats

    @property
    def lettered(self) -> Mask:
        return self.shapes[..., NO_LETTER] < 0.5

    def columns(self, start: int, stop: int) -> "_Sheet":
        columns = self.grid.columns.grown(-start, stop - self.grid.columns.count)
        arrays = (array[:, start:stop] for array in (self.faces, self.shapes, self.inked, self.contrast))
        return _Sheet(Grid(columns, self.grid.rows), *arrays)  # type: ignore[arg-type]


def find_boards(planes: Planes) -> list[Board]:
    """Letters alone are weaker evidence than tiles, and count only where tiles gave fewer of them."""
    steps = colour_steps(planes)
    boards = _boards_in(planes, grids_of_tiles(find_tiles(steps)))
    taken = [board.grid for board in boards if board.holds_words and board.is_plainly_lettered]
    grids = [
        grid
        for grid in grids_of_letters(find_letters(steps))
        if sum(other.places for other in taken if grid.overlaps(other)) < grid.places
    ]
    return _best_readings(boards, [board for board in _boards_in(planes, grids) if board.is_plainly_lettered])


def _boards_in(planes: Planes, grids: list[Grid]) -> list[Board]:
    sheets: list[_Sheet] = []
    tiles_left, budget = _MOST_TILES, Budget()
    for grid in grids:
        if any(sheet.grid.covers(grid) for sheet in sheets):
            continue
        while (tiles := (grid.columns.count + 2) * (grid.rows.count + 2)) <= tiles_left:
            budget.check()
            tiles_left -= tiles
            sheet, grown = _read(planes, grid)
            grown = _short_of_other_boards(grown, grid, grids)
            if grown == grid:
                sheets.append(sheet)
                break
            grid = grown
    parts = (part for sheet in sheets for part in _side_by_side(_trimmed(sheet)))
    return [board for part in parts for board in _runs(planes, part)]


def _read(planes: Planes, grid: Grid) -> tuple[_Sheet, Grid]:
    """The grid's tiles; and the grid with any row or column beside it that has such letters too.

    So a tile need not have been found: it may be cropped, scribbled over, or have no outline.
    """
    wider = Grid(grid.columns.grown(1, 1), grid.rows.grown(1, 1))
    tiles = cut_tiles(planes, wider)
    tiles.erase_outlines()
    inside = np.s_[1:-1, 1:-1]
    shapes = np.zeros((*tiles.inked.shape, len(model().shapes)), np.float32)
    shapes[..., NO_LETTER] = 1
    sheet = _Sheet(grid, tiles.faces[inside], shapes[inside], tiles.inked[inside], tiles.contrast[inside])

    examples = tiles.inked & (tiles.inked[:, 1:-1].mean(axis=1, keepdims=True) > MOST)
    examples[:, [0, -1]] = examples[-1] = False
    examples[0] &= not examples[1:].any()
    if not examples.any():
        return sheet, grid
    lettering = tiles.lettering(examples)
    chosen = tiles.set_in(lettering)
    chosen[inside] = tiles.inked[inside]
    chosen &= np.minimum(wider.rows.room(planes.shape[1])[:, None], wider.columns.room(planes.shape[2])) > _HALF_LETTER
    if chosen.any():
        shapes[chosen] = model().in_one_case(model().chances(tiles.glyphs(chosen, lettering)))

    lettered = shapes[..., NO_LETTER] < 0.5
    rows = lettered[:, 1:-1].mean(axis=1) > MOST
    # A row that is half typed has no say in whether the others go on.
    columns = lettered[rows][:, [0, -1]].sum(axis=0) > MOST * np.maximum(lettered[rows][:, [1, -2]].sum(axis=0), 1)
    return sheet, Grid(
        grid.columns.grown(int(columns[0]), int(columns[-1])), grid.rows.grown(int(rows[0]), int(rows[-1]))
    )


def _short_of_other_boards(grown: Grid, grid: Grid, grids: list[Grid]) -> Grid:
    """`grown`, but for growth into another grid with as many columns, of tiles of the same size."""
    count = grid.columns.count
    alike = [other for other in grids if other.columns.count == count and other.columns.is_like(grid.columns)]
    others = [other for other in alike if count in caps.WORDLE_LENGTHS and not other.overlaps(grid)]
    is_beside = any(other.overlaps(Grid(grown.columns, grid.rows)) for other in others)
    is_above_or_below = any(other.rows.count > 1 and other.overlaps(Grid(grid.columns, grown.rows)) for other in others)
    return Grid(grid.columns if is_beside else grown.columns, grid.rows if is_above_or_below else grown.rows)


def _trimmed(sheet: _Sheet) -> _Sheet:
    """Without outer columns of buttons or row numbers."""
    rows = sheet.lettered.mean(axis=1) > MOST
    kept = np.flatnonzero(sheet.lettered[rows].sum(axis=0) > 0.3 * rows.sum())
    return sheet.columns(int(kept[0]), int(kept[-1]) + 1) if rows.sum() > 1 else sheet


def _side_by_side(sheet: _Sheet) -> list[_Sheet]:
    """Boards with no wider gap between them are one grid, in which each row repeats a word."""
    count, letters = sheet.grid.columns.count, sheet.shapes.argmax(axis=-1)
    for length in caps.WORDLE_LENGTHS:
        if count > length and count % length == 0:
            both = sheet.lettered[:, length:] & sheet.lettered[:, :-length]
            if (letters[:, length:] == letters[:, :-length])[both].sum() > max(0.7 * both.sum(), length / 2):
                return [sheet.columns(start, start + length) for start in range(0, count, length)]
    return [sheet]


def _runs(planes: Planes, sheet: _Sheet) -> Iterator[Board]:
    shares, is_empty = sheet.lettered.mean(axis=1), sheet.inked.mean(axis=1) < 0.5
    is_lettered = shares > MOST
    is_lettered[:-1] |= is_lettered[1:] & (shares[:-1] > 0.3)  # a game's message often covers much of the first row
    is_lettered[1:-1] |= is_lettered[:-2] & is_lettered[2:] & ~is_empty[1:-1]
    # A dialog that is narrower than the board leaves a row's outer tiles in sight.
    from_ends = distance(sheet.faces[:, 1:-1, None], sheet.faces[:, None, [0, -1]]).min(axis=-1)
    is_covered = np.append(~is_lettered & ((from_ends > _OTHER_COLOUR).sum(axis=1) > MOST * from_ends.shape[1]), False)
    is_empty &= ~is_covered[:-1]
    runs = [list(rows) for lettered, rows in groupby(range(len(shares)), is_lettered.__getitem__) if lettered]
    page, faces, unread = colour_between(planes, sheet.grid), sheet.faces, np.s_[: 0 if runs else None]
    for start, stop in [span for rows in runs for span in _stacked(sheet, rows[0], rows[-1] + 1)] or [(0, 0)]:
        empty = np.flatnonzero(is_empty[stop:] & (np.cumsum(is_lettered[stop:]) == 0)) + stop
        blanks = (page, *(faces[row, -1] for row in empty[-1:]))
        grid = Grid(sheet.grid.columns, sheet.grid.rows.grown(-start, stop - len(shares)))
        shown, shapes, contrast = (array[start:stop] for array in (faces, sheet.shapes, sheet.contrast))
        hides = bool(is_covered[stop] and sheet.lettered.any())
        yield Board(grid, shown, shown, shapes, contrast, len(empty), blanks, sheet.inked[unread], faces[unread], hides)


def _stacked(sheet: _Sheet, start: int, stop: int) -> list[tuple[int, int]]:
    """Boards with no wider gap between them are one run, in which the first word comes again in other colours."""
    letters = sheet.shapes.argmax(axis=-1)
    is_same_word = (letters == letters[start]).all(axis=1)
    is_recoloured = np.abs(sheet.faces - sheet.faces[start]).max(axis=(1, 2)) > _OTHER_COLOUR
    again = [row for row in range(start + 1, stop) if is_same_word[row]]
    # A word that is typed again, in the last row, has one plain colour.
    is_stacked = any(
        is_recoloured[row] and (row < stop - 1 or np.ptp(sheet.faces[row], axis=0).max() > _OTHER_COLOUR)
        for row in again
    )
    spans = pairwise([start, *(again if is_stacked else []), stop])
    # A message may lie between two boards, and a board ends with the last row that shows a letter.
    showing = np.flatnonzero(sheet.lettered.any(axis=1))
    return [(top, int(showing[showing < bottom][-1]) + 1) for top, bottom in spans]


def _best_readings(of_tiles: list[Board], of_letters: list[Board]) -> list[Board]:
    """Two grids can grow over the same letters. The one that fits them reads more of them; tiles win a near tie."""
    boards = [(board, 1.0) for board in of_tiles] + [(board, 0.95) for board in of_letters]
    kept: list[Board] = []
    for board, _ in sorted(boards, key=lambda each: -each[1] * each[0].shapes[..., NO_LETTER + 1 :].max(axis=-1).sum()):
        if not (len(board) and any(other.holds_words and board.grid.overlaps(other.grid) for other in kept)):
            kept.append(board)
    return kept
