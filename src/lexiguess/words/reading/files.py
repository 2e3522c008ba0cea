"""Reading a file of words as people save it.

Whatever its format, a file becomes a table (`workbooks`, `literals`, and `cuts` for other text), and `readings`
chooses the cells that are its entries. Here they get their weights, and one line says what was taken and left.
"""

import os
import re
from collections.abc import Callable

from lexiguess._base import caps
from lexiguess._base.files import PathLike, decoded, read_unzipped
from lexiguess._base.messages import quoted, tr
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import DEFAULT_LANG, language
from lexiguess.words.reading.choices import AUTOMATIC, NO_WEIGHTS, Choice, Note
from lexiguess.words.reading.cuts import DELIMITERS, lines_of
from lexiguess.words.reading.entries import Origin, Skipped, WordList, check_size, cleaned
from lexiguess.words.reading.literals import literal_table, literals
from lexiguess.words.reading.readings import REMARK, Reading, asked, best_reading, reading_of
from lexiguess.words.reading.tables import SAMPLE, Table, cell, is_number, likeness, share
from lexiguess.words.reading.terms import names_other
from lexiguess.words.reading.weights import read_weights, totals, weight_column
from lexiguess.words.reading.workbooks import is_workbook, sheet_table


def read_words(path: PathLike, alphabet: Alphabet, choice: Choice = AUTOMATIC) -> WordList:
    """The words and phrases of a file, each once, with their weights if it has any. `-` is standard input."""
    return cleaned(entries_of(read_file(path, choice._replace(lang=alphabet.lang))), alphabet)


def parse_words(text: str, name: str, alphabet: Alphabet, choice: Choice = AUTOMATIC) -> WordList:
    """`read_words`, for a file's text."""
    return cleaned(entries_of(read_text(Origin(name), text, choice._replace(lang=alphabet.lang))), alphabet)


def read_text(origin: Origin, text: str, choice: Choice) -> Reading:
    text = text.replace("\ufeff", "").replace("\u00a0", " ").removesuffix("\x1a")  # as editors and web pages leave them
    line_ends, marks = text.count("\n"), sum(map(text.count, DELIMITERS)) + text.count(" ") // 2
    check_size(origin, max(line_ends, marks - (caps.LIST_FREE_COLUMNS - 1) * line_ends))
    if found := list(literals(origin, text)):
        return reading_of(*literal_table(origin._replace(has_lines=False), found, choice))
    return best_reading(lines_of(origin, text), choice)


def read_file(path: PathLike, choice: Choice, read: Callable[[Origin, str, Choice], Reading] = read_text) -> Reading:
    data, origin = read_unzipped(path), Origin(os.fspath(path))
    if is_workbook(data):
        return reading_of(*sheet_table(origin, data, choice, caps.FILE_BYTES))
    text, encoding = decoded(data, path, () if choice.lang == DEFAULT_LANG else language(choice.lang).code_pages)
    reading = read(origin, text, choice)
    if not encoding.lower().startswith("utf") and (word := re.search(r"\b\w{,40}[^\0-\x7f]\w*", text[: 10**6])):
        fact = tr("It is not UTF-8, and as {encoding} it has {word}.", encoding=encoding, word=quoted(word[0]))
        reading.remarks.append(Note(fact, tr("If that is wrong, give its --lang, or save it as UTF-8.")))
    return reading


def entries_of(reading: Reading) -> WordList:
    """As they are written."""
    table, words, remarks, choice = reading
    reasons, weights, others = dict.fromkeys(sorted(table.titles), "heading"), None, list[str]()
    if words is None:
        texts = [text for row in table.rows.values() for text in row]
        places = [place for place, row in table.rows.items() for _ in row]
    else:
        left = {place: "not_letters" for place, row in table.rows.items() if not cell(row, words)}
        left |= dict.fromkeys(totals(table, words), "total")
        table, reasons = table.without(left), reasons | left
        columns = [words] if choice.purpose == "words" or not table.rows else _like_words(table, words)
        taken = [(place, text) for place, row in table.rows.items() for at in columns if (text := cell(row, at))]
        taken, weighed = _with_synonyms(taken, remarks), _weighed(table, words, choice, remarks)
        places, texts = [place for place, _ in taken], [text for _, text in taken]
        weights = None if weighed is None else list(map(read_weights(table, weighed).__getitem__, places))
        others = [max(each, key=bool, default="") for at, each in enumerate(table.columns) if at not in columns]
    skipped = [Skipped.of(table.origin, place, table.written(place), reason) for place, reason in reasons.items()]
    skipped = [entry for entry in skipped if any(map(str.isalnum, entry.text))]
    lines = [entry.text for entry in skipped if entry.reason != "not_letters"]
    notes = _account(
        reading._replace(table=table),
        [*lines[:1], *lines[1:][-1:], *[text for text in others if text and not is_number(text)][:2]],
    )
    return WordList(table.origin, texts, places, weights, tuple(skipped), tuple(notes))


def _like_words(table: Table, words: int) -> list[int]:
    """The columns of a game of several boards, or of an opener of several guesses. Some rows may have fewer."""
    pairs = ([*zip(cells, table.columns[words], strict=True)] for cells in table.columns)
    alike = ([text.isalpha() and len(text) == len(word) for text, word in each if text] for each in pairs)
    found = [at for at, each in enumerate(alike) if at == words or sum(each) > 0.7 * len(each)]
    return [at for at in found if at == words or not names_other(cell(table.header, at))]


def _weighed(table: Table, words: int, choice: Choice, remarks: list[Note]) -> int | None:
    """The column of the weights. It is remarked which numbers are taken or not."""
    if choice.weights == NO_WEIGHTS or not table.rows:
        return None
    if (column := asked(table, choice.weights) if choice.weights else weight_column(table, words)) is not None:
        fact = tr("The weights are from column {column}.", column=table.label(column))
        remarks.append(Note(fact, tr("--weights chooses another column, or none.")))
    elif numeric := ", ".join([table.label(at) for at in table.where(is_number) if at != words][:5]):
        fact = tr("The numbers in column {column} are not taken as weights.", column=numeric)
        remarks.append(Note(fact, tr("--weights COLUMN takes them.")))
    return column


def _with_synonyms(taken: list[tuple[int, str]], remarks: list[Note]) -> list[tuple[int, str]]:
    """`Wagen, Auto` is two entries and `bank (noun)` is BANK, but `I, Robot` among titles is one."""
    sample, found, example = [REMARK.sub("", text) for _, text in taken[:SAMPLE]], [], ""
    if all(text.isalpha() for _, text in taken) or share(lambda text: text.count(" ") < 2, sample) < 0.5:
        return taken
    are_words = share(re.compile(r"\w \w").search, sample) < 0.25
    for place, text in taken:
        parts = [part.strip() for part in re.split("[,;/]", REMARK.sub("", text))]
        are_alike = parts != [text] and len({part.count(" ") for part in parts}) == 1 and likeness(parts) > 0.8
        parts = parts if are_alike and (are_words or text[0].islower()) else [text]
        found += [(place, part) for part in parts]
        example = example or text * (len(parts) > 1)
    remarks += [Note(tr("Cells such as {cell} give several entries.", cell=quoted(example)))] * bool(example)
    return found


def _account(reading: Reading, left: list[str]) -> list[Note]:
    """The notes. The last says what was taken and what was left, unless each line was simply a word."""
    table, words, remarks, choice = reading
    notes, source, sample = list(table.notes), table.origin.quoted, reading.sample
    by_first = tr("--column 1 takes only the first of each line.")
    phrases = share(lambda text: " " in text, sample) if table.lines and not choice.column else 0
    if words is not None:
        fact = tr("{source}: the words are from column {column}.", source=source, column=table.label(words))
        notes.append(
            Note(fact, "" if any("--column" in each.hint for each in remarks) else tr("--column chooses another."))
        )
    elif choice.names_a_column or choice.names_weights:
        notes.append(Note(tr("{source} has no columns to choose from, so all its entries are read.", source=source)))
    elif not notes and len(sample) > len(table.sample) and not choice.column and choice.purpose != "openers":
        hint = by_first if len(table.rows) > 1 else tr("--column line keeps each line whole.")
        notes.append(Note(tr("{source}: every cell is read as a word.", source=source), hint))
    elif not notes and (phrases or left or remarks):
        hint = " ".join([tr("--column all takes every word by itself.")] * (phrases > 0) + [by_first] * (phrases > 0.5))
        notes.append(Note(tr("{source}: each line is read as one entry.", source=source), hint))
    parts = [*notes[-1:], *(Note(tr("The first entry is {entry}.", entry=quoted(text))) for text in sample[:1])]
    parts += [Note(tr("Left out: {texts}.", texts=", ".join(map(quoted, left))))] * bool(left) + remarks
    facts, hints = (" ".join(dict.fromkeys(filter(None, (part[at] for part in parts)))) for at in (0, 1))
    return notes and [*notes[:-1], Note(facts, hints)]
