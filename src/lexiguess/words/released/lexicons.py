"""A lexicon as the first two releases had it."""

from collections.abc import Iterator

from lexiguess._base import caps
from lexiguess.words.kept import KeptLexicon
from lexiguess.words.languages import STANDARD, language
from lexiguess.words.lexicon import Lexicon, own_lists
from lexiguess.words.released.differences import FIRST, SECOND
from lexiguess.words.released.weights import Release

_FROM_WORDFREQ = "ar bg bs ca cs da el fa fi fil he hr hu id is it lt lv mk ms nb nn no pl sh sk sl sr sv tl uk ur vi"
"""The languages that the second release offered without a dictionary."""


def released_lexicons(today: Lexicon, length: int, only_other_words: bool = False) -> Iterator[Lexicon]:
    """With each release's letters, bundled words and learned weights at one length. The later release is first.

    `only_other_words` leaves out a lexicon that can differ from today's in its weights alone.
    """
    spelling = today.alphabet.spelling
    if not isinstance(spelling, str):
        return
    for number in (SECOND, FIRST) if spelling == STANDARD else (SECOND,):  # the first had no other spelling
        release = Release(number, today.lang)
        alphabet = release.alphabet(spelling, today.accents)
        if own_lists(today)[0] is None:
            yield KeptLexicon(today, alphabet, release.words(alphabet, length))
        elif alphabet != today.alphabet or not only_other_words:
            words = KeptLexicon(today, alphabet).with_learned_weights(length)
            yield KeptLexicon(today, alphabet, release.learned(alphabet, words) if len(words) else None)


def withdrawn_lexicon(lang: str, accents: str) -> Lexicon | None:
    """The second release's words as a list of one's own, if it offered this language and we no longer do."""
    if language(lang).has_words or lang not in _FROM_WORDFREQ.split():
        return None
    release = Release(SECOND, lang)
    alphabet, heaviest = release.alphabet(accents=accents), dict[str, tuple[str, float]]()
    for length in caps.WORDLE_LENGTHS:
        spellings, weights = release.words(alphabet, length)
        for word, weight in sorted(zip(spellings.tolist(), weights.tolist(), strict=True), key=lambda pair: -pair[1]):
            heaviest.setdefault(alphabet.fold(word), (word, weight))  # in a list, those that fold alike would add up
    return Lexicon(dict(heaviest.values()), lang=lang, accents=accents)
