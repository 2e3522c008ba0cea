"""Reading a pattern as a person types it, where a dot is mostly a blank but may be the full stop of "Dr. No"."""

import re
from collections.abc import Callable

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.hangman.rules import HIDDEN, Pattern, phrase
from lexiguess.words.alphabet import SEPARATORS, Alphabet

_FOR_A_BLANK = ".?*"  # each is punctuation, and also what people type for a hidden letter
_TILE = re.compile(rf"\\[{re.escape(SEPARATORS)}]|.", re.DOTALL)
_INSIDE_A_WORD = re.compile(rf"(?:^|[\s{_FOR_A_BLANK}])[{_FOR_A_BLANK}]|[{_FOR_A_BLANK}]\w")


def read_pattern(
    alphabet: Alphabet, text: str, is_listed: Callable[[Pattern], bool] = lambda _: False, before: str = ""
) -> Pattern:
    """A doubtful dot is a blank, and any other doubtful mark is refused.

    No mark is doubtful after a backslash, or if a listed phrase fits. With a pattern `before`, just the new ones are.
    """
    if isinstance(text, Pattern):
        return text
    tiles = _TILE.findall(_closed_up(alphabet.spell(text).strip()))
    written = "".join(tile[-1] for tile in tiles)
    doubtful = [place for place in _doubtful(tiles, written, before) if before[place : place + 1] != tiles[place]]
    try:
        if doubtful and written.strip(SEPARATORS) and is_listed(_checked(alphabet, written)):
            return Pattern(written)
        for place in doubtful:
            if (mark := tiles[place]) != ".":
                message = tr("{word} has {symbol}, which is not a letter.", word=quoted(text), symbol=quoted(mark))
                raise InputError("not_a_word", message)
            tiles[place] = HIDDEN
        return _checked(alphabet, "".join(tile[-1] for tile in tiles))
    except InputError as error:
        advice = tr("Write _ or . for each hidden letter.")
        raise InputError("bad_pattern", f"{error.message} {advice}") from None


def _doubtful(tiles: list[str], written: str, before: str) -> list[int]:
    """The places of marks that may stand for a blank, and of those inside a single word, which may be slips."""
    is_phrase = " " in written
    if is_phrase and HIDDEN in written and not before and not _INSIDE_A_WORD.search(written):
        return []
    inside = range(0 if is_phrase else len(written.rstrip(SEPARATORS)))
    return [
        place
        for place, tile in enumerate(tiles)
        if tile in set(_FOR_A_BLANK) or (place in inside and tile in SEPARATORS and tile not in "-'")
    ]


def _checked(alphabet: Alphabet, tiles: str) -> Pattern:
    return Pattern(phrase(alphabet, tiles, also=HIDDEN))


def _closed_up(tiles: str) -> str:
    """With one space between words. On paper there is a space after every tile, and a wider gap between words."""
    pieces = tiles.split()
    if len(pieces) <= 2 or any(len(piece) > 1 for piece in pieces):
        return " ".join(pieces)
    narrowest = min(map(len, re.findall(r"\s+", tiles)))
    return re.sub(r"\s+", lambda gap: " " * (len(gap[0]) > narrowest), tiles)
