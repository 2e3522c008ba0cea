"""The bundled words, and the learned weight of any word."""

import hashlib
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np

from lexiguess._base import disk_cache
from lexiguess.words import archive, frequency
from lexiguess.words.alphabet import LANGUAGES, Alphabet
from lexiguess.words.model import Model, chances
from lexiguess.words.spellings import Spellings, keys_of, length_of, locate
from lexiguess.words.vocabulary import Mask, Weights, Words

DATA = Path(__file__).with_name("data")

_WORTH_CACHING = 2000  # words of one length


@cache
def lengths(lang: str) -> tuple[int, ...]:
    """The lengths of a language's bundled words."""
    return archive.lengths(DATA / lang / "words.zip") if lang in LANGUAGES else ()


def words(lang: str, length: int) -> Words:
    """The bundled words of one length."""
    if length not in lengths(lang):
        return Words.none(length)
    model = _model(lang)
    spellings, kind_ids, kinds = archive.read(DATA / lang / "words.zip", length)
    zipf = frequency.zipf(lang, spellings)
    weights = chances(model.secret(length), zipf, kinds, kind_ids)
    probe = chances(model.accepted, zipf, kinds, kind_ids) >= model.probe_chance
    return Words(spellings, weights, model.is_common(weights), probe, offensive(lang, spellings))


def learned_weights(alphabet: Alphabet, spellings: Spellings) -> tuple[Weights, Mask]:
    """The weight of each of a user's words, and whether it is common.

    A word weighs what it does in the bundle. One that the bundle lacks is weighed by its frequency alone, so in a
    language without frequencies all weigh the same.
    """
    weights = (
        _cached_weights(alphabet, spellings) if len(spellings) >= _WORTH_CACHING else _weights(alphabet, spellings)
    )
    return weights, _model(alphabet.lang).is_common(weights)


def offensive(lang: str, spellings: Spellings) -> Mask:
    """Which spellings are slurs or obscenities."""
    listed = _offensive(lang).get(length_of(spellings), [])
    return locate(np.array(listed, spellings.dtype), spellings) < len(listed)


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
    weights = _listed_weights(alphabet, spellings)
    unlisted = weights == 0
    if unlisted.any():
        zipf = frequency.loose_zipf(alphabet.lang, spellings[unlisted])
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
    found = chances(_model(lang).secret(length), frequency.zipf(lang, listed[rows]), kinds, kind_ids[rows])
    weights = np.zeros(len(spellings))
    np.maximum.at(weights, owners, found)
    if alphabet.accents == "exact":
        same = listed[rows] == spellings[owners]
        weights[owners[same]] = found[same]
    return weights


@cache
def _model(lang: str) -> Model:
    """A language without a model of its own borrows the English one, for words that have no flags."""
    return Model.read(DATA / (lang if lang in LANGUAGES else "en") / "model.json")


@cache
def _offensive(lang: str) -> dict[int, list[str]]:
    listed = (DATA / lang / "offensive.txt").read_text("utf-8").split() if lang in LANGUAGES else []
    return {length: list(group) for length, group in groupby(sorted(listed, key=len), len)}
