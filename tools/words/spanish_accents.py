"""A step for a Spanish list that has lost its accents."""

import json
import re

from tools.words.dictionary import Dictionary

_BARE = str.maketrans("áéíóúü", "aeiouu")
_ACCENTED_ENDINGS = (  # of a regular verb in -ar, with those that differ from them only by the accent
    "o ó e é áis éis ábamos aré are arás aras ará ara aréis areis arán aran aría arías aríamos aríais arían "
    "áramos ásemos aremos áremos"
)


def spanish_without_accents(dictionary: Dictionary, package: str, path: str, flag: str) -> None:
    """Flag the list's words, and add those that the dictionary lacks in every spelling, as FLAG-only too."""
    listed = set(json.loads(dictionary.sources.text(package, path)))
    dictionary.mark(flag, [word for word in dictionary.flags if word.translate(_BARE) in listed])
    for word in _with_accents(listed - {word.translate(_BARE) for word in dictionary.flags}, listed, dictionary):
        dictionary.add(word, flag, f"{flag}-only")


def _with_accents(bare_words: set[str], known: set[str], dictionary: Dictionary) -> set[str]:
    """Spanish words spelled as simplemma has them, as their verb conjugates, or as people most often write them."""
    verbs = [word.removesuffix("ar") for word in known if word.endswith("ar")]
    conjugated = (verb + ending for verb in verbs for ending in _ACCENTED_ENDINGS.split())
    spellings = {word for word in (*dictionary.lemmas, *conjugated) if word.translate(_BARE) in bare_words}
    commonest = {word.translate(_BARE): word for word in reversed(dictionary.used)}
    for word in bare_words - {word.translate(_BARE) for word in spellings}:
        spellings.add(re.sub("(?<![ae]r)on$", "ón", commonest.get(word, word)))
    return spellings
