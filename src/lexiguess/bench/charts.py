"""One look for every chart. matplotlib is imported only when one is drawn."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexiguess._base.checks import check_choice
from lexiguess._base.files import PathLike, check_writable, unwritable, write_atomically
from lexiguess._base.messages import number

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FORMATS = ("png", "svg")
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")  # Okabe and Ito's, for colour blindness


class Charts:
    """A folder of charts. Make it before a long run, so that a bad path is refused at once."""

    def __init__(self, folder: PathLike, kind: str = "png") -> None:
        check_choice("format", kind, FORMATS)
        self._folder, self._kind = Path(folder).expanduser(), kind
        self.written: list[Path] = []
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise unwritable(folder, error) from None
        check_writable(self._folder / f"chart.{kind}")

    @contextmanager
    def chart(self, name: str, title: str, x_label: str, y_label: str) -> Iterator["Axes"]:
        """Axes to draw on, saved on leaving. What was drawn with a label gets a legend."""
        import matplotlib
        from matplotlib.figure import Figure

        style: dict[Any, Any] = {
            "axes.prop_cycle": f"cycler(color={list(COLOURS)})",
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.axisbelow": True,
            "text.parse_math": False,
        }
        with matplotlib.rc_context(style), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            figure = Figure(figsize=(8, 4.5), dpi=130, layout="constrained")
            axes = figure.subplots()
            axes.set(xlabel=x_label, ylabel=y_label)
            axes.set_title(title, loc="left", fontweight="bold")
            axes.grid(axis="y", color="#e2e2e2")
            axes.yaxis.set_major_formatter(tick_label)
            yield axes
            if axes.get_legend_handles_labels()[1]:
                axes.legend(frameon=False)
            image = io.BytesIO()
            figure.savefig(image, format=self._kind)
        self.written.append(self._folder / f"{name}.{self._kind}")
        write_atomically(self.written[-1], image.getvalue())


def tick_label(value: float, _place: float) -> str:
    """In the interface's language, with no more decimals than it has."""
    return number(value, len(f"{value:f}".rstrip("0").partition(".")[2]))


def grouped_bars(axes: "Axes", groups: Sequence[object], series: Mapping[str, Sequence[float]]) -> None:
    """A bar in each group for each series."""
    width = 0.8 / len(series)
    for index, (label, values) in enumerate(series.items()):
        offset = (index - (len(series) - 1) / 2) * width
        axes.bar([place + offset for place in range(len(groups))], values, width, label=label)
    axes.set_xticks(range(len(groups)), [str(group) for group in groups])
