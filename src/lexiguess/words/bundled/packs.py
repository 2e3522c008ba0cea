"""A language's pack: its words with all that we take from wordfreq worked out, for a browser, which has no wordfreq.

A pack holds our own weights and none of wordfreq's numbers. Only a site has one, in the place of the language's
words.zip. It is built with that site's code. Only a rebuild reads an older one, to keep the days' words, if it can.
"""

import json
import lzma
import zipfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import packed_words
from lexiguess.words.languages import DATA, STANDARD, damaged
from lexiguess.words.spellings import Spellings, length_of, locate
from lexiguess.words.vocabulary import Weights, Words

NAME = "pack.zip"
VERSION = 1

Given = list[str] | dict[str, float] | None
"""A list of the site's owner, with its weights if it has any."""

_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2**20, "lc": 4, "pb": 0}]
"""A reader sets aside memory for the whole dictionary, however short the member."""


def of(lang: str) -> "Pack | None":
    path = DATA / lang / NAME
    return _opened(path) if path.is_file() else None


@cache
def _opened(path: Path) -> "Pack":
    return Pack(path)


class Pack:
    """A zip of xz members. Its methods read what those of `PackWriter` wrote."""

    def __init__(self, path: Path) -> None:
        self._path = path
        if self._read("version") != str(VERSION).encode():
            raise damaged(path)

    def lengths(self) -> tuple[int, ...]:
        return tuple(sorted(self._word_members()))

    def words(self, length: int) -> Words:
        with zipfile.ZipFile(self._path) as members, lzma.open(members.open(self._word_members()[length])) as stream:
            return packed_words.decoded(stream, length)

    def in_use(self, length: int) -> Spellings:
        return self._spellings(f"in-use-{length}", length)

    def commonest(self) -> list[str]:
        return self._read("commonest").decode().splitlines()

    def weights(self, alphabet: Alphabet, spellings: Spellings) -> Weights:
        """A game saved with other letters than today's gets the standard ones' weights, and the least for the rest."""
        spelling = alphabet.spelling if isinstance(alphabet.spelling, str) else STANDARD
        name = f"{spelling}-{alphabet.accents}-{length_of(spellings)}"
        weights = np.frombuffer(self._read(f"weights-{name}"), "<f4").astype(np.float64)
        places = locate(self._spellings(f"weighed-{name}", length_of(spellings)), spellings)
        return np.append(weights, [weights.min(initial=1)])[places]

    def own_lists(self) -> tuple[Given, Given]:
        words, answers = json.loads(self._read("own-lists"))
        return words, words if answers == words else answers

    def _word_members(self) -> dict[int, str]:
        with zipfile.ZipFile(self._path) as members:
            names = [name for name in members.namelist() if name.startswith("words-")]
        return {int(length): name for name in names for length in name.split("-")[1:]}

    def _spellings(self, name: str, length: int) -> Spellings:
        return np.array(self._read(name).decode().splitlines(), f"U{length}")

    def _read(self, name: str) -> bytes:
        with zipfile.ZipFile(self._path) as members:
            return lzma.decompress(members.read(name)) if name in members.namelist() else b""


class PackWriter:
    def __init__(self) -> None:
        self.members: dict[str, bytes] = {}
        self._write("version", str(VERSION).encode())

    def words(self, alphabet: Alphabet, lists: Sequence[Words]) -> None:
        """Lists of several lengths. Together they are smaller, but reading one takes the time of all."""
        lengths = "-".join(str(length_of(words.spellings)) for words in lists)
        self._write(f"words-{lengths}", packed_words.encoded(alphabet, lists))

    def in_use(self, spellings: Spellings) -> None:
        self._write(f"in-use-{length_of(spellings)}", _lines(spellings))

    def commonest(self, words: Sequence[str]) -> None:
        """In order, the commonest first."""
        self._write("commonest", "\n".join(words).encode())

    def weights(self, alphabet: Alphabet, spellings: Spellings, weights: Weights) -> None:
        """The learned weights of the owner's words of one length."""
        name = f"{alphabet.spelling}-{alphabet.accents}-{length_of(spellings)}"
        self._write(f"weighed-{name}", _lines(spellings))
        self._write(f"weights-{name}", weights.astype("<f4").tobytes())

    def own_lists(self, words: Given, answers: Given) -> None:
        self._write("own-lists", json.dumps([words, answers]).encode())

    def _write(self, name: str, content: bytes) -> None:
        self.members[name] = lzma.compress(content, filters=_FILTERS)


def _lines(spellings: Spellings) -> bytes:
    return "\n".join(spellings.tolist()).encode()
