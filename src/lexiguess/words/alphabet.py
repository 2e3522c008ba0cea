"""How a language writes its words on tiles, and which letters count as the same."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Self

from lexiguess._base.checks import check_choice
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.languages import AS_WRITTEN, DEFAULT_LANG, STANDARD, Language, language

ACCENTS = ("fold", "exact")

SEPARATORS = " -'0123456789.,:;!?¡¿&+/*#%$@()\"“”«»—·"
"""What a phrase may hold besides letters. Hangman shows them from the start."""

_MOST_LETTERS = 255
_LONGEST_EXPANSION = 4

_LANGUAGE_CODE = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8}){0,3}")

# Typographic forms of the separators, and the invisible characters that come along with pasted text.
_PLAIN = (
    dict.fromkeys("’‘ʼ", "'")
    | dict.fromkeys("‐‑–", "-")
    | {"…": "..."}
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
)

_Pairs = tuple[tuple[str, str], ...]


class Letters(NamedTuple):
    """The rules of one spelling. `Language` explains each."""

    letters: str
    accented: str = ""
    folds: _Pairs = ()
    capitals: _Pairs = ()
    expansions: _Pairs = ()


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
    spelling: str | Letters = STANDARD
    """The name of one that the language has. Or the rules themselves, if they came from a file and it has no such."""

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
            names = (STANDARD, *self.language.spellings, AS_WRITTEN)
            if isinstance(self.spelling, str):
                check_choice("spelling", self.spelling, names)
            # The same rules make equal alphabets, so that they share their words.
            given = self._rules.given
            same = (name for name in names if _rules(self.lang, name).given == given)
            object.__setattr__(self, "spelling", next(same, self.spelling))

    @classmethod
    def of_bundle(cls, lang: str, accents: str = "fold") -> Self:
        """That in which the language's bundled words are written."""
        return cls(lang, accents, cls(lang).language.bundled_spelling)

    @classmethod
    def from_json(cls, written: object) -> Self:
        """The alphabet that `to_json` wrote, whatever has become of its language. Anything else is a ValueError."""
        match written:
            case {"lang": str(lang), "accents": str(accents), "letters": str(letters), **more} if more.keys() <= set(
                Letters._fields
            ) and isinstance(accented := more.get("accented", ""), str):
                folds, capitals = _pairs(more.get("folds", {})), _pairs(more.get("capitals", {}))
                expansions = _pairs(more.get("expansions", {}), _LONGEST_EXPANSION)
                if all(map(is_letter, letters + accented)) and 0 < len(letters) <= _MOST_LETTERS:
                    return cls(lang, accents, Letters(letters, accented, folds, capitals, expansions))
        raise ValueError("not an alphabet")

    def to_json(self) -> dict[str, Any]:
        """For a file that stands alone: the rules themselves, as language.json has them, and no name of a spelling.

        >>> Alphabet("de", spelling="ss").to_json()["expansions"]
        {'ẞ': 'SS'}
        """
        rules = self._rules.given._asdict().items()
        written = {name: rule if isinstance(rule, str) else dict(rule) for name, rule in rules if rule}
        return {"lang": self.lang, "accents": self.accents, **written}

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


def _pairs(written: object, longest: int = 1) -> _Pairs:
    """A file's table, from a letter to as many as `longest`."""
    if isinstance(written, dict) and all(
        isinstance(tiles, str) and len(letter) == 1 <= len(tiles) <= longest and all(map(is_letter, letter + tiles))
        for letter, tiles in written.items()
    ):
        return tuple(sorted(written.items()))
    raise ValueError("not a table of letters")


class _Rules:
    """One spelling, in the form in which it is applied."""

    def __init__(self, given: Letters) -> None:
        self.given, self.letters = given, given.letters
        self.capitals, self.expansions = dict(given.capitals), dict(given.expansions)
        self.folds = {each: each for each in given.letters if each not in given.accented} | dict(given.folds)
        self.is_plain_in_ascii = not any(map(str.isascii, (*self.capitals, *self.expansions)))


@lru_cache(maxsize=256)
def _rules(lang: str, spelling: str | Letters) -> _Rules:
    if isinstance(spelling, Letters):
        return _Rules(spelling)
    described = language(lang)
    expansions = {} if spelling == AS_WRITTEN else {**described.expansions, **described.spellings.get(spelling, {})}
    tables = (tuple(sorted(table.items())) for table in (described.folds, described.capitals, expansions))
    return _Rules(Letters(described.letters, described.accented, *tables))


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
