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

_RECENT, _HALF_LIFE = 100, 25
"""The answers that count, and those after which one counts half. Games change their ways, and a longer half-life
would follow that later, for a steadier estimate. `benchmarks.past` measures a change."""
_DEFAULT_WORTH = 4
"""The default counts as this many days, so that a short list says little, and no run of days rules a repeat out."""
_FEWEST = 10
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
    known: Spellings
    """The past answers of this length, whether or not the vocabulary has them."""
    share: float
    """Of the weight that the past answers had before."""
    rate: float
    recent: int
    """The answers that the rate was estimated from, if any."""
    repeats: int

    def use(self) -> PastUse:
        count = int(np.count_nonzero(self.is_past))
        sentences = [
            plural(
                count,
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
        return PastUse(count, self.rate, bool(self.recent), " ".join(sentences))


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
def evidence(past: PastAnswers, day: str, whole: Vocabulary, played: Vocabulary, may_add: bool) -> Evidence | None:
    """What was known before that day, or None if that is nothing.

    `played` is `whole`, or its words of one first letter. The rate is found on all, for which the list has more days.
    """
    known = [answer for answer in past.before(day, whole.alphabet) if len(answer.word) == whole.length]
    if not known:
        return None
    spellings = np.array([answer.word for answer in known])
    keys = _keys(whole, spellings)
    factor, recent, repeats = _estimate(known, keys.tolist(), _chances(whole, keys))
    played = _with_unlisted(played, spellings) if may_add else played
    is_past = locate(keys, _keys(played, played.spellings)) < len(keys)
    if not is_past.any():
        return None
    weights = np.where(is_past, factor * played.weights, played.weights)
    vocabulary, order = played.reweighed(weights)
    share, rate = (_share(played, each, is_past) for each in (played.weights, weights))
    return Evidence(vocabulary, is_past[order], spellings, share, rate, recent, repeats)


def _estimate(known: Sequence[Answer], keys: Sequence[str], chances: Mapping[str, float]) -> tuple[float, int, int]:
    """The factor on a past answer's weight; the recent answers that show it; and how many of those were repeats.

    If the answers before a day have a share p of the weight, a factor f makes the odds of a repeat f·p to 1 − p. This
    is Mantel and Haenszel's estimate of such a ratio of odds.
    """
    answers = list(zip(known, keys, strict=True))
    dated = [(answer.days, key) for answer, key in answers if answer.date]
    numbered = [(range(n, n + 1), key) for (_, date, n), key in answers if n is not None and not date]
    last_days: dict[str, range] = {}
    series: list[tuple[bool, float]] = []  # whether each answer was a repeat, and p before it
    share = 0.0
    for days, key in sorted(dated if len(dated) >= len(numbered) else numbered, key=lambda each: each[0].start):
        last = last_days.get(key)
        # Two lists that are put together, or two time zones, give one puzzle twice.
        if last is None or days.start > last.stop:
            series.append((last is not None, share))
            share += chances.get(key, 0) * (last is None)
            last_days[key] = days
    if len(series) < _FEWEST:
        return DEFAULT_FACTOR, 0, 0
    is_repeat, shares = np.array(series[: -_RECENT - 1 : -1]).T
    worth = 0.5 ** (np.arange(len(shares)) / _HALF_LIFE)
    repeated = (worth * is_repeat * (1 - shares)).sum() + _DEFAULT_WORTH * DEFAULT_FACTOR
    avoided = (worth * (1 - is_repeat) * shares).sum() + _DEFAULT_WORTH
    return min(float(repeated / avoided), _GREATEST_FACTOR), len(shares), int(is_repeat.sum())


def _chances(vocabulary: Vocabulary, keys: Spellings) -> dict[str, float]:
    """Each key's chance of being the secret, by the weights alone."""
    secrets = slice(vocabulary.answer_count)
    places, weights = locate(keys, _keys(vocabulary, vocabulary.spellings[secrets])), vocabulary.weights[secrets]
    chances = np.bincount(places, weights / weights.sum(), len(keys))
    found = np.flatnonzero(chances[: len(keys)])
    return dict(zip(keys[found].tolist(), chances[found].tolist(), strict=True))


def _with_unlisted(vocabulary: Vocabulary, spellings: Spellings) -> Vocabulary:
    """A word that we lack can be the secret if it has been. It may be a slip too, so it gets only the mean weight."""
    listed = locate(_keys(vocabulary, vocabulary.spellings), _keys(vocabulary, spellings)) < len(vocabulary)
    key, letters = vocabulary.alphabet.fold, set(vocabulary.symbols)
    lacking = [word for word in spellings[~listed].tolist() if key(word).startswith(vocabulary.first)]
    words = [word for word in lacking if letters.issuperset(key(word))]
    return vocabulary.with_secrets(words, float(vocabulary.weights.mean())) if words else vocabulary


def _keys(vocabulary: Vocabulary, spellings: Spellings) -> Spellings:
    """With accents folded, whether or not the game folds them: lists are often typed without."""
    return keys_of(replace(vocabulary.alphabet, accents="fold"), spellings)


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
