"""Finding the list in an Excel workbook (.xlsx)."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date
from typing import Any

from lexiguess._base import caps
from lexiguess._base.files import expands_too_far
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.words.reading.choices import Choice, Note
from lexiguess.words.reading.entries import Origin, check_size
from lexiguess.words.reading.tables import Table, rows_of

_SHEETS = 5  # looked through, when none is chosen


def is_workbook(data: bytes) -> bool:
    """Whether the data is a zip archive, as a workbook is."""
    return data.startswith(b"PK\x03\x04")


def sheet_table(origin: Origin, data: bytes, choice: Choice, most_bytes: int) -> tuple[Table, Choice]:
    """The chosen sheet, or else the first with a list, and what is left of the choice."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:  # it never unpacks more of a part than the size stated here
            if sum(part.file_size for part in archive.infolist()) > most_bytes:
                raise expands_too_far(origin.name, most_bytes)
        with (
            warnings.catch_warnings(action="ignore"),  # about styles and other parts that we do not use
            closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)) as book,
        ):
            sheets = {sheet.title: sheet for sheet in book.worksheets if sheet.sheet_state == "visible"}
            chosen, choice = choice.within(sheets)
            tables = {}
            for title in [chosen] if chosen else list(sheets)[:_SHEETS]:
                tables[title] = rows = rows_of(_rows(origin, sheets[title]))
                if any(cell.isalpha() for row in [*rows.values()][1:] for cell in row):  # a cover has only sentences
                    break
            else:
                title = max(tables, key=lambda title: len(tables[title]))
    except InputError:
        raise
    except Exception:  # a damaged workbook makes openpyxl raise errors of every class
        message = tr("{path} is not a workbook that can be read. Save it as .xlsx or CSV.", path=origin.quoted)
        raise InputError("not_text", message) from None
    fact = tr("{source}: the sheet {sheet} is read.", source=origin.quoted, sheet=quoted(title))
    note = Note(fact, tr("For another, give --column SHEET or --column 'SHEET!COLUMN'."))
    return Table(origin, tables[title], notes=(note,) * (len(sheets) > 1)), choice


def _rows(origin: Origin, sheet: Any) -> Iterator[tuple[int, Iterable[str]]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    cells, longest = 0, 4 * caps.ENTRY_CHARACTERS  # many cells can share one huge text
    for place, values in enumerate(sheet.iter_rows(values_only=True), 1):
        check_size(origin, max(place, (cells := cells + len(values)) // caps.LIST_FREE_COLUMNS))
        yield place, ("" if each is None else str(each)[: 10 if isinstance(each, date) else longest] for each in values)
