"""A user's words, cleaned: each once, spelled for tiles, with a report of what was left out."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from lexiguess._base import caps
from lexiguess._base.messages import labelled, number, quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.alphabet import SEPARATORS, Alphabet, is_letter
from lexiguess.words.reading.choices import AUTOMATIC, NO_WEIGHTS, Choice, Note
from lexiguess.words.reading.terms import places, terms_in

_WEIGHT_RANGE = 1e12
"""The most that one weight may exceed another by. Sums stay finite, and no word's chance rounds to nothing."""

_LONGEST = 3 * caps.ENTRY_CHARACTERS  # decomposed accents shrink; what is longer still will be skipped
_DATE_OR_LABEL = re.compile(r"\d[-/.]\d\d?[-/.]\d|:$")


class Origin(NamedTuple):
    """Where entries come from: a file or an argument, whose places are lines or, if it has none, entries."""

    name: str
    has_lines: bool = True

    @property
    def quoted(self) -> str:
        return quoted(self.name, 300)

    def at(self, place: int) -> str:
        if self.has_lines:
            return tr("{source}, line {line}", source=self.quoted, line=place)
        return tr("{source}, entry {entry}", source=self.quoted, entry=place)


class Skipped(NamedTuple):
    """An entry that is not among the words. Places count from 1."""

    origin: Origin
    place: int
    text: str
    reason: str

    @classmethod
    def of(cls, origin: Origin, place: int, text: str, reason: str) -> "Skipped":
        return cls(origin, place, text[: caps.ENTRY_CHARACTERS].strip(), reason)

    def __str__(self) -> str:
        reasons = {
            "heading": tr("a title or a header"),
            "total": tr("a row of totals"),
            "not_letters": tr("not made of letters"),
            "too_long": tr("longer than {limit} characters", limit=caps.ENTRY_CHARACTERS),
            "no_answer": tr("no answer was found in it"),
            "duplicate": tr("already listed"),
            "phrase": tr("a phrase, which only Hangman plays"),
        }
        return labelled(self.origin.at(self.place), f"{quoted(self.text)} ({reasons[self.reason]})")

    def to_json(self) -> dict[str, Any]:
        place = "line" if self.origin.has_lines else "entry"
        return {"source": self.origin.name, place: self.place, "text": self.text, "reason": self.reason}


class WordList(NamedTuple):
    """Words and phrases in their given order. Once `cleaned`, each is there once, spelled, and weights are positive."""

    origin: Origin
    entries: Sequence[str]
    places: Sequence[int]
    weights: Sequence[float] | None = None
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[Note, ...] = ()
    phrases: tuple[Skipped, ...] = ()
    """The entries that Wordle skips as well."""


def listed(words: Iterable[object], name: str, choice: Choice = AUTOMATIC) -> WordList:
    """The entries of an iterable of words, or of a mapping from word to weight."""
    origin = Origin(name, has_lines=False)
    if not isinstance(words, Iterable):
        raise InputError("bad_words", tr("Give {source} as a path, a list of words, or weights by word.", source=name))
    given: list[Any] = list(islice(words, caps.LIST_ENTRIES + 1))
    check_size(origin, len(given))
    for place, word in enumerate(given, 1):
        if not isinstance(word, str):
            message = tr("{where}: {value} is not a word.", where=origin.at(place), value=quoted(word))
            raise InputError("bad_words", message)
    values = words.values() if isinstance(words, Mapping) and choice.weights != NO_WEIGHTS else ()
    weights = [weight(origin, place, value) for place, value in enumerate(values, 1)]
    return WordList(origin, given, range(1, len(given) + 1), weights or None)


def weight(origin: Origin, place: int, value: Any, written: object = None) -> float:
    """A value as a weight. An error shows it as `written`, if that differs."""
    with suppress(TypeError, ValueError, OverflowError):
        if 0 <= (amount := float(value)) < math.inf:
            return amount
    if value == "" or value is None:
        message = tr("{where} has no weight. Give every word a weight, or none.", where=origin.at(place))
    else:
        message = tr(
            "{where}: {value} can't be a weight. Write a number, zero or more, such as 12 or 0.5.",
            where=origin.at(place),
            value=quoted(written or (math.inf if isinstance(value, int) and abs(value) > 1e308 else value)),
        )
    raise InputError("bad_weight", message)


def check_size(origin: Origin, count: int) -> None:
    if count > (limit := caps.LIST_ENTRIES):
        message = tr("{source} has more than {limit} entries.", source=origin.quoted, limit=number(limit))
        raise InputError("too_many_words", message)


def cleaned(given: WordList, alphabet: Alphabet) -> WordList:
    """Spell each entry and keep the first of each key. Counts of one word under several spellings add up."""
    texts, skipped, phrases = given.entries, list(given.skipped), []
    check_size(given.origin, len(texts))
    whole = "\n".join(texts)  # spelling all texts as one is many times faster than spelling each
    if not (whole.count("\n") < len(texts) and whole.replace("\n", "").isalpha() and max(map(len, texts)) < _LONGEST):
        whole = "\n".join([" ".join(text.split())[:_LONGEST] for text in texts])
    spellings = (whole := alphabet.spell(whole)).split("\n")
    keys = alphabet.fold(whole).split("\n") if alphabet.accents == "fold" else spellings
    sample = [text.strip() for text in texts[:: len(texts) // 1000 + 1]]
    has_phrases = 4 * sum(" " in text for text in sample) >= len(sample)
    has_capitals = 2 * sum(text[:1].isupper() for text in sample) > len(sample)
    firsts, repeats = dict[str, int](), dict[int, int]()

    def report(index: int, reason: str) -> Skipped:
        return Skipped.of(given.origin, given.places[index], texts[index], reason)

    for index, key in enumerate(keys if texts else ()):
        plain = key.isalpha() and len(key) <= caps.ENTRY_CHARACTERS
        # What most of a list is like tells "Apollo 13" among titles from "Page 2" or "b4rn" among words.
        is_title = not plain and (has_phrases or (" " in key and texts[index][0].isupper() == has_capitals))
        if not plain and (fault := _fault(key, is_title)):
            skipped += [report(index, fault)] if key else []
        elif (first := firsts.setdefault(key, index)) != index:
            skipped.append(report(index, "duplicate"))
            repeats[index] = first
        elif not plain and not all(map(is_letter, key)):
            phrases.append(report(index, "phrase"))
    kept, weights = list(firsts.values()), given.weights
    weights = _merged(given, weights, kept, repeats) if weights and kept else None
    skipped.sort(key=lambda entry: entry.place)
    entries, lines = [spellings[index] for index in kept], [given.places[index] for index in kept]
    return WordList(given.origin, entries, lines, weights, tuple(skipped), given.notes, tuple(phrases))


def _fault(key: str, is_title: bool) -> str | None:
    if len(key) > caps.ENTRY_CHARACTERS:
        return "too_long"
    letters = [character for character in key if character not in SEPARATORS]
    if not letters or not all(map(is_letter, letters)) or _DATE_OR_LABEL.search(key):
        return "not_letters"
    if any(map(str.isdigit, key)) and terms_in(key) <= places("others", "clues", "numbered").keys():  # "Week 2"
        return "heading" if " " in key else "not_letters"
    return None if is_title or all(is_letter(each) or each in " -'" for each in key) else "not_letters"


def _merged(given: WordList, weights: Sequence[float], kept: list[int], repeats: dict[int, int]) -> list[float]:
    if not (heaviest := max(weights[index] for index in [*kept, *repeats])):
        fact = tr("Every weight in {source} is zero. Remove the weights, or correct them.", source=given.origin.quoted)
        raise InputError("bad_weight", fact)
    scale = 1 if 1 / _WEIGHT_RANGE < heaviest < _WEIGHT_RANGE else heaviest
    totals = {index: weights[index] / scale for index in kept}
    for repeat, first in repeats.items():
        if given.entries[repeat] != given.entries[first] or weights[repeat] != weights[first]:  # or it is pasted twice
            totals[first] += weights[repeat] / scale
    unseen = min(filter(None, weights)) / scale / 100  # a word that was never counted is unlikely, not impossible
    return [max(total or unseen, heaviest / scale / _WEIGHT_RANGE) for total in totals.values()]
