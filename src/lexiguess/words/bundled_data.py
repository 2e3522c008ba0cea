"""The bundled words, and the learned weight of any word."""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexiguess._base import disk_cache
from lexiguess.words import archive, frequency, packs
from lexiguess.words.alphabet import LANGUAGES, Alphabet
from lexiguess.words.model import OFFENSIVE_WEIGHT, Model, chances
from lexiguess.words.spellings import Spellings, keys_of, length_of, locate
from lexiguess.words.vocabulary import Mask, Weights, Words

DATA = Path(__file__).with_name("data")

# The dictionary flags that mean something outside the models.
EVERYDAY, MOSTLY_NAME = "everyday", "mostly-name"

_WORTH_CACHING = 2000  # words of one length
_FEWEST_SECRETS = 30  # of one length, where few words or none are common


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
    return archive.lengths(DATA / lang / "words.zip") if lang in LANGUAGES else ()


def words(lang: str, length: int) -> Words:
    """The bundled words of one length."""
    if length not in lengths(lang):
        return Words.none(length)
    if pack := packs.of(lang):
        return pack.words(length)
    stored = archive.read(DATA / lang / "words.zip", length)
    return weighed(stored, _model(lang), frequency.zipf(lang, stored.spellings), labels(lang, stored.spellings))


def weighed(stored: archive.StoredWords, model: Model, zipf: Weights, rude: Labels) -> Words:
    """All that games need to know of some stored words, from their flags, frequencies and labels."""
    spellings, kind_ids, kinds = stored
    weights = chances(model.secret(length_of(spellings)), zipf, kinds, kind_ids)
    weights[rude.offensive] = OFFENSIVE_WEIGHT
    common = model.is_common(weights) & ~rude.offensive
    accepted = chances(model.accepted, zipf, kinds, kind_ids)
    probe = (accepted >= model.probe_chance) & ~rude.offensive
    suitable = ~(rude.offensive | rude.sensitive | stored.flagged(MOSTLY_NAME))
    familiar = probe & suitable & stored.flagged(EVERYDAY) & (accepted >= model.familiar_chance)
    # The labels were made by reading these words, so no other is safe to draw.
    likeliest = common & (weights >= model.common_weight / 3)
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


def labels(lang: str, spellings: Spellings) -> Labels:
    """Of any spellings of one length, bundled or not."""
    path, length = DATA / lang / "labels.zip", length_of(spellings)
    if lang not in LANGUAGES or length not in archive.lengths(path):
        return Labels(*np.zeros((2, len(spellings)), np.bool_))
    listed = archive.read(path, length)
    places = locate(listed.spellings, spellings)
    return Labels._make(np.append(listed.flagged(level), False)[places] for level in Labels._fields)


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
