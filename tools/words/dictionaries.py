"""Each language's words, in lower case, with the flags that its dictionaries give them.

A language's function adds them to a `Dictionary`, which already has our own list of recent words.
"""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache

import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from tools.words.hunspell import Form, Hunspell
from tools.words.sources import Sources

Flags = frozenset[str]


@dataclass
class Dictionary:
    flags: dict[str, Flags] = field(default_factory=dict)
    stems: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The entries that each word is a form of, where the dictionary says."""

    def add(self, word: str, *flags: str) -> None:
        self.flags[word] = _joined(self.flags.get(word, frozenset()), flags)

    def mark(self, flag: str, words: Iterable[str]) -> None:
        """Flag those of the words that are in the dictionary."""
        for word in [word for word in words if word in self.flags]:
            self.add(word, flag)

    def add_forms(self, hunspell: Hunspell, describe: Callable[[Form], str | None]) -> None:
        for form in hunspell.forms():
            if flag := describe(form):
                self.add(form.word, flag)
                self.stems[form.word] = (*self.stems.get(form.word, ()), form.stem)
        self.mark("name", hunspell.names())


@cache
def _joined(flags: Flags, more: tuple[str, ...]) -> Flags:
    """Millions of words share a few hundred sets."""
    return flags.union(more)


@cache
def lemmas(lang: str) -> dict[str, str]:
    """The lemma of every form that simplemma knows."""
    return dict(DefaultDictionaryFactory().get_dictionary(lang))


def english(dictionary: Dictionary, sources: Sources) -> None:
    for word in sources.text("word-list", "words.txt").split():
        dictionary.add(word, "word-game")
    sizes = _scowl(sources, r"\w+-words")
    names = {word.lower(): size for word, size in _scowl(sources, r"\w+-(?:upper|proper-names)").items()}
    shortened = {word.lower().replace("'", "") for word in _scowl(sources, r"\w+-(?:abbreviations|contractions)")}
    american = _scowl(sources, "(?:english|american)-words")
    used = wordfreq.get_frequency_dict("en")
    for word, size in sizes.items():
        if not re.fullmatch("[a-z]+", word):
            continue
        if size <= 70:
            dictionary.add(word, *(f"size-{tier}" for tier in (20, 35, 40, 50, 60, 70) if size <= tier))
            dictionary.add(word, *(["variant"] if american.get(word, 95) > 70 else []))
        # The largest sizes write many names and abbreviations in lower case, and size 95 has misspellings too.
        elif word not in names and word not in shortened and (size == 80 or (word in used and _derived(word, sizes))):
            dictionary.add(word)
    dictionary.mark("name", [word for word, size in names.items() if size <= 50])
    # If only the larger dictionaries write a name in lower case, then nearly all its uses are as a name.
    dictionary.mark("mostly-name", [word for word in names if sizes.get(word, 95) > 60 and word in used])
    for word in list(dictionary.flags):
        dictionary.add(word, *_english_endings(word, dictionary.flags))


def _scowl(sources: Sources, kinds: str) -> dict[str, int]:
    """Each word of some of SCOWL's lists, and the smallest size of dictionary that has it, from 10 to 95."""
    found = (re.fullmatch(rf"usr/share/dict/scowl/{kinds}\.(\d+)", path) for path in sources.files("scowl"))
    largest_first = sorted(((int(match[1]), match[0]) for match in found if match), reverse=True)
    return {word: size for size, path in largest_first for word in sources.text("scowl", path).split()}


def _derived(word: str, sizes: dict[str, int]) -> bool:
    """Whether a word is a well-known one with a regular prefix or suffix, as "fudgy" is."""
    stems = [word.removeprefix(prefix) for prefix in ("un", "non", "over") if len(word) >= len(prefix) + 5]
    for suffix in ("y", "ish", "able", "ness", "ly", "less", "like"):
        stem = word.removesuffix(suffix)
        if suffix[0] not in "aiy" or not re.search("[^aeiou][aeiou][^aeiouwxy]$", stem):  # or it would double a letter
            stems.append(stem)
        if suffix[0] in "aiy" and stem != word:
            stems.append(stem + "e")
    return any(len(stem) >= 4 and stem != word and sizes.get(stem, 95) <= 35 for stem in stems)


def _english_endings(word: str, known: dict[str, Flags]) -> Iterable[str]:
    def made_with(ending: str, *dropped: str) -> bool:
        stem = word.removesuffix(ending)
        return stem != word and len(stem) > 1 and any(stem + letters in known for letters in dropped)

    if re.search("[^s]s$", word):
        if made_with("s", "") or made_with("es", "") or made_with("ies", "y") or made_with("ves", "f", "fe"):
            yield "plural-like" if word.endswith(("us", "is", "os")) else "plural"
        else:
            yield "ends-s"
    if word.endswith("ied"):
        yield "past-ied"
    elif re.search("[^e]ed$", word):
        yield "past"
    yield from (f"ends-{ending}" for ending in ("ing", "er", "est", "ly", "y", "ness") if word.endswith(ending))


def spanish(dictionary: Dictionary, sources: Sources) -> None:
    def describe(form: Form) -> str:
        last = form.suffixes[-1:]
        if not last:
            return "infinitive" if form.stem_flags & set("REIX") else "noun" if "S" in form.stem_flags else "entry"
        if last in "GS":
            return "plural" if form.word.endswith("s") else "feminine"
        if last == "D":
            return "participle"
        if last in "REIX" and form.word.endswith("d"):  # "mirad", which is said only in Spain
            return "imperative"
        return "conjugated" if last in "REIX" else "derived" if last.isascii() else "clitic"

    dictionary.add_forms(Hunspell(sources.files("dictionary-es")), describe)
    for word in sources.text("wspanish", "usr/share/dict/spanish").split():
        if word.islower():
            dictionary.add(word, "headword")
    # This list has no accents, so it adds only the words that the others lack in every spelling.
    game_words = set(json.loads(sources.text("an-array-of-spanish-words", "index.json")))
    dictionary.mark("word-game", [word for word in dictionary.flags if word.translate(_BARE) in game_words])
    for word in _with_accents(game_words - {word.translate(_BARE) for word in dictionary.flags}, game_words):
        dictionary.add(word, "word-game", "word-game-only")
    dictionary.mark("ends-s", [word for word in dictionary.flags if word.endswith("s")])


_BARE = str.maketrans("áéíóúü", "aeiouu")
_ACCENTED_ENDINGS = (  # of a regular verb in -ar, with those that differ from them only by the accent
    "o ó e é áis éis ábamos aré are arás aras ará ara aréis areis arán aran aría arías aríamos aríais arían "
    "áramos ásemos aremos áremos"
)


def _with_accents(bare_words: set[str], known: set[str]) -> set[str]:
    """Spanish words spelled as simplemma has them, as their verb conjugates, or as people most often write them."""
    verbs = [word.removesuffix("ar") for word in known if word.endswith("ar")]
    conjugated = (verb + ending for verb in verbs for ending in _ACCENTED_ENDINGS.split())
    spellings = {word for word in (*lemmas("es"), *conjugated) if word.translate(_BARE) in bare_words}
    commonest = {word.translate(_BARE): word for word in reversed(list(wordfreq.iter_wordlist("es")))}
    for word in bare_words - {word.translate(_BARE) for word in spellings}:
        spellings.add(re.sub("(?<![ae]r)on$", "ón", commonest.get(word, word)))
    return spellings


def portuguese(dictionary: Dictionary, sources: Sources) -> None:
    def describe(form: Form) -> str:
        first = form.suffixes[:1]
        if form.prefixed:
            return "prefixed"
        if not first:
            if any(flag.isascii() and flag.islower() for flag in form.stem_flags):
                return "infinitive"
            return "entry" if not form.stem_flags else "productive" if len(form.stem_flags) > 2 else "noun"
        if first in "ABCDEFG":
            return "plural" if form.word.endswith("s") else "feminine"
        if first.islower() and first != "j":
            return "conjugated" if "k" in form.stem_flags else "conjugated-other"
        return "derived"

    dictionary.add_forms(Hunspell(sources.files("dictionary-pt")), describe)
    # Portugal's dictionary is a second opinion on each word. It adds only words in use, and no short abbreviations.
    european, used = Hunspell(sources.files("dictionary-pt-pt")), wordfreq.get_frequency_dict("pt")
    european_words = {form.word for form in european.forms()}
    for word in sorted((european_words & used.keys()) - dictionary.flags.keys()):
        if len(word) >= 5:
            dictionary.add(word, "european-only")
    dictionary.mark("european", european_words)
    dictionary.mark("name", european.names())
    dictionary.mark("ends-s", [word for word in dictionary.flags if word.endswith("s")])
    # Many of these verb forms exist only before a hyphen, as in "amá-lo".
    dictionary.mark("ends-accent", [word for word in dictionary.flags if word.endswith(("á", "ê", "í", "ô"))])


def romanian(dictionary: Dictionary, sources: Sources) -> None:
    used = wordfreq.get_frequency_dict("ro")

    def describe(form: Form) -> str | None:
        word, first = form.word, form.suffixes[:1]
        if first and first in "BEHIK":
            return "prefixed" if form.prefixed else "conjugated"
        if word.endswith(("u", "o")) and not form.stem.endswith(word[-1]) and word not in used:
            return None  # the spoken article of "pomu", and the vocative of "fato"
        if form.prefixed:
            return "prefixed"
        if not first:
            flags = form.stem_flags
            if flags & set("BEHIK"):
                return "verb"
            if flags & set("QSDqte"):
                return "adjective"
            return "feminine" if flags & set("AFfRrsu") else "noun" if flags & set("LlPCcMz") else "entry"
        return "definite" if word.endswith(("ul", "ului", "a", "le", "lor", "ii", "ei")) else "inflected"

    dictionary.add_forms(Hunspell(sources.files("dictionary-ro")), describe)
    for letter in "aăi":
        dictionary.mark(f"ends-{letter}", [word for word in dictionary.flags if word.endswith(letter)])
