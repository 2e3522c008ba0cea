"""What a proof is about: its words, weights and rules, apart from any list that may change."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from lexiguess._core import wordle as core
from lexiguess._core.wordle_search import TRIED_ALWAYS, TRIED_IF_HEAVIEST, TRIED_IF_LIKELY, Statement
from lexiguess.wordle.goals import LOSS_GUESSES
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.rules import MODES
from lexiguess.wordle.search.problem import WIN_FIRST, Prices, Problem, Scope, whole_weights
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.kept import bundle_digest
from lexiguess.words.spellings import Spellings, code_points, keys_of
from lexiguess.words.vocabulary import UNKNOWN_LETTER, Weights

# A cheap loss leaves room for finer weights. On a coarser scale the rarest bundled words would all be rounded up, and a
# strategy that gave them their due could beat the proven one. A checkpoint holds costs but not these prices, so
# changing one needs a new version of its format.
_PRICES = {"sure": WIN_FIRST, "wins": WIN_FIRST, "mean": Prices(scale=2**31 - 1, guess=1, loss=LOSS_GUESSES)}


@dataclass(frozen=True, eq=False)
class Subject:
    """A proof names each word by its place in `words`."""

    alphabet: Alphabet
    words: Spellings
    """The answers, heaviest first, and then the other words that may be played."""
    weights: Weights
    """Of the answers. Means are reported by these."""
    whole_weights: NDArray[np.uint32]
    """The same as the search counts them."""
    mode: str
    turns: int
    """Those that are left, or 0 for no limit."""
    bundle: str | None
    """The digest of the bundled words that these were taken from, if they were."""
    goal: str
    probes: str
    tried: NDArray[np.uint8]
    """When the search may play each word."""

    @classmethod
    def of(cls, position: Wordle, goal: str, probes: str) -> Self:
        scope, rules, vocabulary = Scope.every(position, position.legal), position.rules, position.vocabulary
        ids = np.concatenate([scope.secret_ids, scope.probe_ids])
        tried = np.full(len(ids), TRIED_ALWAYS, np.uint8)
        if probes == "familiar":
            tried[~vocabulary.familiar[ids]] = TRIED_IF_LIKELY
            tried[vocabulary.offensive[ids]] = TRIED_IF_HEAVIEST
        words = position.lexicon.alphabet, vocabulary.spellings[ids]
        weights = scope.weights, whole_weights(scope.weights, _PRICES[goal].scale)
        bundle = bundle_digest(position.lexicon, rules.length)
        return cls(*words, *weights, rules.mode, position.turns_left or 0, bundle, goal, probes, tried)

    @classmethod
    def from_json(cls, fields: dict[str, Any], goal: str, kind_of_probes: str) -> Self:
        """Fields of the wrong shape raise one of Python's own errors."""
        answers, probes = fields["answers"].split(), fields["probes"].split()
        weights, whole = np.array(fields["weights"], np.float64), np.array(fields["whole_weights"], np.uint32)
        tried = np.array(list(map(int, fields["tried"] or [TRIED_ALWAYS] * len(answers + probes))), np.uint8)
        if (
            len(set(map(len, answers + probes))) != 1
            or len(set("".join(answers + probes))) > 4 * UNKNOWN_LETTER
            or not weights.shape == whole.shape == (len(answers),)
            or not (weights.min() > 0 and whole.min() > 0 and whole.sum() <= _PRICES[goal].scale)
            or len(tried) != len(answers + probes)
        ):
            raise ValueError("not the words and weights of a proof")
        alphabet, words = Alphabet.from_json(fields["alphabet"]), np.array(answers + probes)
        rules = fields["mode"], fields["turns"], fields["bundle"]
        return cls(alphabet, words, weights, whole, *rules, goal, kind_of_probes, tried)

    def to_json(self) -> dict[str, Any]:
        return {
            "alphabet": self.alphabet.to_json(),
            "mode": self.mode,
            "turns": self.turns,
            "bundle": self.bundle,
            "answers": " ".join(self.answers),
            "probes": " ".join(self.words[len(self.weights) :].tolist()),
            "weights": self.weights.tolist(),
            "whole_weights": self.whole_weights.tolist(),
            "tried": "" if self.probes == "all" else "".join(map(str, self.tried.tolist())),
        }

    @property
    def answers(self) -> list[str]:
        return list(self.words[: len(self.weights)].tolist())

    @property
    def prices(self) -> Prices:
        return _PRICES[self.goal]

    def problem(self) -> Problem:
        points, ids = code_points(self._keys), np.arange(len(self.words), dtype=np.int32)
        symbols, codes = np.unique(points, return_inverse=True)
        prices = self.prices
        statement = Statement(
            words=core.lay_out(codes.reshape(points.shape).astype(np.uint8), ids),
            weights=self.whole_weights,
            tried=self.tried,
            letter_count=len(symbols),
            mode=MODES.index(self.mode),
            turns=self.turns,
            guess_price=prices.guess,
            loss_price=prices.loss,
        )
        return Problem(ids, statement, prices, self.weights, is_sure=self.goal == "sure")

    def place_of(self, word: str) -> int:
        return int(np.flatnonzero(self._keys == self.alphabet.key(word.strip()))[0])

    def is_same_as(self, other: "Subject") -> bool:
        """Whether a proof of one is a proof of the other. The order of the probes does not matter."""
        count = len(self.weights)
        return (
            (self.mode, self.turns) == (other.mode, other.turns)
            and np.array_equal(self.whole_weights, other.whole_weights)
            and np.array_equal(self._keys[:count], other._keys[:count])
            and np.array_equal(np.sort(self._keys[count:]), np.sort(other._keys[count:]))
            and np.array_equal(self.tried[np.argsort(self._keys)], other.tried[np.argsort(other._keys)])
        )

    @cached_property
    def _keys(self) -> Spellings:
        return keys_of(self.alphabet, self.words)
