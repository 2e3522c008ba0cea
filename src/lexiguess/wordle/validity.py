"""Which words a stored proof or tree holds for, when those of the game have changed since it was made."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from lexiguess.wordle.position import Wordle
from lexiguess.words.alphabet import Alphabet


@dataclass(frozen=True, kw_only=True)
class Validity:
    valid_for: Literal["given_words", "earlier_words"] = "given_words"
    """The position's words; or the bundled words, weights or letters that a file was made with, which differ."""
    missed: tuple[str, ...] = ()
    """The position's candidates that are not among the earlier answers, likeliest first."""
    dropped: tuple[str, ...] = ()
    """The earlier answers and guesses that the position does not accept."""

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "missed": list(self.missed), "dropped": list(self.dropped)}


def differences(position: Wordle, alphabet: Alphabet, answers: Iterable[str], guesses: Iterable[str]) -> dict[str, Any]:
    """The `missed` and `dropped` of a strategy that wins `answers` with `guesses`, and is written in `alphabet`."""
    won = set(map(alphabet.key, answers))
    return {
        "missed": tuple(word for word in position.candidates if alphabet.key(word) not in won),
        "dropped": tuple(sorted({alphabet.spell(word) for word in guesses if position.vocabulary.find(word) is None})),
    }
