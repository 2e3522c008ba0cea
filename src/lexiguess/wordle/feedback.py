"""The colours of a row, and the one rule that gives them."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Self

from lexiguess._base.messages import plural, quoted, tr
from lexiguess.errors import InputError

GREY, YELLOW, GREEN = range(3)

_PRINTED = "-YG"
_SYMBOLS = {GREY: "_.-bx0⬛⬜", YELLOW: "?y1🟨🟦", GREEN: "+g2🟩🟧"}
_COLOURS = {symbol: colour for colour, symbols in _SYMBOLS.items() for symbol in symbols + symbols.upper()}
# Phones turn typed dots and hyphens into these, and follow an emoji with an invisible selector.
RETYPED = str.maketrans({"…": "...", "—": "--", "–": "-", "\ufe0e": "", "\ufe0f": ""})


@dataclass(frozen=True)
class Feedback:
    """A colour for each tile: 0 grey, 1 yellow, 2 green. It prints as `-`, `Y` and `G`."""

    colours: tuple[int, ...]

    @classmethod
    def parse(cls, text: "str | Feedback", length: int | None = None) -> Self:
        """Read any notation: `..y.g`, `__?_+`, `BBYBG`, `00102`, or coloured squares."""
        symbols = "".join(str(text).translate(RETYPED).split())
        for symbol in symbols:
            if symbol not in _COLOURS:
                message = tr(
                    "{symbol} in {feedback} is not a colour. Write . for grey, y for yellow and g for green.",
                    symbol=quoted(unicodedata.normalize("NFC", symbol)),
                    feedback=quoted(text),
                )
                raise InputError("bad_feedback_symbol", message)
        if length is not None and len(symbols) != length:
            message = plural(
                len(symbols),
                "The feedback {feedback} has {count} colour, but the word has {length} letters.",
                "The feedback {feedback} has {count} colours, but the word has {length} letters.",
                feedback=quoted(text),
                length=length,
            )
            raise InputError("bad_feedback_length", message)
        return cls(tuple(_COLOURS[symbol] for symbol in symbols))

    @classmethod
    def from_code(cls, code: int, length: int) -> Self:
        return cls(tuple(int(code) // 3**place % 3 for place in range(length)))

    @property
    def code(self) -> int:
        """The colours as one base-3 number, the first tile least significant."""
        return sum(colour * int(3**place) for place, colour in enumerate(self.colours))

    @property
    def solved(self) -> bool:
        return all(colour == GREEN for colour in self.colours)

    def __str__(self) -> str:
        return "".join(_PRINTED[colour] for colour in self.colours)

    def __repr__(self) -> str:
        return f"Feedback.parse({str(self)!r})"


def score(guess: str, secret: str) -> Feedback:
    """Green in the right place; then yellow, from the left, for each copy of a letter that the secret has to spare."""
    spare = Counter(hidden for letter, hidden in zip(guess, secret, strict=True) if letter != hidden)
    colours = []
    for letter, hidden in zip(guess, secret, strict=True):
        if letter == hidden:
            colours.append(GREEN)
        else:
            colours.append(YELLOW if spare[letter] > 0 else GREY)
            spare[letter] -= 1
    return Feedback(tuple(colours))
