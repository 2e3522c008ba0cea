"""Reading a column of numbers, whichever of the point and the comma is its decimal mark."""

import re
import unicodedata
from collections.abc import Sequence

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.entries import Origin, weight

_NUMBER = re.compile(r"[-+−]?(?:[.,]?\d[\d.,'’\s]*+(?:e[-+]?\d+)?%?|nan|inf|infinity)", re.IGNORECASE)
_UNGROUPED = re.compile(r"\d++[.,]?\d*+")
_GROUPING = re.compile(r"(?<=\d)['’\s](?=\d{3}(?!\d))")
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_GROUPED = {mark: re.compile(rf"[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+(?:[{other}]\d*)?") for mark, other in (".,", ",.")}


def is_number(cell: str) -> bool:
    """Whether a cell is meant as a number, though perhaps not one that can be a weight."""
    return cell.isdecimal() or bool(_NUMBER.fullmatch(cell))


def read_weights(origin: Origin, places: Sequence[int], cells: Sequence[str], decimal_point: bool) -> list[float]:
    """The cells as weights. `decimal_point`: the kind of file says that 1.234 is a little over one."""
    cells = [cell if cell.isascii() else unicodedata.normalize("NFKC", cell[:100]) for cell in cells]
    doubtful = {index: found[1] for index, cell in enumerate(cells) if (found := _EITHER_WAY.fullmatch(cell))}
    marks = (
        {_decimal_mark(cell) for index, cell in enumerate(cells) if index not in doubtful} - {""} if doubtful else set()
    )
    if doubtful and not marks:
        written = set(doubtful.values())
        # If all are written alike, both readings give the same shares.
        if len(written) == 1 and (len(doubtful) == len(cells) or (decimal_point and written == {"."})):
            marks = written
    if doubtful and len(marks) != 1:
        index, mark = next(iter(doubtful.items()))
        message = tr(
            "{where}: {value} could be a whole number or a decimal. Write it as {whole} or as {decimal}.",
            where=origin.at(places[index]),
            value=quoted(cells[index]),
            whole=cells[index].replace(mark, ""),
            decimal=cells[index] + "0",
        )
        raise InputError("ambiguous_file", message)
    usual = marks.pop() if marks else ""
    return [
        weight(origin, place, _plain(cell, usual if index in doubtful else ""), cell)
        for index, (place, cell) in enumerate(zip(places, cells, strict=True))
    ]


def _decimal_mark(cell: str) -> str:
    """The decimal mark that a number uses or, by grouping its thousands with the other, implies."""
    last = max(cell.rfind("."), cell.rfind(","))
    if last < 0:
        return ""
    return cell[last] if cell.count(cell[last]) == 1 else ",."[cell[last] == ","]


def _plain(cell: str, mark: str) -> str:
    """A number as Python writes it. Anything else comes back as something that is no number."""
    if not mark and _UNGROUPED.fullmatch(cell):
        return cell.replace(",", ".")
    digits = _GROUPING.sub("", cell.removesuffix("%").strip())
    mark = mark or _decimal_mark(digits) or "."
    grouping = ",."[mark == ","]
    if grouping in digits and not _GROUPED[grouping].fullmatch(digits):
        return "?"
    return digits.replace(grouping, "").replace(mark, ".") + ("e-2" if cell.endswith("%") else "")
