"""Fit each language's coefficients to the real games' lists: python -m tools.words.fit --data DIR [LANG ...]"""

import csv
import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import archive, frequency, model
from lexiguess.words.bundled.model import Model
from lexiguess.words.languages import DATA, MODEL
from lexiguess.words.reading.files import read_words
from lexiguess.words.spellings import Spellings, keys_of
from lexiguess.words.vocabulary import Mask, Weights
from tools.words import recipe
from tools.words.recipe import RealList

FOLDS = 5
LEVEL_PENALTY, SLOPE_PENALTY = 0.5, 5.0
SECRET_SHARE = 0.9
"""The words of five letters that are heavy enough to be our own secrets hold this share of the weight."""

Bounds = list[tuple[float, float]]
"""The least and the most that each group's sampled share can be."""


@dataclass(frozen=True)
class Examples:
    """The bundled spellings of one length: their terms, their keys, and whether a real list has the key."""

    terms: dict[str, Weights]
    key_ids: NDArray[np.intp]
    listed: Mask
    folds: NDArray[np.intp]
    most_share: float

    @classmethod
    def of(cls, lang: str, length: int, real: RealList, data: Path) -> "Examples":
        alphabet = Alphabet.of_bundle(lang)
        spellings, kind_ids, kinds = archive.read(DATA / lang / "words.zip", length)
        if real.accented:
            chosen = keys_of(alphabet, spellings) != spellings
            spellings, kind_ids = spellings[chosen], kind_ids[chosen]
        terms = model.curves(frequency.zipf(lang, spellings))
        for flag in sorted({flag for kind in kinds for flag in kind} - {model.NEW}):
            terms[flag] = np.array([flag in kind for kind in kinds], float)[kind_ids]
            terms[f"{flag}*zipf"] = terms[flag] * terms["zipf"]
        keys = keys_of(alphabet, spellings)
        listed = np.isin(keys, [alphabet.fold(word) for word in words_of(real, data / lang, alphabet)])
        return cls(terms, np.unique(keys, return_inverse=True)[1], listed, folds_of(keys), real.most_share)

    def only(self, chosen: Mask) -> "Examples":
        terms = {name: term[chosen] for name, term in self.terms.items()}
        return Examples(terms, self.key_ids[chosen], self.listed[chosen], self.folds[chosen], self.most_share)

    def without(self, flags: Sequence[str]) -> "Examples":
        terms = {name: term for name, term in self.terms.items() if name.removesuffix("*zipf") not in flags}
        return replace(self, terms=terms)

    def matrix(self, names: Sequence[str]) -> Weights:
        return np.column_stack([self.terms.get(name, np.zeros(len(self.listed))) for name in names])

    def heaviest(self, scores: Weights) -> NDArray[np.intp]:
        """For each key, its spelling with the highest score."""
        order = np.lexsort((-scores, self.key_ids))
        return order[np.unique(self.key_ids[order], return_index=True)[1]]


def words_of(real: RealList, folder: Path, alphabet: Alphabet) -> list[str]:
    if not real.days:
        return list(read_words(folder / real.file, alphabet).entries)
    first, last = real.days
    rows = csv.DictReader((folder / real.file).read_text("utf-8").splitlines())
    return [alphabet.spell(row["word"]) for row in rows if first <= date.fromisoformat(row["date"]) <= last]


def folds_of(keys: Spellings) -> NDArray[np.intp]:
    """A word's fold in cross-validation, which is the same in every list."""
    return np.array([zlib.crc32(key.encode()) % FOLDS for key in keys.tolist()], np.intp)


def examples(lang: str, lists: Sequence[RealList], data: Path) -> list[Examples]:
    return [Examples.of(lang, length, real, data) for real in lists for length in real.lengths]


def fit(groups: Sequence[Examples], sampled: bool, flags: bool = True, title: str | None = None) -> dict[str, float]:
    """The coefficients that best tell the listed words from the rest. With a title, prints their held-out scores."""
    names = list(dict.fromkeys(name for group in groups for name in group.terms))
    names = names if flags else list(model.curves(np.zeros(0)))
    penalties = np.array([0 if name == "1" else SLOPE_PENALTY if "*" in name else LEVEL_PENALTY for name in names])
    matrices = [group.matrix(names) for group in groups]
    coefficients = np.array([name in ("zipf", "lemma") for name in names], float)
    bounds = [(group.most_share / 100, group.most_share) if sampled else (1, 1) for group in groups]
    for _ in range(2):  # A list names keys, not spellings: each pass takes the likeliest spelling so far.
        rows = [group.heaviest(matrix @ coefficients) for group, matrix in zip(groups, matrices, strict=True)]
        terms = np.concatenate([matrix[chosen] for matrix, chosen in zip(matrices, rows, strict=True)])
        listed = np.concatenate([group.listed[chosen] for group, chosen in zip(groups, rows, strict=True)])
        group_ids = np.repeat(np.arange(len(groups)), [len(chosen) for chosen in rows])
        coefficients, _ = likeliest(terms, listed, group_ids, penalties, bounds)
    if title:
        print(f"{title}: {held_out_scores(terms, listed, group_ids, penalties, bounds)}")
    return {name: round(float(value), 3) for name, value in zip(names, coefficients, strict=True)}


def held_out_scores(
    terms: Weights, listed: Mask, group_ids: NDArray[np.intp], penalties: Weights, bounds: Bounds
) -> str:
    from sklearn.metrics import roc_auc_score  # slow to import

    held_out = np.zeros(len(listed))
    folds = np.random.default_rng(0).integers(FOLDS, size=len(listed))
    for fold in range(FOLDS):
        seen = folds != fold
        fitted, shares = likeliest(terms[seen], listed[seen], group_ids[seen], penalties, bounds)
        held_out[~seen] = expit(terms[~seen] @ fitted) * shares[group_ids[~seen]]
    surprise = -np.log2(held_out / np.bincount(group_ids, held_out)[group_ids])[listed].mean()
    return (
        f"{listed.sum():,} of {len(listed):,} listed; held out, AUC {roc_auc_score(listed, held_out):.4f}, "
        f"{surprise:.3f} bits a listed word, {held_out.sum():,.0f} expected"
    )


def likeliest(
    terms: Weights, listed: Mask, group_ids: NDArray[np.intp], penalties: Weights, bounds: Bounds
) -> tuple[Weights, Weights]:
    """Penalised maximum likelihood for: chance of being listed = the group's sampled share × logistic(terms).

    A sample leaves out many perfectly good secrets. Without the share, the model would explain their absence by
    small differences among well-known words, and weigh those far too unevenly.
    """
    size, groups = terms.shape[1], group_ids.max() + 1
    # Most rare words are alike in every term, so each such row is kept once, with its count.
    mixed = np.column_stack([terms, listed, group_ids]) @ np.random.default_rng(0).random(size + 2)
    _, rows, counts = np.unique(mixed, return_index=True, return_counts=True)
    terms, listed, group_ids = terms[rows], listed[rows], group_ids[rows]

    def loss(values: Weights) -> tuple[float, Weights]:
        coefficients, shares = values[:size], values[size:]
        suitable = expit(terms @ coefficients)
        chance = np.clip(suitable * shares[group_ids], 1e-12, 1 - 1e-12)
        pull = counts * np.where(listed, -1, chance / (1 - chance))  # the loss's slope against log(chance)
        value = -counts @ np.log(np.where(listed, chance, 1 - chance)) + penalties @ coefficients**2 / 2
        slopes = terms.T @ (pull * (1 - suitable)) + penalties * coefficients
        return value, np.concatenate([slopes, np.bincount(group_ids, pull, groups) / shares])

    start = np.concatenate([np.zeros(size), [max(least, most / 2) for least, most in bounds]])
    values = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=[(None, None)] * size + bounds).x
    return values[:size], values[size:]


def fit_language(lang: str, data: Path, scores: bool) -> Model:
    def fitted(title: str, groups: Sequence[Examples], sampled: bool = True, flags: bool = True) -> dict[str, float]:
        return fit(groups, sampled, flags, f"{lang}, {title}" if scores else None)

    def at_any_length(real_lists: Sequence[RealList]) -> list[Examples]:
        return [group.without(lists.five_letter_flags) for group in examples(lang, real_lists, data)]

    lists = recipe.of(lang).fit
    answers = examples(lang, lists.five_letters, data)
    five_letters = other_lengths = fitted("five letters", answers)
    if lists.other_lengths or lists.five_letter_flags:
        other_lengths = fitted("other lengths", at_any_length(lists.other_lengths or lists.five_letters))
    unlisted = fitted("frequency alone", answers, flags=False)
    accepted = fitted("accepted", at_any_length([lists.accepted]), sampled=False)

    five = answers[0]
    weights = expit(five.matrix(list(five_letters)) @ list(five_letters.values()))
    falling = np.sort(weights[five.heaviest(weights)])[::-1]
    places = np.searchsorted(np.cumsum(falling) / falling.sum(), [lists.common_share, SECRET_SHARE])
    common, secret = falling[places].round(2).tolist()
    thresholds = common, lists.probe_chance, lists.familiar_chance, lists.secret_zipf, secret
    return Model(five_letters, other_lengths, unlisted, accepted, *thresholds)


def main() -> None:
    parser = recipe.parser(__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the real games' lists, a folder for each language")
    parser.add_argument("--scores", action="store_true", help="also print how each model does on words held out")
    options = parser.parse_args()
    for lang in options.langs:
        fields = {"version": model.VERSION, **asdict(fit_language(lang, options.data, options.scores))}
        (DATA / lang / MODEL).write_text(json.dumps(fields, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
