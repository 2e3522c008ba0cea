"""From an image file to pixels, with Pillow."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from lexiguess._base import caps
from lexiguess._base.messages import number, tr
from lexiguess.errors import InputError
from lexiguess.screenshots.files import check_bytes, check_size, damaged, undecodable
from lexiguess.screenshots.pixels import Pixels, shrinking_factor

_BAND = 256
"""Rows of the result that are made at a time, so that a large image is in memory only once."""
_JPEG_SCAN = b"\xff\xda"


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """A PNG, JPEG or WebP within the limits. Only its header has been read."""
    check_bytes(data)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):  # our limit is lower
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
        with image:
            check_size(*image.size, caps.WEBP_PIXELS if image.format == "WEBP" else caps.IMAGE_PIXELS)
            if image.format in ("JPEG", "MPO") and data.count(_JPEG_SCAN) > caps.JPEG_SCANS:
                raise damaged()
            yield image
    except (InputError, MemoryError):
        raise
    except Image.DecompressionBombError:
        message = tr("The image has more than the limit of {limit} pixels.", limit=number(caps.IMAGE_PIXELS))
        raise InputError("image_too_large", message) from None
    except UnidentifiedImageError:
        import chardet  # it can name the format

        raise undecodable(chardet.detect(data)["mime_type"] or "") from None
    except Exception:  # Pillow's decoders raise errors of many classes
        raise damaged() from None


def decode(data: bytes) -> Pixels:
    """Upright, and shrunk to the size that we work at."""
    with opened(data) as image:
        shrunk = _shrunk(image)
        shrunk.info = image.info
    with suppress(Exception):  # where the EXIF is damaged, the picture is still good
        ImageOps.exif_transpose(shrunk, in_place=True)
    return np.asarray(shrunk)


def _shrunk(image: Image.Image) -> Image.Image:
    width, height = image.size
    factor = shrinking_factor(width, height)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    shrunk = Image.new(mode, (-(-width // factor), -(-height // factor)))
    for top in range(0, height, _BAND * factor):
        band = image.crop((0, top, width, min(top + _BAND * factor, height)))
        if band.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
            band = Image.fromarray((np.asarray(band) >> 8).astype(np.uint8))
        shrunk.paste(band.convert(mode).reduce(factor), (0, top // factor))
    return shrunk
