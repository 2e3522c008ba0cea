"""Build the bundled words by each language's recipe: python -m tools.words.build [LANG ...]"""

import gc
from collections.abc import Collection, Mapping
from pathlib import Path

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import archive
from lexiguess.words.languages import DATA
from tools.words import labels, notices, opencorpora, recipe, scowl, spanish_accents, steps, unlisted, usage
from tools.words.dictionary import Dictionary
from tools.words.released import keeping_released_words
from tools.words.sources import Sources

NOTICE = """\
The words in words.zip are derived from the packages below, and stay under their licences. Where a package offers a
choice, the licence named in its heading is the one used. Changes: affixes were expanded, most names, abbreviations
and some rare forms dropped, and the words put in upper case, by tools/words in the lexiguess repository. The same
holds for this language's earlier words in the folder released, if it has one.
The Mozilla Public License is at https://www.mozilla.org/MPL/.

Some flags and accents come from simplemma {simplemma} (MIT, Adrien Barbaresi) and wordfreq {wordfreq} (Robyn Speer;
code Apache-2.0, data CC-BY-SA-4.0). Neither adds a word to words.zip, and no frequency is stored. The spellings in
unlisted.zip, and some in labels.zip, are a selection from wordfreq's data, and like it are under CC-BY-SA-4.0
(https://creativecommons.org/licenses/by-sa/4.0/).
{wordfreq_sources}

Some words come from model-written lists, and most names and rude words are model-labelled. model.json holds
coefficients fitted on real games' lists, none of which is included, and book.json holds openers that lexiguess
searched. All these are under the code's licence.
"""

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
        steps.keep_words,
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
    with keeping_released_words(DATA / dictionary.lang, folder):
        write(folder / "words.zip", dictionary, dictionary.flags)
    write(folder / "labels.zip", dictionary, levels)
    write(folder / "unlisted.zip", dictionary, unlisted.flagged(dictionary))
    licences = notices.licences(NOTICE + dictionary.recipe.credit, dictionary.sources)
    (folder / "LICENSES.txt").write_text(licences, "utf-8")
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


def main() -> None:
    parser = recipe.parser(__doc__)
    parser.add_argument("--downloads", type=Path, default=Path("build/packages"), help="where packages are kept")
    parser.add_argument("--out", type=Path, default=DATA, help="the folder to write; by default the bundled data")
    options = parser.parse_args()
    gc.disable()  # The collector would spend most of the time walking millions of words, none of them garbage.
    for lang in options.langs:
        build(lang, options.downloads, options.out)


if __name__ == "__main__":
    main()
