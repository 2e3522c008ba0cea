"""The words of one length, as arrays that the games compute on."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet

UNKNOWN_LETTER = 255
"""The code of a letter that no word of the vocabulary has."""

Spellings = NDArray[np.str_]
Weights = NDArray[np.float64]
Mask = NDArray[np.bool_]


class Words(NamedTuple):
    """Spellings of one length in any order, and what is known of each."""

    spellings: Spellings
    weights: Weights
    common: Mask
    probe: Mask
    offensive: Mask

    @classmethod
    def none(cls, length: int) -> "Words":
        mask = np.zeros(0, np.bool_)
        return cls(np.zeros(0, f"U{length}"), np.zeros(0), mask, mask, mask)

    def only(self, chosen: NDArray[Any]) -> "Words":
        return Words._make(column[chosen] for column in self)

    def plus(self, more: "Words") -> "Words":
        return Words._make(map(np.concatenate, zip(self, more, strict=True)))


@dataclass(frozen=True, eq=False, repr=False)
class Vocabulary:
    """The words of one length. A word's id is its index in each array.

    The possible secrets come first, then the other accepted words; each part heaviest first, ties alphabetical.
    """

    alphabet: Alphabet
    length: int
    symbols: str
    """The key character of each letter code, sorted."""
    letters: NDArray[np.uint8]
    spellings: Spellings
    weights: Weights
    answer_count: int
    closed: bool
    common: Mask
    probe: Mask
    """Whether a word may be suggested although it can't be the secret."""
    offensive: Mask
    alphabetical: NDArray[np.intp]
    """Every id, in the order of the words' keys."""

    @classmethod
    def of(cls, alphabet: Alphabet, length: int, secrets: Words, others: Words, *, closed: bool) -> "Vocabulary":
        """Merge the spellings that share a key: a secret speaks for them before any other, then the heaviest."""
        words = secrets.plus(others)
        symbols, letters = _letter_codes(alphabet, words.spellings, length)
        is_other = np.arange(len(letters)) >= len(secrets.spellings)

        by_key = np.argsort(_rows(letters), kind="stable")
        keys = _rows(letters)[by_key]
        ranks = np.empty(len(letters), np.intp)
        ranks[by_key] = np.cumsum(np.concatenate([[False], keys[1:] != keys[:-1]]))[: len(keys)]

        order = by_key[np.lexsort((-words.weights[by_key], is_other[by_key]))]
        _, firsts = np.unique(ranks[order], return_index=True)
        kept = np.zeros(len(order), np.bool_)
        kept[firsts] = True
        chosen = order[kept]

        words = words.only(chosen)
        return cls(
            alphabet=alphabet,
            length=length,
            symbols=symbols,
            letters=letters[chosen],
            spellings=words.spellings,
            weights=words.weights,
            answer_count=int(np.count_nonzero(~is_other[chosen])),
            closed=closed,
            common=words.common,
            probe=words.probe & ~words.offensive,
            offensive=words.offensive,
            alphabetical=(np.cumsum(kept) - 1)[firsts],
        )

    def __len__(self) -> int:
        return len(self.spellings)

    def __repr__(self) -> str:
        return f"<Vocabulary of {len(self)} {self.alphabet.lang} words of {self.length} letters>"

    @cached_property
    def identity(self) -> str:
        """A digest of everything that advice depends on: the words, their weights, and which are secrets and probes."""
        digest = hashlib.sha256(f"{self.length} {self.answer_count} {self.closed} {self.symbols}".encode())
        for array in (self.letters, self.weights.astype("<f8"), self.probe):
            digest.update(array.tobytes())
        return digest.hexdigest()[:32]

    def word(self, word_id: int | np.integer[Any]) -> str:
        """The word as it is shown."""
        return str(self.spellings[word_id])

    def key(self, word_id: int | np.integer[Any]) -> str:
        """The word as games compare it."""
        return self.alphabet.fold(self.word(word_id))

    def encode(self, text: str) -> NDArray[np.uint8]:
        """The letter codes of any text, with `UNKNOWN_LETTER` for those outside `symbols`."""
        return np.frombuffer(bytearray(self._codes(text)), np.uint8)

    def find(self, text: str) -> int | None:
        """The id of a word, however it is typed."""
        codes = self._codes(text)
        if len(codes) != self.length:
            return None
        place = self._sorted_rows.searchsorted(codes)
        if self._sorted_rows[place : place + 1].tobytes() != codes:
            return None
        return int(self.alphabetical[place])

    def _codes(self, text: str) -> bytes:
        return bytes([self.symbols.find(letter) & UNKNOWN_LETTER for letter in self.alphabet.key(text)])

    @cached_property
    def _sorted_rows(self) -> NDArray[np.bytes_]:
        return _rows(self.letters)[self.alphabetical]


def code_points(spellings: Spellings) -> NDArray[np.uint32]:
    """Spellings of one length as a matrix, a row for each."""
    return np.ascontiguousarray(spellings).view(np.uint32).reshape(-1, spellings.itemsize // 4)


def characters(points: NDArray[np.uint32]) -> str:
    """The distinct characters in a matrix of code points, sorted."""
    seen = np.zeros(int(points.max(initial=0)) + 1, np.bool_)
    seen[points] = True
    return "".join(map(chr, np.flatnonzero(seen)))


def keys_of(alphabet: Alphabet, spellings: Spellings) -> Spellings:
    """`Alphabet.fold` for a whole array."""
    points = code_points(spellings)
    if points.max(initial=0) < 128:
        return spellings
    table = np.arange(points.max() + 1, dtype=np.uint32)
    for letter in characters(points):
        table[ord(letter)] = ord(alphabet.fold(letter))
    return table[points].view(spellings.dtype).ravel()


def locate(known: Spellings, wanted: Spellings) -> NDArray[np.intp]:
    """The first place of each wanted spelling among the sorted known ones, or `len(known)` if it is not there."""
    places = known.searchsorted(wanted)
    return np.where(np.append(known, "")[places] == wanted, places, len(known))


def _letter_codes(alphabet: Alphabet, spellings: Spellings, length: int) -> tuple[str, NDArray[np.uint8]]:
    points = code_points(spellings)
    written = characters(points)
    symbols = "".join(sorted(set(alphabet.fold(written))))
    if len(symbols) > UNKNOWN_LETTER:
        message = tr(
            "The words of {length} letters use {count} different letters, and the limit is {limit}.",
            length=length,
            count=len(symbols),
            limit=UNKNOWN_LETTER,
        )
        raise InputError("too_many_letters", message)
    table = np.zeros(int(points.max(initial=0)) + 1, np.uint8)
    for letter in written:
        table[ord(letter)] = symbols.index(alphabet.fold(letter))
    return symbols, table[points]


def _rows(letters: NDArray[np.uint8]) -> NDArray[np.bytes_]:
    """Each word as one value, which sorts as its key does."""
    return letters.view(f"S{letters.shape[1]}").ravel()
