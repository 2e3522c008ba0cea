"""The words and weights of the first release, at Wordle's lengths, under the licences in `data/`.

A checkpoint of `solve` names words by their places in a list sorted by weight. One from the first release can be read
only with that release's words, in its order, and a tree has branches for those words alone. So these words and weights
may never change, which is why this module has its own copy of the model's formula.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import archive, frequency
from lexiguess.words.languages import DEFAULT_LANG, FIRST_RELEASE
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.spellings import Spellings, keys_of, length_of, locate
from lexiguess.words.vocabulary import Weights, Words

_FOLDER = Path(__file__).parent


class FirstReleaseLexicon(Lexicon):
    """A lexicon with the first release's letters, words and weights. What kind each word is comes from today's."""

    def __init__(self, today: Lexicon) -> None:
        self.__setstate__(today.with_spelling(FIRST_RELEASE).__getstate__())

    def _accepted(self, length: int, phrases: bool) -> Words:
        if self._words is None:
            spellings, weights = _bundled(self.lang, length)
            today = super()._accepted(length, phrases) if len(spellings) else Words.none(length)
            places = locate(today.spellings, spellings)
            return Words(spellings, weights, *(np.append(mask, False)[places] for mask in today[2:]))
        words = super()._accepted(length, phrases)
        if self._words.is_weighted or not len(words.spellings):
            return words
        return words._replace(weights=_learned(self.alphabet, words.spellings))


def _bundled(lang: str, length: int) -> tuple[Spellings, Weights]:
    if not (_FOLDER / lang).is_dir():
        return np.zeros(0, f"U{length}"), np.zeros(0)
    spellings, kind_ids, kinds = archive.read(_FOLDER / lang / "words.zip", length)
    coefficients = _model(lang)["five_letters" if length == 5 else "other_lengths"]
    return spellings, _chances(coefficients, frequency.zipf(lang, spellings), kinds, kind_ids)


def _learned(alphabet: Alphabet, spellings: Spellings) -> Weights:
    """The weight of the heaviest bundled spelling that folds alike; of a word that has none, by its frequency."""
    lang, folding = alphabet.lang, Alphabet(alphabet.lang, "fold", FIRST_RELEASE)
    listed, weights = _bundled(lang, length_of(spellings))
    lightest_first = np.argsort(weights)
    by_key = dict(zip(keys_of(folding, listed[lightest_first]).tolist(), weights[lightest_first].tolist(), strict=True))
    exact = dict(zip(listed.tolist(), weights.tolist(), strict=True)) if alphabet.accents == "exact" else {}
    unlisted = _chances(_model(lang)["unlisted"], frequency.loose_zipf(folding, spellings), [()], 0)
    words = zip(spellings.tolist(), keys_of(folding, spellings).tolist(), unlisted.tolist(), strict=True)
    return np.array([exact.get(spelling) or by_key.get(key, otherwise) for spelling, key, otherwise in words])


def _model(lang: str) -> dict[str, dict[str, float]]:
    folder = _FOLDER / lang if (_FOLDER / lang).is_dir() else _FOLDER / DEFAULT_LANG
    return dict(json.loads((folder / "model.json").read_bytes()))


def _chances(
    coefficients: Mapping[str, float], zipf: Weights, kinds: Sequence[Sequence[str]], kind_ids: NDArray[np.intp] | int
) -> Weights:
    centred = np.where(zipf > 0, np.minimum(zipf, 5.0) - 3, -2)
    levels = np.array([sum(coefficients.get(flag, 0) for flag in kind) for kind in kinds])
    slopes = np.array([sum(coefficients.get(f"{flag}*zipf", 0) for flag in kind) for kind in kinds])
    odds = levels[kind_ids] + slopes[kind_ids] * centred
    for name, term in {"1": 1.0, "unseen": (zipf == 0) * 1.0, "zipf": centred, "zipf^2": centred**2}.items():
        odds = odds + coefficients.get(name, 0) * term
    return np.array(np.maximum(1 / (1 + np.exp(-odds)), 1e-5).astype(np.float32), np.float64)
