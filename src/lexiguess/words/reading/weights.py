"""A table's numbers: which column has the weights, what they are, and which rows are their totals."""

import math
import re
import unicodedata
from itertools import islice, pairwise

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.reading.dates import in_figures, is_date
from lexiguess.words.reading.entries import weight
from lexiguess.words.reading.tables import Table, cell, is_number, usual
from lexiguess.words.reading.terms import WEIGHT_KINDS, case_of, mentions, names_other

_WITH_MARK = {
    mark: re.compile(rf"(?:[1-9]\d{{0,2}}(?:[{other}'’ ]\d{{3}})++|\d*+)(?:[{mark}]\d*+)?(?:[eE][-+]?\d++)? ?%?")
    for mark, other in (".,", ",.")
}
_ENOUGH_TO_RISE = 5  # steps; counts in no order rise so by chance once in 720 lists


def weight_column(table: Table, words: int) -> int | None:
    """The one that is named so, or else the only numbers that neither stand by a date nor number the rows."""
    named = (at for kind in WEIGHT_KINDS for at, name in enumerate(table.header) if mentions(name, kind))
    for column in named:
        if column != words and not mentions(table.header[column], "not_counts"):
            return column
    numeric = [] if table.where(is_date) else [column for column in table.where(is_number) if column != words]
    possible = [at for at in numeric if not numbers_rows(table, at, suspect=at < words or len(numeric) > 1)]
    if len(possible) > 1:
        raise _two_weights(table, next(iter(table.rows)), *possible[:2])
    return possible[0] if possible else None


def numbers_rows(table: Table, column: int, suspect: bool) -> bool:
    """By its name, or by only counting up or down. `suspect`: it stands where a row's number would, so fewer will tell.

    Puzzles' numbers rise even where some are missing. Counts that fall in larger steps are a frequency list's.
    """
    written = (in_figures(text).removesuffix(".") for text in table.columns[column])
    whole = [int(digits) for digits in written if digits.isdecimal() and len(digits) < 10]
    steps = [after - before for before, after in pairwise(whole)]
    enough = len(whole) >= 0.9 * len(table.sample) and len(steps) >= (1 if suspect and whole[:1] in ([0], [1]) else 2)
    rises = min(steps, default=0) > 0 and len(steps) >= (2 if suspect else _ENOUGH_TO_RISE)
    counts = max(steps.count(1), steps.count(-1)) > 0.7 * len(steps)
    return names_other(cell(table.header, column)) or (enough and (rises or counts))


def read_weights(table: Table, column: int) -> dict[int, float]:
    """By place. With the point as the decimal mark, or the comma: whichever reads more of the cells."""
    for place, row in table.rows.items():  # a number with a comma in it, unquoted, spills into a column of its own
        if len(row) > len(table.header or table.sample[0]) and all(map(is_number, row[-2:])):
            raise _two_weights(table, place, len(row) - 2, len(row) - 1)
    cells = {place: unicodedata.normalize("NFKC", cell(row, column)[:100]) for place, row in table.rows.items()}
    marked = [(place, text) for place, text in cells.items() if not text.isdecimal()]
    fits = {mark: sum(bool(form.fullmatch(text)) for _, text in marked) for mark, form in _WITH_MARK.items()}
    mark = max(fits, key=fits.__getitem__)
    doubtful = [(place, text) for place, text in marked if re.fullmatch(r"\d{1,3}[.,]\d{3}", text)]
    if doubtful and fits["."] == fits[","] and not table.decimal_point:
        place, text = doubtful[0]
        if mentions(cell(table.header, column), "counts"):
            mark = ",."[text[-4] == ","]
        elif [each[-4] for _, each in doubtful] != [text[-4]] * len(cells):  # or both would give the same shares
            message = tr(
                "{where}: {value} could be a whole number or a decimal. Write it as {whole} or as {decimal}.",
                where=table.origin.at(place),
                value=quoted(text),
                whole=text[:-4] + text[-3:],
                decimal=text[:-1] if text.endswith("0") else text + "0",
            )
            raise InputError("ambiguous_file", message)
    return {place: weight(table.origin, place, _plain(text, mark), text) for place, text in cells.items()}


def totals(table: Table, words: int) -> list[int]:
    """The places of such rows. TOTAL is a word too, so it takes two signs: that name, another case, or the sum."""
    ends = [*islice(table.rows, 1), *islice(reversed(table.rows), 2)]
    case = usual([case_of(text) for text in table.columns[words] if not mentions(text, "totals")] or [None])
    labels = {place: cell(table.rows[place], words) for place in ends if re.search(r"\d", table.written(place))}
    signs = {at: mentions(text, "totals") * len(text.split()) + (case_of(text) != case) for at, text in labels.items()}

    def is_sum(place: int, column: int) -> bool:
        rows = [row for at, row in table.rows.items() if not signs.get(at)] + [table.rows[place]]
        amounts = (_plain(cell(row, column), ",."[table.decimal_point]) for row in rows)
        *parts, total = (float(each) if re.fullmatch(r"\d+\.?\d*(?:e-2)?", each) else math.nan for each in amounts)
        return len(parts) > 1 and any(math.isclose(sum(parts), total * n, rel_tol=1e-3) for n in (1, len(parts)))

    return [at for at, n in signs.items() if n > 1 or (n and any(is_sum(at, each) for each in table.where(is_number)))]


def _plain(text: str, mark: str) -> str:
    """A number as Python writes it. One that only the other mark can read is read with that."""
    for each in () if text.isdecimal() else (mark, *_WITH_MARK):
        if _WITH_MARK[each].fullmatch(text):
            return re.sub(rf"[^\d{each}eE%+-]", "", text).replace(each, ".").replace("%", "e-2")
    return text


def _two_weights(table: Table, place: int, first: int, second: int) -> InputError:
    message = tr(
        "{where}: both {first} and {second} could be the weight. Choose its column with --weights, or write "
        "numbers without commas.",
        where=table.origin.at(place),
        first=quoted(cell(table.rows[place], first)),
        second=quoted(cell(table.rows[place], second)),
    )
    return InputError("ambiguous_file", message)
