"""The library's way to read a screenshot."""

import os

from lexiguess._base import caps
from lexiguess._base.files import PathLike, read_bytes
from lexiguess.screenshots.decoding import decode
from lexiguess.screenshots.reading import Screenshot, read_pixels
from lexiguess.words.languages import DEFAULT_LANG, bundled_languages
from lexiguess.words.lexicon import Lexicon, bundled


def read_screenshot(image: PathLike | bytes, lang: str | Lexicon = DEFAULT_LANG) -> Screenshot:
    """The rows played in a screenshot of a game: a PNG, JPEG or WebP, given by its path or as its bytes.

    `lang` is the words' language, or a lexicon. `Wordle` and `Boards` take the result's `rows` as they are.
    """
    data = read_bytes(image, caps.IMAGE_BYTES) if isinstance(image, str | os.PathLike) else bytes(memoryview(image))
    lexicon = lang if isinstance(lang, Lexicon) else bundled(lang)
    return read_pixels(decode(data), lexicon, lambda _: map(bundled, bundled_languages()))
