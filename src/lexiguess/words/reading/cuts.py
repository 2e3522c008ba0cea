"""The few ways in which a text can be cut into rows of cells, each with how well the layout speaks for it."""

import csv
import html
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from lexiguess._base.messages import tr
from lexiguess.words.reading.choices import EVERY_CELL, WHOLE_LINES, Choice, Note
from lexiguess.words.reading.dates import are_dated, scan
from lexiguess.words.reading.entries import Origin
from lexiguess.words.reading.tables import SAMPLE, Rows, Table, is_sorted, rows_of, share, usual
from lexiguess.words.reading.terms import places, plain

DELIMITERS = "\t;|,"  # the comma comes last, as it may be a decimal mark among the others

# The fits of a format that leaves no doubt, of dates, of columns, of a dash or the like, and of what is only possible.
_SURE, _DATED, _COLUMNS, _MARKED, _DOUBTFUL = 9, 1.3, 1.2, 1.1, 0.8

# A # is no comment where it names a column, as in "Wordle #,Answer", or stands before a number.
_COMMENT = r"(?m)^[ \t]*+(?:#(?![,;|\d])|//|```|sep=.$).*|(?<= )(?:#(?! ?[,;|\t]|\d)|//).*|(?<=\t)(?:#|//) .*"
_ANKI_MARKUP = r"<[^<>\n]*+>|\[sound:[^\[\]\n]*+\]"
_BULLET = (
    r" *+(?:(?:- \[[ x]\]|[-–—+*•·◦▪●☐\uf0b7\uf0a7]|[a-z]\)|\(?\d++(?:\.?-|[.)]))[ \t]++|\d++[.)](?=[^\W\d_])|#\d++ )"
)
_STEM = re.compile(r"[^\W\d][^/\s,;|]*+/(?![a-z]{3}|/)\S")  # Hunspell's "plant/SDG", not "actor/actress"
_BETWEEN_CELLS = re.compile(rf"[{DELIMITERS}]| \d{{1,3}}[.)] |(?<=\S) {{3,}}+(?=\w++(?:  |$))")
_BETWEEN_WORDS = re.compile(rf" [-–·•/] |[\s{DELIMITERS}]")
_BESIDE_NUMBER = re.compile(
    r"(?<=[\d%])(?::| [-–])?\s++|(?<=[a-z])\s(?=[A-Z]++\s++\d)|(?<=[^\s\d:]):?\s++(?=[-+]?\.?\d)"
)
_GROUP = re.compile(r"[^\W\d_a-z][^:,]{0,60}:(?= [^\W\d]++(?:, \w++){2,}+\.?$)")  # "Animals: tiger, zebra, otter"
_SAYING = re.compile(r"(?=[^\t;|]{1,100}$)([^ ,]++) [^,]++, (.)[^,]*+(?:, [^,]++){0,2}")
_QUOTES = ('""', "''", "“”", "‘’", "«»")

# What parts a word from its clue: in any list; in one of single words; and in one where most lines have such a mark.
_ALWAYS = [re.compile(r"(?<!:)(?!://)[-=/\\~^*#@_:<>&%$+]{2,}+|[.…]{2,}+(?= ?\w)|[=→↔⇒—]|(?<=[\w ])[-–~] |(?<= )–")]
_BRACKET = re.compile(r" (?=[(\[][^()\[\]]*+[)\]])")
_AMONG_WORDS = (*_ALWAYS, re.compile(r": |\t(?=\S++ )"), _BRACKET)
_LIKELY = (
    *_ALWAYS,
    re.compile(r"^[A-Z]{2,}+\b(?P<mark> )(?=[a-z(])"),  # "ABIDE to put up with"
    re.compile(r"^[a-zA-Z'-]++(?P<mark> )(?=(?:n|v[it]?|a?d[jv]|prep|conj|pron)\.|(?![\0-\u036f])\w)"),  # or 苹果
    re.compile(r"""(?<!\d):|:(?!\d)|[^\w\s'’"“”«»(),.;:!?¡¿&|\u0300-\u036f-](?![^(]*\))|_|(?<= )["“]"""),
    re.compile(r"^\S++(?: \S++)*+(?P<mark>  ++)(?!\d++[.)] |.*  )"),
    _BRACKET,
    re.compile(r"^\w{2,}+(?P<mark>-)(?=\w++ \w++ )"),
)


class Cut(NamedTuple):
    fit: float
    """1 is that of an entry on each line, so one above 1 wins over entries that are as good."""
    cells: str | Callable[[str], Sequence[str]]
    """A delimiter, or what gives a line's cells. A line with none is a title."""
    flag: str | None = None
    """The --column that asks for it, if any does. With None it counts only if its cells turn out to be columns."""
    notes: tuple[Note, ...] = ()

    def table(self, text: Table) -> Table:
        if isinstance(cells := self.cells, str):
            return _delimited(cells, text)
        lines = text.rows if self.fit != _DATED else {at: (text.written(at),) for at in text.rows}  # "31. März"
        rows = {place: row if row[0].isalpha() else cells(row[0]) for place, row in lines.items()}
        table = Table(text.origin, rows, lines=text.lines, notes=text.notes + self.notes)
        return table.without(place for place, row in rows.items() if not row)


def lines_of(origin: Origin, text: str) -> Table:
    """Each line as a row of one cell, without its comment and its bullet."""
    # Anki's export begins with lines such as "#separator:tab" and "#tags column:3", which are its header.
    settings = dict(re.findall(r"(?m)^#(separator|html|columns|\w++(?= column:\d$))[^:]*+:(.*)", text[:2000]))
    names = dict(enumerate(re.split(f"[{DELIMITERS}]", settings.pop("columns", "")), 1))
    names |= {int(at): name for name, at in settings.items() if re.fullmatch("[1-9]", at)}
    header = [names.get(at, "") for at in range(1, max(names) + 1)] if "separator" in settings else ()
    text = html.unescape(re.sub(_ANKI_MARKUP, " ", text)) if settings.get("html") == "true" else text
    if any(mark in text for mark in ("#", "//", "```", "sep=")):
        text = re.sub(r"\A(\s*+)#\d++ [^\d\n]++(?=\n\s*+\S\D*+\Z)", r"\1", re.sub(_COMMENT, "", text))  # "#1 list"
    numbered = enumerate(map(str.strip, lines := text.split("\n")), 1)
    rows: Rows = {place: (line if line.isalpha() else _unbulleted(line),) for place, line in numbered if line}
    return Table(origin, rows, header, lines=lines)


def cuts(text: Table, choice: Choice) -> Iterator[Cut]:
    sample, is_set = [row[0] for row in text.head.sample], choice.purpose == "set"
    source, by_line = text.origin.quoted, tr("--column line keeps each line whole.")
    if (is_prose := _commas_are_prose(sample)) or choice.column == WHOLE_LINES:
        yield Cut(_SURE * 2 if choice.column == WHOLE_LINES else 1, lambda line: _unquoted([line]), WHOLE_LINES)
    else:
        yield Cut(1, _cells, EVERY_CELL if any(map(_BETWEEN_CELLS.search, sample)) else WHOLE_LINES)
    if any(map(_STEM.match, text.lines)) if "".join(sample[:1]).isdecimal() else share(_STEM.match, sample) > 0.5:
        fact = tr("{source} is a Hunspell dictionary: its stems are read, without affixes.", source=source)
        note = Note(fact, tr("For every form, expand it first with Hunspell's unmunch."))
        yield Cut(_SURE, lambda line: re.split(r"/|\t| \w\w:", line, maxsplit=1)[:1], "", (note,))
    for mark in DELIMITERS + "-":  # in a word set, few entries may have a clue; Markdown's table may stand among prose
        parted, runs_on = share(partial(_parts_columns, mark), sample), "".join(line[-1] for line in sample)
        is_typed = "\t" if mark == "\t" and is_set else rf"\w[{mark}][^\W\d]" if is_set else r"--:? ?\|"
        if parted >= 0.5 or (parted and any(re.search(is_typed, line) for line in sample)):
            is_list = mark == "," and (re.fullmatch(",+[^,]", runs_on) or (is_prose and not is_set))
            yield Cut(0 if is_list else _DOUBTFUL if mark == "-" else _COLUMNS, mark)
    if marks := _clue_marks(sample, is_set):
        are_groups = any(map(_GROUP.match, sample)) and all(_GROUP.match(line) for line in sample if ":" in line)
        yield Cut(_DOUBTFUL if are_groups else _MARKED, partial(pair, marks=marks), "1")
    if len(spaced := [words for line in sample if len(words := line.split()) > 1]) > len(sample) / 2:
        if len(set(map(len, spaced))) == 1 and (choice.names_a_column or choice.names_weights):
            yield Cut(_COLUMNS, str.split)
        elif share(_BESIDE_NUMBER.search, sample) > 0.5:  # as in a frequency list, whose words may be phrases
            yield Cut(_COLUMNS, lambda line: [each for part in _BESIDE_NUMBER.split(line, 20) for each in pair(part)])
        elif choice.purpose != "openers":
            yield Cut(_definitions_fit(spaced), lambda line: re.split(r"\.?\s+", line, maxsplit=1), "1")
    if choice.purpose != "openers" and (fit := _MARKED if choice.column == EVERY_CELL else _spaces_fit(sample)):
        note = Note(tr("{source}: spaces are taken to separate its words.", source=source), by_line)
        yield Cut(fit, lambda line: _words(line) if choice.column or _run(line) else _cells(line), EVERY_CELL, (note,))
    if choice.purpose == "past" or (not is_set and are_dated(text.head.lines)):
        fact = tr("{source}: the dates and numbers beside its words are not taken as weights.", source=source)
        yield Cut(_DATED, lambda line: scan(line).words, "", (Note(fact, by_line),))


def pair(line: str, marks: Sequence[re.Pattern[str]] = _ALWAYS) -> Sequence[str]:
    """A word and its clue, as in `crane - a bird`, `crane: a bird` or `crane (noun)`; or the word alone."""
    line = re.sub(r"^(\*\*?|__|\")(.+?)\1", r"\2 ", line[:1000]) if line[:1] in '*_"' else line[:1000]
    for mark in () if line.isalnum() else marks:
        if found := mark.search(line):
            start, end = found.span(found.lastgroup or 0)
            if start and any(map(str.isalnum, clue := line[end:].strip())):
                return line[:start].strip(), clue[1:-1] if clue[0] == "(" and clue.find(")") == len(clue) - 1 else clue
    return (line.strip(),)


def _unbulleted(line: str) -> str:
    return line[found.end() :] if (found := re.match(_BULLET, line)) and found.end() < len(line) else line


def _csv(lines: Sequence[str], mark: str) -> Rows:
    reader = csv.reader((line + "\n" for line in lines), delimiter=mark, skipinitialspace=True, strict=True)
    try:
        return rows_of((reader.line_num, cells) for cells in reader)
    except csv.Error:  # a stray quotation mark, which must not swallow the lines after it
        return rows_of((place, line.split(mark)) for place, line in enumerate(lines, 1))


def _parts_columns(mark: str, line: str) -> bool:
    """A spreadsheet sets no space after its mark. A writer does, and then it parts columns only if nothing else can."""
    word, found, rest = line.partition(mark)
    if mark in "\t|" or not found or line[0] == '"':
        return bool(found)
    return len(pair(_BRACKET.split(line)[0], _LIKELY) if rest.startswith(" ") else pair(word)) == 1


def _delimited(mark: str, text: Table) -> Table:
    lines = [re.sub(r"^ *\||[*`]", "", line) for line in text.lines] if mark == "|" else map(_unbulleted, text.lines)
    rows = _csv(list(lines), mark)
    if mark == "\t" and all(row[0] and not any(row[1:-1]) for row in rows.values()):  # tabs that line the clues up
        rows = {place: [*filter(None, row)] for place, row in rows.items()}
    rules = [at for at, row in islice(rows.items(), SAMPLE) if mark == "|" and re.fullmatch(r"[-: ]{2,}", "".join(row))]
    if rules and rules[0] - 1 in rows:  # Markdown's, under its header
        table = replace(text, rows=rows, header=rows[rules[0] - 1], decimal_point=False)
        return table.without(at for at in rows if at <= rules[0] or "|" not in text.lines[at - 1])
    rows |= {place: pair(row[0]) for place, row in rows.items() if len(row) == 1}
    return replace(text, rows=rows, decimal_point=mark == ",")


def _clue_marks(sample: list[str], is_set: bool) -> Sequence[re.Pattern[str]]:
    if share(lambda line: pair(line, _LIKELY)[1:], sample) >= 0.5:
        return _LIKELY
    if is_set and any(pair(line)[1:] for line in sample):
        return _ALWAYS
    inner = [line for at, line in enumerate(sample) if 0 < at < len(sample) - 1 or line[0].islower()]  # no titles
    are_words = share(lambda line: pair(line, _AMONG_WORDS)[0].isalpha(), sample) > 0.75
    return _AMONG_WORDS if are_words and any(pair(line, _AMONG_WORDS)[1:] for line in inner) else ()


def _cells(line: str) -> list[str]:
    if group := _GROUP.match(line):
        return [group[0], *_cells(line[group.end() :])]
    line = _BETWEEN_CELLS.sub(",", line[1:-1] if line[:1] + line[-1:] == "[]" and "," in line else line)
    line = line.removesuffix(".") if "," in line else line
    return _unquoted(_csv([line], ",").get(1, []) if '"' in line else line.split(","))


def _words(line: str) -> list[str]:
    return _unquoted(_BETWEEN_WORDS.split(line))


def _unquoted(parts: Sequence[str]) -> list[str]:
    kept = filter(None, map(str.strip, parts))
    return [part[1:-1] if part[0] + part[-1] in _QUOTES and part[0] not in part[1:-1] else part for part in kept]


def _run(line: str) -> list[str]:
    """A line's first words, if they could be separate: nothing but letters, and no capital that a sentence has."""
    words = [] if _BETWEEN_CELLS.search(line := line[:1000]) else _words(line)[:100]
    return words if (line.islower() or line.isupper() or line.istitle()) and "".join(words).isalpha() else []


def _commas_are_prose(sample: list[str]) -> bool:
    """Whether the lines are titles or sayings, one each, so that a comma does not end an entry."""
    with_commas = [line for line in sample if "," in line and not _GROUP.match(line)]
    others = [line for line in sample if len(_cells(line)) == 1]
    among_phrases = 2 * len(others) > len(sample) and share(lambda line: " " in line, others) >= 0.25
    sayings = share(lambda line: (s := _SAYING.fullmatch(line)) and s[2].islower() > s[1].islower(), with_commas)
    return (among_phrases or sayings > 0.5) and len(sample) > 1


def _definitions_fit(lines: list[list[str]]) -> float:
    """`apple a red fruit`: a phrase may begin with an article, but a definition does so after its word."""
    firsts, seconds = ([plain(words[at]) for words in lines] for at in (0, 1))
    if share(places("little").__contains__, firsts) > 0.1 or sum(map(len, lines)) < 3.7 * len(lines):
        return 0
    begun = share(places("defining").__contains__, seconds)
    has_capitals = all(words[1].istitle() and words[-1].islower() for words in lines)
    return _MARKED if len(lines) > 1 and (begun >= 0.5 or has_capitals) else _DOUBTFUL * (begun > 0)


def _spaces_fit(sample: list[str]) -> float:
    """Words have one length, or are many to a line. Phrases have little words in them, and so may a title."""
    runs, fits = [run for line in sample if line[1:] and (run := _run(line))], [0.0]
    for lines in (runs, runs[1:], runs[1:-1]) if 2 * len(runs) >= len(sample) else ():
        words, widest = [word for run in lines for word in run], max(map(len, lines), default=0)
        if widest < 2 or (lines != runs and len(words) < 6):
            continue
        lengths, width = list(map(len, words)), len(words) / len(lines)
        is_plain = share(lambda word: plain(word) in places("little"), words) < 0.08 and not words[0].istitle()
        if lengths.count(usual(lengths)) >= len(words) * (5 / 6 if len(words) > 10 else 1):
            fits.append(_COLUMNS if widest > 2 or len(words) >= max(20, 1.5 * len(lines)) else _DOUBTFUL)
        elif width >= 12 or (is_plain and (width >= 3 or is_sorted(words))):
            fits.append(1 if len(words) > 3 and len(set(lines[0])) == len(lines[0]) else _DOUBTFUL)
    return max(fits)
