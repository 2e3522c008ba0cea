"""What a proof is about: its words, weights and rules, apart from any list that may change."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from lexiguess._core import wordle as core
from lexiguess._core.wordle_search import Statement
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.rules import MODES
from lexiguess.wordle.search.problem import WIN_FIRST, Problem, Scope, whole_weights
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.kept import bundle_digest
from lexiguess.words.spellings import Spellings, code_points, keys_of
from lexiguess.words.vocabulary import UNKNOWN_LETTER, Weights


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

    @classmethod
    def of(cls, position: Wordle) -> Self:
        scope, rules = Scope.every(position, position.legal), position.rules
        words = position.vocabulary.spellings[np.concatenate([scope.secret_ids, scope.probe_ids])]
        whole, bundle = whole_weights(scope.weights, WIN_FIRST.scale), bundle_digest(position.lexicon, rules.length)
        return cls(position.lexicon.alphabet, words, scope.weights, whole, rules.mode, position.turns_left or 0, bundle)

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        """Fields of the wrong shape raise one of Python's own errors."""
        answers, probes = fields["answers"].split(), fields["probes"].split()
        weights, whole = np.array(fields["weights"], np.float64), np.array(fields["whole_weights"], np.uint32)
        if (
            len(set(map(len, answers + probes))) != 1
            or len(set("".join(answers + probes))) > 4 * UNKNOWN_LETTER
            or not weights.shape == whole.shape == (len(answers),)
            or not (weights.min() > 0 and whole.min() > 0 and whole.sum() <= WIN_FIRST.scale)
        ):
            raise ValueError("not the words and weights of a proof")
        alphabet, words = Alphabet.from_json(fields["alphabet"]), np.array(answers + probes)
        return cls(alphabet, words, weights, whole, fields["mode"], fields["turns"], fields["bundle"])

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
        }

    @property
    def answers(self) -> list[str]:
        return list(self.words[: len(self.weights)].tolist())

    def problem(self) -> Problem:
        points, ids = code_points(self._keys), np.arange(len(self.words), dtype=np.int32)
        symbols, codes = np.unique(points, return_inverse=True)
        statement = Statement(
            words=core.lay_out(codes.reshape(points.shape).astype(np.uint8), ids),
            weights=self.whole_weights,
            tried=np.ones(len(ids), np.bool_),
            letter_count=len(symbols),
            mode=MODES.index(self.mode),
            turns=self.turns,
            guess_price=WIN_FIRST.guess,
            loss_price=WIN_FIRST.loss,
        )
        return Problem(ids, statement, WIN_FIRST, self.weights)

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
        )

    @cached_property
    def _keys(self) -> Spellings:
        return keys_of(self.alphabet, self.words)
