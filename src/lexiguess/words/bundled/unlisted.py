"""Words in use that a list lacks. The real games take new words sooner than dictionaries do."""

import re

import numpy as np

from lexiguess.words.bundled import archive, dictionaries, frequency, packs
from lexiguess.words.bundled.frequency import Frequencies
from lexiguess.words.languages import DEFAULT_LANG, language
from lexiguess.words.spellings import Spellings, keys_of, length_of, locate
from lexiguess.words.vocabulary import Mask, Vocabulary

ROMAN_NUMERAL = re.compile("M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")

WORD, NAME = "word", "name"
"""The flags in a language's unlisted.zip."""

LEAST_ZIPF = 1.5  # Below this, most of what wordfreq has seen is misspelt.
_ALWAYS_ENGLISH = 1.0  # A word whose Zipf frequency is this much higher in English is quoted, not borrowed.
_JUNK = re.compile(rf"[\d_.']|^[B-DF-HJ-NP-TV-XZ]+$|(.)\1\1|^{ROMAN_NUMERAL.pattern}$")
"""With a digit or a mark, without a vowel, drawn out, or a numeral."""


def unlisted(vocabulary: Vocabulary) -> Spellings:
    """One spelling for each word in use that the vocabulary lacks and that has its letters, in `in_use`'s order."""
    alphabet = vocabulary.alphabet
    spellings = in_use(alphabet.lang, vocabulary.length)
    keys = keys_of(alphabet, spellings)
    wanted = locate(keys, keys) == np.arange(len(keys))
    wanted &= locate(keys_of(alphabet, vocabulary.spellings), keys) == len(vocabulary)
    letters = set(vocabulary.symbols)
    if not letters.isdisjoint(alphabet.letters):  # A short list in the Latin script may not use every letter.
        letters.update(alphabet.letters)
    wanted[wanted] = list(map(letters.issuperset, keys[wanted].tolist()))
    return spellings.compress(wanted)


def in_use(lang: str, length: int) -> Spellings:
    """What people write, but for junk and slurs: known words first and known names last, each by frequency."""
    if pack := packs.of(lang):
        return pack.in_use(length)
    spellings = written(lang, length)
    return _names_last(lang, spellings[~dictionaries.labels(lang, spellings).offensive])


def written(lang: str, length: int) -> Spellings:
    """What people write, but for junk and quoted English, commonest first."""
    seen = frequency.table(lang, length)
    spellings, zipf = words = Frequencies._make(column[seen.zipf >= LEAST_ZIPF] for column in seen)
    wanted = ~_lack_an_apostrophe(lang, length, words)
    if lang != DEFAULT_LANG:
        wanted &= frequency.zipf(DEFAULT_LANG, spellings) < zipf + _ALWAYS_ENGLISH
    wanted[wanted] = [not _JUNK.search(spelling) for spelling in spellings[wanted].tolist()]
    return spellings.compress(wanted)


def flagged(lang: str, spellings: Spellings, flag: str) -> Mask:
    """Which of the spellings are known as a `WORD`, or as a `NAME`."""
    return _stored(lang, "unlisted.zip", spellings, flag)


def _names_last(lang: str, spellings: Spellings) -> Spellings:
    """Names travel between languages, so those that the default language's sources know count too."""
    is_word = _stored(lang, "words.zip", spellings) | flagged(lang, spellings, WORD)
    is_name = flagged(lang, spellings, NAME) | flagged(DEFAULT_LANG, spellings, NAME)
    return spellings[np.lexsort((is_name & ~is_word, ~is_word))]


def _stored(lang: str, name: str, spellings: Spellings, flag: str | None = None) -> Mask:
    """Which of the spellings one of a language's files has, with this flag if one is given."""
    path, length = language(lang).word_folder / name, length_of(spellings)
    if not path.is_file() or length not in archive.lengths(path):
        return np.zeros(len(spellings), np.bool_)
    stored = archive.read(path, length)
    wanted = stored.spellings[stored.flagged(flag)] if flag else stored.spellings
    return locate(wanted, spellings) < len(wanted)


def _lack_an_apostrophe(lang: str, length: int, words: Frequencies) -> Mask:
    """Which words are more often written with one, as DIDNT is."""
    longer = frequency.table(lang, length + 1)
    chosen = np.strings.count(longer.spellings, "'") == 1
    bare = np.array([word.replace("'", "") for word in longer.spellings[chosen].tolist()], f"U{length}")
    return np.asarray(np.append(longer.zipf[chosen], 0)[locate(bare, words.spellings)] > words.zipf)
