"""Build the bundled words from the pinned packages: python -m tools.words.build [LANG ...]"""

import argparse
import json
import random
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import wordfreq

from lexiguess.words import archive
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled_data import DATA
from tools.words import dictionaries
from tools.words.dictionaries import Dictionary
from tools.words.sources import PACKAGES, Sources


class Recipe(NamedTuple):
    dictionary: Callable[[Sources], Dictionary]
    packages: tuple[str, ...]
    cuss_files: tuple[str, ...] = ()


RECIPES = {
    "en": Recipe(dictionaries.english, ("word-list", "scowl"), ("index.js",)),
    "es": Recipe(dictionaries.spanish, ("dictionary-es", "an-array-of-spanish-words", "wspanish"), ("es.js",)),
    "pt": Recipe(dictionaries.portuguese, ("dictionary-pt",), ("pt.js", "pt-pt.js")),
    "ro": Recipe(dictionaries.romanian, ("dictionary-ro",)),
}

ROMAN_NUMERAL = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
SPELLED_LIKE_NUMERALS = {"i", "mi", "di", "li", "vi", "xi", "mix", "div", "dix", "mii"}
WITHOUT_VOWELS = re.compile("[b-df-hj-np-tv-xzçñșț]+")
RARE = 2.5
"""The Zipf frequency under which an open list's word is taken as offensive without review."""


def build(lang: str, sources: Sources, data: Path) -> None:
    recipe, alphabet = RECIPES[lang], Alphabet(lang)
    dictionary = recipe.dictionary(sources)
    keep_words(dictionary, lang)
    mark_lemmas(dictionary, lang)
    mark_usage(dictionary, lang)
    check_with_hunspell(dictionary, lang, sources)

    folder = data / lang
    folder.mkdir(parents=True, exist_ok=True)
    spellings = alphabet.spell("\n".join(dictionary.flags)).split("\n")
    archive.write(folder / "words.zip", alphabet, dict(zip(spellings, dictionary.flags.values(), strict=True)))
    offensive = sorted(map(alphabet.spell, offensive_words(dictionary, lang, sources)))
    (folder / "offensive.txt").write_text("\n".join(offensive) + "\n", "utf-8")
    (folder / "LICENSES.txt").write_text(licences(recipe, sources), "utf-8")
    print(f"{lang}: {len(spellings):,} words, {len(offensive):,} offensive spellings")


def keep_words(dictionary: Dictionary, lang: str) -> None:
    """Drop Roman numerals, abbreviations, and what the language's keyboard can't type."""
    typable = set(Alphabet(lang, "exact").letters.lower())
    for word, flags in list(dictionary.flags.items()):
        numeral = ROMAN_NUMERAL.fullmatch(word) and word not in SPELLED_LIKE_NUMERALS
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


def offensive_words(dictionary: Dictionary, lang: str, sources: Sources) -> set[str]:
    """The supplement and the open lists, with inflections, and without accents where that spells nothing else.

    The open lists' commoner words are mostly innocent ("leche", "cerveja"), so those count only by the supplement.
    """
    listed = set()
    for file in RECIPES[lang].cuss_files:
        listed.update(re.findall(r"^  '?(\w+)'?: 2\b", sources.text("cuss", file), re.MULTILINE))
    if RECIPES[lang].cuss_files:
        listed.update(map(str.lower, json.loads(sources.text("naughty-words", f"{lang}.json"))))
    words = supplement(lang) | {
        word for word in listed & dictionary.flags.keys() if wordfreq.zipf_frequency(word, lang) < RARE
    }
    words |= {word for word, stems in dictionary.stems.items() if words.issuperset(stems)}
    key = Alphabet(lang).key
    innocent = set(key("\n".join(dictionary.flags.keys() - words)).split("\n"))
    return words | {bare.lower() for bare in map(key, words) if bare not in innocent}


def supplement(lang: str) -> set[str]:
    text = re.sub("#.*", "", Path(__file__).with_name("offensive").joinpath(f"{lang}.txt").read_text("utf-8"))
    return {
        stem + ending for stem, endings in re.findall(r"(\w+)(?:\((.*?)\))?", text) for ending in endings.split(",")
    }


def licences(recipe: Recipe, sources: Sources) -> str:
    parts = [
        "The words in this folder are derived from the packages below, and stay under their licences. Where a package\n"
        "offers a choice, the licence named in its heading is the one used. Changes: affixes were expanded, names and\n"
        "abbreviations dropped, and the words put in upper case; tools/words in the lexiguess repository makes them.\n"
        "The Mozilla Public License is at https://www.mozilla.org/MPL/.\n\n"
        f"Some flags and accents come from simplemma {version('simplemma')} (MIT, Adrien Barbaresi) "
        f"and wordfreq {version('wordfreq')}\n"
        "(Robyn Speer; code Apache-2.0, data CC-BY-SA-4.0). No word is added from either, and no frequency is stored.\n"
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
    for lang in options.langs or RECIPES:
        build(lang, Sources(options.downloads), options.out)


if __name__ == "__main__":
    main()
