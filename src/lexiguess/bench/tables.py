"""A report's games as a table: in pandas, or in CSV that a spreadsheet opens as plain text."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol

from lexiguess._base.csv_text import csv_text
from lexiguess._base.messages import tr
from lexiguess.errors import InputError

if TYPE_CHECKING:
    from lexiguess.bench.terms import Setback

Columns = dict[str, Sequence[object]]


def setback_columns(setbacks: "Mapping[int, Setback]", games: int) -> Columns:
    illegal, forfeits = [0] * games, list[str | None]([None] * games)
    for game, setback in setbacks.items():
        illegal[game], forfeits[game] = len(setback.illegal), setback.forfeit.message if setback.forfeit else None
    return {"illegal": illegal, "forfeit": forfeits}


def data_frame(strategy: str, columns: Columns) -> Any:
    try:
        pandas = import_module("pandas")
    except ModuleNotFoundError:
        raise InputError("no_pandas", tr("This needs pandas. Install it with: pip install pandas")) from None
    return pandas.DataFrame(columns).assign(strategy=strategy)


class Report(Protocol):
    @property
    def strategy(self) -> str: ...

    def columns(self) -> Columns: ...


def games_csv(reports: Sequence[Report]) -> str:
    """A row for each game of each report."""
    frames = [(report.strategy, report.columns()) for report in reports]
    tables = [columns | {"strategy": [strategy] * len(columns["secret"])} for strategy, columns in frames]
    header = list(dict.fromkeys(["secret", "guesses", "won", "strategy", *tables[0]]))
    return csv_text(header, (row for table in tables for row in zip(*map(table.__getitem__, header), strict=True)))
