"""What an image file's header tells before any pixel is decoded: its format, its size, and whether it is whole."""

import re
import struct

from lexiguess._base import caps
from lexiguess._base.messages import number, tr
from lexiguess.errors import InputError

_OTHER_FORMATS = {
    rb"GIF8": "GIF",
    rb"%PDF": "PDF",
    rb"BM....\0\0": "BMP",
    rb"II\*\0|MM\0\*": "TIFF",
    rb"....ftypavi[fs]": "AVIF",
    rb"....ftyp(isom|mp4|qt)": "MP4",
    rb"(<\?xml.{0,200})?<svg": "SVG",
}
_HEIC = rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_MARKER = re.compile(rb"\xff([^\x00\xff])")
_JPEG_SCAN, _JPEG_END = b"\xff\xda", b"\xff\xd9"
_MOST_JPEG_SEGMENTS, _MOST_JPEG_SCANS = 5_000, 100  # a progressive JPEG has about ten scans, each a pass over it all


def check_file(data: bytes) -> int:
    """Refuse all but a whole PNG, JPEG or WebP within the limits, whatever its name. Returns its number of pixels."""
    if len(data) > caps.IMAGE_BYTES:
        message = tr("The image is larger than the limit of {limit} MB.", limit=caps.IMAGE_BYTES // 2**20)
        raise InputError("image_too_large", message)
    most = caps.IMAGE_PIXELS
    try:
        if data.startswith(b"\x89PNG"):
            width, height, is_whole = _png(data)
        elif data.startswith(b"\xff\xd8\xff"):
            width, height, is_whole = _jpeg(data)
        elif is_webp(data):
            (width, height, is_whole), most = _webp(data), caps.WEBP_PIXELS
        else:
            raise _other_format(data)
    except struct.error:
        raise _cut_short() from None
    check_size(width, height, most)
    if not is_whole:
        raise _cut_short()
    return width * height


def check_size(width: int, height: int, most: int = caps.IMAGE_PIXELS) -> None:
    if width * height > most or max(width, height) > caps.IMAGE_SIDE:
        message = tr(
            "The image is {width} by {height} pixels. The limit is {limit} pixels in all, and {side} on a side.",
            width=number(width),
            height=number(height),
            limit=number(most),
            side=number(caps.IMAGE_SIDE),
        )
        raise InputError("image_too_large", message)


def is_webp(data: bytes) -> bool:
    return data.startswith(b"RIFF") and data[8:12] == b"WEBP"


def damaged() -> InputError:
    return InputError("image_damaged", tr("The image is damaged, and cannot be decoded."))


def _png(data: bytes) -> tuple[int, int, bool]:
    chunk, width, height = struct.unpack_from(">4sII", data, 12)
    if chunk != b"IHDR":
        raise damaged()
    return width, height, b"\0\0\0\0IEND" in data


def _jpeg(data: bytes) -> tuple[int, int, bool]:
    """The segments before the frame are stepped over, since one may hold a whole thumbnail."""
    place = 2
    for _ in range(_MOST_JPEG_SEGMENTS):
        if not (marker := _JPEG_MARKER.search(data, place)):
            raise _cut_short()
        place = marker.end()
        if marker[1][0] in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, place + 3)
            end = data.find(_JPEG_END, data.find(_JPEG_SCAN, place))
            if data.count(_JPEG_SCAN, place, end) > _MOST_JPEG_SCANS:
                break
            return width, height, end > 0
        place += struct.unpack_from(">H", data, place)[0]
    raise damaged()


def _webp(data: bytes) -> tuple[int, int, bool]:
    size, chunk, header = struct.unpack_from("<4xI4x4s4x10s", data)
    if chunk == b"VP8X":
        width, height = (int.from_bytes(side, "little") + 1 for side in (header[4:7], header[7:]))
    elif chunk == b"VP8L":
        bits = int.from_bytes(header[1:5], "little")
        width, height = (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    else:
        width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", header, 6))
    return width, height, len(data) >= size + 8


def _other_format(data: bytes) -> InputError:
    if re.match(_HEIC, data, re.DOTALL):
        message = tr("This image is HEIC, which cannot be read. Save it as PNG or JPEG, or take a screenshot of it.")
        return InputError("image_heic", message)
    for signature, name in _OTHER_FORMATS.items():
        if re.match(signature, data, re.DOTALL):
            return InputError("not_an_image", tr("This file is {format}. Use a PNG, JPEG or WebP image.", format=name))
    message = tr("This file is not a PNG, JPEG or WebP image.") if data else tr("The image file is empty.")
    return InputError("not_an_image", message)


def _cut_short() -> InputError:
    return InputError("image_cut_short", tr("The image is cut short: the end of the file is missing."))
