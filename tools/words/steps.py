"""The steps of a recipe that add, flag and drop words. Each takes the dictionary so far, then the recipe's keys.

Patterns are regular expressions, which may match anywhere.
"""

import json
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import regex

from lexiguess.words.bundled.dictionaries import MOSTLY_NAME
from lexiguess.words.bundled.unlisted import ROMAN_NUMERAL
from tools.words import labels
from tools.words.dictionary import Dictionary, share_at
from tools.words.hunspell import Form, Hunspell

_CHECKED = 5000  # forms of a Hunspell dictionary
_SPELLED_LIKE_NUMERALS = {"i", "mi", "di", "li", "vi", "xi", "mix", "div", "dix", "mii"}
_WITHOUT_VOWELS = regex.compile("[b-df-hj-np-tv-xzçñșțşğбвгджзйклмнпрстфхцчшщъь]+")


@dataclass(frozen=True)
class Rule:
    """The flag of the Hunspell forms that meet every condition. With no flag, they are left out."""

    flag: str = ""
    suffixes: str = ""
    stem_flags: str = ""
    prefixed: bool | None = None
    word: str = ""
    stem: str = ""
    is_stem: bool | None = None
    used: bool | None = None
    final: bool = True
    """If not, later rules are tried as well."""

    def fits_affixes(self, stem_flags: str, suffixes: str, prefixed: bool) -> bool:
        return (
            _finds(self.suffixes, suffixes)
            and _finds(self.stem_flags, stem_flags)
            and self.prefixed in (None, prefixed)
        )

    def fits_word(self, form: Form, dictionary: Dictionary) -> bool:
        return (
            self.is_stem in (None, form.word == form.stem)
            and _finds(self.word, form.word)
            and _finds(self.stem, form.stem)
            and (self.used is None or self.used == (dictionary.respelled(form.word) in dictionary.used))
        )


def own_list(dictionary: Dictionary, name: str) -> None:
    """Add one of the lists in the recipe's folder, flagged with its name."""
    for word in sorted(labels.listed(dictionary.lang, name)):
        dictionary.add_written(word, name)


def hunspell(dictionary: Dictionary, package: str, rules: Sequence[Mapping[str, Any]]) -> None:
    """Add a Hunspell dictionary's forms, each flagged by the first `Rule` that fits, and flag its names.

    Stops if Hunspell itself refuses any of a sample of those forms.
    """
    source, every_rule, added = Hunspell(dictionary.sources.files(package)), [Rule(**rule) for rule in rules], []

    @cache
    def rules_for(*affixes: Any) -> list[Rule]:
        return [rule for rule in every_rule if rule.fits_affixes(*affixes)]

    for form in source.forms():
        for rule in rules_for(form.stem_flags, form.suffixes, form.prefixed):
            if rule.fits_word(form, dictionary):
                if rule.flag:
                    dictionary.add_written(form.word, rule.flag, stem=form.stem)
                    added.append(form.word)
                if rule.final:
                    break
    dictionary.mark_names(map(dictionary.lower, source.names()))
    if refused := source.refused(random.Random(0).sample(sorted(added), min(_CHECKED, len(added)))):
        raise SystemExit(f"Hunspell refuses {len(refused)} of a sample of {package}: {' '.join(refused[:20])}")


def second_hunspell(dictionary: Dictionary, package: str, flag: str, shortest: int) -> None:
    """Flag the words that another dictionary has too. Of the rest, add those in use, as FLAG-only too."""
    source = Hunspell(dictionary.sources.files(package))
    words = {dictionary.lower(form.word) for form in source.forms()}
    for word in sorted((words & dictionary.used.keys()) - dictionary.flags.keys()):
        if len(word) >= shortest:
            dictionary.add(word, f"{flag}-only")
    dictionary.mark(flag, words)
    dictionary.mark_names(map(dictionary.lower, source.names()))


def names_in_use(dictionary: Dictionary, longest: int) -> None:
    """For a game that takes names, add those of the sources so far that people are seen to write."""
    for name in sorted((dictionary.names & dictionary.used.keys()) - dictionary.flags.keys()):
        if name.isalpha() and len(name) <= longest:
            dictionary.add(name, "name", MOSTLY_NAME)


def word_list(dictionary: Dictionary, package: str, path: str, flag: str, capitals: str = "skipped") -> None:
    """Add a file's lines that are one word. Those with capitals are `skipped`, flag `names`, or are `words` too."""
    lines = [line for line in map(str.strip, dictionary.sources.text(package, path).splitlines()) if line.isalpha()]
    for word in lines:
        if word.islower() or (capitals == "words" and word.istitle()):
            dictionary.add_written(word, flag)
    if capitals == "names":
        dictionary.mark_names([dictionary.lower(word) for word in lines if not word.islower()])


def shared_words(dictionary: Dictionary, package: str, path: str, flag: str, least_zipf: float) -> None:
    """From another language's list, add the loans and names that are much used here too, and that simplemma knows.

    The list's other words that we have are only flagged: with `flag`, or as a name.
    """
    lines = [line for line in dictionary.sources.text(package, path).splitlines() if line.isalpha()]
    plain = {dictionary.lower(line) for line in lines if line.islower()}
    names = {dictionary.lower(line) for line in lines if line.istitle()}
    for word in sorted((plain | names) - dictionary.flags.keys()):
        if dictionary.used.get(word, 0) >= share_at(least_zipf) and dictionary.lemmas.get(word) == word:
            dictionary.add(word, f"{flag}-only")
    dictionary.mark(flag, plain)
    dictionary.mark_names(names)
    dictionary.mark("name-only", names - plain)


def inflection_tables(dictionary: Dictionary, package: str, path: str, flag: str, forms: Mapping[str, str]) -> None:
    """Add the entries of a JSON object with `flag`, and the words in their tables.

    `forms` has a pattern for each flag. A word gets the first that matches its place, such as ``NOM/PLU``.
    """

    @cache
    def flag_at(place: str) -> str | None:
        return next((name for name, pattern in forms.items() if _finds(pattern, place)), None)

    for entry, table in json.loads(dictionary.sources.text(package, path)).items():
        if entry.isalpha() and entry[1:].islower():
            dictionary.add_written(entry, flag, stem=entry)
            for word, name in {(word, flag_at(place)) for place, word in _cells(table)}:
                if name and word.isalpha() and word != entry:
                    dictionary.add_written(word, name, stem=entry)


def keep_words(dictionary: Dictionary) -> None:
    """Drop Roman numerals, abbreviations, and what the language's keyboard can't type."""
    for word, flags in list(dictionary.flags.items()):
        numeral = word.isascii() and ROMAN_NUMERAL.fullmatch(word.upper()) and word not in _SPELLED_LIKE_NUMERALS
        abbreviation = _WITHOUT_VOWELS.fullmatch(word) and "word-game" not in flags
        if numeral or abbreviation or not dictionary.letters.issuperset(word):
            del dictionary.flags[word]


def mark(dictionary: Dictionary, flag: str, **conditions: Any) -> None:
    """Flag the words that meet the conditions of `_chosen`."""
    dictionary.mark(flag, _chosen(dictionary, **conditions))


def drop(dictionary: Dictionary, **conditions: Any) -> None:
    """Drop the words that meet the conditions of `_chosen`."""
    for word in _chosen(dictionary, **conditions):
        del dictionary.flags[word]


def _chosen(
    dictionary: Dictionary,
    word: str = "",
    has: Sequence[str] = (),
    lacks: Sequence[str] = (),
    longer_than: int = 0,
    under_zipf: float = 9,
) -> list[str]:
    """The words that match a pattern, have all of some flags and none of others, and are long and rare enough."""
    used, limit = dictionary.used, share_at(under_zipf)
    return [
        each
        for each, flags in dictionary.flags.items()
        if len(each) > longer_than
        and flags.issuperset(has)
        and flags.isdisjoint(lacks)
        and used.get(each, 0) < limit
        and _finds(word, each)
    ]


def _cells(table: Any, place: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(table, str):
        yield place.lstrip("/"), table
    elif isinstance(table, dict | list):
        for key, part in table.items() if isinstance(table, dict) else enumerate(table):
            yield from _cells(part, f"{place}/{key}")


def _finds(pattern: str, text: str) -> bool:
    return not pattern or _compiled(pattern).search(text) is not None


_compiled = cache(regex.compile)
