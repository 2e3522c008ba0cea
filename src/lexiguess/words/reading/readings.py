"""Trying the few readings of a text, and taking the one whose entries are most alike and most like words."""

import re
from collections.abc import Sequence
from functools import lru_cache
from importlib.util import find_spec
from string import ascii_lowercase
from typing import NamedTuple

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import frequency
from lexiguess.words.languages import DEFAULT_LANG
from lexiguess.words.reading.choices import EVERY_CELL, Choice, Note
from lexiguess.words.reading.cuts import Cut, cuts
from lexiguess.words.reading.tables import SAMPLE, Table, cell, has_columns, headed, is_number, likeness, repeats, share
from lexiguess.words.reading.terms import is_column_name, language_named, names_other, names_words
from lexiguess.words.reading.titles import without_titles

_CLOSE = 0.1  # two readings are close if their scores differ by less
_FIRST = 0.45  # how far the first column may be behind the best: more than a phrase loses against a word
_COMMONEST = 5000  # words, which tell one language from another

REMARK = re.compile(r" \([^()]*+\)| \[[^\[\]]*+\]")


class Reading(NamedTuple):
    table: Table
    words: int | None
    """The column of the entries, or None if every cell is one."""
    remarks: list[Note]
    choice: Choice
    """What is left of it within the table."""

    @property
    def sample(self) -> Sequence[str]:
        if self.words is None:
            return [text for row in self.table.sample for text in row[:SAMPLE] if text[-1:] != ":"]
        return self.table.columns[self.words] if self.table.rows else ()


def best_reading(text: Table, choice: Choice) -> Reading:
    """With a remark if another is close."""
    tried = [(cut, reading_of(cut.table(text.head), choice, cut.flag, True)) for cut in cuts(text, choice)]
    (best, cut, taken), *others = sorted(((_score(*each), *each) for each in tried), key=lambda each: -each[0])
    reading = reading_of(cut.table(text), choice, cut.flag)
    close = [(cut.flag or "", other) for score, cut, other in others if score > best - _CLOSE and not choice.column]
    for flag, other in close[:1]:
        reading.remarks.extend(_close(taken.sample, other.sample, flag if other.words is None else other.words + 1))
    return reading


def reading_of(table: Table, choice: Choice, flag: str | None = None, is_trial: bool = False) -> Reading:
    """A column if the table has columns, and else every cell. The flag is that of its cut."""
    words, remarks = None, list[Note]()
    if flag in (None, "1") and len(table.columns) + len(table.header) > 1:
        table = headed(table, choice, is_typed=bool(flag))
        is_asked = choice.names_a_column and choice.purpose != "openers"
        if choice.column != EVERY_CELL and (is_asked or choice.purpose == "set" or flag or has_columns(table)):
            is_given = choice.names_a_column and not is_trial  # only the best cut must have that column
            words, remarks = (asked(table, choice.column), []) if is_given else _word_column(table, choice)
    table, on_titles = without_titles(table, words, choice)
    return Reading(table, words if (words or 0) < len(table.columns) else None, remarks + on_titles, choice)


def asked(table: Table, name: str | None) -> int:
    """The column with this name, or else with this number or, as in a spreadsheet, this letter."""
    columns = range(len(table.columns))
    for names in ([each.casefold() for each in table.header], [str(at + 1) for at in columns], ascii_lowercase):
        if name in (known := list(names)[: len(columns)]):
            return known.index(name)
    message = tr(
        "{source} has no column {name}. Its columns are: {columns}.",
        source=table.origin.quoted,
        name=quoted(name),
        columns=", ".join(map(table.label, columns[:20])),
    )
    raise InputError("unknown_column", message)


def _score(cut: Cut, reading: Reading) -> float:
    """The likeness of its entries, times the fit of its cut. A header that we know speaks for it too."""
    table, is_asked = reading.table, reading.choice.names_a_column or reading.choice.names_weights
    is_named = any(map(is_column_name, table.header)) and not re.search(r"\d\d", " ".join(table.header))
    if cut.flag not in (None, "1"):
        return cut.fit * (likeness(reading.sample) + 0.01)
    if reading.words is None and not table.header:
        return 0
    if not (is_named or is_asked):
        return cut.fit * max(map(likeness, table.columns), default=0)
    best = max(likeness([*filter(None, cells)]) for cells in table.columns) if table.rows else 1
    return best + (1 if is_asked else 0.6) + cut.fit / 100


def _word_column(table: Table, choice: Choice) -> tuple[int, list[Note]]:
    """The one whose heading and cells speak most for it, with a remark if only its place sets it before another."""
    texts = table.where(lambda text: any(map(str.isalpha, text[:100])) and not is_number(text))

    def merit(column: int) -> float:
        name, cells = cell(table.header, column), [REMARK.sub("", text[:200]) for text in table.columns[column]]
        merit = 3 * names_words(name) - names_other(name) - 0.6 * repeats(cells) + likeness(cells)
        if choice.lang != DEFAULT_LANG and len(texts) > 1:
            merit += 2 * (language_named(name) == choice.lang) - 0.8 * _foreignness(cells, choice.lang)
        return merit if column in texts or names_words(name) else -9

    merits = list(map(merit, range(len(table.columns))))
    best = next(column for column, each in enumerate(merits) if each > max(merits) - _FIRST)
    close = [column for column in texts if column != best and abs(merits[column] - merits[best]) < _CLOSE][:1]
    return best, [note for at in close for note in _close(table.columns[best], table.columns[at], at + 1)]


def _close(taken: Sequence[str], others: Sequence[str], flag: str | int) -> list[Note]:
    """The remark on another reading, if that has anything new."""
    new = next((text for text in others if text and text not in taken), "")
    fact = tr("Another reading is nearly as likely, and gives {entry}.", entry=quoted(new))
    return [Note(fact, tr("For that, give --column {column}.", column=flag))] if new and flag else []


def _foreignness(texts: Sequence[str], lang: str) -> float:
    """The share of the texts that have letters which the language lacks, or that are English and not its own."""
    alphabet = Alphabet(lang)
    keys = list(map(alphabet.key, texts))
    letters = set(alphabet.letters if alphabet.language.name else "".join(keys))
    return share(lambda key: set(filter(str.isalpha, key)) - letters or key.rpartition(" ")[2] in _english(lang), keys)


@lru_cache(maxsize=4)
def _english(lang: str) -> frozenset[str]:
    """The common words that rank far higher in English. A static site has no frequencies, and goes by letters alone."""
    if not find_spec("wordfreq"):
        return frozenset()
    own = {word: rank for rank, word in enumerate(frequency.commonest(lang, 2 * _COMMONEST))}
    english = enumerate(frequency.commonest(DEFAULT_LANG, _COMMONEST))
    return frozenset(word.upper() for rank, word in english if own.get(word, 2 * _COMMONEST) > 2 * rank)
