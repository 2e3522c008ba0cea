"""What a stored file keeps of its lexicon, and a lexicon with the letters and the words that it was made with."""

import hashlib
import json
from typing import Any, NamedTuple

import numpy as np

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.lexicon import Lexicon, bundled, own_lists
from lexiguess.words.spellings import Spellings, length_of, locate
from lexiguess.words.vocabulary import Weights, Words


class Weighed(NamedTuple):
    """Words of one length. Of spellings that fold alike and weigh the same, the first is the one shown."""

    spellings: Spellings
    weights: Weights


class KeptLexicon(Lexicon):
    """`today`, in another alphabet and, if some are given, with other accepted words at their length.

    A user's answers stay as they are. What kind each word is, such as familiar or offensive, comes from today's.
    """

    def __init__(self, today: Lexicon, alphabet: Alphabet, accepted: Weighed | None = None) -> None:
        self.__setstate__(today.with_spelling(alphabet.spelling).__getstate__())
        self._kept = accepted
        if self._whole:
            self._whole = KeptLexicon(self._whole, alphabet, accepted)

    def with_learned_weights(self, length: int) -> Spellings:
        """Those of the user's accepted words that came without weights."""
        if self._words is None or self._words.is_weighted or self._words is self._answers:
            return Words.none(length).spellings
        return self._words.as_answers(self.alphabet, length, phrases=False).spellings

    def _accepted(self, length: int, phrases: bool) -> Words:
        today = super()._accepted(length, phrases)
        if self._kept is None or length != length_of(self._kept.spellings):
            return today
        spellings, weights = self._kept
        places = locate(today.spellings, spellings) if len(today.spellings) else np.zeros(len(spellings), np.intp)
        return Words(spellings, weights, *(np.append(mask, [False])[places] for mask in today[2:]))


def settings_of(lexicon: Lexicon) -> dict[str, Any]:
    """All that the user chose. Their own lists are digests, which take no account of the order."""
    spelling = lexicon.alphabet.spelling
    words, answers = (
        given and _digest(json.dumps(sorted(given.items() if isinstance(given, dict) else set(given))).encode())
        for given in own_lists(lexicon)
    )
    return {
        "lang": lexicon.lang,
        "accents": lexicon.accents,
        "spelling": spelling if isinstance(spelling, str) else lexicon.alphabet.to_json(),
        "first_letter": lexicon._first,
        "accented_only": lexicon._accented_only,
        "words": words,
        "answers": answers,
    }


def bundle_digest(lexicon: Lexicon, length: int) -> str | None:
    """Of the bundled words of one length, without their weights. None if the user listed the accepted words."""
    if lexicon._words:
        return None
    if isinstance(lexicon, KeptLexicon):
        return "earlier"
    whole = lexicon.starting_with("")
    if whole.closed or whole._accented_only:
        if not lexicon.alphabet.language.has_words:
            return None
        whole = bundled(lexicon.lang, lexicon.accents).with_spelling(lexicon.alphabet.spelling)
    words = whole.vocabulary(length)
    return _digest(words.symbols.encode() + words.letters[words.alphabetical].tobytes())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
