"""The letter model: two convolutions and two dense layers, from a glyph to the chance of each shape.

`python -m tools.letters.train` makes letters.npz, which is under the code's licence and holds no font. It is trained on
letters drawn in fonts that Fontsource packages, under the SIL Open Font License 1.1, Apache 2.0 and the Ubuntu Font
Licence 1.0. docs/contributing/screenshots.md names them.
"""

import io
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lexiguess.screenshots.tiles import Floats

MODEL_FILE = Path(__file__).with_name("letters.npz")
VERSION = 1
"""Of the file. Raise it when its arrays or their meaning change."""
WINDOWS = (5, 3)
"""The side of each convolution's window. Each halves the picture's sides."""
NO_LETTER = 0
"""The shape of anything else: an icon, a digit, a piece of a tile."""

_OTHER_CASE = 0.002  # the odds of a capital among small letters, or the reverse
_BATCH = 64  # glyphs at a time, which bounds the memory

Layer = tuple[Floats, Floats]
"""Weights and biases."""


@dataclass(frozen=True)
class Model:
    shapes: tuple[str, ...]
    """The letters that have each shape, such as Latin P and Cyrillic Р."""
    layers: tuple[Layer, ...]

    def chances(self, glyphs: Floats) -> Floats:
        """By glyph and shape."""
        return np.concatenate(
            [self._chances(glyphs[start : start + _BATCH]) for start in range(0, len(glyphs), _BATCH)]
        )

    def in_one_case(self, chances: Floats) -> Floats:
        """Those of a grid's glyphs, which are capitals or else small letters. So l is not I, and o is not half O."""
        cases = np.array([(letters.isupper(), letters.islower()) for letters in self.shapes])  # ß is neither
        other_case = np.log(chances @ cases + 0.02).sum(axis=0).argmin()
        letters = np.where(cases[:, other_case], chances * _OTHER_CASE, chances)
        letters[:, NO_LETTER] = 0
        letters *= (1 - chances[:, NO_LETTER, None]) / (letters.sum(axis=1, keepdims=True) + 1e-30)
        letters[:, NO_LETTER] = chances[:, NO_LETTER]
        return letters

    def _chances(self, glyphs: Floats) -> Floats:
        values = glyphs[..., None]
        for depth, (weights, biases) in enumerate(self.layers):
            inputs = layer_inputs(values.clip(0), depth)
            values = (inputs.reshape(-1, len(weights)) @ weights + biases).reshape(*inputs.shape[:-1], -1)
        return softmax(values)


def layer_inputs(values: Floats, depth: int) -> Floats:
    """What a layer's weights multiply: the window at every second pixel, or for a dense layer all the values."""
    if depth >= len(WINDOWS):
        return values.reshape(len(values), -1)
    side = WINDOWS[depth]
    padded = np.pad(values, [(0, 0), (side // 2, side // 2), (side // 2, side // 2), (0, 0)])
    windows = sliding_window_view(padded, (side, side), axis=(1, 2))[:, ::2, ::2]
    return windows.transpose(0, 1, 2, 4, 5, 3).reshape(*windows.shape[:3], -1)


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return chances


@cache
def model() -> Model:
    """The file has each weight in a byte, and a scale for each column of them."""
    with np.load(io.BytesIO(MODEL_FILE.read_bytes())) as saved:
        if saved["version"] != VERSION:
            raise ValueError(f"{MODEL_FILE} is not of version {VERSION}: train it again")
        depths = range(len(WINDOWS) + 2)
        layers = tuple((saved[f"weights{n}"] * saved[f"scales{n}"], saved[f"biases{n}"]) for n in depths)
        return Model(tuple(saved["shapes"].tolist()), layers)
