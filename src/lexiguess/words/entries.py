"""A user's words, cleaned: each once, spelled for tiles, with a report of what was left out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lexiguess.words.alphabet import SEPARATORS, Alphabet, is_letter


@dataclass(frozen=True)
class Skipped:
    """An entry that is not among the words."""

    source: str
    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class WordList:
    """Words and phrases in their given order, in display form."""

    entries: Sequence[str]
    weights: Sequence[float] | None
    skipped: tuple[Skipped, ...]


def word_list(
    alphabet: Alphabet, source: str, texts: Iterable[str], weights: Iterable[float] | None = None
) -> WordList:
    kept: dict[str, tuple[str, float]] = {}
    skipped = []
    given = None if weights is None else list(weights)
    for index, text in enumerate(texts):
        spelling = " ".join(alphabet.spell(text).split())
        if not any(map(is_letter, spelling)) or not all(is_letter(c) or c in SEPARATORS for c in spelling):
            skipped.append(Skipped(source, index + 1, text, "not_letters"))
        else:
            kept.setdefault(alphabet.fold(spelling), (spelling, 1.0 if given is None else float(given[index])))
    merged = None if given is None else [weight for _, weight in kept.values()]
    return WordList([spelling for spelling, _ in kept.values()], merged, tuple(skipped))
