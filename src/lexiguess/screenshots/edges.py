"""Whether a game goes on past what was read: beyond the image's edge, or under a dialog."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from lexiguess.screenshots.boards import MOST, Board
from lexiguess.screenshots.colours import SAME_COLOUR, is_coloured
from lexiguess.screenshots.decoys import is_keyboard
from lexiguess.screenshots.grids import Axis
from lexiguess.screenshots.pixels import Planes
from lexiguess.screenshots.tiles import Floats, Mask, distance
from lexiguess.wordle.rules import USUAL_LENGTH

Side = Literal["top", "bottom", "left", "right"]
SIDES: tuple[Side, ...] = ("top", "bottom", "left", "right")

_USUAL_ROWS = 6
_WHOLE_LETTER = 0.25
"""How far a letter may reach from the centre of its tile, in tiles."""
_LEAST_STEP, _LEAST_OUTLINE = 9, 40
"""In colour, from a tile's face to the page; and where the two are alike, to an outline that is no ripple of JPEG."""


@dataclass(frozen=True)
class Beyond:
    """What lies past one side of a board."""

    planes: Planes
    """Turned so that this side is the top."""
    board: Board
    along: Axis
    outward: Axis
    end: float
    """Where the board's outer tiles end, which is also the room that is left in the image."""

    @classmethod
    def of(cls, planes: Planes, board: Board, side: Side) -> "Beyond":
        along, outward = board.grid.columns, board.grid.rows
        if side in ("left", "right"):
            planes, along, outward = planes.swapaxes(1, 2), outward, along
        centre = outward.first
        if side in ("bottom", "right"):
            planes, centre = planes[:, ::-1], planes.shape[1] - outward.centres[-1]
        return cls(planes, board, along, outward, centre - outward.size / 2)

    @property
    def start(self) -> float:
        """Where the next tiles would begin."""
        return self.end - (self.outward.pitch - self.outward.size)

    @property
    def is_flush(self) -> bool:
        """Whether the image ends too soon to show any of the next tiles."""
        return self.start < 2.5

    @property
    def is_at_edge(self) -> bool:
        """Whether it ends before the next tiles would."""
        return self.start < self.outward.size

    @property
    def clips_letters(self) -> bool:
        """Whether it may cut a stroke off the outer tiles' letters."""
        return self.end < (_WHOLE_LETTER - 0.5) * self.outward.size

    def next_tiles(self) -> tuple[Floats, Mask]:
        """As `tiles_at`, on two lines that are short of the letters, but past an outline or a rounded corner."""
        return self.tiles_at(self.start - 1.5 - self.outward.size * np.array([0.05, 0.13]))

    def tiles_at(self, lines: NDArray[np.float64]) -> tuple[Floats, Mask]:
        """By line and place: the colour in step with each of the board's tiles, and whether it ends as a tile does."""
        reach = int(self.along.pitch / 2) + 2
        offsets = np.arange(-reach, reach + 1)
        places = (self.along.centres.astype(np.intp)[:, None] + offsets).clip(0, self.planes.shape[2] - 1)
        rows = lines.astype(np.intp).clip(0, self.planes.shape[1] - 1)
        seen = np.moveaxis(self.planes[:, rows[:, None, None], places], 0, -1).astype(np.float32)
        is_inner = np.abs(offsets) <= 0.22 * self.along.size
        faces = seen[:, :, is_inner].mean(axis=2)
        steps = distance(seen, faces[:, :, None])
        before, after = steps[..., :reach].max(axis=-1), steps[..., reach:].max(axis=-1)
        before[:, 0], after[:, -1] = after[:, 0], before[:, -1]  # the image may end there
        least = np.where(distance(faces, self.board.blanks[0]) < SAME_COLOUR, _LEAST_OUTLINE, _LEAST_STEP)
        return faces, np.minimum(before, after) > np.maximum(2 * steps[..., is_inner].max(axis=-1), least)

    def has_played_tiles(self, faces: Floats, is_tile: Mask) -> bool:
        """On any line. A dialog may leave only the outer tiles in sight."""
        is_row = (is_tile.mean(axis=1) > MOST) | (is_tile[:, 0] & is_tile[:, -1])
        return any(map(self._is_played, faces[is_tile & is_row[:, None]]))

    def is_covered(self, faces: Floats) -> bool:
        """Whether something plain lies where the next tiles would. A bar across the whole page covers nothing."""
        middle = faces[-1, self.along.count // 2]
        is_plain = (distance(faces[-1], middle) < SAME_COLOUR / 2).mean() > MOST
        ends = self.planes[:, max(int(self.start - 0.15 * self.outward.size), 0), [0, -1]].T.astype(np.float32)
        is_bar = distance(ends, middle).max() < SAME_COLOUR / 2 and not self.board.is_dimmed
        return bool(is_plain and not is_bar and not self.is_blank(middle))

    def is_bare(self) -> bool:
        """Whether the place of the next tiles shows little but the page."""
        faces, _ = self.tiles_at(self.start - self.outward.size * np.linspace(0.1, 0.9, 9))
        return bool((distance(faces, self.board.blanks[0]) < SAME_COLOUR / 2).mean() > MOST)

    def shows_outer_tiles(self) -> bool:
        """Whether both ends of the next row have played colours, as beside a dialog that is a little narrower."""
        places = self.along.centres[[0, -1]] + self.along.size * np.array([-0.42, 0.42])
        line = self.planes[:, max(int(self.start - self.outward.size / 2), 0)]
        ends = line.take(places.astype(np.intp), axis=1, mode="clip").T.astype(np.float32)
        return all(map(self._is_played, ends)) and bool(self.is_like_played(ends).any() or self.board.is_dimmed)

    def is_like_played(self, faces: Floats) -> Mask:
        nearest: Floats = distance(faces[..., None, :], self.board.faces[self.board.lettered]).min(axis=-1)
        return nearest < SAME_COLOUR

    def is_blank(self, face: Floats) -> bool:
        return any(distance(blank, face) < SAME_COLOUR for blank in self.board.blanks)

    def covers_part_of(self, faces: Floats) -> bool:
        """Whether something lies over the outer end of the tiles with these faces, even in the page's own colour."""
        seen, _ = self.tiles_at(self.end + self.outward.size * np.array([0.1, 0.16]))
        is_plain = distance(seen, seen[0, len(faces) // 2]) < SAME_COLOUR / 2  # as the tops of large letters are not
        is_hidden = is_plain & (distance(seen, faces) > SAME_COLOUR)
        return len(self.board) > 1 and bool(is_hidden.mean(axis=1).min() > MOST)  # one row's height may be a guess

    def _is_played(self, face: Floats) -> bool:
        if self.is_blank(face):
            return False
        greys = [each for each in self.board.faces[self.board.lettered] if not is_coloured(each)]
        return is_coloured(face) or not greys or bool(distance(np.array(greys), face).min() < SAME_COLOUR)


def cut_sides(planes: Planes, game: Sequence[Board], won: Sequence[bool], found: Sequence[Board]) -> tuple[Side, ...]:
    """Those past which played tiles are, or may well be, out of sight. `found` has every board in the image."""
    cut = {_side_towards(board, game[0]) for board in found if _is_left_out(board, game)}
    keyboards = list(filter(is_keyboard, found))
    for side in SIDES:
        beyond = [Beyond.of(planes, board, side) for board in game]
        least = min(each.end for each in beyond)
        for each, is_won in zip(beyond, won, strict=True):
            is_outermost, has_ended = each.end < least + each.outward.size, is_won and side == "bottom"
            if side in ("left", "right"):
                hides = _hides_column(each, len(game))
            else:
                hides = _hides_row(each, side, len(game), keyboards)
            if is_outermost and hides and not has_ended:
                cut.add(side)
            # Confetti or keys may lie right under a row that won.
            if is_outermost and not (has_ended and each.is_at_edge) and _hides_board(each, side):
                cut.add(side)
    if any(board.skips_rows or (board.ends_covered and not is_won) for board, is_won in zip(game, won, strict=True)):
        cut.add("bottom")
    return tuple(side for side in SIDES if side in cut)


def has_cut_column(beyond: Beyond) -> bool:
    """Whether the image's edge runs through one more column of the board."""
    if beyond.is_flush or not beyond.is_at_edge:
        return False
    faces, is_tile = beyond.next_tiles()
    known = np.concatenate([beyond.board.faces.reshape(-1, 3), beyond.board.blanks])
    is_known = distance(faces[:, :, None], known).min(axis=-1) < SAME_COLOUR  # as a patterned page's colours are not
    is_bright = np.apply_along_axis(is_coloured, -1, faces)
    # Grey tiles may not stand out from the page, and then the coloured ones must tell.
    is_among_greys = is_known.all(axis=1) & (is_tile & is_bright).any(axis=1)
    return bool((is_tile & (is_known | is_bright)).mean(axis=1).max() > MOST or is_among_greys.any())


def clipped_letters(planes: Planes, board: Board) -> Mask:
    """By row and column, the tiles so near the image's edge that their letters may lack a stroke."""
    rows, columns = (
        axis.room(size) < _WHOLE_LETTER
        for axis, size in zip((board.grid.rows, board.grid.columns), planes.shape[1:], strict=True)
    )
    return np.asarray(rows[: len(board), None] | columns)


def _is_left_out(board: Board, game: Sequence[Board]) -> bool:
    """Whether it looks like one more of the game's boards, or a piece of one, and not like a logo or a keyboard."""
    is_large = len(board) > 1 or board.length == game[0].length
    is_board = bool(len(board) and board.empty_rows) or (board.is_plainly_lettered and is_large)
    is_like = board.grid.columns.is_spaced_like(game[0].grid.columns) and abs(board.length - game[0].length) < 2
    return is_board and is_like and not (is_keyboard(board) or any(board.grid.overlaps(each.grid) for each in game))


def _side_towards(other: Board, board: Board) -> Side:
    if other.grid.rows.overlaps(board.grid.rows):
        return "left" if other.grid.columns.first < board.grid.columns.first else "right"
    return "top" if other.grid.rows.first < board.grid.rows.first else "bottom"


def _hides_column(beyond: Beyond, boards: int) -> bool:
    if beyond.clips_letters or has_cut_column(beyond):
        return True
    if beyond.is_flush:
        return beyond.board.length < USUAL_LENGTH and beyond.outward.room(beyond.planes.shape[1])[[0, -1]].max() > 0.75
    faces, is_tile = beyond.next_tiles()
    return boards == 1 and beyond.has_played_tiles(faces, is_tile & beyond.is_like_played(faces))


def _hides_row(beyond: Beyond, side: Side, boards: int, keyboards: Sequence[Board]) -> bool:
    board = beyond.board
    is_typed = side == "bottom" and len(board) < board.grid.rows.count
    # With no empty row after it, a row that seems typed may be a dialog's text.
    if is_typed and (board.empty_rows or beyond.is_at_edge or board.grid.rows.count >= _USUAL_ROWS):
        return False
    if beyond.clips_letters:
        return True
    is_short = len(board) + board.unplayed_rows * (side == "top") < _USUAL_ROWS + boards - 1
    faces, is_tile = beyond.next_tiles()
    if beyond.start > 0.5 and (is_short or beyond.is_at_edge) and beyond.has_played_tiles(faces, is_tile):
        return True
    if beyond.is_flush:  # a crop that is as close at the sides was meant
        return is_short and beyond.along.room(beyond.planes.shape[2]).min() > 0.75
    if is_tile.mean(axis=1).max() > MOST:
        if beyond.is_at_edge or side == "top":
            return beyond.is_at_edge and side == "top"
        # The next row begins, and may end under a dialog.
        far_ends, _ = beyond.tiles_at(beyond.start - beyond.outward.size * np.array([0.9]))
        return is_short and not board.empty_rows and beyond.is_covered(far_ends) and not _alike(far_ends, faces)
    outer = board.faces[0 if side == "top" else -1]
    if not is_short or beyond.is_covered(faces) or (not is_typed and beyond.covers_part_of(outer)):
        return is_short
    if side == "top":
        return beyond.shows_outer_tiles()
    # A game that is not over shows a row to type in, or a keyboard, or nothing; unless a dialog is in the way.
    drops = [(keys.grid.rows.first - board.grid.rows.centres[-1]) / board.grid.rows.pitch for keys in keyboards]
    is_in_sight = beyond.is_at_edge or beyond.is_bare() or any(0 < drop < 3 for drop in drops)
    return not board.empty_rows and (board.is_dimmed or not is_in_sight)


def _alike(faces: Floats, others: Floats) -> bool:
    return bool((distance(faces[-1], others[-1]) < SAME_COLOUR).mean() > MOST)


def _hides_board(beyond: Beyond, side: Side) -> bool:
    """Whether coloured tiles, in step with the board's, run from near it right up to the image's edge."""
    size, count = beyond.outward.size, beyond.outward.count + beyond.board.empty_rows * (side == "bottom")
    span = beyond.board.length if side in ("left", "right") else 2 * count
    if beyond.is_flush or beyond.start > span * beyond.outward.pitch or beyond.along.count < 2:
        return False
    faces, is_tile = beyond.tiles_at(np.arange(1, min(beyond.start - 1, 0.7 * size), size / 10))
    seen = faces[is_tile.all(axis=1, keepdims=True) & beyond.is_like_played(faces)]
    return any(is_coloured(face) and not beyond.is_blank(face) for face in seen)
