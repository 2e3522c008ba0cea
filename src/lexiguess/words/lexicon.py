"""The words of a game: which are accepted, which can be the secret, and how likely each is."""

import copy
import os
from collections.abc import Iterator
from functools import cache

from lexiguess._base import caps
from lexiguess._base.memory_cache import cached
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words import bundled_data, packs
from lexiguess.words.alphabet import LANGUAGES, Alphabet
from lexiguess.words.entries import Skipped
from lexiguess.words.spellings import Spellings, keys_of
from lexiguess.words.unlisted import unlisted
from lexiguess.words.user_list import Source, UserList
from lexiguess.words.vocabulary import Vocabulary, Words


class Lexicon:
    """A language's words, or your own.

    `words` are those that the game accepts, by default the bundled ones. Any of them may be the secret, unless
    `answers` gives a closed list of secrets. Each is a path, an iterable of words, or a mapping from word to weight.

    `in`, `len` and iteration cover every accepted word and phrase: shortest first; in a length, secrets first.

    >>> lexicon = Lexicon(["crane", "Slate", "CRANE", "cat"])
    >>> lexicon.lengths, len(lexicon), "slate" in lexicon
    ((3, 5), 3, True)
    """

    def __init__(
        self, words: Source | None = None, answers: Source | None = None, *, lang: str = "en", accents: str = "fold"
    ) -> None:
        self.alphabet = Alphabet(lang, accents)
        self.closed = answers is not None
        self.bundled = words is None and answers is None
        if self.bundled and self.lang not in LANGUAGES:
            message = tr(
                "No words are bundled for {lang}. Choose en, es, pt or ro, or give your own words.", lang=quoted(lang)
            )
            raise InputError("unknown_language", message)
        same = words is answers or (
            isinstance(words, str | os.PathLike) and isinstance(answers, type(words)) and words == answers
        )
        self._words = None if words is None else UserList(words, self.lang, "words")
        self._answers = None if answers is None else self._words if same else UserList(answers, self.lang, "answers")
        self._accented_only = False
        self._forget()

    def __repr__(self) -> str:
        kind = "bundled" if self.bundled else "closed" if self.closed else "open"
        return f"<Lexicon {self.lang}, {kind}, accents={self.accents}>"

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        spelling = self.alphabet.spell(word).strip()
        if len(spelling) not in self._accepted_lengths:
            return False
        return self.vocabulary(len(spelling), phrases=True).find(spelling) is not None

    def __iter__(self) -> Iterator[str]:
        for length in self._accepted_lengths:
            yield from self.vocabulary(length, phrases=True).spellings.tolist()

    def __len__(self) -> int:
        return sum(len(self.vocabulary(length, phrases=True)) for length in self._accepted_lengths)

    def __bool__(self) -> bool:
        """A lexicon is never empty. Without this, `lexicon or default` would load every word to count them."""
        return True

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_twins"}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._forget()

    @property
    def lang(self) -> str:
        return self.alphabet.lang

    @property
    def accents(self) -> str:
        return self.alphabet.accents

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """The entries of `words` and `answers` that were left out, each with its reason."""
        return tuple(entry for given in self._user_lists for entry in given.skipped)

    @property
    def skipped_phrases(self) -> tuple[Skipped, ...]:
        """The entries that Hangman plays and Wordle leaves out."""
        return tuple(entry for given in self._user_lists for entry in given.phrases)

    @property
    def lengths(self) -> tuple[int, ...]:
        """Every length at which a word can be the secret."""
        given = self._answers or self._words
        return given.lengths if given else bundled_data.lengths(self.lang)

    @property
    def phrase_lengths(self) -> tuple[int, ...]:
        """Every length at which a word or a phrase can be the secret. Spaces and hyphens count."""
        given = self._answers or self._words
        return given.phrase_lengths if given else self.lengths

    def vocabulary(self, length: int, phrases: bool = False, answers_only: bool = False) -> Vocabulary:
        """The words of one length, which may be none.

        `phrases` adds the entries with spaces, hyphens or apostrophes. `answers_only` leaves out the accepted words
        that can't be the secret, and saves loading them; the secrets keep their ids.
        """
        phrases = phrases and any(given.has_phrases(length) for given in self._user_lists)
        name = (length, phrases, answers_only and (self.closed or self._accented_only))
        return cached(self, name, lambda: self._build(*name))

    def unlisted(self, length: int) -> Spellings:
        """The words in use that this list lacks, commonest first."""
        return unlisted(self.vocabulary(length))

    def accented(self) -> "Lexicon":
        """The same words, where only those with an accent can be the secret."""
        return self._twin(self.alphabet, accented_only=True)

    def with_accents(self, accents: str) -> "Lexicon":
        """The same words with accents folded or exact. No file is read again."""
        return self._twin(Alphabet(self.lang, accents), self._accented_only)

    @property
    def _accepted_lengths(self) -> list[int]:
        words = self._words.phrase_lengths if self._words else bundled_data.lengths(self.lang)
        return sorted({*words, *self.phrase_lengths})

    @property
    def _user_lists(self) -> list[UserList]:
        return [given for given in dict.fromkeys((self._words, self._answers)) if given]

    def _twin(self, alphabet: Alphabet, accented_only: bool) -> "Lexicon":
        if (alphabet, accented_only) == (self.alphabet, self._accented_only):
            return self
        twin = copy.copy(self)
        twin.alphabet, twin._accented_only = alphabet, accented_only
        return self._twins.setdefault((alphabet, accented_only), twin)

    def _forget(self) -> None:
        self._twins: dict[tuple[Alphabet, bool], Lexicon] = {}

    def _build(self, length: int, phrases: bool, answers_only: bool) -> Vocabulary:
        if not 1 <= length <= caps.ENTRY_CHARACTERS:
            message = tr(
                "A word has from 1 to {limit} letters, not {length}.", limit=caps.ENTRY_CHARACTERS, length=length
            )
            raise InputError("bad_length", message)
        if self._answers:
            secrets = self._answers.as_answers(self.alphabet, length, phrases)
            alone = answers_only or self._words is self._answers
            others = Words.none(length) if alone else self._accepted(length, phrases)
        else:
            secrets, others = self._accepted(length, phrases), Words.none(length)
        if self._accented_only:
            accented = keys_of(Alphabet(self.lang), secrets.spellings) != secrets.spellings
            others = Words.none(length) if answers_only else others.plus(secrets.only(~accented))
            secrets = secrets.only(accented)
        return Vocabulary.of(self.alphabet, length, secrets, others, closed=self.closed)

    def _accepted(self, length: int, phrases: bool) -> Words:
        return (
            self._words.as_words(self.alphabet, length, phrases)
            if self._words
            else bundled_data.words(self.lang, length)
        )


def own_lists(lexicon: Lexicon) -> tuple[packs.Given, packs.Given]:
    """The `words` and `answers` that give this lexicon again, without its files."""
    words, answers = (given.entries() if given else None for given in (lexicon._words, lexicon._answers))
    return words, words if lexicon._answers is lexicon._words else answers


def bundled(lang: str = "en", accents: str = "fold") -> Lexicon:
    """The bundled words of a language, shared by all who ask."""
    return _shared(Alphabet(lang, accents))


@cache
def _shared(alphabet: Alphabet) -> Lexicon:
    return Lexicon(lang=alphabet.lang, accents=alphabet.accents)
