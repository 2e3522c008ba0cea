"""A step for SCOWL, the English word lists that come in sizes."""

import re
from collections.abc import Iterable

from lexiguess.words.bundled.dictionaries import MOSTLY_NAME
from lexiguess.words.bundled.model import NEW
from tools.words.dictionary import Dictionary, Flags
from tools.words.sources import Sources


def scowl(dictionary: Dictionary) -> None:
    """Add SCOWL's words with their sizes, and flag every word by its English ending."""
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
        dictionary.add(word, *_english_endings(word, dictionary.flags))


def _scowl(sources: Sources, kinds: str) -> dict[str, int]:
    """Each word of some of SCOWL's lists, and the smallest size of dictionary that has it, from 10 to 95."""
    found = (re.fullmatch(rf"usr/share/dict/scowl/{kinds}\.(\d+)", path) for path in sources.files("scowl"))
    largest_first = sorted(((int(match[1]), match[0]) for match in found if match), reverse=True)
    return {word: size for size, path in largest_first for word in sources.text("scowl", path).split()}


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


def _english_endings(word: str, known: dict[str, Flags]) -> Iterable[str]:
    def made_with(ending: str, *dropped: str) -> bool:
        stem = word.removesuffix(ending)
        return stem != word and len(stem) > 1 and any(stem + letters in known for letters in dropped)

    if re.search("[^s]s$", word):
        if made_with("s", "") or made_with("es", "") or made_with("ies", "y") or made_with("ves", "f", "fe"):
            yield "plural-like" if word.endswith(("us", "is", "os")) else "plural"
        else:
            yield "ends-s"
    if word.endswith("ied"):
        yield "past-ied"
    elif re.search("[^e]ed$", word):
        yield "past"
    yield from (f"ends-{ending}" for ending in ("ing", "er", "est", "ly", "y", "ness") if word.endswith(ending))
