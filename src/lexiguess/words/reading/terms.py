"""The words that files use about their own contents, such as "count" and "March", from each language's reading.json.

docs/contributing/words.md lists their kinds. A list's headings are often in another language than its words, so the
terms of all languages count at once.
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

from lexiguess.words.languages import DATA, bundled_languages, described_languages, language, read_versioned

WEIGHT_KINDS = ("weights", "chances", "counts", "frequencies")
"""A table that has several of them is weighed by the first."""


@cache
def readings() -> dict[str, dict[str, Any]]:
    """Each language's reading.json, by its code."""
    return {path.parent.name: read_versioned(path) for path in sorted(DATA.glob("*/reading.json"))}


@cache
def places(*kinds: str) -> dict[str, int]:
    """The terms of these kinds, as `plain` writes them, each with its place among those of its kind and language."""
    lists = (plain(each.get(kind, "")).split() for kind in kinds for each in readings().values())
    return {term: place for names in lists for place, name in enumerate(names) for term in name.split("/")}


@cache
def language_codes(in_any_language: bool = False) -> dict[str, str]:
    """By each language's English name and its own, as `plain` writes them; or also by what the others call it."""
    names = [(name, code) for each in readings().values() for code, name in each.get("languages", {}).items()]
    names += [(code, code) for code in bundled_languages()]
    names = names * in_any_language + [(language(code).name, code) for code in reversed(described_languages())]
    names += [(name, code) for code, each in readings().items() for name in each.get("names", "").split()]
    return {plain(name): code for name, code in names if name}


def terms_in(heading: str) -> set[str]:
    """The words of a heading: ``word_count`` and ``wordCount`` have WORD and COUNT."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", heading[:200]))
    return set(re.findall(r"[^\W\d_]+", plain(parted)))


def mentions(heading: str, *kinds: str) -> bool:
    return any(term in places(*kinds) for term in terms_in(heading))


def names_words(heading: str) -> bool:
    return mentions(heading, "words") and not names_other(heading) and not mentions(heading, *WEIGHT_KINDS)


def names_other(heading: str) -> bool:
    """Whether a heading is that of a column of neither words nor weights, such as "date" or "Wordle #"."""
    return mentions(heading, "others", "clues", "numbered") or heading.strip().endswith("#")


def names_side(heading: str) -> bool:
    """Whether a heading is that of one side of a vocabulary list, such as "Word", "Front" or a language's name."""
    return names_words(heading) or mentions(heading, "sides") or bool(language_named(heading))


def is_column_name(heading: str) -> bool:
    return mentions(heading, *WEIGHT_KINDS) or names_other(heading) or names_side(heading)


def language_named(heading: str) -> str | None:
    return language_codes(True).get(plain(heading[:50]))


def case_of(word: str) -> tuple[bool, bool]:
    return word[:1].isupper(), word.isupper()


def plain(text: str) -> str:
    """In capitals and without accents, one character for one."""
    return text.upper() if text.isascii() else "".join(map(_plain_letter, text))


@lru_cache(maxsize=4096)
def _plain_letter(character: str) -> str:
    return unicodedata.normalize("NFD", character)[0].upper()[0]
