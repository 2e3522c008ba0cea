"""The bundled words, and the learned weight of any word."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess._base import disk_cache
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import archive, frequency, packs
from lexiguess.words.bundled.model import OFFENSIVE_WEIGHT, Model, chances
from lexiguess.words.languages import DATA, DEFAULT_LANG, MODEL, language
from lexiguess.words.spellings import Spellings, expanded, keys_of, length_of, lengths_before_expansion, locate
from lexiguess.words.vocabulary import Mask, Weights, Words

# The dictionary flags that mean something outside the models.
EVERYDAY, MOSTLY_NAME = "everyday", "mostly-name"

_WORTH_CACHING = 2000  # words of one length
_FEWEST_SECRETS = 30  # of one length, where few words or none are common
_IN_USE = 2.0
"""The Zipf frequency from which a common word is familiar: editors pick words that people know, such as UDDER, even if
few write them. A lower one saves guesses but plays rarer words; `benchmarks.quality` measures both."""


class Labels(NamedTuple):
    """The two levels of rude words."""

    offensive: Mask
    """Slurs and obscenities."""
    sensitive: Mask
    """Sexual, violent and insulting words."""


@cache
def lengths(lang: str) -> tuple[int, ...]:
    """The lengths of a language's bundled words."""
    if pack := packs.of(lang):
        return pack.lengths()
    return archive.lengths(DATA / lang / "words.zip") if language(lang).is_bundled else ()


def words(lang: str, length: int) -> Words:
    """The bundled words of one length."""
    if length not in lengths(lang):
        return Words.none(length)
    if pack := packs.of(lang):
        return pack.words(length)
    stored = archive.read(DATA / lang / "words.zip", length)
    return weighed(stored, _model(lang), frequency.zipf(lang, stored.spellings), labels(lang, stored.spellings))


def spelled_words(alphabet: Alphabet, length: int, read: Callable[[int], Words] | None = None) -> Words:
    """The bundled words that have this length in any of the language's spellings. Each keeps its weight.

    `read` takes the place of `words`, for those of another release.
    """
    read = read or partial(words, alphabet.lang)
    if not _expands_bundle(alphabet):
        return read(length)
    found = Words.none(length)
    for shorter in lengths_before_expansion(alphabet, length):
        stored = read(shorter)
        places, spellings = expanded(alphabet, stored.spellings, length)
        found = found.plus(stored.only(places)._replace(spellings=spellings))
    return found


def weighed(stored: archive.StoredWords, model: Model, zipf: Weights, rude: Labels) -> Words:
    """All that games need to know of some stored words, from their flags, frequencies and labels."""
    spellings, kind_ids, kinds = stored
    weights = model.weights(stored, zipf)
    weights[rude.offensive] = OFFENSIVE_WEIGHT
    common = model.is_common(weights) & ~rude.offensive
    accepted = chances(model.accepted, zipf, kinds, kind_ids)
    probe = (accepted >= model.probe_chance) & ~rude.offensive
    suitable = ~(rude.offensive | rude.sensitive | stored.flagged(MOSTLY_NAME))
    likeliest = model.can_be_secret(weights, zipf)
    known = stored.flagged(EVERYDAY) | (likeliest & (zipf >= _IN_USE))
    familiar = known & probe & suitable & (accepted >= model.familiar_chance)
    if np.count_nonzero(likeliest) < _FEWEST_SECRETS:
        likeliest[np.argsort(-weights, kind="stable")[:_FEWEST_SECRETS]] = True
    return Words(spellings, weights, common, probe, familiar, rude.offensive, suitable & likeliest)


def learned_weights(alphabet: Alphabet, spellings: Spellings, offensive: Mask) -> tuple[Weights, Mask]:
    """The weight of each of a user's words, and whether it is common.

    A word weighs what it does in the bundle. One that the bundle lacks is weighed by its frequency alone, so in a
    language without frequencies all weigh the same.
    """
    weights = (
        _cached_weights(alphabet, spellings) if len(spellings) >= _WORTH_CACHING else _weights(alphabet, spellings)
    )
    weights[offensive] = OFFENSIVE_WEIGHT
    return weights, _model(alphabet.lang).is_common(weights) & ~offensive


def weights_by_frequency(lang: str, zipf: Weights, factors: Weights) -> tuple[Weights, Mask]:
    """The weights of words that have no flags, each times a factor, and which are common."""
    weights = chances(_model(lang).unlisted, zipf) * factors
    return weights, _model(lang).is_common(weights)


def spelled_labels(alphabet: Alphabet, spellings: Spellings) -> Labels:
    """`labels`, for words in any of the language's spellings."""
    lang, length = alphabet.lang, length_of(spellings)
    found = np.zeros((len(Labels._fields), len(spellings)), np.bool_)
    for places, stored in _in_bundled_spelling(lang, spellings):
        found[:, places] = labels(lang, stored)
    for shorter in lengths_before_expansion(alphabet, length)[:-1] if _expands_bundle(alphabet) else ():
        for level, rude in zip(found, _labelled(lang, shorter), strict=True):
            level |= np.isin(spellings, expanded(alphabet, rude, length)[1])
    return Labels._make(found)


def labels(lang: str, spellings: Spellings) -> Labels:
    """Of any spellings of one length, bundled or not."""
    levels = _labelled(lang, length_of(spellings))
    return Labels._make(locate(rude, spellings) < len(rude) for rude in levels)


def _labelled(lang: str, length: int) -> list[Spellings]:
    """The spellings of each level of `Labels`."""
    path = language(lang).word_folder / "labels.zip"
    if not language(lang).has_words or length not in archive.lengths(path):
        return [Words.none(length).spellings for _ in Labels._fields]
    listed = archive.read(path, length)
    return [listed.spellings[listed.flagged(level)] for level in Labels._fields]


def _in_bundled_spelling(lang: str, spellings: Spellings) -> Iterator[tuple[NDArray[np.intp], Spellings]]:
    """A user's words as the bundle writes them, by length, with their places: STRAẞE is STRASSE there."""
    bundle, left, length = Alphabet.of_bundle(lang), len(spellings), length_of(spellings)
    while left:
        places, stored = expanded(bundle, spellings, length)
        if len(places):
            yield places, stored
        left, length = left - len(places), length + 1


def _expands_bundle(alphabet: Alphabet) -> bool:
    return not alphabet.expansions.keys() <= Alphabet.of_bundle(alphabet.lang).expansions.keys()


def _cached_weights(alphabet: Alphabet, spellings: Spellings) -> Weights:
    """The model is fitted again whenever the bundle changes, so it stands for both in the entry's name."""
    digest = hashlib.sha256(f"{alphabet} {spellings.dtype} {_model(alphabet.lang)}".encode())
    digest.update(spellings.tobytes())
    name = f"weights-v1-{digest.hexdigest()[:32]}"
    stored = disk_cache.load(name)
    if stored is None:
        stored = _weights(alphabet, spellings).astype("<f4").tobytes()
        disk_cache.store(name, stored)
    return np.frombuffer(stored, "<f4").astype(np.float64)


def _weights(alphabet: Alphabet, spellings: Spellings) -> Weights:
    if pack := packs.of(alphabet.lang):
        return pack.weights(alphabet, spellings)
    weights = np.zeros(len(spellings))
    for places, stored in _in_bundled_spelling(alphabet.lang, spellings):
        weights[places] = (_expanded_weights if _expands_bundle(alphabet) else _listed_weights)(alphabet, stored)
    unlisted = weights == 0
    if unlisted.any():
        zipf = frequency.loose_zipf(alphabet, spellings[unlisted])
        weights[unlisted] = chances(_model(alphabet.lang).unlisted, zipf)
    return weights


def _listed_weights(alphabet: Alphabet, spellings: Spellings) -> Weights:
    """The weight of the heaviest bundled spelling that folds like each word, or 0 if there is none."""
    lang, length = alphabet.lang, length_of(spellings)
    if length not in lengths(lang):
        return np.zeros(len(spellings))
    listed, kind_ids, kinds = archive.read(DATA / lang / "words.zip", length)
    folding = Alphabet(lang)
    keys, wanted = keys_of(folding, listed), keys_of(folding, spellings)
    first = keys.searchsorted(wanted)
    counts = keys.searchsorted(wanted, "right") - first
    # One row for each pair of a word and a bundled spelling of it.
    owners = np.repeat(np.arange(len(wanted)), counts)
    rows = first[owners] + np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]
    stored = archive.StoredWords(listed[rows], kind_ids[rows], kinds)
    found = _model(lang).weights(stored, frequency.zipf(lang, stored.spellings))
    weights = np.zeros(len(spellings))
    np.maximum.at(weights, owners, found)
    if alphabet.accents == "exact":
        same = listed[rows] == spellings[owners]
        weights[owners[same]] = found[same]
    return weights


def _expanded_weights(alphabet: Alphabet, spellings: Spellings) -> Weights:
    """`_listed_weights`, for a spelling in which the bundled words are not stored, and so not in order."""
    listed, folding = spelled_words(alphabet, length_of(spellings)), replace(alphabet, accents="fold")
    listed = listed.only(np.argsort(-listed.weights, kind="stable"))
    return np.append(listed.weights, 0)[locate(keys_of(folding, listed.spellings), keys_of(folding, spellings))]


@cache
def _model(lang: str) -> Model:
    """A language without a model of its own borrows the default language's, for words that have no flags."""
    return Model.read(DATA / (lang if language(lang).is_bundled else DEFAULT_LANG) / MODEL)
