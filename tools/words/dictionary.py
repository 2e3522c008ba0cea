"""A language's words while they are being built: in lower case, each with its flags."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from lexiguess.words.alphabet import Alphabet
from tools.words.recipe import Recipe
from tools.words.sources import Sources

Flags = frozenset[str]


@dataclass
class Dictionary:
    recipe: Recipe
    sources: Sources
    flags: dict[str, Flags] = field(default_factory=dict)
    stems: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The entries that each word is a form of, where a source says."""
    originals: dict[str, str] = field(default_factory=dict)
    """A source's own spelling of a word that the recipe respells, in lower case, and that word."""
    names: set[str] = field(default_factory=set)
    """What any source has as a name or an abbreviation, be it one of our words too or not."""

    @property
    def lang(self) -> str:
        return self.recipe.lang

    def respelled(self, text: str) -> str:
        for letter, replacement in self.recipe.respell.items():
            text = text.replace(letter, replacement)
        return text

    def lower(self, text: str) -> str:
        return self.respelled(text).lower()

    def add(self, word: str, *flags: str) -> None:
        self.flags[word] = _joined(self.flags.get(word, frozenset()), flags)

    def add_written(self, written: str, *flags: str, stem: str | None = None) -> None:
        """Add a word as a source writes it."""
        word = self.lower(written)
        self.add(word, *flags)
        if word != written.lower():
            self.originals[written.lower()] = word
        if stem:
            self.stems[word] = (*self.stems.get(word, ()), self.lower(stem))

    def mark(self, flag: str, words: Iterable[str]) -> None:
        """Flag those of the words that are in the dictionary."""
        for word in [word for word in words if word in self.flags]:
            self.add(word, flag)

    def mark_names(self, names: Iterable[str]) -> None:
        found = set(names)
        self.names |= found
        self.mark("name", found)

    @cached_property
    def letters(self) -> set[str]:
        """Those that the language's keyboard can type, in lower case."""
        return set(self.lower(Alphabet.of_bundle(self.lang, "exact").letters))

    @cached_property
    def used(self) -> dict[str, float]:
        """Each word's share of all that people write, from wordfreq."""
        shares: defaultdict[str, float] = defaultdict(float)
        for word, share in wordfreq.get_frequency_dict(self.lang).items():
            shares[self.respelled(word)] += share
        return dict(shares)

    @cached_property
    def lemmas(self) -> dict[str, str]:
        """The lemma of every form that simplemma knows. Where two are spelled alike, a lemma wins over a form."""
        spell = self.lower if self.recipe.lemmas_have_capitals else self.respelled
        found: dict[str, str] = {}
        for form, lemma in DefaultDictionaryFactory().get_dictionary(self.lang).items():
            if found.get(word := spell(form)) != word:
                found[word] = spell(lemma)
        return found


def share_at(zipf: float) -> float:
    """The share of all words that a Zipf frequency stands for."""
    return 10 ** (zipf - 9)


@cache
def _joined(flags: Flags, more: tuple[str, ...]) -> Flags:
    """Millions of words share a few hundred sets."""
    return flags.union(more)
