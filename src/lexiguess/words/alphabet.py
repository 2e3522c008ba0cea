"""How a language writes its words on tiles, and which letters count as the same."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_uppercase

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError

LANGUAGES = ("en", "es", "pt", "ro")
"""The languages whose words are bundled."""

ACCENTS = ("fold", "exact")

SEPARATORS = " -'"
"""What a phrase may hold besides letters."""

_ACCENTED = {"es": "ÁÉÍÑÓÚÜ", "pt": "ÁÀÂÃÇÉÊÍÓÔÕÚÜ", "ro": "ĂÂÎȘȚ"}
_DOTTED_I = ("tr", "az")
_LANGUAGE_CODE = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8}){0,3}")

# Typographic forms of the separators, and the invisible characters that come along with pasted text.
_PLAIN = (
    dict.fromkeys("’‘ʼ", "'")
    | dict.fromkeys("‐‑–", "-")
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
)


@dataclass(frozen=True)
class Alphabet:
    """The spelling rules of a language. A regional code such as ``pt-BR`` stands for its language.

    >>> Alphabet("es").spell("cañón"), Alphabet("es").key("cañón")
    ('CAÑÓN', 'CAÑON')
    """

    lang: str = "en"
    accents: str = "fold"

    def __post_init__(self) -> None:
        code = _LANGUAGE_CODE.fullmatch(str(self.lang).strip().lower())
        if not code:
            message = tr("{lang} is not a language code, such as en, es, pt or ro.", lang=quoted(self.lang))
            raise InputError("unknown_language", message)
        if self.accents not in ACCENTS:
            message = tr("Accents are either fold or exact, not {accents}.", accents=quoted(self.accents))
            raise InputError("unknown_accents", message)
        object.__setattr__(self, "lang", code[1])

    @property
    def letters(self) -> str:
        """The keys of the language's keyboard: A to Z, then the accented letters that count as their own."""
        separate = [letter for letter in _ACCENTED.get(self.lang, "") if self.fold(letter) == letter]
        return ascii_uppercase + "".join(separate)

    def spell(self, text: str) -> str:
        """The text as it is shown: in upper case, one character a tile."""
        if text.isascii() and self.lang not in _DOTTED_I:
            return text.upper()
        text = unicodedata.normalize("NFC", text.replace("i\u0307", "İ"))
        tiles = {ord(character): _tile(character, self.lang) for character in set(text)}
        return unicodedata.normalize("NFC", text.translate(tiles))

    def fold(self, spelling: str) -> str:
        """The key of a text that is already spelled."""
        if self.accents == "fold" and not spelling.isascii():
            for letter in set(spelling):
                spelling = spelling.replace(letter, _bare(letter, self.lang))
        return spelling

    def key(self, text: str) -> str:
        """The text as games compare it."""
        return self.fold(self.spell(text))

    def word(self, text: str) -> str:
        """The spelling of a text that must be one word."""
        spelling = self.spell(text).strip()
        if not spelling:
            raise InputError("not_a_word", tr("A word needs at least one letter."))
        for character in spelling:
            if not is_letter(character):
                message = tr("{word} has {symbol}, which is not a letter.", word=quoted(text), symbol=quoted(character))
                raise InputError("not_a_word", message)
        return spelling


def is_letter(character: str) -> bool:
    """Whether a character can fill a tile. The vowel signs of scripts such as Devanagari can; a stray accent can't."""
    return character.isalpha() or ("\u0590" <= character < "\u1ab0" and unicodedata.category(character)[0] == "M")


@lru_cache(maxsize=4096)
def _tile(character: str, lang: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    if character == "ß":
        return "ẞ"
    if character == "i" and lang in _DOTTED_I:
        return "İ"
    upper = character.upper()
    if lang == "ro":  # Older code pages have only the cedilla, where Romanian writes a comma.
        upper = upper.replace("Ş", "Ș").replace("Ţ", "Ț")
    if "ﬀ" <= character <= "ﬆ":  # A printer's ligature is two letters.
        return upper
    return upper if len(upper) == 1 else character


@lru_cache(maxsize=4096)
def _bare(letter: str, lang: str) -> str:
    """A letter without its accent. Only Latin and Greek letters have one to lose, and Russian Ё."""
    if (letter == "Ñ" and lang == "es") or (letter == "İ" and lang in _DOTTED_I):
        return letter
    base = unicodedata.normalize("NFD", letter)[0]
    return base.upper() if base != letter and base.isalpha() and (base < "\u0400" or letter == "Ё") else letter
