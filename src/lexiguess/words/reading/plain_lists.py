"""A list with no columns: an entry on each line, or several between commas or spaces, perhaps under a title."""

import re
from collections.abc import Sequence

from lexiguess._base import caps
from lexiguess._base.messages import tr
from lexiguess.words.reading.choices import EVERY_CELL, WHOLE_LINES, Choice, Note
from lexiguess.words.reading.entries import Entries, Origin, Skipped, check_size
from lexiguess.words.reading.headings import TITLE_SAMPLE, is_title
from lexiguess.words.reading.lines import SAMPLE, Lines, unbulleted
from lexiguess.words.reading.tables import Row

DELIMITERS = "\t;|,"  # the comma comes last, as it may be a decimal mark among the others

_DELIMITER = re.compile(f"[{DELIMITERS}]")
_PROSE = re.compile(r"(?:[^\t;|,]++|, |(?<=\d),(?=\d{3})){1,7}")  # at most three commas, each as a writer sets it
_SENTENCE = re.compile(r"[^ ,]++ [^,]++, (.)")
_QUOTES = ('""', "''", "“”", "‘’", "«»")
_TITLES = 3


def from_plain_lines(lines: Lines, choice: Choice) -> Entries:
    whole, every = choice.column == WHOLE_LINES, choice.column == EVERY_CELL
    prose = not (whole or every) and commas_are_prose(lines)
    spaced = not (whole or every) and _spaces_separate_words(lines.sample)
    texts: list[str] = []
    places: list[int] = []
    for place, line in lines.numbered():
        if line.isalpha():
            texts.append(line)
            places.append(place)
            continue
        line = unbulleted(line)
        check_size(lines.origin, len(texts) + line.count(" ") * (every or spaced))
        if whole or _is_quoted(line) or (prose and _is_prose(line)):
            parts = [line]
        elif every or (spaced and _is_run(line)):
            parts = _DELIMITER.sub(" ", line).split()
        else:
            parts = _DELIMITER.split(line[1:-1] if line[0] + line[-1] == "[]" and "," in line else line)
        parts = [part[1:-1].strip() if _is_quoted(part) else part for part in map(str.strip, parts) if part]
        texts += parts
        places += [place] * len(parts)
    entries, source = _under_titles(lines.origin, texts, places, choice), lines.origin.quoted
    if spaced:
        fact = tr("{source}: spaces are taken to separate its words.", source=source)
        entries.notes.append(Note(fact, tr("--column line keeps each line whole.")))
    elif prose and any("," in text for text in entries.texts[:SAMPLE]):
        fact = tr("{source}: commas are taken to be part of its phrases.", source=source)
        entries.notes.append(Note(fact, tr("--column all takes every word by itself.")))
    elif not (whole or every):
        entries.notes += _on_columns(entries, choice)
    return entries


def from_cells(origin: Origin, rows: Sequence[Row], choice: Choice) -> Entries:
    """Every cell of a sheet is an entry."""
    cells = [(cell, row.place) for row in rows for cell in row.cells if cell]
    entries = _under_titles(origin, [cell for cell, _ in cells], [place for _, place in cells], choice)
    entries.notes += _on_columns(entries, choice)
    return entries


def no_columns_note(origin: Origin) -> Note:
    return Note(tr("{source} has no columns to choose from, so all its entries are read.", source=origin.quoted))


def commas_are_prose(lines: Lines) -> bool:
    """Whether the lines are titles or sayings, one each, so that a comma does not end an entry."""
    with_commas = [line for line in map(unbulleted, lines.sample) if "," in line]
    others = [line for line in map(unbulleted, lines.sample) if "," not in line]
    among_phrases = len(others) > len(with_commas) and 4 * sum(" " in line for line in others) >= len(others)
    sentences = [
        line for line in with_commas if _is_prose(line) and (found := _SENTENCE.match(line)) and found[1].islower()
    ]
    return among_phrases or (len(lines.sample) > 1 and 2 * len(sentences) > len(with_commas))


def _is_prose(line: str) -> bool:
    return not line[0].islower() and len(line) <= caps.ENTRY_CHARACTERS and bool(_PROSE.fullmatch(line))


def _is_quoted(text: str) -> bool:
    return len(text) > 1 and text[0] + text[-1] in _QUOTES and text[0] not in text[1:-1]


def _is_run(line: str) -> bool:
    """Whether a line could be separate words: nothing but letters, and no capital that a title or a sentence has."""
    return (line.islower() or line.isupper() or line.istitle()) and "".join(line[:1000].split()).isalpha()


def _spaces_separate_words(sample: list[str]) -> bool:
    """Phrases are few words long, and have short or repeated words in them."""
    runs = [line[:1000].split()[:100] for line in sample if _is_run(line)]
    lengths = [len(word) for run in runs for word in run]
    if 2 * len(runs) < len(sample) or len(lengths) <= len(runs):
        return False
    widest, plain = max(map(len, runs)), not any(run[0].istitle() for run in runs)
    if len(set(lengths)) == 1:
        return widest > 2 or len(lengths) >= max(20, 1.5 * len(runs))
    if len(sample) == 1:
        return plain and len(set(runs[0])) == widest > 4 and min(lengths) > 2
    return len(lengths) >= 12 * len(runs) or (plain and len(lengths) > 4 * len(runs) and min(lengths) > 3)


def _under_titles(origin: Origin, texts: list[str], places: list[int], choice: Choice) -> Entries:
    skipped: list[Skipped] = []
    while texts and len(skipped) < _TITLES:
        size = places[:SAMPLE].count(places[0])
        # Of several entries on a line, only one with spaces in it can be the start of a title.
        if (size > 1 and " " not in texts[0]) or size == SAMPLE:
            break
        line, below = ", ".join(texts[:size]), places[size : size + SAMPLE]
        set_apart = len(below) > 1 and below[0] > places[0] + 1 and below[-1] - below[0] < len(below)
        if not (choice.is_named_in([line]) or is_title(line, texts[size : size + TITLE_SAMPLE], set_apart)):
            break
        skipped.append(Skipped.of(origin, places[0], line, "heading"))
        del texts[:size], places[:size]
    return Entries(origin, texts, places, None, skipped)


def _on_columns(entries: Entries, choice: Choice) -> list[Note]:
    """A note where the list might have been taken for a table, by us or by whoever asked for a column."""
    places = entries.places[:SAMPLE]
    if choice.names_a_column or choice.names_weights:
        return [no_columns_note(entries.origin)]
    if 1 < len(set(places)) <= len(places) / 2 and choice.column is None:
        fact = tr("{source}: every cell is read as a word.", source=entries.origin.quoted)
        return [Note(fact, tr("--column 1 takes only the first of each line."))]
    return []
