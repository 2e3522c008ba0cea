"""The limits on an image file, and the reasons for refusing one. They are shared by Pillow and a site's browser."""

from lexiguess._base import caps
from lexiguess._base.messages import number, tr
from lexiguess.errors import InputError


def check_bytes(data: bytes) -> None:
    if not data:
        raise InputError("not_an_image", tr("The image file is empty."))
    if len(data) > caps.IMAGE_BYTES:
        message = tr("The image is larger than the limit of {limit} MB.", limit=caps.IMAGE_BYTES // 2**20)
        raise InputError("image_too_large", message)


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


def lacks_its_end(data: bytes) -> bool:
    """Firefox and WebKit draw what there is of such a file, and report no error, so the last rows would go unseen."""
    if data.startswith(b"\xff\xd8"):  # a JPEG's thumbnail has a start and an end of its own
        return data.count(b"\xff\xd9") < data.count(b"\xff\xd8\xff")
    if data.startswith(b"RIFF"):
        return len(data) < 8 + int.from_bytes(data[4:8], "little")
    return data.startswith(b"\x89PNG") and b"IEND" not in data


def damaged() -> InputError:
    return InputError("image_damaged", tr("The image is damaged or cut short, and cannot be decoded."))


def undecodable(media_type: str) -> InputError:
    """Why a file of this type, such as image/gif, gave no pixels."""
    if media_type in ("image/png", "image/jpeg", "image/webp"):
        return damaged()
    if media_type in ("image/heic", "image/heif"):
        message = tr("This image is HEIC, which cannot be read. Save it as PNG or JPEG, or take a screenshot of it.")
        return InputError("image_heic", message)
    if media_type.startswith(("image/", "video/", "application/pdf")):
        name = media_type.partition("/")[2].upper()
        return InputError("not_an_image", tr("This file is {format}. Use a PNG, JPEG or WebP image.", format=name))
    return InputError("not_an_image", tr("This file is not a PNG, JPEG or WebP image."))
