"""The settings of Hangman, and what a secret may hold."""

import re

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.alphabet import SEPARATORS, Alphabet, is_letter

HIDDEN = "_"
LIVES = 6

UNLISTED = 0.05
"""Unless it is given: before any guess, the chance that the secret of an open list is not in it."""

STRATEGIES = ("best", "optimal", "frequency", "entropy", "spelling")
DEFAULT = "best"

MOST_ROUNDS = {"best": 1_000, "frequency": 2_000, "entropy": 2_000, "spelling": 500}
"""The games that a strategy can play in one request, on any bundled list; `benchmarks.latency` times them.

`optimal` has none, as its very first letter can take minutes.
"""


class Pattern(str):
    """A pattern as we write it, in which only `_` is hidden. In one that a person types, a dot may be hidden too."""

    __slots__ = ()


def words_in(text: str) -> list[str]:
    """The runs of letters and blanks in a phrase."""
    return re.findall(f"[^{re.escape(SEPARATORS)}]+", text)


def phrase(alphabet: Alphabet, text: str, also: str = "") -> str:
    """The spelling of a word or phrase, which may hold the symbols in `also`."""
    spelling = " ".join(alphabet.spell(text).split())
    if len(spelling) > caps.HANGMAN_LENGTHS[-1]:
        message = tr("{word} is longer than {most} letters.", word=quoted(text), most=caps.HANGMAN_LENGTHS[-1])
        raise InputError("bad_length", message)
    for symbol in spelling:
        if not (is_letter(symbol) or symbol in SEPARATORS + also):
            message = tr("{word} has {symbol}, which is not a letter.", word=quoted(text), symbol=quoted(symbol))
            raise InputError("not_a_word", message)
    if not spelling.strip(SEPARATORS):
        raise InputError("not_a_word", tr("A word needs at least one letter."))
    return spelling
