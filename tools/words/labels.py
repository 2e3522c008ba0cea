"""The model-labelled lists in a language's recipe folder, and the spellings that they stand for.

A list has words between spaces, and `#` comments. `stem(a,b)` stands for stema and stemb, where an empty ending is the
stem itself. `start*` stands for every known word that starts so, and `*part*` for every one that has that part.
"""

import json
import re
from collections.abc import Collection, Sequence

import wordfreq

from lexiguess.words.alphabet import Alphabet
from tools.words import recipe
from tools.words.dictionary import Dictionary
from tools.words.sources import Sources

RARE = 2.5
"""The Zipf frequency under which an open list's word is taken as sensitive without being read."""


def entries_of(lang: str, name: str) -> set[str]:
    text = re.sub("#.*", "", (recipe.folder(lang) / f"{name}.txt").read_text("utf-8"))
    return {
        stem + ending for stem, endings in re.findall(r"([\w*]+)(?:\((.*?)\))?", text) for ending in endings.split(",")
    }


def listed(lang: str, name: str, words: Collection[str] = ()) -> set[str]:
    """What one list stands for, among `words` where it has a `*`."""
    entries = entries_of(lang, name)
    starts = tuple(entry[:-1] for entry in entries if entry.endswith("*") and not entry.startswith("*"))
    found = {word for word in words if word.startswith(starts)}
    for part in (entry.strip("*") for entry in entries if entry.startswith("*")):
        found.update(word for word in words if part in word)
    return found | {entry for entry in entries if "*" not in entry}


def labelled(dictionary: Dictionary) -> dict[str, tuple[str]]:
    """The level of each offensive or sensitive spelling.

    The open lists call many harmless words rude: common ones such as "leche", and rare ones such as "kumquat". So only
    their rare words count, and only as sensitive, which costs a harmless word next to nothing.
    """
    lang, words = dictionary.lang, dictionary.flags.keys()
    sensitive = listed(lang, "sensitive", words)
    rude = set(map(dictionary.lower, open_lists(dictionary.sources, lang, dictionary.recipe.cuss_files)))
    sensitive |= {word for word in rude & words if wordfreq.zipf_frequency(word, lang) < RARE}
    sensitive |= {form for form, lemma in dictionary.lemmas.items() if lemma in sensitive and form in words}
    levels = {
        "sensitive": sensitive,
        "offensive": listed(lang, "offensive", words | dictionary.used.keys()),
    }
    return {word: (level,) for level, each in levels.items() for word in _with_forms(each, dictionary)}


def open_lists(sources: Sources, lang: str, cuss_files: Sequence[str]) -> set[str]:
    """The words that `cuss` is surest of, and those of `naughty-words`, where the sources have them."""
    if "naughty-words" not in sources.packages:
        return set()
    text = "\n".join(sources.text("cuss", file) for file in cuss_files)
    naughty = json.loads(sources.files("naughty-words").get(f"{lang}.json", "[]"))
    return {*re.findall(r"^  '?(\w+)'?: 2\b", text, re.MULTILINE), *naughty}


def _with_forms(words: set[str], dictionary: Dictionary) -> set[str]:
    """With their inflections, and with the spellings that a player who ignores accents would take for them.

    That is each spelling that folds like one of the words, if people use that word more than any harmless one.
    """
    words = words | {word for word, stems in dictionary.stems.items() if words.issuperset(stems)}
    key, used = Alphabet.of_bundle(dictionary.lang).key, dictionary.used
    alike: dict[str, list[str]] = {key(word): [] for word in words}
    everything = [*dictionary.flags, *(words - dictionary.flags.keys())]
    for word, its_key in zip(everything, key("\n".join(everything)).split("\n"), strict=True):
        if its_key in alike:
            alike[its_key].append(word)
    for its_key, spellings in alike.items():
        if max(spellings, key=lambda word: (used.get(word, 0), word not in words)) in words:
            words |= {*spellings, dictionary.lower(its_key)}
    return words
