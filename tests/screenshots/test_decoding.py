import io

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from lexiguess import read_screenshot
from lexiguess.screenshots.decoding import decode
from tools.letters.boards import STYLES, draw_game, encoded

ROW = "CRANE=-Y--G"


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_an_image_is_turned_as_its_exif_says(orientation, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    file = encoded(Image.effect_noise((9, 5), 60).convert("RGB"), kind, exif=exif)
    assert decode(file).shape[:2] == ((5, 9) if orientation < 5 else (9, 5))
    assert np.array_equal(decode(file), ImageOps.exif_transpose(Image.open(io.BytesIO(file))))


def test_damaged_exif_leaves_the_picture_as_it_is():
    image = Image.effect_noise((9, 5), 60).convert("RGB")
    assert np.array_equal(decode(encoded(image, exif=b"Exif\0\0nonsense")), image)


def test_a_large_image_is_shrunk_band_by_band_as_it_would_be_whole():
    image = Image.linear_gradient("L").resize((1501, 1703))
    assert np.array_equal(decode(encoded(image)), image.convert("RGB").reduce(2))


def test_sixteen_bits_of_grey_are_scaled():
    assert decode(encoded(Image.fromarray(np.full((2, 2), 0x8000, np.uint16))))[0, 0].tolist() == [128] * 3


@pytest.mark.parametrize(("mode", "kind"), [("P", "PNG"), ("CMYK", "JPEG"), ("RGB", "WEBP")])
def test_a_board_is_read_in_any_colour_mode(mode, kind):
    image = draw_game([ROW], turns=2).convert(mode, palette=Image.Palette.ADAPTIVE)
    assert str(read_screenshot(encoded(image, kind)).rows[0]) == ROW


@pytest.mark.parametrize("style", ["light", "dark"])
def test_a_board_on_a_transparent_page_is_read(style):
    pixels = np.array(draw_game([ROW], STYLES[style]).convert("RGBA"))
    pixels[
        (pixels == pixels[0, 0]).all(axis=-1)
        & (np.asarray(draw_game(["     =-Y--G"], STYLES[style])) == pixels[0, 0, :3]).all(axis=-1)
    ] = 0
    assert list(map(str, read_screenshot(encoded(Image.fromarray(pixels))).rows)) == [ROW]
