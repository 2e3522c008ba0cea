"""A step for OpenCorpora's Russian grammar, as pymorphy3 has it."""

from collections.abc import Iterator, Sequence

import pymorphy3
from pymorphy3.analyzer import Parse

from tools.words.dictionary import Dictionary

_NAMES = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr"}
_PARTS_OF_SPEECH = {"NOUN": "noun", "ADJF": "adjective", "INFN": "infinitive", "ADVB": "adverb"}


def opencorpora(dictionary: Dictionary) -> None:
    """Flag names, and each dictionary form's part of speech. The likeliest reading gives usually-noun and so on."""
    analyser = pymorphy3.MorphAnalyzer()
    for word in list(dictionary.flags):
        if not analyser.word_is_known(word):
            dictionary.add(word, "unparsed")
            continue
        readings = analyser.parse(word)
        likeliest = (f"usually-{flag}" for flag in _flags(word, readings[:1], dictionary))
        dictionary.add(word, *sorted({*_flags(word, readings, dictionary), *likeliest}))


def _flags(word: str, readings: Sequence[Parse], dictionary: Dictionary) -> Iterator[str]:
    for reading in readings:
        tag = reading.tag
        if tag.grammemes & _NAMES:
            yield "name"
        elif dictionary.respelled(reading.normal_form) == word:
            yield _PARTS_OF_SPEECH.get(str(tag.POS), "other-lemma")
            yield from ["animate"] * ("anim" in tag)
        elif {"NOUN", "nomn", "plur"} in tag:
            yield "plural"
