"""The model-labelled lists in `lists/LANG`, and the spellings that they stand for.

A list has words between spaces, and `#` comments. `stem(a,b)` stands for stema and stemb, where an empty ending is the
stem itself. `start*` stands for every known word that starts so, and `*part*` for every one that has that part.
"""

import json
import re
from collections.abc import Collection
from pathlib import Path

import wordfreq

from lexiguess.words.alphabet import Alphabet
from tools.words.dictionaries import Dictionary, lemmas
from tools.words.sources import Sources

LISTS = Path(__file__).with_name("lists")

RARE = 2.5
"""The Zipf frequency under which an open list's word is taken as sensitive without being read."""


def listed(lang: str, name: str, words: Collection[str] = ()) -> set[str]:
    """What one list stands for, among `words` where it has a `*`."""
    text = re.sub("#.*", "", (LISTS / lang / f"{name}.txt").read_text("utf-8"))
    entries = {
        stem + ending for stem, endings in re.findall(r"([\w*]+)(?:\((.*?)\))?", text) for ending in endings.split(",")
    }
    starts = tuple(entry[:-1] for entry in entries if entry.endswith("*") and not entry.startswith("*"))
    found = {word for word in words if word.startswith(starts)}
    for part in (entry.strip("*") for entry in entries if entry.startswith("*")):
        found.update(word for word in words if part in word)
    return found | {entry for entry in entries if "*" not in entry}


def labelled(dictionary: Dictionary, lang: str, rude: set[str]) -> dict[str, tuple[str]]:
    """The level of each offensive or sensitive spelling. `rude` is what the open lists have.

    Those lists call many harmless words rude: common ones such as "leche", and rare ones such as "kumquat". So only
    their rare words count, and only as sensitive, which costs a harmless word next to nothing.
    """
    words = dictionary.flags.keys()
    sensitive = listed(lang, "sensitive", words)
    sensitive |= {word for word in rude & words if wordfreq.zipf_frequency(word, lang) < RARE}
    sensitive |= {form for form, lemma in lemmas(lang).items() if lemma in sensitive and form in words}
    levels = {
        "sensitive": sensitive,
        "offensive": listed(lang, "offensive", words | wordfreq.get_frequency_dict(lang).keys()),
    }
    return {word: (level,) for level, each in levels.items() for word in _with_forms(each, dictionary, lang)}


def open_lists(lang: str, cuss_files: Collection[str], sources: Sources) -> set[str]:
    """The words that `cuss` is surest of, and those of `naughty-words`."""
    if not cuss_files:
        return set()
    text = "\n".join(sources.text("cuss", file) for file in cuss_files)
    naughty = json.loads(sources.text("naughty-words", f"{lang}.json"))
    return {*re.findall(r"^  '?(\w+)'?: 2\b", text, re.MULTILINE), *map(str.lower, naughty)}


def _with_forms(words: set[str], dictionary: Dictionary, lang: str) -> set[str]:
    """With their inflections, and with the spellings that a player who ignores accents would take for them.

    That is each spelling that folds like one of the words, if people use that word more than any harmless one.
    """
    words = words | {word for word, stems in dictionary.stems.items() if words.issuperset(stems)}
    fold, used = Alphabet(lang).fold, wordfreq.get_frequency_dict(lang)
    alike: dict[str, list[str]] = {fold(word.upper()): [] for word in words}
    everything = [*dictionary.flags, *(words - dictionary.flags.keys())]
    for word, its_key in zip(everything, fold("\n".join(everything).upper()).split("\n"), strict=True):
        if its_key in alike:
            alike[its_key].append(word)
    for its_key, spellings in alike.items():
        if max(spellings, key=lambda word: (used.get(word, 0), word not in words)) in words:
            words |= {*spellings, its_key.lower()}
    return words
