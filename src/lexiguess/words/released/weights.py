"""How the first two releases chose and weighed their words.

Their checkpoints hold a digest of the outcome, so no number that this gives may ever change.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.kept import Weighed
from lexiguess.words.languages import DATA
from lexiguess.words.released import differences
from lexiguess.words.released.differences import FIRST, SECOND
from lexiguess.words.released_letters import released_alphabet
from lexiguess.words.spellings import (
    Spellings,
    code_points,
    expanded,
    keys_of,
    length_of,
    lengths_before_expansion,
    locate,
    spelled,
)
from lexiguess.words.vocabulary import Mask, Weights

_BUNDLED = {FIRST: ("en", "es", "pt", "ro"), SECOND: ("en", "es", "pt", "ro", "de", "fr", "nl", "ru", "tr")}
_WORDFREQ_CODES = {"no": "nb", "nn": "nb", "hr": "sh", "bs": "sh", "sr": "sh", "tl": "fil"}
_OFFENSIVE_WEIGHT = 2.0**-24
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_JUNK = re.compile(r"^[B-DF-HJ-NP-TV-XZ]+$|(.)\1\1|^M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})$")


@dataclass(frozen=True)
class Release:
    """One language of one release."""

    number: int
    lang: str

    def alphabet(self, spelling: str = "standard", accents: str = "fold") -> Alphabet:
        spelling = "first-release" if self.number == FIRST else spelling
        return Alphabet.from_json(released_alphabet(self.lang, accents, spelling))

    def words(self, alphabet: Alphabet, length: int) -> Weighed:
        """Those that it played with when it was given no list."""
        if not self._is_bundled and self.number == SECOND:
            return self._in_use(length)
        parts = []
        for size in lengths_before_expansion(alphabet, length) if self._respells(alphabet) else [length]:
            spellings, weights = self._listed(size)
            weights[self._are_offensive(self._bundle, spellings)] = _OFFENSIVE_WEIGHT
            places, tiles = expanded(alphabet, spellings, length)
            parts.append((tiles, weights[places]))
        return Weighed._make(map(np.concatenate, zip(*parts, strict=True)))

    def learned(self, alphabet: Alphabet, spellings: Spellings) -> Weighed:
        """Of a user's words: the weight of the heaviest bundled spelling that folds alike, or else by frequency."""
        folding, respells = replace(alphabet, accents="fold"), self._respells(alphabet)
        weights = np.zeros(len(spellings))
        for places, stored in _by_length(spellings.tolist(), "ẞ" in self._bundle.expansions):
            length = length_of(stored)
            listed = self.words(alphabet, length) if respells else self._listed(length)
            found = _highest(keys_of(folding, listed.spellings), listed.weights, keys_of(folding, stored))
            if alphabet.accents == "exact" and not respells:
                own = _highest(*listed, stored)
                found = np.where(own > 0, own, found)
            weights[places] = np.where(self._are_offensive(alphabet, stored), _OFFENSIVE_WEIGHT, found)
        [unlisted] = np.nonzero(weights == 0)
        for places, keys in _by_length(keys_of(folding, spellings[unlisted]).tolist(), True):  # as wordfreq writes ß
            seen, zipf = _frequencies(self, folding, length_of(keys))
            weights[unlisted[places]] = self._chances("unlisted", _highest(keys_of(folding, seen), zipf, keys), {})
        return Weighed(spellings, weights)

    @property
    def _is_bundled(self) -> bool:
        return self.lang in _BUNDLED[self.number]

    @cached_property
    def _bundle(self) -> Alphabet:
        """That in which its dictionary is written."""
        return self.alphabet("ss" if self.lang == "de" else "standard")

    @cached_property
    def _fields(self) -> dict[str, Any]:
        """A language without a dictionary borrowed the English model."""
        return differences.read(DATA / (self.lang if self._is_bundled else "en"), self.number)

    def _respells(self, alphabet: Alphabet) -> bool:
        return not alphabet.expansions.keys() <= self._bundle.expansions.keys()

    def _are_offensive(self, alphabet: Alphabet, spellings: Spellings) -> Mask:
        words = map(alphabet.spell, self._fields["offensive"] if self._is_bundled else [])
        offensive = np.array([word for word in words if len(word) == length_of(spellings)], spellings.dtype)
        return _highest(offensive, np.ones(len(offensive)), spellings) > 0

    def _listed(self, length: int) -> Weighed:
        """The dictionary's words, weighed by the model alone."""
        if not self._is_bundled:
            return Weighed(np.zeros(0, f"U{length}"), np.zeros(0))
        spellings, flags = differences.listing(DATA / self.lang, self.number, length)
        zipf = _highest(*_frequencies(self, self.alphabet(), length), spellings)
        weights = self._chances("five_letters" if length == 5 else "other_lengths", zipf, flags)
        if (new := flags.get("new")) is not None:  # These went by their frequency, but were never common.
            most = self._rounded(np.array(self._fields["model"]["common_weight"] / 2))
            weights[new] = np.maximum(weights[new], np.minimum(self._chances("unlisted", zipf[new], {}), most))
        return Weighed(spellings, weights)

    def _in_use(self, length: int) -> Weighed:
        """What wordfreq has seen, but for misspellings, junk, and words quoted from English."""
        english, letters = Release(SECOND, "en"), list(map(ord, self.alphabet(accents="exact").letters))
        spellings, zipf = _frequencies(self, self.alphabet(), length)
        longer, longer_zipf = _frequencies(self, self.alphabet(), length + 1)
        [apostrophed] = np.nonzero(np.strings.count(longer, "'") == 1)
        bare = np.array([word.replace("'", "") for word in longer[apostrophed].tolist()], spellings.dtype)
        kept = (zipf >= 1.5) & np.isin(code_points(spellings), letters).all(axis=1)
        kept &= _highest(bare, longer_zipf[apostrophed], spellings) <= zipf
        kept &= _highest(*_frequencies(english, english.alphabet(), length), spellings) < zipf + 1.0
        kept[kept] = [not _JUNK.search(word) for word in spellings[kept].tolist()]
        return Weighed(spellings[kept], self._chances("unlisted", zipf[kept], {}))

    def _chances(self, model: str, zipf: Weights, flags: Mapping[str, Mask]) -> Weights:
        coefficients, centred = self._fields["model"][model], np.where(zipf > 0, np.minimum(zipf, 5.0) - 3, -2)
        levels = sum(flagged * coefficients.get(flag, 0) for flag, flagged in flags.items())
        slopes = sum(flagged * coefficients.get(f"{flag}*zipf", 0) for flag, flagged in flags.items())
        odds = levels + slopes * centred
        for name, term in {"1": 1.0, "unseen": (zipf == 0) * 1.0, "zipf": centred, "zipf^2": centred**2}.items():
            odds = odds + coefficients.get(name, 0) * term
        return self._rounded(np.maximum(1 / (1 + np.exp(-odds)), 1e-5))

    def _rounded(self, weights: Weights) -> Weights:
        (fractions, exponents), scale = np.frexp(weights), 2 ** (24 if self.number == FIRST else 8)
        return np.asarray(np.ldexp(np.round(fractions * scale) / scale, exponents))


def _by_length(words: list[str], writes_ss: bool) -> Iterator[tuple[NDArray[np.intp], Spellings]]:
    """The places and the spellings of each length, which may change where ẞ is written SS."""
    written = np.array([word.replace("ẞ", "SS") for word in words] if writes_ss else words, np.str_)
    sizes = np.strings.str_len(written)
    for size in np.unique(sizes).tolist():
        yield np.flatnonzero(sizes == size), written[sizes == size].astype(f"U{size}")


def _highest(known: Spellings, values: Weights, wanted: Spellings) -> Weights:
    """For each wanted spelling, the highest value that it has among the known ones, or 0."""
    if not len(known):
        return np.zeros(len(wanted))
    order = np.argsort(-values, kind="stable")
    return np.append(values[order], [0])[locate(known[order], wanted)]


def _frequencies(release: Release, alphabet: Alphabet, length: int) -> tuple[Spellings, Weights]:
    """Spellings and their Zipf frequencies. Where the alphabet has expansions, the uses of one spelling add up."""
    words, sizes, every_zipf = _seen(release)
    parts = []
    for size in lengths_before_expansion(alphabet, length):
        written = spelled(release.alphabet("as-written"), words[sizes == size].astype(f"U{size}"))
        places, tiles = expanded(alphabet, written, length)
        parts.append((tiles, every_zipf[sizes == size][places]))
    spellings, zipf = map(np.concatenate, zip(*parts, strict=True))
    if not alphabet.expansions:
        return spellings, zipf
    spellings, owners = np.unique(spellings, return_inverse=True)
    return spellings, np.log10(np.bincount(owners, 10**zipf, len(spellings))).round(2)


@lru_cache(maxsize=2)
def _seen(release: Release) -> tuple[NDArray[np.object_], NDArray[np.intp], Weights]:
    """All of wordfreq's words, commonest first, with their lengths and frequencies."""
    import wordfreq

    path = wordfreq.available_languages().get(_WORDFREQ_CODES.get(release.lang, release.lang))
    bands = wordfreq.read_cBpack(path) if path else []
    words = [unicodedata.normalize("NFC", word) for band in bands for word in band]
    if words and release.number == FIRST:  # The second left out the words that spelling makes shorter.
        words = _INVISIBLE.sub("", "\n".join(words).replace("i\u0307", "İ")).split("\n")
    zipf = np.repeat((900 - np.arange(len(bands))) / 100, np.fromiter(map(len, bands), np.intp))
    return np.array(words, object), np.fromiter(map(len, words), np.intp), zipf
