"""The learned models: how likely a word is to be picked as a secret, and to be accepted by the real game.

Each is a logistic function of the word's frequency and its dictionary flags. Only the coefficients are bundled.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lexiguess.words.bundled.archive import StoredWords
from lexiguess.words.languages import damaged, read_versioned
from lexiguess.words.spellings import length_of
from lexiguess.words.vocabulary import Mask, Weights

VERSION = 1

Coefficients = Mapping[str, float]
"""By term: a curve of the frequency (see `curves`), a flag, or a flag's own slope, named ``FLAG*zipf``."""

LIGHTEST = 1e-5
"""No word is ruled out, however odd it looks."""

OFFENSIVE_WEIGHT = 2.0**-24
"""Far less again, since no editor picks a slur."""

NEW = "new"
"""The flag of a word that came into use after the dictionaries, and the answers that the model was fitted on."""

_VERY_COMMON = 5.0
_BITS = 8  # that a chance keeps: an error of at most 0.4%


@dataclass(frozen=True)
class Model:
    """A language's coefficients."""

    five_letters: Coefficients
    other_lengths: Coefficients
    unlisted: Coefficients
    """For a word that the dictionaries lack, which has a frequency but no flags."""
    accepted: Coefficients
    common_weight: float
    probe_chance: float
    """The least chance of being accepted that a probe must have."""
    familiar_chance: float = 0.0
    """The same for a familiar probe, where it is higher."""
    secret_zipf: float = 0.0
    """The least frequency of our own secrets, where the real game picks many words that few people know."""
    secret_weight: float = 0.0
    """Their least weight, where it is higher than that of common words."""

    @classmethod
    def read(cls, path: Path) -> "Model":
        try:
            return cls(**read_versioned(path, VERSION))
        except TypeError:
            raise damaged(path) from None

    def weights(self, words: StoredWords, zipf: Weights) -> Weights:
        """The model takes a word that no dictionary has for an obscure one, so a `NEW` word goes by its frequency.

        That never makes it our secret, since frequency does not tell QUESO from the half of a phrase, such as WISHY.
        """
        coefficients = self.five_letters if length_of(words.spellings) == 5 else self.other_lengths
        weights, new = chances(coefficients, zipf, words.kinds, words.kind_ids), words.flagged(NEW)
        by_frequency = np.minimum(chances(self.unlisted, zipf[new]), _rounded(np.array(self._secret_threshold / 2)))
        weights[new] = np.maximum(weights[new], by_frequency)
        return weights

    def is_common(self, weights: Weights) -> Mask:
        return _heavy(weights, self.common_weight)

    def can_be_secret(self, weights: Weights, zipf: Weights) -> Mask:
        """The labels were made by reading these words, so no other is safe to draw."""
        threshold = self._secret_threshold
        return _heavy(weights, threshold) & (weights >= threshold / 3) & (zipf >= self.secret_zipf)

    @property
    def _secret_threshold(self) -> float:
        return max(self.common_weight, self.secret_weight)


def _heavy(weights: Weights, threshold: float) -> Mask:
    """Above the threshold; at a length where no word is well known, near the heaviest."""
    return weights >= min(threshold, float(weights.max(initial=0)) / 3)


def curves(zipf: Weights) -> dict[str, Weights]:
    """The terms that depend on frequency alone. Past a point, more use makes a word no better known."""
    centred = np.where(zipf > 0, np.minimum(zipf, _VERY_COMMON) - 3, -2)
    return {"1": np.ones(len(zipf)), "unseen": (zipf == 0) * 1.0, "zipf": centred, "zipf^2": centred**2}


def chances(
    coefficients: Coefficients,
    zipf: Weights,
    kinds: Sequence[Sequence[str]] = ((),),
    kind_ids: NDArray[np.intp] | int = 0,
) -> Weights:
    """The model's chance for each word."""
    level_of = defaultdict(float, coefficients)
    slope_of = defaultdict(float, {term.removesuffix("*zipf"): each for term, each in level_of.items() if "*" in term})
    levels = np.array([sum(map(level_of.__getitem__, kind)) for kind in kinds])
    slopes = np.array([sum(map(slope_of.__getitem__, kind)) for kind in kinds])
    # Most words were never seen in use, and all of those that are of one kind have one chance.
    kind_ids, seen = np.broadcast_to(kind_ids, zipf.shape), np.flatnonzero(zipf)
    found = _logistic(coefficients, np.zeros(len(kinds)), levels, slopes)[kind_ids]
    found[seen] = _logistic(coefficients, zipf[seen], levels[kind_ids[seen]], slopes[kind_ids[seen]])
    return found


def _logistic(coefficients: Coefficients, zipf: Weights, levels: Weights, slopes: Weights) -> Weights:
    terms = curves(zipf)
    odds = levels + slopes * terms["zipf"]
    for name, term in terms.items():
        odds = odds + coefficients.get(name, 0) * term
    return _rounded(np.maximum(1 / (1 + np.exp(-odds)), LIGHTEST))


def _rounded(weights: Weights) -> Weights:
    # Rounding hides the last bits, in which one machine's exp differs from another's, so advice is the same on all.
    # It also leaves too little to work a frequency back from a weight, so weights may be passed on.
    fractions, exponents = np.frexp(weights)
    return np.asarray(np.ldexp(np.round(fractions * 2**_BITS) / 2**_BITS, exponents))
