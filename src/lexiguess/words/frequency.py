"""How often words are used, from wordfreq. Importing it is slow, so each length's table is cached on disk."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from lexiguess._base import disk_cache
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.vocabulary import Spellings, Weights, keys_of, locate

_WORDFREQ_CODES = {"no": "nb", "nn": "nb", "hr": "sh", "bs": "sh", "sr": "sh", "tl": "fil"}

Frequencies = tuple[Spellings, NDArray[np.uint16]]
"""Sorted spellings, and the Zipf frequency of each in hundredths."""


def zipf(lang: str, spellings: Spellings) -> Weights:
    """The Zipf frequency of each exact spelling: log10 of its uses in a billion words, or 0 if it was not seen."""
    known, hundredths = _table(lang, spellings.itemsize // 4)
    return _looked_up(known, hundredths, spellings)


def loose_zipf(lang: str, spellings: Spellings) -> Weights:
    """Like `zipf`, for a list that may have dropped its accents: that of the commonest word that folds alike."""
    alphabet = Alphabet(lang)
    # wordfreq writes ß as ss, which is a letter longer.
    wanted = np.strings.replace(keys_of(alphabet, spellings), "ẞ", "SS")
    sizes = np.strings.str_len(wanted)
    found = np.zeros(len(wanted))
    for length in np.flatnonzero(np.bincount(sizes)).tolist():
        known, hundredths = _table(lang, length)
        keys = keys_of(alphabet, known)
        order = np.lexsort((~hundredths, keys))
        found[sizes == length] = _looked_up(keys[order], hundredths[order], wanted[sizes == length].astype(keys.dtype))
    return found


def _looked_up(known: Spellings, hundredths: NDArray[np.uint16], wanted: Spellings) -> Weights:
    return np.append(hundredths / 100, 0)[locate(known, wanted)]


def _table(lang: str, length: int) -> Frequencies:
    record = np.dtype([("spelling", f"<U{length}"), ("hundredths", "<u2")])
    name = f"frequencies-v1-{lang}-{length}"
    stored = disk_cache.load(name)
    if stored is None:
        spellings, hundredths, sizes = _everything(lang)
        table = np.empty(np.count_nonzero(sizes == length), record)
        table["spelling"] = [spellings[index] for index in np.flatnonzero(sizes == length).tolist()]
        table["hundredths"] = hundredths[sizes == length]
        stored = table[np.argsort(table["spelling"], kind="stable")].tobytes()
        disk_cache.store(name, stored)
    table = np.frombuffer(stored, record)
    return table["spelling"].copy(), table["hundredths"].copy()


@lru_cache(maxsize=1)
def _everything(lang: str) -> tuple[list[str], NDArray[np.intp], NDArray[np.intp]]:
    """Every spelling that wordfreq has for a language, commonest first, with its frequency and its length."""
    import wordfreq

    # Reading the list itself needs none of the tokenizers that some languages' look-ups do, and never falls back
    # on a neighbouring language. Band n holds the words whose frequency is 10 ** (-n / 100).
    path = wordfreq.available_languages().get(_WORDFREQ_CODES.get(lang, lang))
    bands: list[list[str]] = wordfreq.read_cBpack(path) if path else []
    text = "\n".join(word for band in bands for word in band)
    spellings = Alphabet(lang).spell(text).split("\n") if text else []
    hundredths = np.repeat(900 - np.arange(len(bands)), np.fromiter(map(len, bands), np.intp))
    return spellings, hundredths, np.fromiter(map(len, spellings), np.intp)
