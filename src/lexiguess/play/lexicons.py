"""The word lists on offer: the bundled ones, with the owner's own in the place of one language."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from lexiguess._base.checks import check_choice
from lexiguess.errors import InputError
from lexiguess.storage.saved_game import Json
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.keyboard import Keyboard, keyboard, keyboard_of
from lexiguess.words.languages import FIRST_RELEASE, STANDARD, bundled_languages, described_languages, language
from lexiguess.words.lexicon import Lexicon, bundled

_alphabet = lru_cache(maxsize=256)(Alphabet)
"""Each guess needs its game's several times."""


class Lexicons:
    def __init__(self, first: Lexicon | None = None, *, has_wordfreq: bool = True) -> None:
        """`first` gives the default language and accents, and the words of that language. A site has no wordfreq."""
        self._first, self._has_wordfreq = first or bundled(), has_wordfreq
        self.default_lang = self._first.lang
        self.languages = tuple(dict.fromkeys((self.default_lang, *bundled_languages())))

    @property
    def other_languages(self) -> tuple[str, ...]:
        """Those that only the assistant has, from wordfreq's words. Each is there under one code."""
        codes = described_languages() if self._has_wordfreq else ()
        return tuple(code for code in codes if code not in self.languages and language(code).wordfreq == code)

    def get(self, lang: str | None = None, accents: str | None = None) -> Lexicon:
        alphabet = _alphabet(lang or self.default_lang, accents or self._first.accents)
        if not (self._has_wordfreq and alphabet.language.wordfreq):
            check_choice("lang", alphabet.lang, self.languages)
        if alphabet.lang == self.default_lang and not self._first.bundled:
            return self._first.with_accents(alphabet.accents)
        return bundled(alphabet.lang, alphabet.accents)

    def keyboard(self, settings: Mapping[str, Any]) -> Keyboard:
        """That of a saved game."""
        try:
            return keyboard_of(self.of_game(settings))
        except InputError:  # its language is no longer served
            return keyboard(saved_alphabet(settings))

    def of_game(self, settings: Mapping[str, Any]) -> Lexicon:
        """Today's words, spelled as a saved game began."""
        alphabet = saved_alphabet(settings)
        return self.get(alphabet.lang, alphabet.accents).with_spelling(alphabet.spelling)


def saved_alphabet(settings: Mapping[str, Any]) -> Alphabet:
    """A saved game that names no spelling has that of the first release, which named none."""
    return _alphabet(settings["lang"], settings["accents"], settings.get("spelling", FIRST_RELEASE))


def alphabet_settings(alphabet: Alphabet) -> Json:
    """The settings from which `saved_alphabet` gives it back."""
    is_unchanged = alphabet.spelling == STANDARD and replace(alphabet, spelling=FIRST_RELEASE) == alphabet
    named = {} if is_unchanged else {"spelling": alphabet.spelling}
    return {"lang": alphabet.lang, "accents": alphabet.accents, **named}
