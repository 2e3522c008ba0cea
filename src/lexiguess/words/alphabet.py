"""How a language writes its words on tiles, and which letters count as the same."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from lexiguess._base.checks import check_choice
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.languages import AS_WRITTEN, DEFAULT_LANG, FIRST_RELEASE, STANDARD, Language, language

ACCENTS = ("fold", "exact")

SEPARATORS = " -'0123456789.,:;!?¡¿&+/*#%$@()\"“”«»—·"
"""What a phrase may hold besides letters. Hangman shows them from the start."""

_LANGUAGE_CODE = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8}){0,3}")

# Typographic forms of the separators, and the invisible characters that come along with pasted text.
_PLAIN = (
    dict.fromkeys("’‘ʼ", "'")
    | dict.fromkeys("‐‑–", "-")
    | {"…": "..."}
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
)


@dataclass(frozen=True)
class Alphabet:
    """The spelling rules of a language. A regional code such as ``pt-BR`` stands for its language.

    >>> Alphabet("es").spell("cañón"), Alphabet("es").key("cañón")
    ('CAÑÓN', 'CAÑON')
    >>> Alphabet("de").spell("Bär"), Alphabet("de", spelling="digraphs").spell("Bär")
    ('BÄR', 'BAER')
    """

    lang: str = DEFAULT_LANG
    accents: str = "fold"
    spelling: str = STANDARD
    """One that the language names, or one of those that all have. Any whose rules are standard is called that."""

    def __post_init__(self) -> None:
        code = _LANGUAGE_CODE.fullmatch(str(self.lang).strip().lower())
        if not code:
            message = tr("{lang} is not a language code, such as en, es, pt or ro.", lang=quoted(self.lang))
            raise InputError("unknown_language", message)
        if self.accents not in ACCENTS:
            message = tr("Accents are either fold or exact, not {accents}.", accents=quoted(self.accents))
            raise InputError("unknown_accents", message)
        object.__setattr__(self, "lang", code[1])
        if self.spelling != STANDARD:
            check_choice("spelling", self.spelling, (STANDARD, FIRST_RELEASE, AS_WRITTEN, *self.language.spellings))
            if self._rules.defined_by == _rules(self.lang, STANDARD).defined_by:
                object.__setattr__(self, "spelling", STANDARD)

    @classmethod
    def of_bundle(cls, lang: str, accents: str = "fold") -> Self:
        """That in which the language's bundled words are written."""
        return cls(lang, accents, cls(lang).language.bundled_spelling)

    @property
    def language(self) -> Language:
        return language(self.lang)

    @property
    def letters(self) -> str:
        """Those that count as letters of their own, and so need a key."""
        return "".join(each for each in self._rules.letters if self.fold(each) == each and each not in self.expansions)

    @property
    def capitals(self) -> Mapping[str, str]:
        """Those that are not Unicode's."""
        return self._rules.capitals

    @property
    def expansions(self) -> Mapping[str, str]:
        """The capitals that take several tiles."""
        return self._rules.expansions

    def spell(self, text: str) -> str:
        """The text as it is shown: in upper case, one character a tile."""
        rules = self._rules
        if rules.is_plain_in_ascii and text.isascii():
            return text.upper()
        text = unicodedata.normalize("NFC", text.replace("i\u0307", "İ"))
        tiles = {ord(character): _tiles(character, rules) for character in set(text)}
        return unicodedata.normalize("NFC", text.translate(tiles))

    def fold(self, spelling: str) -> str:
        """The key of a text that is already spelled. It has as many characters."""
        if self.accents == "fold" and not spelling.isascii():
            rules = self._rules
            for letter in set(spelling):
                spelling = spelling.replace(letter, _bare(letter, rules))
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

    @property
    def _rules(self) -> "_Rules":
        return _rules(self.lang, self.spelling)


def is_letter(character: str) -> bool:
    """Whether a character can fill a tile. The vowel signs of scripts such as Devanagari can; a stray accent can't."""
    return character.isalpha() or ("\u0590" <= character < "\u1ab0" and unicodedata.category(character)[0] == "M")


class _Rules:
    """One spelling of a language."""

    def __init__(self, described: Language, expansions: Mapping[str, str]) -> None:
        self.letters, self.capitals, self.expansions = described.letters, described.capitals, expansions
        self.folds = {each: each for each in self.letters if each not in described.accented} | dict(described.folds)
        self.is_plain_in_ascii = not any(map(str.isascii, (*self.capitals, *expansions)))
        self.defined_by = (self.letters, self.capitals, self.folds, expansions)


@lru_cache(maxsize=256)
def _rules(lang: str, spelling: str) -> _Rules:
    described = language(lang)
    if spelling == FIRST_RELEASE:
        return _Rules(Language(lang, **described.first_release), {})
    if spelling == AS_WRITTEN:
        return _Rules(described, {})
    return _Rules(described, {**described.expansions, **described.spellings.get(spelling, {})})


@lru_cache(maxsize=4096)
def _tiles(character: str, rules: _Rules) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    capital = rules.capitals.get(character) or ("ẞ" if character == "ß" else character.upper())
    if "ﬀ" <= character <= "ﬆ":  # A printer's ligature is two letters.
        return capital
    return rules.expansions.get(capital, capital) if len(capital) == 1 else character


@lru_cache(maxsize=4096)
def _bare(letter: str, rules: _Rules) -> str:
    """A letter without its accent. Unless the language says otherwise, only Latin and Greek letters have one, and Ё."""
    if letter in rules.folds:
        return rules.folds[letter]
    base = unicodedata.normalize("NFD", letter)[0]
    return base.upper() if base != letter and base.isalpha() and (base < "\u0400" or letter == "Ё") else letter
