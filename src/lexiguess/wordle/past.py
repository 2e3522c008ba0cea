"""Past answers as evidence: a game seldom repeats one, and its own recent days show how seldom."""

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import Annotated, NamedTuple

import numpy as np

from lexiguess._base import caps
from lexiguess._base.files import PathLike
from lexiguess._base.messages import number, percent, plural, tr
from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.past import Answer, PastAnswers, as_day, check_count
from lexiguess.words.spellings import Spellings, keys_of, locate
from lexiguess.words.vocabulary import Mask, Vocabulary, Weights

Day = datetime.date | str
PastLike = PastAnswers | PathLike | Iterable[str | tuple[Day | int, str]] | Mapping[Day | int, str]
"""A file; entries such as "2021-06-19 cigar"; or words, each paired with its date or its puzzle's number."""

DEFAULT_FACTOR = 0.1
"""What a past answer keeps of its weight, where the list does not show. The New York Times of 2026 is close to it."""

_RECENT = 100
"""Days. More would steady the estimate, and follow a change in the game later. `benchmarks.past` measures it."""
_DEFAULT_WORTH = 10
"""The default counts as this many days, so that a short list says little, and no run of days rules a repeat out."""
_GREATEST_FACTOR = 0.9


@dataclass(frozen=True)
class PastUse:
    """How a list of past answers counted."""

    count: Annotated[int, "The words of this length that had been answers before the puzzle's day."]
    rate: Annotated[float, "The chance that the answer is one of them, before any clue."]
    estimated: Annotated[bool, "The rate comes from the list's recent days. Otherwise it is the default."]
    message: Annotated[str, "All that, for the player."]


class Evidence(NamedTuple):
    """A vocabulary in the light of the past answers."""

    vocabulary: Vocabulary
    """With its words in the order of their new weights."""
    is_past: Mask
    words: int
    share: float
    """Of the weight that the past answers had before."""
    rate: float
    recent: int
    """The answers that the rate was estimated from, if any."""
    repeats: int

    def use(self) -> PastUse:
        sentences = [
            plural(
                self.words,
                "{count} past answer is less likely: a repeat has a chance of {rate}.",
                "{count} past answers are less likely: a repeat has a chance of {rate}.",
                rate=percent(self.rate),
            ),
            tr(
                "Repeats among the list's last {recent}: {repeats}.",
                recent=number(self.recent),
                repeats=number(self.repeats),
            )
            if self.recent
            else tr(
                "The list has too few dates or numbers to tell more, so each has the default, {share} of its weight.",
                share=percent(DEFAULT_FACTOR),
            ),
        ]
        return PastUse(self.words, self.rate, bool(self.recent), " ".join(sentences))


def as_past(given: PastLike | None, alphabet: Alphabet) -> PastAnswers:
    if given is None or isinstance(given, PastAnswers):
        return given or PastAnswers()
    if isinstance(given, str | os.PathLike):
        from lexiguess.words.reading.past_lists import read_past

        return PastAnswers.of(read_past(given, alphabet).answers)
    if not isinstance(given, Iterable):
        raise _not_past()
    items = list(islice(given.items() if isinstance(given, Mapping) else given, caps.PAST_ANSWERS + 1))
    check_count(len(items))
    return PastAnswers(tuple(map(_entry, items)))


@lru_cache(maxsize=4)  # the same list comes with each turn of a game
def evidence(past: PastAnswers, day: str, whole: Vocabulary, played: Vocabulary) -> Evidence | None:
    """What was known before that day, or None if that is nothing.

    `played` is `whole`, or its words of one first letter. The rate is found on all, for which the list has more days.
    """
    known = [answer for answer in past.before(day, whole.alphabet) if len(answer.word) == whole.length]
    keys = np.array([answer.word for answer in known], f"U{whole.length}")
    is_past = _places(played, keys) < len(keys) if known else np.zeros(0, np.bool_)
    if not is_past.any():
        return None
    factor, recent, repeats = _estimate(known, _chances(whole, keys))
    weights = np.where(is_past, factor * played.weights, played.weights)
    vocabulary, order = played.reweighed(weights)
    share, rate = (_share(played, each, is_past) for each in (played.weights, weights))
    return Evidence(vocabulary, is_past[order], int(np.count_nonzero(is_past)), share, rate, recent, repeats)


def _estimate(known: Sequence[Answer], chances: Mapping[str, float]) -> tuple[float, int, int]:
    """The factor on a past answer's weight; the recent answers that show it; and how many of those were repeats.

    If the answers before a day have a share p of the weight, a factor f makes the odds of a repeat f·p to 1 − p. This
    is Mantel and Haenszel's estimate of such a ratio of odds.
    """
    dated = [(answer.days, answer.word) for answer in known if answer.date]
    numbered = [(range(n, n + 1), word) for word, date, n in known if n is not None and not date]
    series = sorted(dated if len(dated) >= len(numbered) else numbered, key=lambda each: each[0].start)
    last_days: dict[str, range] = {}
    days: list[tuple[int, bool, float]] = []  # each answer's day, whether it was a repeat, and p
    share = 0.0
    for when, word in series:
        last = last_days.get(word)
        # Two lists that are put together, or two time zones, give one puzzle twice.
        if word in chances and (last is None or when.start > last.stop):
            days.append((when.start, last is not None, share))
            share += chances[word] * (last is None)
            last_days[word] = when
    if len(days) <= _DEFAULT_WORTH:
        return DEFAULT_FACTOR, 0, 0
    recent = days[-max(sum(day > days[-1][0] - _RECENT for day, _, _ in days), _RECENT) :]  # a day may have several
    repeated = sum(1 - share for _, is_repeat, share in recent if is_repeat) + _DEFAULT_WORTH * DEFAULT_FACTOR
    avoided = sum(share for _, is_repeat, share in recent if not is_repeat) + _DEFAULT_WORTH
    return min(repeated / avoided, _GREATEST_FACTOR), len(recent), sum(is_repeat for _, is_repeat, _ in recent)


def _chances(vocabulary: Vocabulary, keys: Spellings) -> dict[str, float]:
    """Of those keys that the vocabulary has, each one's chance of being the secret."""
    places, weights = (
        _places(vocabulary, keys),
        vocabulary.weights / vocabulary.weights[: vocabulary.answer_count].sum(),
    )
    weights[vocabulary.answer_count :] = 0
    found = np.flatnonzero(np.bincount(places, minlength=len(keys))[: len(keys)])
    return dict(zip(keys[found].tolist(), np.bincount(places, weights)[found].tolist(), strict=True))


def _places(vocabulary: Vocabulary, keys: Spellings) -> np.typing.NDArray[np.intp]:
    """Each word's first place among the keys, or their number if it is none of them."""
    return locate(keys, keys_of(replace(vocabulary.alphabet, accents="fold"), vocabulary.spellings))


def _share(vocabulary: Vocabulary, weights: Weights, chosen: Mask) -> float:
    secrets = slice(vocabulary.answer_count)
    return float(weights[secrets][chosen[secrets]].sum() / weights[secrets].sum())


def _entry(item: object) -> str:
    match item:
        case str():
            return item
        case (int() as puzzle, str() as word):
            return f"#{puzzle} {word}"
        case (datetime.date() | str() as day, str() as word):
            return f"{as_day(day)} {word}"
    raise _not_past()


def _not_past() -> InputError:
    message = tr("Give past as a path, a list of words, or words paired with their dates or numbers.")
    return InputError("bad_past", message)
