"""A lexicon as the first two releases had it."""

from collections.abc import Iterator

from lexiguess.words.kept import KeptLexicon
from lexiguess.words.languages import STANDARD
from lexiguess.words.lexicon import Lexicon, own_lists
from lexiguess.words.released.differences import FIRST, SECOND
from lexiguess.words.released.weights import Release


def released_lexicons(today: Lexicon, length: int) -> Iterator[Lexicon]:
    """With each release's letters, bundled words and learned weights at one length. The later release is first."""
    spelling = today.alphabet.spelling
    if not isinstance(spelling, str):
        return
    for number in (SECOND, FIRST) if spelling == STANDARD else (SECOND,):  # the first had no other spelling
        release = Release(number, today.lang)
        alphabet = release.alphabet(spelling, today.accents)
        if own_lists(today)[0] is None:
            yield KeptLexicon(today, alphabet, release.words(alphabet, length))
        else:
            words = KeptLexicon(today, alphabet).with_learned_weights(length)
            yield KeptLexicon(today, alphabet, release.learned(alphabet, words) if len(words) else None)
