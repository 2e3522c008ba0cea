"""A file that a command was asked to write. `-` is standard output."""

import sys
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path

from lexiguess._base.files import check_writable, write_atomically

STANDARD_OUTPUT = Path("-")


def check(path: Path | None) -> None:
    """Refuse now, and not after a long run, a file that could not be written."""
    if path and path != STANDARD_OUTPUT:
        check_writable(path)


def write(path: Path, text: str) -> None:
    if path == STANDARD_OUTPUT:
        print(text.removeprefix("\ufeff").replace("\r\n", "\n"), end="")
    else:
        write_atomically(path, text)


def beside(path: Path | None) -> AbstractContextManager[object]:
    """Where the file took standard output, the rest of the results go to standard error."""
    return redirect_stdout(sys.stderr if path == STANDARD_OUTPUT else sys.stdout)
