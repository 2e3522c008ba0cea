"""The words of a game: which are accepted, which can be the secret, and how likely each is."""

import copy
import os
import threading
from collections.abc import Iterable, Mapping
from functools import cache, cached_property

import numpy as np

from lexiguess._files import PathLike, named
from lexiguess._text import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words import stock
from lexiguess.words.alphabet import LANGUAGES, SEPARATORS, Alphabet
from lexiguess.words.entries import Skipped, WordList, word_list
from lexiguess.words.files import read_words
from lexiguess.words.vocabulary import Mask, Spellings, Vocabulary, Weights, Words, code_points, keys_of

Source = PathLike | Iterable[str] | Mapping[str, float]

_COMMON_SHARE = 0.9


class Lexicon:
    """A language's words, or your own.

    `words` are those that the game accepts, by default the bundled ones. Any of them may be the secret, unless
    `answers` gives a closed list of secrets. Each is a path, an iterable of words, or a mapping from word to weight.

    >>> Lexicon(["crane", "Slate", "CRANE", "cat"]).lengths
    (3, 5)
    """

    def __init__(
        self, words: Source | None = None, answers: Source | None = None, *, lang: str = "en", accents: str = "fold"
    ) -> None:
        self.alphabet = Alphabet(lang, accents)
        self.lang = self.alphabet.lang
        self.accents = self.alphabet.accents
        self.closed = answers is not None
        self.bundled = words is None and answers is None
        if self.bundled and self.lang not in LANGUAGES:
            message = tr(
                "No words are bundled for {lang}. Choose en, es, pt or ro, or give your own words.", lang=quoted(lang)
            )
            raise InputError("unknown_language", message)
        self._words = None if words is None else _OwnWords(words, self.alphabet, "words")
        if isinstance(answers, str | os.PathLike) and isinstance(words, str | os.PathLike) and answers == words:
            self._answers, self._words = self._words, _OwnWords.none(self.alphabet)
        else:
            self._answers = None if answers is None else _OwnWords(answers, self.alphabet, "answers")
        self._accented_only = False
        self._forget()

    def __repr__(self) -> str:
        kind = "bundled" if self.bundled else "closed" if self.closed else "open"
        return f"<Lexicon {self.lang}, {kind}, accents={self.accents}>"

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name not in ("_lock", "_vocabularies")}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._forget()

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """The entries of `words` and `answers` that were left out, each with its reason."""
        return tuple(entry for own in (self._words, self._answers) if own for entry in own.skipped)

    @property
    def lengths(self) -> tuple[int, ...]:
        """Every length at which a word can be the secret."""
        own = self._answers or self._words
        return own.lengths if own else stock.lengths(self.lang)

    @property
    def phrase_lengths(self) -> tuple[int, ...]:
        """Every length at which a word or a phrase can be the secret. Spaces and hyphens count."""
        own = self._answers or self._words
        return tuple(sorted(own.by_length)) if own else self.lengths

    def vocabulary(self, length: int, phrases: bool = False, answers_only: bool = False) -> Vocabulary:
        """The words of one length, which may be none.

        `phrases` adds the entries with spaces, hyphens or apostrophes. `answers_only` leaves out the accepted words
        that can't be the secret, and saves loading them; the secrets keep their ids.
        """
        phrases = phrases and any(own.has_phrases(length) for own in (self._words, self._answers) if own)
        name = (length, phrases, answers_only and (self.closed or self._accented_only))
        if name not in self._vocabularies:
            with self._lock:
                if name not in self._vocabularies:
                    self._vocabularies[name] = self._build(*name)
        return self._vocabularies[name]

    def accented(self) -> "Lexicon":
        """The same words, where only those with an accent can be the secret."""
        return self if self._accented_only else self._accented

    @cached_property
    def _accented(self) -> "Lexicon":
        twin = copy.copy(self)
        twin._accented_only = True
        return twin

    def _forget(self) -> None:
        self._vocabularies: dict[tuple[int, bool, bool], Vocabulary] = {}
        self._lock = threading.Lock()

    def _build(self, length: int, phrases: bool, answers_only: bool) -> Vocabulary:
        if length < 1:
            raise InputError("bad_length", tr("A word needs at least one letter."))
        if self._answers:
            secrets = self._answers.as_answers(length, phrases)
            others = Words.none(length) if answers_only else self._accepted(length, phrases)
        else:
            secrets, others = self._accepted(length, phrases), Words.none(length)
        if self._accented_only:
            accented = keys_of(Alphabet(self.lang), secrets.spellings) != secrets.spellings
            others = Words.none(length) if answers_only else others.plus(secrets.only(~accented))
            secrets = secrets.only(accented)
        return Vocabulary.of(self.alphabet, length, secrets, others, closed=self.closed)

    def _accepted(self, length: int, phrases: bool) -> Words:
        return self._words.as_words(length, phrases) if self._words else stock.words(self.lang, length)


def bundled(lang: str = "en", accents: str = "fold") -> Lexicon:
    """The bundled words of a language, shared by all who ask."""
    return _shared(Alphabet(lang, accents))


@cache
def _shared(alphabet: Alphabet) -> Lexicon:
    return Lexicon(lang=alphabet.lang, accents=alphabet.accents)


class _OwnWords:
    """A user's list, grouped by length."""

    def __init__(self, source: Source | WordList, alphabet: Alphabet, role: str) -> None:
        given = source if isinstance(source, WordList) else _read(source, alphabet, role)
        self.alphabet = alphabet
        self.skipped = given.skipped
        self.by_length: dict[int, tuple[Spellings, Weights | None, Mask]] = {}
        entries = np.array(given.entries, object)
        sizes = np.fromiter(map(len, given.entries), np.intp, len(entries))
        weights = None if given.weights is None else np.array(given.weights, np.float64)
        for length in np.flatnonzero(np.bincount(sizes)).tolist():
            chosen = sizes == length
            spellings = entries[chosen].astype(f"U{length}")
            is_phrase = np.isin(code_points(spellings), list(map(ord, SEPARATORS)), kind="table").any(axis=1)
            self.by_length[length] = (spellings, None if weights is None else weights[chosen], np.asarray(is_phrase))
        self.lengths = tuple(length for length, (_, _, is_phrase) in self.by_length.items() if not is_phrase.all())

    @classmethod
    def none(cls, alphabet: Alphabet) -> "_OwnWords":
        return cls(WordList((), None, ()), alphabet, "words")

    def has_phrases(self, length: int) -> bool:
        return length in self.by_length and bool(self.by_length[length][2].any())

    def as_answers(self, length: int, phrases: bool) -> Words:
        """Equally likely unless weighted, and all common, since someone chose them."""
        spellings, weights = self._select(length, phrases)
        every = np.ones(len(spellings), np.bool_)
        return self._words(spellings, np.ones(len(spellings)) if weights is None else weights, every)

    def as_words(self, length: int, phrases: bool) -> Words:
        """With the learned weights, unless the list has its own."""
        spellings, weights = self._select(length, phrases)
        if not len(spellings):
            return Words.none(length)
        if weights is None:
            return self._words(spellings, *stock.learned_weights(self.alphabet, spellings))
        falling = np.sort(weights)[::-1]
        lightest_common = falling[np.searchsorted(np.cumsum(falling), _COMMON_SHARE * falling.sum())]
        return self._words(spellings, weights, weights >= lightest_common)

    def _select(self, length: int, phrases: bool) -> tuple[Spellings, Weights | None]:
        if length not in self.by_length:
            return Words.none(length).spellings, None
        spellings, weights, is_phrase = self.by_length[length]
        chosen = phrases | ~is_phrase
        return spellings[chosen], None if weights is None else weights[chosen]

    def _words(self, spellings: Spellings, weights: Weights, common: Mask) -> Words:
        accepted = np.ones(len(spellings), np.bool_)
        return Words(spellings, weights, common, accepted, stock.offensive(self.alphabet.lang, spellings))


def _read(source: Source, alphabet: Alphabet, role: str) -> WordList:
    if isinstance(source, str | os.PathLike):
        given, name = read_words(source, alphabet), named(source)
    else:
        given, name = word_list(alphabet, role, source, source.values() if isinstance(source, Mapping) else None), role
    if not given.entries:
        raise InputError("no_words", tr("There are no words in {source}.", source=name))
    return given
