"""Build the bundled words from the pinned packages: python -m tools.words.build [LANG ...]"""

import argparse
import gc
import random
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import wordfreq

from lexiguess.words import archive
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled_data import DATA, EVERYDAY, MOSTLY_NAME
from lexiguess.words.unlisted import ROMAN_NUMERAL
from tools.words import dictionaries, labels
from tools.words.dictionaries import Dictionary
from tools.words.sources import PACKAGES, Sources


class Recipe(NamedTuple):
    dictionary: Callable[[Dictionary, Sources], None]
    packages: tuple[str, ...]
    cuss_files: tuple[str, ...] = ()
    standard: tuple[str, ...] = ("lemma", "form", "recent")
    """An everyday word has one of these flags. Without any, it is obscure, and its uses are really another word's."""


RECIPES = {
    "en": Recipe(dictionaries.english, ("word-list", "scowl"), ("index.js",), ("size-60", "recent")),
    "es": Recipe(dictionaries.spanish, ("dictionary-es", "an-array-of-spanish-words", "wspanish"), ("es.js",)),
    "pt": Recipe(dictionaries.portuguese, ("dictionary-pt", "dictionary-pt-pt"), ("pt.js", "pt-pt.js")),
    "ro": Recipe(dictionaries.romanian, ("dictionary-ro",)),
}

SPELLED_LIKE_NUMERALS = {"i", "mi", "di", "li", "vi", "xi", "mix", "div", "dix", "mii"}
WITHOUT_VOWELS = re.compile("[b-df-hj-np-tv-xzçñșț]+")
WELL_KNOWN, IN_USE = 10 ** (2.5 - 9), 10 ** (2 - 9)
"""The shares of all words at which an ordinary speaker knows a word, and an inflection of such a word."""


def build(lang: str, sources: Sources, data: Path) -> None:
    recipe, dictionary = RECIPES[lang], Dictionary()
    for word in sorted(labels.listed(lang, "recent")):
        dictionary.add(word, "recent")
    recipe.dictionary(dictionary, sources)
    keep_words(dictionary, lang)
    mark_lemmas(dictionary, lang)
    mark_usage(dictionary, lang)
    dictionary.mark(MOSTLY_NAME, labels.listed(lang, "names"))
    mark_everyday(dictionary, lang, recipe.standard)
    check_with_hunspell(dictionary, lang, sources)
    levels = labels.labelled(dictionary, lang, labels.open_lists(lang, recipe.cuss_files, sources))

    folder = data / lang
    folder.mkdir(parents=True, exist_ok=True)
    write(folder / "words.zip", lang, dictionary.flags)
    write(folder / "labels.zip", lang, levels)
    (folder / "LICENSES.txt").write_text(licences(recipe, sources), "utf-8")
    print(f"{lang}: {len(dictionary.flags):,} words, {len(levels):,} offensive or sensitive spellings")


def write(path: Path, lang: str, flags: Mapping[str, Collection[str]]) -> None:
    alphabet = Alphabet(lang)
    spellings = alphabet.spell("\n".join(flags)).split("\n")
    archive.write(path, alphabet, dict(zip(spellings, flags.values(), strict=True)))


def keep_words(dictionary: Dictionary, lang: str) -> None:
    """Drop Roman numerals, abbreviations, and what the language's keyboard can't type."""
    typable = set(Alphabet(lang, "exact").letters.lower())
    for word, flags in list(dictionary.flags.items()):
        numeral = ROMAN_NUMERAL.fullmatch(word.upper()) and word not in SPELLED_LIKE_NUMERALS
        abbreviation = WITHOUT_VOWELS.fullmatch(word) and "word-game" not in flags
        if numeral or abbreviation or not typable.issuperset(word):
            del dictionary.flags[word]


def mark_lemmas(dictionary: Dictionary, lang: str) -> None:
    lemmas = dictionaries.lemmas(lang)
    dictionary.mark("lemma", [word for word, lemma in lemmas.items() if word == lemma])
    dictionary.mark("form", [word for word, lemma in lemmas.items() if word != lemma])
    dictionary.mark("has-forms", {lemma for word, lemma in lemmas.items() if word != lemma})


def mark_usage(dictionary: Dictionary, lang: str) -> None:
    """Flag what a word's own frequency hides: that its other forms are used, or that the uses are English."""
    used = wordfreq.get_frequency_dict(lang)
    forms_used: defaultdict[str, float] = defaultdict(float)
    for word, share in used.items():
        if (lemma := dictionaries.lemmas(lang).get(word, word)) != word:
            forms_used[lemma] += share
    dictionary.mark("forms-used", [lemma for lemma, share in forms_used.items() if share > used.get(lemma, 0) / 5])
    if lang != "ro":
        plural_shares = {word: (used.get(word + "s", 0) + used.get(word + "es", 0)) / used[word] for word in used}
        dictionary.mark("plural-used", [word for word, share in plural_shares.items() if share > 1 / 30])
        dictionary.mark("plural-much-used", [word for word, share in plural_shares.items() if share > 1 / 4])
    if lang == "en":
        return
    english = wordfreq.get_frequency_dict("en")
    dictionary.mark("english", [word for word, share in english.items() if share > max(used.get(word, 0), 1e-7)])
    known = [word for word, share in used.items() if share >= 1e-6]
    alone = {stems[0] for word in known if len(set(stems := dictionary.stems.get(word, ()))) == 1}
    dictionary.mark("known-stem", [word for word, stems in dictionary.stems.items() if not alone.isdisjoint(stems)])


def mark_everyday(dictionary: Dictionary, lang: str, standard: Collection[str]) -> None:
    """Flag the words that an ordinary speaker knows: those much used, and their inflections that are used at all.

    A frequency counts every use of a spelling, so it says nothing where most uses are as a name or in English.
    """
    used, lemmas = wordfreq.get_frequency_dict(lang), dictionaries.lemmas(lang)
    english = wordfreq.get_frequency_dict("en") if lang != "en" else {}

    def is_well_known(word: str) -> bool:
        flags, share = dictionary.flags.get(word, frozenset()), used.get(word, 0)
        is_name = MOSTLY_NAME in flags or ("name" in flags and flags.isdisjoint({"form", "has-forms"}))
        if is_name or flags.isdisjoint(standard):
            return False
        # A much used form of a word that no one uses is a name: "Bruni" is not often a form of "brunir".
        lemma_is_used = used.get(lemmas.get(word, word).lower(), 0) >= min(share / 100, WELL_KNOWN)
        return lemma_is_used and share >= max(WELL_KNOWN, english.get(word, 0) / 5)

    dictionary.mark(EVERYDAY, filter(is_well_known, used))
    inflections = [word for word, share in used.items() if IN_USE <= share < WELL_KNOWN and word in lemmas]
    dictionary.mark(EVERYDAY, [word for word in inflections if is_well_known(lemmas[word])])


def check_with_hunspell(dictionary: Dictionary, lang: str, sources: Sources) -> None:
    """Stop if Hunspell itself refuses any of a sample of the forms that we expanded."""
    if not dictionary.stems:
        return
    sample = random.Random(0).sample(sorted(dictionary.stems.keys() & dictionary.flags.keys()), 5000)
    with tempfile.TemporaryDirectory() as folder:
        for name in ("index.aff", "index.dic"):
            Path(folder, name).write_bytes(sources.files(f"dictionary-{lang}")[name])
        command = ["env", "LC_ALL=C.UTF-8", "hunspell", "-l", "-i", "utf-8", "-d", f"{folder}/index"]
        run = subprocess.run(command, input="\n".join(sample), capture_output=True, encoding="utf-8", check=True)
    if refused := run.stdout.split():
        raise SystemExit(f"Hunspell refuses {len(refused)} of {len(sample)} {lang} words: {' '.join(refused[:20])}")


def licences(recipe: Recipe, sources: Sources) -> str:
    parts = [
        "The words in this folder are derived from the packages below, and stay under their licences. Where a package\n"
        "offers a choice, the licence named in its heading is the one used. Changes: affixes were expanded, names and\n"
        "abbreviations dropped, and the words put in upper case; tools/words in the lexiguess repository makes them.\n"
        "The Mozilla Public License is at https://www.mozilla.org/MPL/.\n\n"
        f"Some flags and accents come from simplemma {version('simplemma')} (MIT, Adrien Barbaresi) "
        f"and wordfreq {version('wordfreq')}\n"
        "(Robyn Speer; code Apache-2.0, data CC-BY-SA-4.0). No word is added from either, and no frequency is stored.\n"
        "Some recent words, and most labels of names and of rude words, are model-written, under the code's licence.\n"
    ]
    for name in recipe.packages + (("cuss", "naughty-words") if recipe.cuss_files else ()):
        package = PACKAGES[name]
        credit = "Copyright 2012-2020 Shutterstock, Inc.\n\n" if name == "naughty-words" else ""
        notice = sources.text(name, package.notice).replace("\r\n", "\n")
        parts.append(f"{'=' * 100}\n{package.title}: {package.licence}\n{'=' * 100}\n\n{credit}{notice.strip()}\n")
    return "\n".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("langs", nargs="*", metavar="LANG", help=f"any of {', '.join(RECIPES)}; all by default")
    parser.add_argument("--downloads", type=Path, default=Path("build/packages"), help="where packages are kept")
    parser.add_argument("--out", type=Path, default=DATA, help="the folder to write; by default the bundled data")
    options = parser.parse_args()
    gc.disable()  # The collector would spend most of the time walking millions of words, none of them garbage.
    for lang in options.langs or RECIPES:
        build(lang, Sources(options.downloads), options.out)


if __name__ == "__main__":
    main()
