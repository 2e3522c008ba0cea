"""A step for SCOWL, the English word lists that come in sizes."""

import re
import unicodedata
from collections.abc import Mapping

from lexiguess.words.bundled.dictionaries import MOSTLY_NAME
from lexiguess.words.bundled.model import NEW
from tools.words.dictionary import Dictionary
from tools.words.sources import Sources

_SMALL, _LARGEST = 50, 80  # sizes: of a small dictionary, and of the largest that we take whole

_AFFIXES = [
    (flag, re.compile(pattern), stems)
    for flag, pattern, stems in (
        ("plural", "(?<!s)s$", [""]),
        ("plural", "(?<=[sxzho])es$", [""]),
        ("plural", "ies$", ["y"]),
        ("plural", "ves$", ["f", "fe"]),
        ("past", "(?<![ei])ed$", ["", "e"]),
        ("past", r"(.)\1ed$", [r"\1"]),
        ("past-ied", "ied$", ["y", "ie", "i"]),
        ("with-ing", "ing$", ["", "e"]),
        ("with-ing", r"(.)\1ing$", [r"\1"]),
        ("with-er", "er$", ["", "e"]),
        ("with-er", r"(.)\1er$", [r"\1"]),
        ("with-er", "ier$", ["y"]),
        ("with-est", "est$", ["", "e"]),
        ("with-est", r"(.)\1est$", [r"\1"]),
        ("with-est", "iest$", ["y"]),
        ("with-ly", "ly$", ["", "le"]),
        ("with-ly", "ily$", ["y"]),
        ("with-y", "y$", ["", "e"]),
        ("with-y", r"(.)\1y$", [r"\1"]),
        ("with-prefix", "^(un|re|de|up)(?=...)", [""]),
        ("with-ness", "ness$", [""]),
        ("with-ness", "iness$", ["y"]),
    )
]
"""A flag, an affix, and what the stem may have in its place."""


def scowl(dictionary: Dictionary) -> None:
    """Add SCOWL's words with their sizes, and flag every word that is another with an English affix."""
    sources = dictionary.sources
    sizes = _scowl(sources, r"\w+-words")
    names = {word.lower(): size for word, size in _scowl(sources, r"\w+-(?:upper|proper-names)").items()}
    shortened = {word.lower().replace("'", "") for word in _scowl(sources, r"\w+-(?:abbreviations|contractions)")}
    american = _scowl(sources, "(?:english|american)-words")
    used = dictionary.used
    for word, size in sizes.items():
        if not re.fullmatch("[a-z]+", word):
            continue
        if size <= 70:
            dictionary.add(word, *(f"size-{tier}" for tier in (20, 35, 40, 50, 60, 70) if size <= tier))
            dictionary.add(word, *(["variant"] if american.get(word, 95) > 70 else []))
        # The largest sizes write many names and abbreviations in lower case, and size 95 has misspellings too.
        elif word not in names and word not in shortened and (size == 80 or (word in used and _derived(word, sizes))):
            dictionary.add(word, *([NEW] if size > 80 and word not in dictionary.flags else []))
    dictionary.names |= names.keys() | shortened
    dictionary.mark("name", [word for word, size in names.items() if size <= 50])
    # If only the larger dictionaries write a name in lower case, then nearly all its uses are as a name.
    dictionary.mark(MOSTLY_NAME, [word for word in names if sizes.get(word, 95) > 60 and word in used])
    for word in list(dictionary.flags):
        dictionary.add(word, *_affixes(word, dictionary, sizes))


def _scowl(sources: Sources, kinds: str) -> dict[str, int]:
    """Each word of some of SCOWL's lists, and the smallest size of dictionary that has it, from 10 to 95."""
    found = (re.fullmatch(rf"usr/share/dict/scowl/{kinds}\.(\d+)", path) for path in sources.files("scowl"))
    largest_first = sorted(((int(match[1]), match[0]) for match in found if match), reverse=True)
    return {word: size for size, path in largest_first for word in _plain(sources.text("scowl", path)).split()}


def _plain(text: str) -> str:
    """SCOWL writes "sauté" where word games write "saute"."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def _derived(word: str, sizes: dict[str, int]) -> bool:
    """Whether a word is a well-known one with a regular prefix or suffix, as "fudgy" is."""
    stems = [word.removeprefix(prefix) for prefix in ("un", "non", "over") if len(word) >= len(prefix) + 5]
    for suffix in ("y", "ish", "able", "ness", "ly", "less", "like"):
        stem = word.removesuffix(suffix)
        if suffix[0] not in "aiy" or not re.search("[^aeiou][aeiou][^aeiouwxy]$", stem):  # or it would double a letter
            stems.append(stem)
        if suffix[0] in "aiy" and stem != word:
            stems.append(stem + "e")
    return any(len(stem) >= 4 and stem != word and sizes.get(stem, 95) <= 35 for stem in stems)


def _affixes(word: str, dictionary: Dictionary, sizes: Mapping[str, int]) -> set[str]:
    """Letters alone make no affix: "shred" and "chaos" are no inflections, though the largest lists have "chao".

    So there must be a stem that is about as well known as the word, or that a dictionary has and simplemma confirms.
    """

    def is_stem(stem: str) -> bool:
        size = min(sizes.get(stem, _LARGEST), _LARGEST)
        as_known = size <= max(sizes.get(word, _LARGEST), _SMALL)
        confirmed = size < _LARGEST and dictionary.lemmas.get(word) == stem
        return len(stem) > 1 and stem in dictionary.flags and (as_known or confirmed)

    return {
        flag
        for flag, affix, replacements in _AFFIXES
        if affix.search(word) and any(is_stem(affix.sub(each, word)) for each in replacements)
    }
