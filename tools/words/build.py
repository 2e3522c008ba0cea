"""Build the bundled words by each language's recipe: python -m tools.words.build [LANG ...]"""

import argparse
import gc
import re
from collections.abc import Collection, Mapping
from importlib.metadata import version
from pathlib import Path

from lexiguess.words import archive
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import DATA
from lexiguess.words.unlisted import ROMAN_NUMERAL
from tools.words import labels, opencorpora, recipe, scowl, spanish_accents, steps, unlisted, usage
from tools.words.dictionary import Dictionary
from tools.words.sources import Sources

SPELLED_LIKE_NUMERALS = {"i", "mi", "di", "li", "vi", "xi", "mix", "div", "dix", "mii"}
WITHOUT_VOWELS = re.compile("[b-df-hj-np-tv-xzçñșțşğбвгджзйклмнпрстфхцчшщъь]+")


def keep_words(dictionary: Dictionary) -> None:
    """Drop Roman numerals, abbreviations, and what the language's keyboard can't type."""
    typable = set(dictionary.lower(Alphabet.of_bundle(dictionary.lang, "exact").letters))
    for word, flags in list(dictionary.flags.items()):
        numeral = word.isascii() and ROMAN_NUMERAL.fullmatch(word.upper()) and word not in SPELLED_LIKE_NUMERALS
        abbreviation = WITHOUT_VOWELS.fullmatch(word) and "word-game" not in flags
        if numeral or abbreviation or not typable.issuperset(word):
            del dictionary.flags[word]


STEPS = {
    step.__name__: step
    for step in (
        steps.own_list,
        steps.word_list,
        steps.shared_words,
        steps.hunspell,
        steps.second_hunspell,
        steps.names_in_use,
        steps.inflection_tables,
        scowl.scowl,
        spanish_accents.spanish_without_accents,
        opencorpora.opencorpora,
        keep_words,
        steps.mark,
        steps.drop,
        usage.lemmas,
        usage.usage,
        usage.families,
        usage.everyday,
    )
}


def build(lang: str, downloads: Path, data: Path) -> None:
    its_recipe = recipe.of(lang)
    dictionary = Dictionary(its_recipe, Sources(its_recipe.packages, downloads))
    for step in its_recipe.steps:
        run(step, dictionary)
    save(dictionary, data / lang)


def run(step: Mapping[str, object], dictionary: Dictionary) -> None:
    arguments = dict(step)
    STEPS[arguments.pop("do")](dictionary, **arguments)


def save(dictionary: Dictionary, folder: Path) -> None:
    levels = labels.labelled(dictionary)
    folder.mkdir(parents=True, exist_ok=True)
    write(folder / "words.zip", dictionary, dictionary.flags)
    write(folder / "labels.zip", dictionary, levels)
    write(folder / "unlisted.zip", dictionary, unlisted.sorted_out(dictionary))
    (folder / "LICENSES.txt").write_text(licences(dictionary), "utf-8")
    print(f"{dictionary.lang}: {len(dictionary.flags):,} words, {len(levels):,} offensive or sensitive spellings")


def write(path: Path, dictionary: Dictionary, flags: Mapping[str, Collection[str]]) -> None:
    """A respelled word is stored in its source's spelling too, where the keyboard has that."""
    alphabet = Alphabet.of_bundle(dictionary.lang)
    letters = set(Alphabet.of_bundle(dictionary.lang, "exact").letters)
    spellings = dict(zip(alphabet.spell("\n".join(flags)).split("\n"), flags.values(), strict=True))
    for original, word in dictionary.originals.items():
        if word in flags and letters.issuperset(spelling := alphabet.spell(original)):
            spellings.setdefault(spelling, flags[word])
    archive.write(path, alphabet, spellings)


def licences(dictionary: Dictionary) -> str:
    parts = [
        "The words in this folder are derived from the packages below, and stay under their licences. Where a package\n"
        "offers a choice, the licence named in its heading is the one used. "
        "Changes: affixes were expanded, most names,\n"
        "abbreviations and some rare forms dropped, and the words put in upper case, "
        "by tools/words in the lexiguess repository.\n"
        "The Mozilla Public License is at https://www.mozilla.org/MPL/.\n\n"
        f"Some flags and accents come from simplemma {version('simplemma')} (MIT, Adrien Barbaresi) "
        f"and wordfreq {version('wordfreq')}\n"
        "(Robyn Speer; code Apache-2.0, data CC-BY-SA-4.0). No word is added from either, and no frequency is stored.\n"
        "Some recent words, and most labels of names and of rude words, are model-written, under the code's licence.\n"
        + dictionary.recipe.credit
    ]
    for package in dictionary.recipe.packages.values():
        credit = f"{package.credit}\n\n" if package.credit else ""
        notice = dictionary.sources.text(package.name, package.notice).replace("\r\n", "\n")
        parts.append(f"{'=' * 100}\n{package.title}: {package.licence}\n{'=' * 100}\n\n{credit}{notice.strip()}\n")
    return "\n".join(parts)


def main() -> None:
    languages = recipe.languages()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("langs", nargs="*", metavar="LANG", help=f"any of {', '.join(languages)}; all by default")
    parser.add_argument("--downloads", type=Path, default=Path("build/packages"), help="where packages are kept")
    parser.add_argument("--out", type=Path, default=DATA, help="the folder to write; by default the bundled data")
    options = parser.parse_args()
    gc.disable()  # The collector would spend most of the time walking millions of words, none of them garbage.
    for lang in options.langs or languages:
        build(lang, options.downloads, options.out)


if __name__ == "__main__":
    main()
