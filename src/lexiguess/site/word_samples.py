"""The commonest words of every language, in one small download.

A server tries each language on a screenshot whose words are not the player's language's. A phone cannot fetch them all,
so these samples say which one is worth fetching.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from lexiguess._base import caps
from lexiguess.words.lexicon import bundled

FOLDER = Path(__file__).with_name("samples")
"""Only in the browser. It has a file for each length, and that has a line for each language: its code, then words."""

_WORDS = 2000
"""Of each language and length, and twice that of five letters, which most games have. A word adds two bytes or so."""


def sample_files(languages: Iterable[str], lengths: Sequence[int] = caps.WORDLE_LENGTHS) -> dict[str, bytes]:
    lines: dict[int, list[str]] = {length: [] for length in lengths}
    for lang in languages:
        for length in lengths:
            vocabulary = bundled(lang).vocabulary(length)
            commonest = np.lexsort((-vocabulary.weights, ~vocabulary.familiar))[: _WORDS * (2 if length == 5 else 1)]
            lines[length].append(" ".join([lang, *sorted({_plain(vocabulary.word(each)) for each in commonest})]))
    return {f"{length}.txt": "\n".join(each).encode() for length, each in lines.items()}


def likeliest_languages(words: Sequence[str], folder: Path = FOLDER) -> list[str]:
    """Those whose samples have the most of these words, if that is more than a third of them."""
    plain = set(map(_plain, words))
    lines = map(str.split, (folder / f"{len(words[0])}.txt").read_text(encoding="utf-8").splitlines())
    found = {lang: len(plain.intersection(sample)) for lang, *sample in lines}
    most = max(found.values())
    return [lang for lang, count in found.items() if count == most > len(plain) / 3]


def _plain(word: str) -> str:
    """Without accents, since a word read in the wrong language may have lost some."""
    return "".join(each for each in unicodedata.normalize("NFD", word.upper()) if not unicodedata.combining(each))
