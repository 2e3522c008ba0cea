"""A user's words, cleaned: each once, spelled for tiles, with a report of what was left out."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, NamedTuple

from lexiguess._base import caps
from lexiguess._base.messages import labelled, number, quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.alphabet import SEPARATORS, Alphabet, is_letter
from lexiguess.words.reading.choices import AUTOMATIC, NO_WEIGHTS, Choice, Note
from lexiguess.words.reading.terms import terms, terms_in

_WEIGHT_RANGE = 1e12
"""The most that one weight may exceed another by. Sums stay finite, and no word's chance rounds to nothing."""

_JOINERS = " -'"  # the separators that any phrase may have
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
        return labelled(self.origin.at(self.place), f"{quoted(self.text)} ({explained(self.reason)})")

    def to_json(self) -> dict[str, Any]:
        place = "line" if self.origin.has_lines else "entry"
        return {"source": self.origin.name, place: self.place, "text": self.text, "reason": self.reason}


def explained(reason: str) -> str:
    """A reason for skipping, in words."""
    return {
        "heading": tr("a title or a header"),
        "total": tr("a row of totals"),
        "not_letters": tr("not made of letters"),
        "too_long": tr("longer than {limit} characters", limit=caps.ENTRY_CHARACTERS),
        "no_answer": tr("no answer was found in it"),
        "duplicate": tr("already listed"),
        "phrase": tr("a phrase, which only Hangman plays"),
    }[reason]


@dataclass
class Entries:
    """Texts as they were given, each with its place and perhaps its weight."""

    origin: Origin
    texts: Sequence[str]
    places: Sequence[int]
    weights: Sequence[float] | None = None
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    """Each names the file. The last says how it was read."""
    remarks: list[Note] = field(default_factory=list)
    """What follows that on its line."""
    left: list[str] = field(default_factory=list)
    """Examples of what was no entry, beside the lines that were skipped."""

    def remarking(self, *remarks: Note) -> "Entries":
        return replace(self, remarks=[*self.remarks, *remarks])

    def account(self) -> list[Note]:
        """The notes. The last says what was taken and what was left, unless each line was simply an entry."""
        left = [entry.text for entry in self.skipped if entry.reason in ("heading", "total")]
        if not (self.notes or self.remarks or left):
            return []
        *others, how = self.notes or [Note(tr("{source}: each line is read as one entry.", source=self.origin.quoted))]
        first = islice((text for text in self.texts if text[-1:] != ":"), 1)
        parts = [how, *(Note(tr("The first entry is {entry}.", entry=quoted(text))) for text in first)]
        if left := [*left[:1], *left[1:][-1:], *self.left[:2]]:
            parts.append(Note(tr("Left out: {texts}.", texts=", ".join(map(quoted, left)))))
        facts, hints = (dict.fromkeys(filter(None, each)) for each in zip(*parts, *self.remarks, strict=True))
        return [*others, Note(" ".join(facts), " ".join(hints))]


@dataclass(frozen=True)
class WordList:
    """Words and phrases in their given order and in display form, each once. Weights are positive."""

    entries: Sequence[str]
    weights: Sequence[float] | None = None
    skipped: tuple[Skipped, ...] = ()
    phrases: tuple[Skipped, ...] = ()
    """The entries that Wordle skips as well."""
    notes: tuple[Note, ...] = ()


def listed(words: Iterable[object], name: str, choice: Choice = AUTOMATIC) -> Entries:
    """The entries of an iterable of words, or of a mapping from word to weight."""
    origin = Origin(name, has_lines=False)
    if not isinstance(words, Iterable):
        raise InputError("bad_words", tr("Give {source} as a path, a list of words, or weights by word.", source=name))
    given = list(islice(words, caps.LIST_ENTRIES + 1))
    check_size(origin, len(given))
    texts = [word for word in given if isinstance(word, str)]
    places = range(1, len(given) + 1)
    if len(texts) < len(given):
        place, value = next((place, word) for place, word in enumerate(given, 1) if not isinstance(word, str))
        raise InputError(
            "bad_words", tr("{where}: {value} is not a word.", where=origin.at(place), value=quoted(value))
        )
    if not isinstance(words, Mapping) or choice.weights == NO_WEIGHTS:
        return Entries(origin, texts, places)
    return Entries(
        origin, texts, places, [weight(origin, place, value) for place, value in enumerate(words.values(), 1)]
    )


def weight(origin: Origin, place: int, value: Any, written: object = None) -> float:
    """A value as a weight. An error shows it as `written`, if that differs."""
    try:
        if 0 <= (amount := float(value)) < math.inf:
            return amount
    except (TypeError, ValueError, OverflowError):
        pass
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


def cleaned(given: Entries, alphabet: Alphabet) -> WordList:
    """Spell each entry and keep the first of each key. Counts of one word under several spellings add up."""
    check_size(given.origin, len(given.texts))
    spellings = _spelled(given.texts, alphabet)
    keys = alphabet.fold("\n".join(spellings)).split("\n") if alphabet.accents == "fold" else spellings
    skipped, phrases = list(given.skipped), []
    style = _Style.of(given.texts)
    firsts: dict[str, int] = {}
    repeats: list[tuple[int, int]] = []

    def report(index: int, reason: str) -> Skipped:
        return Skipped.of(given.origin, given.places[index], given.texts[index], reason)

    for index, key in enumerate(keys if spellings else ()):
        plain = key.isalpha() and len(key) <= caps.ENTRY_CHARACTERS
        if not plain and (fault := _fault(key, given.texts[index], style)):
            skipped += [report(index, fault)] if key else []
        elif (first := firsts.setdefault(key, index)) != index:
            skipped.append(report(index, "duplicate"))
            repeats.append((first, index))
        elif not plain and not all(map(is_letter, key)):
            phrases.append(report(index, "phrase"))

    weights = None
    if given.weights is not None and firsts:
        weights = _merged(given.origin, given.texts, given.weights, list(firsts.values()), repeats)
    skipped.sort(key=lambda entry: entry.place)
    kept = [spellings[index] for index in firsts.values()]
    return WordList(kept, weights, tuple(skipped), tuple(phrases), tuple(given.account()))


def _spelled(texts: Sequence[str], alphabet: Alphabet) -> list[str]:
    """Spelling all texts as one is many times faster than spelling each."""
    longest = 3 * caps.ENTRY_CHARACTERS  # decomposed accents shrink; what is longer still will be skipped
    whole = "\n".join(texts)
    if whole.count("\n") >= len(texts) or max(map(len, texts)) > longest:
        whole = "\n".join([" ".join(text.split())[:longest] for text in texts])
    whole = alphabet.spell(whole)
    spellings = whole.split("\n") if texts else []
    if any(character.isspace() for character in set(whole) - {"\n"}):
        return [" ".join(spelling.split()) for spelling in spellings]
    return spellings


class _Style(NamedTuple):
    """What most of a list is like, which tells "Apollo 13" among titles from "Page 2" or "b4rn" among words."""

    has_phrases: bool
    is_capitalised: bool

    @classmethod
    def of(cls, texts: Sequence[str]) -> "_Style":
        sample = [text.strip() for text in texts[:: len(texts) // 1000 + 1]]
        spaced, capitals = sum(" " in text for text in sample), sum(text[:1].isupper() for text in sample)
        return cls(4 * spaced >= len(sample), 2 * capitals > len(sample))

    def allows(self, text: str) -> bool:
        """Whether an entry with digits or punctuation is a phrase."""
        if _DATE_OR_LABEL.search(text):
            return False
        return self.has_phrases or (" " in text and text[0].isupper() == self.is_capitalised)


def _fault(key: str, text: str, style: _Style) -> str | None:
    if len(key) > caps.ENTRY_CHARACTERS:
        return "too_long"
    letters = [character for character in key if character not in SEPARATORS]
    if not letters or not all(map(is_letter, letters)):
        return "not_letters"
    if all(is_letter(character) or character in _JOINERS for character in key):
        return None
    if any(map(str.isdigit, key)) and terms_in(key) <= terms("others", "clues", "numbered"):  # "Week 2"
        return "heading" if " " in key else "not_letters"
    return None if style.allows(text.strip()) else "not_letters"


def _merged(
    origin: Origin, texts: Sequence[str], weights: Sequence[float], kept: list[int], repeats: list[tuple[int, int]]
) -> list[float]:
    heaviest = max(weights[index] for index in [*kept, *(repeat for _, repeat in repeats)])
    if not heaviest:
        message = tr("Every weight in {source} is zero. Remove the weights, or correct them.", source=origin.quoted)
        raise InputError("bad_weight", message)
    scale = 1 if 1 / _WEIGHT_RANGE < heaviest < _WEIGHT_RANGE else heaviest
    totals = {index: weights[index] / scale for index in kept}
    for first, repeat in repeats:
        if (texts[repeat], weights[repeat]) != (texts[first], weights[first]):  # not just a row pasted twice
            totals[first] += weights[repeat] / scale
    # A word that was never counted is unlikely, not impossible.
    least = heaviest / scale / _WEIGHT_RANGE
    unseen = min(filter(None, weights)) / scale / 100
    return [max(total or unseen, least) for total in totals.values()]
