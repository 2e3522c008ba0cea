"""A file that a command was asked to write. `-` is standard output."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path

import click

from lexiguess._base.files import check_writable, named, write_atomically
from lexiguess._base.messages import tr
from lexiguess.errors import InputError

STANDARD_OUTPUT = Path("-")


def check(path: Path | None) -> None:
    """Refuse now, and not after a long run, a file that could not be written, or that another option names too."""
    if not path or path == STANDARD_OUTPUT:
        return
    check_writable(path)
    if sum(_is_same_file(path, other) for other in _named_files()) > 1:
        raise InputError("usage", tr("{path} is given twice, and would be overwritten.", path=named(path)))


def write(path: Path, text: str) -> None:
    if path == STANDARD_OUTPUT:
        print(text.removeprefix("\ufeff").replace("\r\n", "\n"), end="")
    else:
        write_atomically(path, text)


def beside(path: Path | None) -> AbstractContextManager[object]:
    """Where the file took standard output, the rest of the results go to standard error."""
    return redirect_stdout(sys.stderr if path == STANDARD_OUTPUT else sys.stdout)


def _named_files() -> Iterator[Path]:
    for value in click.get_current_context().params.values():
        if isinstance(value, Path):
            yield value
        elif isinstance(value, tuple):
            yield from (Path(each[1:]) for each in value if each.startswith("@"))


def _is_same_file(path: Path, other: Path) -> bool:
    try:
        return path.expanduser().samefile(other.expanduser()) and path.expanduser().is_file()
    except (OSError, RuntimeError):  # one is not there yet
        return path.absolute() == other.absolute()
