import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image

from lexiguess import InputError, read_screenshot
from lexiguess._base import caps
from lexiguess.screenshots.decoding import decode
from lexiguess.screenshots.files import lacks_its_end
from tools.letters.boards import encoded

PICTURE = Image.effect_noise((61, 47), 60).convert("RGB")
FILES = {
    "png": encoded(PICTURE),
    "jpeg": encoded(PICTURE, "JPEG"),
    "progressive": encoded(PICTURE, "JPEG", progressive=True),
    "with a thumbnail": encoded(PICTURE, "JPEG", exif=b"Exif\0\0" + encoded(PICTURE.resize((8, 8)), "JPEG")),
    "webp": encoded(PICTURE, "WEBP"),
    "lossless": encoded(PICTURE, "WEBP", lossless=True),
    "extended": encoded(PICTURE, "WEBP", xmp=b"<x/>"),
}


def refusal(data):
    with pytest.raises(InputError) as raised:
        read_screenshot(data)
    return raised.value


def black_png(width, height):
    """A whole, valid file of one bit a pixel."""
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(bytes(height * (1 + -(-width // 8))), 1),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.parametrize("kind", FILES)
def test_bytes_after_the_end_make_no_difference(kind):
    assert decode(FILES[kind] + b"\xff\xda trailer").tolist() == decode(FILES[kind]).tolist()


@pytest.mark.parametrize("kind", FILES)
def test_a_file_cut_anywhere_before_its_last_pixel_is_said_to_be_cut_short(kind):
    errors = [refusal(FILES[kind][:cut]) for cut in range(20, len(FILES[kind]) - 30, 23)]
    assert {(error.code, "cut short" in error.message) for error in errors} == {("image_damaged", True)}


@pytest.mark.parametrize("kind", FILES)
def test_a_missing_end_is_told_without_decoding(kind):
    file = FILES[kind]
    assert not any(map(lacks_its_end, (file, file + b"\xff\xda trailer")))
    assert all(map(lacks_its_end, (file[:20], file[: len(file) * 3 // 4], file[:-10])))


def with_scans(count):
    """A progressive JPEG whose last scan is repeated."""
    file = FILES["progressive"]
    return file[:-2] + file[file.rindex(b"\xff\xda") : -2] * count + file[-2:]


@pytest.mark.parametrize(
    ("data", "code", "cause"),
    [
        (b"", "not_an_image", "empty"),
        (b"crane=..y.g", "not_an_image", "not a PNG"),
        (encoded(PICTURE, "GIF"), "not_an_image", "GIF"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "image_heic", "HEIC"),
        (FILES["png"][:60] + bytes(500) + FILES["png"][560:], "image_damaged", "damaged"),
        (black_png(caps.IMAGE_SIDE + 1, 1), "image_too_large", "30,001 by 1"),
        (black_png(20_000, 20_000), "image_too_large", "15,000,000"),
        (with_scans(caps.JPEG_SCANS), "image_damaged", "damaged"),
        (encoded(Image.new("RGB", (2300, 2300)), "WEBP", method=0), "image_too_large", "5,000,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, code, cause):
    error = refusal(data)
    assert error.code == code
    assert cause in error.message


def test_too_many_bytes_are_refused():
    assert "16 MB" in refusal(FILES["png"] + bytes(caps.IMAGE_BYTES)).message


@pytest.mark.skipif(sys.platform != "linux", reason="limits the address space")
def test_too_many_pixels_are_refused_in_less_memory_than_they_would_take(tmp_path):
    (tmp_path / "large.png").write_bytes(black_png(12_000, 12_000))
    script = """
import resource, sys
from lexiguess import InputError, read_screenshot
size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (size + 50 * 2**20,) * 2)
try:
    read_screenshot(sys.argv[1])
except InputError as error:
    print(error.code)
"""
    done = subprocess.run([sys.executable, "-c", script, tmp_path / "large.png"], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("image_too_large\n", "")
