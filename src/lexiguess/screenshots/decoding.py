"""From an image file to pixels, with Pillow."""

import io

import numpy as np
from PIL import ExifTags, Image

from lexiguess.errors import InputError
from lexiguess.screenshots.files import check_size, damaged
from lexiguess.screenshots.pixels import Pixels, shrinking_factor

_BAND = 256
"""Rows of the result that are made at a time, so that a large image is in memory only once."""


def decode(data: bytes) -> Pixels:
    """A file that has passed `check_file`: upright, and shrunk to the size that we work at."""
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image:
            check_size(*image.size)
            return _upright(_shrunk(image), _orientation(image))
    except (InputError, MemoryError):
        raise
    except Exception:  # Pillow's decoders raise errors of many classes
        raise damaged() from None


def _shrunk(image: Image.Image) -> Pixels:
    width, height = image.size
    factor = shrinking_factor(width, height)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    bands = []
    for top in range(0, height, _BAND * factor):
        band = image.crop((0, top, width, min(top + _BAND * factor, height)))
        if band.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
            band = Image.fromarray((np.asarray(band) >> 8).astype(np.uint8))
        bands.append(np.asarray(band.convert(mode).reduce(factor)))
    return np.concatenate(bands)


def _orientation(image: Image.Image) -> object:
    try:
        return image.getexif().get(ExifTags.Base.Orientation)
    except Exception:  # the picture is still good
        return None


def _upright(pixels: Pixels, orientation: object) -> Pixels:
    if orientation in (5, 6, 7, 8):
        pixels = pixels.transpose(1, 0, 2)
    if orientation in (2, 3, 6, 7):
        pixels = pixels[:, ::-1]
    return pixels[::-1] if orientation in (3, 4, 7, 8) else pixels
