"""From the tiles' faces to feedback. Faces are sorted into the few colours of this image, and each colour gets the
meaning that its hue suggests, that no other has, and that lets some secret explain the rows.

A cost is minus the log of a chance.
"""

import colorsys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from lexiguess.screenshots.boards import Board
from lexiguess.screenshots.tiles import Floats, Mask, distance
from lexiguess.wordle.feedback import GREEN, GREY, YELLOW, Feedback, score
from lexiguess.wordle.patterns import patterns
from lexiguess.words.vocabulary import Vocabulary

Colours = NDArray[np.intp]
"""By row and column: 0 grey, 1 yellow, 2 green."""

SAME_COLOUR = 22
"""The greatest distance between two faces of one colour, each with red, green and blue from 0 to 255."""

_COSTS_BY_HUE = np.array(
    [  # hue in degrees; the cost of a vivid face meaning grey, yellow, green
        (0, 2.5, 3, 2),  # red
        (12, 6, 3, 0),  # orange is green in high contrast
        (25, 7, 2.5, 0),
        (28, 7, 0.5, 0),
        (35, 7, 0, 2.6),  # amber is nearly always yellow
        (50, 7, 0, 5),
        (65, 7, 0, 3),
        (71, 7, 1.5, 1),  # olive
        (82, 7, 5, 0),
        (174, 7, 5, 0),  # teal is green
        (184, 6, 0, 3.6),  # cyan and blue are yellow in high contrast
        (205, 3.5, 0, 4),
        (235, 3.5, 0, 3),
        (280, 3.5, 0.5, 2),  # purple
        (330, 3.5, 2, 1),  # pink
        (360, 2.5, 3, 2),
    ]
)
_MOST_COLOURS = 6
_UNEXPLAINED_TILE, _UNEXPLAINED_BOARD = 3, 8  # the cost of each, and the most for all of a board's
_ALL_YELLOW, _PLAYED_ON = 3.5, 8  # the cost of such a row; and of a row after the one that won
_LUCKY_OPENER = 1.5
_FEW_GREYS, _NO_GREYS, _MOST_FOR_GREYS = 0.25, 0.4, 5
"""The cost of each tile by which a colour outnumbers grey; of each tile if none is grey; and the most for both."""
_LIKE_EMPTY = 6  # the cost of a colour that an empty tile has too, unless it means grey
_DOUBT = 2
"""A reading that costs less than this much more than the best puts the tiles in doubt where the two differ."""


@dataclass(frozen=True)
class Colouring:
    colours: Colours
    unsure: Mask


def is_coloured(face: Floats) -> bool:
    return int(_costs(face).argmin()) != 0


def has_colours(game: Sequence[Board]) -> bool:
    return any(is_coloured(mark) for board in game for mark in board.marks[board.lettered])


def is_one_colour(colours: Floats) -> bool:
    return bool(distance(colours, colours.mean(axis=0)).max() < SAME_COLOUR)


def hue(colour: Floats) -> float:
    return 360 * colorsys.rgb_to_hsv(*colour.tolist())[0]


def colour_boards(game: Sequence[Board], keys: Sequence[str], vocabulary: Vocabulary | None) -> list[Colouring]:
    """`keys` are the guesses, as games compare them."""
    palette = _palette(np.concatenate([board.marks[board.lettered] for board in game]))
    distances = [distance(board.marks[:, :, None], palette) for board in game]
    nearest = [each.argmin(axis=-1) for each in distances]
    secrets = _Secrets(keys, vocabulary)
    empty = np.array([blank for board in game for blank in board.blanks[1:]], np.float32).reshape(-1, 3)
    is_like_empty = distance(palette[:, None], empty).min(axis=1, initial=SAME_COLOUR) < SAME_COLOUR

    readings = []
    for cost, meanings in _meanings(palette, is_like_empty):
        explained = [secrets.explain(meanings[each], board.lettered) for board, each in zip(game, nearest, strict=True)]
        readings.append((cost + _oddness(explained), meanings, explained))
    least, meanings, best = min(readings, key=lambda reading: reading[0])

    # A colour far from a commoner one of the same meaning may be that of a message which lies over the tiles.
    commonest = palette[(meanings[:, None] == meanings).argmax(axis=1)]
    is_stray = distance(palette, commonest) > 2 * SAME_COLOUR
    # With no green in sight, a vivid colour that is taken for grey may as well be this game's green.
    is_stray |= np.array([*map(is_coloured, palette)]) & (meanings == GREY) & ~is_like_empty & (GREEN not in meanings)
    is_colourless = (len(keys) > 2 or not game[0].unplayed_rows) and not any(each.colours.any() for each in best)

    colourings = []
    for number, board in enumerate(game):
        unsure = best[number].unsure | ~board.lettered | (distances[number].min(axis=-1) > SAME_COLOUR)
        unsure |= is_stray[nearest[number]] | is_colourless
        for cost, _, rival in readings:
            if cost < least + _DOUBT:
                unsure |= rival[number].colours != best[number].colours
        colourings.append(Colouring(best[number].colours, unsure))
    return colourings


def _oddness(boards: Sequence[Colouring]) -> float:
    """The cost of the boards' colours as a game."""
    cost, counts = 0.0, np.zeros(3, np.intp)
    for board in boards:
        is_won = (board.colours == GREEN).all(axis=1)
        cost += min(_UNEXPLAINED_TILE * board.unsure.sum(), _UNEXPLAINED_BOARD)
        cost += _ALL_YELLOW * (board.colours == YELLOW).all(axis=1).sum()
        cost += _PLAYED_ON * is_won[:-1].sum() + _LUCKY_OPENER * is_won[0]
        counts += np.bincount(board.colours[~is_won].ravel(), minlength=3)
    for_greys = _FEW_GREYS * (counts.max() - counts[GREY]) + _NO_GREYS * counts.sum() * (not counts[GREY])
    return float(cost + min(for_greys, _MOST_FOR_GREYS))


def _palette(faces: Floats) -> Floats:
    """The commonest colours."""
    palette: list[Floats] = []
    while len(faces) and len(palette) < _MOST_COLOURS:
        near = distance(faces[:, None], faces[:: len(faces) // 100 + 1]) <= SAME_COLOUR
        members = near[:, near.sum(axis=0).argmax()]
        palette.append(faces[members].mean(axis=0))
        faces = faces[~members]
    return np.array(palette)


def _costs(face: Floats) -> NDArray[np.float64]:
    """Of the face meaning grey, yellow and green. A game's grey is often bluish, and the darker the bluer."""
    vividness = float(face.max() - face.min())
    if 195 < hue(face) < 290:
        vividness *= 0.55 * min(face.max() / 190, 1) ** 2
    grey, yellow, green = (np.interp(hue(face), _COSTS_BY_HUE[:, 0], costs) for costs in _COSTS_BY_HUE.T[1:])
    dullness = min(max(32 - vividness, 0) / 3, 9)
    return np.array([min(max(vividness - 24, 0) / 4, grey), yellow + dullness, green + dullness])


def _meanings(palette: Floats, is_like_empty: Mask) -> list[tuple[float, Colours]]:
    """The likelier ways to give each colour a meaning, with their costs. Unlike colours seldom share one."""
    ways = np.array(list(product(range(3), repeat=len(palette))))
    costs = np.array([_costs(face) for face in palette])[np.arange(len(palette)), ways].sum(axis=1)
    costs += _LIKE_EMPTY * ((ways != GREY) & is_like_empty).sum(axis=1)
    for one, other in combinations(range(len(palette)), 2):
        costs += (ways[:, one] == ways[:, other]) * min(distance(palette[one], palette[other]) / 16, 7)
    return [(costs[way], ways[way]) for way in np.argsort(costs, kind="stable")[:8] if costs[way] < costs.min() + 8]


class _Secrets:
    """What feedback each possible secret gives to the guesses."""

    def __init__(self, keys: Sequence[str], vocabulary: Vocabulary | None) -> None:
        """The guesses count as secrets too, since the list may lack the one that won."""
        self._codes = np.array([[score(guess, secret).code for secret in keys] for guess in keys], np.int32)
        self._knows_words = vocabulary is not None
        if vocabulary is not None:
            listed = np.array([patterns(vocabulary, key) for key in keys], np.int32)
            self._codes = np.concatenate([listed, self._codes], axis=1)

    def explain(self, seen: Colours, visible: Mask) -> Colouring:
        """The colours, with those of covered tiles filled in. Unsure are those that the closest secret lacks."""
        rows, length = seen.shape
        codes, powers = self._codes[:rows], 3 ** np.arange(length, dtype=np.int32)
        wrong_rows = (codes != (seen @ powers)[:, None]).sum(axis=0)
        if (visible.all() and wrong_rows.min() == 0) or not (self._knows_words or (seen[-1] == GREEN).all()):
            return Colouring(seen, np.zeros_like(visible))
        close = codes[:, np.argsort(wrong_rows, kind="stable")[:20_000]]
        wrong_tiles = sum(
            ((close // power % 3 != seen[:, place, None]) & visible[:, place, None]).sum(axis=0)
            for place, power in enumerate(powers)
        )
        given = np.array([Feedback.from_code(code, length).colours for code in close[:, np.argmin(wrong_tiles)]])
        return Colouring(np.where(visible, seen, given), (given != seen) & visible)
