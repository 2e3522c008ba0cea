"""The word lists on offer: the bundled ones, with the owner's own in the place of one language."""

from lexiguess._base.checks import check_choice
from lexiguess.words.alphabet import LANGUAGES, Alphabet
from lexiguess.words.lexicon import Lexicon, bundled


class Lexicons:
    def __init__(self, first: Lexicon | None = None) -> None:
        """`first` gives the default language and accents, and the words of that language."""
        self._first = first or bundled()
        self.default_lang = self._first.lang
        self.languages = tuple(dict.fromkeys((self.default_lang, *LANGUAGES)))

    def get(self, lang: str | None = None, accents: str | None = None) -> Lexicon:
        alphabet = Alphabet(lang or self.default_lang, accents or self._first.accents)
        check_choice("lang", alphabet.lang, self.languages)
        if alphabet.lang == self.default_lang and not self._first.bundled:
            return self._first.with_accents(alphabet.accents)
        return bundled(alphabet.lang, alphabet.accents)
