"""Label the words of the languages that have only wordfreq's: python -m tools.words.in_use [LANG ...]"""

import argparse
import tomllib
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import regex
import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import archive
from lexiguess.words.bundled.dictionaries import MOSTLY_NAME
from lexiguess.words.bundled.unlisted import LEAST_ZIPF, NAME, WORD
from lexiguess.words.bundled.wordfreq_words import KNOWN_ZIPF
from lexiguess.words.languages import DATA, DEFAULT_LANG
from tools.words import labels, notices
from tools.words.dictionary import share_at
from tools.words.sources import Package, Sources

NOTICE = """\
This is for the languages whose folders here have labels.zip and unlisted.zip but no words.zip. Those files say which of
the words that wordfreq has seen are rude, which are names, and which simplemma {simplemma} knows (MIT, Adrien
Barbaresi; its README credits its own sources). They are made by tools/words in the lexiguess repository.

Their spellings are a selection from the data of wordfreq {wordfreq} (Robyn Speer), and like it are under CC-BY-SA-4.0
(https://creativecommons.org/licenses/by-sa/4.0/). No frequency is stored.
{wordfreq_sources}

Most names and rude words are model-labelled. Other names are those of SCOWL, whose notice is in en/LICENSES.txt, and
other rude words are those of the packages below.
"""

_MOST_GAIN = 3  # times as frequent as in the language that a word came from


@dataclass(frozen=True)
class Language:
    """An entry of in_use.toml, and what the sources know of its words. All words are in wordfreq's lower case."""

    code: str
    simplemma: str = ""
    """Its code there, if that is another. Likewise `naughty_words`."""
    naughty_words: str = ""
    cuss_files: Sequence[str] = ()
    quotes: Sequence[str] = (DEFAULT_LANG,)
    """The bundled languages whose slurs turn up in its text."""
    clitics: Sequence[str] = ()
    """Articles and particles that are joined to the start of a word."""
    harmless: Sequence[str] = ()
    """Much used words that the open lists, or the inflections of ours, would take for offensive."""

    @cached_property
    def used(self) -> dict[str, float]:
        least, shares = share_at(LEAST_ZIPF), wordfreq.get_frequency_dict(self.code)
        return {word: share for word, share in shares.items() if share >= least and word.isalpha()}

    @cached_property
    def lemmas(self) -> dict[str, str]:
        """The lemma of each word in use that simplemma knows. A name's has a capital."""
        known = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(self.simplemma or self.code)
        # Going through the capitals brings back a Greek final sigma.
        found = ((word, known.get(word.upper().lower()) or known.get(word.title())) for word in self.used)
        return {word: lemma for word, lemma in found if lemma}

    @cached_property
    def words(self) -> set[str]:
        """Those that simplemma knows, other than as a name."""
        return {word for word, lemma in self.lemmas.items() if lemma == lemma.lower()}

    @cached_property
    def others(self) -> dict[str, str]:
        """The rest, each with its spelling without accents."""
        others = list(self.used.keys() - self.words)
        return dict(zip(others, _bare(others), strict=True))

    def with_forms(self, chosen: Collection[str]) -> set[str]:
        """With their inflections, and what is no word but one of these with a clitic or without its accents."""
        found = {*chosen, *(word for word, lemma in self.lemmas.items() if lemma.casefold() in chosen)}
        wanted = set(_bare(clitic + word for word in found for clitic in ("", *self.clitics)))
        return found | {word for word, bare in self.others.items() if bare in wanted}

    def listed(self, name: str) -> set[str]:
        """A user's list may have a word that wordfreq lacks, so an entry with a `*` stands for its own letters too."""
        letters = {entry.strip("*") for entry in labels.entries_of(self.code, name)}
        return self.with_forms(labels.listed(self.code, name, self.used) | letters)


def levels(language: Language, sources: Sources) -> dict[str, tuple[str]]:
    """The open lists call many harmless words rude, so one that simplemma knows is only sensitive for being in them."""
    open_lists = labels.open_lists(sources, language.naughty_words or language.code, language.cuss_files)
    open_lists = {word.casefold() for word in open_lists if word.isalpha()}
    quoted = (_travelled(language, _stored(lang, "labels.zip", "offensive"), lang) for lang in language.quotes)
    offensive = language.listed("offensive") | (open_lists.union(*quoted) - language.words)
    sensitive = language.listed("sensitive") | open_lists
    offensive.difference_update(language.harmless)
    return dict.fromkeys(sensitive, ("sensitive",)) | dict.fromkeys(offensive, ("offensive",))


def kinds(language: Language) -> dict[str, tuple[str]]:
    """Of the words that are used enough to be suggested, the names and the others that simplemma knows."""
    foreign = _stored(DEFAULT_LANG, "unlisted.zip", NAME) | _stored(DEFAULT_LANG, "words.zip", MOSTLY_NAME)
    names = language.listed("names") | ((language.lemmas.keys() | foreign) - language.words)
    names |= _travelled(language, foreign, DEFAULT_LANG)
    least, known = share_at(KNOWN_ZIPF), language.words | names
    return {word: (NAME if word in names else WORD,) for word in known if language.used.get(word, 0) >= least}


def write(path: Path, lang: str, flags: Mapping[str, Collection[str]]) -> None:
    """But for the words that have another language's letters."""
    alphabet = Alphabet(lang, "exact")
    spellings, letters = alphabet.spell("\n".join(flags)).split("\n"), set(alphabet.letters)
    spelled = sorted(zip(spellings, flags.values(), strict=True), reverse=True)
    archive.write(path, Alphabet(lang), {spelling: kind for spelling, kind in spelled if letters.issuperset(spelling)})


@cache
def _stored(lang: str, name: str, flag: str) -> set[str]:
    """The words that have a flag in one of a bundled language's files."""
    stored = (archive.read(DATA / lang / name, length) for length in archive.lengths(DATA / lang / name))
    return {word.lower() for each in stored for word in each.spellings[each.flagged(flag)].tolist()}


def _bare(words: Iterable[str]) -> list[str]:
    return regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFD", "\n".join(words))).split("\n")


def _travelled(language: Language, words: set[str], source: str) -> set[str]:
    """Those of another language's words that this one uses, but not so much more that they must mean something else."""
    used, theirs = language.used, wordfreq.get_frequency_dict(source)
    return {word for word in words & used.keys() if used[word] <= _MOST_GAIN * theirs.get(word, 0)}


def main() -> None:
    settings = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("langs", nargs="*", metavar="LANG", help="any of those in in_use.toml; all by default")
    parser.add_argument("--downloads", type=Path, default=Path("build/packages"), help="where packages are kept")
    options = parser.parse_args()
    if unknown := set(options.langs) - settings["languages"].keys():
        parser.error(f"in_use.toml does not have {', '.join(sorted(unknown))}")
    packages = {name: Package(name=name, **package) for name, package in settings["packages"].items()}
    sources = Sources(packages, options.downloads)
    for code in options.langs or settings["languages"]:
        language = Language(code, **settings["languages"][code])
        write(DATA / code / "labels.zip", code, rude := levels(language, sources))
        write(DATA / code / "unlisted.zip", code, known := kinds(language))
        print(f"{code}: {len(known):,} words and names, {len(rude):,} offensive or sensitive spellings", flush=True)
    (DATA / "LICENSES.txt").write_text(notices.licences(NOTICE, sources), "utf-8")


if __name__ == "__main__":
    main()
