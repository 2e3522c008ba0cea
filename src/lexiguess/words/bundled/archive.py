"""The stored form of the bundled words: a zip for each language, with one xz member for each length.

A member is a line of JSON, then a record for each word, in the order of their folded spellings. A record is the
letters after those shared with the word before (a byte each, below 128), then the number of the word's kind (two
bytes, from 128 up). A kind is a set of dictionary flags.
"""

import json
import lzma
import zipfile
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import damaged
from lexiguess.words.spellings import Spellings

VERSION = 1

_MARK = 128


class StoredWords(NamedTuple):
    """A language's words of one length, with the dictionary flags of each."""

    spellings: Spellings
    kind_ids: NDArray[np.intp]
    kinds: list[list[str]]

    def flagged(self, flag: str) -> NDArray[np.bool_]:
        return np.array([flag in kind for kind in self.kinds], np.bool_)[self.kind_ids]


def lengths(path: Path) -> tuple[int, ...]:
    try:
        with zipfile.ZipFile(path) as archive:
            return tuple(sorted(int(Path(name).stem) for name in archive.namelist()))
    except (OSError, zipfile.BadZipFile, ValueError):
        raise damaged(path) from None


def read(path: Path, length: int) -> StoredWords:
    try:
        with zipfile.ZipFile(path) as archive:
            line, _, records = lzma.decompress(archive.read(f"{length}.xz")).partition(b"\n")
        header = json.loads(line)
        if header["version"] == VERSION:
            return _decoded(np.frombuffer(records, np.uint8), length, header["letters"], header["kinds"])
    except (OSError, zipfile.BadZipFile, lzma.LZMAError, LookupError, ValueError):
        pass
    raise damaged(path)


def write(path: Path, alphabet: Alphabet, flags: Mapping[str, Collection[str]]) -> None:
    """Store spellings and their flags. The same words always give the same bytes."""
    by_length: dict[int, list[str]] = {}
    for spelling in flags:
        by_length.setdefault(len(spelling), []).append(spelling)
    with zipfile.ZipFile(path, "w") as archive:
        for length, spellings in sorted(by_length.items()):
            keys = alphabet.fold("\n".join(spellings)).split("\n")
            ordered = {spelling: flags[spelling] for _, spelling in sorted(zip(keys, spellings, strict=True))}
            archive.writestr(zipfile.ZipInfo(f"{length}.xz"), lzma.compress(_encoded(ordered)))


def _encoded(flags: Mapping[str, Collection[str]]) -> bytes:
    letters = "".join(sorted(set("".join(flags))))
    ordered = {kind: tuple(sorted(kind)) for kind in set(map(frozenset, flags.values()))}
    kinds = sorted(ordered.values())
    if len(letters) > _MARK or len(kinds) > _MARK**2:
        raise ValueError(f"{len(letters)} letters and {len(kinds)} kinds are more than a record can tell apart")
    codes = {ord(letter): code for code, letter in enumerate(letters)}
    marks = {kind: bytes([_MARK + number // _MARK, _MARK + number % _MARK]) for number, kind in enumerate(kinds)}
    header = json.dumps({"version": VERSION, "letters": letters, "kinds": kinds})
    records, before = bytearray(header.encode() + b"\n"), ""
    for spelling, kind in flags.items():
        shared = 0
        while before[shared : shared + 1] == spelling[shared]:
            shared += 1
        records += spelling[shared:].translate(codes).encode() + marks[ordered[frozenset(kind)]]
        before = spelling
    return bytes(records)


def _decoded(records: NDArray[np.uint8], length: int, letters: str, kinds: list[list[str]]) -> StoredWords:
    is_letter = records < _MARK
    ends = np.flatnonzero(~is_letter)[::2]
    kind_ids = (records[ends].astype(np.intp) - _MARK) * _MARK + records[ends + 1] - _MARK
    shared = (length - (np.diff(ends, prepend=-2) - 2)).astype(np.uint8)
    points = np.array([ord(letter) for letter in letters], np.uint32)
    columns = np.empty((length, len(ends)), np.uint8)
    for place in range(length):  # A letter stands in its column until a word that does not share it.
        changes = np.flatnonzero(shared <= place)
        columns[place] = np.repeat(records[ends[changes] - length + place], np.diff(changes, append=len(ends)))
    return StoredWords(points[np.ascontiguousarray(columns.T)].view(f"U{length}").ravel(), kind_ids, kinds)
