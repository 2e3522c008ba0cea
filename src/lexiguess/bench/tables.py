"""CSV that a spreadsheet opens as plain text."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from lexiguess._base.files import PathLike, write_atomically

if TYPE_CHECKING:
    from lexiguess.bench import hangman_report, wordle_report

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def write_games(path: PathLike, reports: "Sequence[wordle_report.Report | hangman_report.Report]") -> None:
    """A row for each game; with several strategies, a fourth column tells whose."""
    columns = 3 if len(reports) == 1 else 4
    rows = ((g.secret, " ".join(g.guesses), g.won, report.strategy) for report in reports for g in report.played)
    write_csv(path, ("secret", "guesses", "won", "strategy")[:columns], (row[:columns] for row in rows))


def write_csv(path: PathLike, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows([_cell(value) for value in row] for row in rows)
    write_atomically(path, text.getvalue())


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value
