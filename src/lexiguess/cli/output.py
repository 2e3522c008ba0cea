"""Results go to stdout; progress, warnings and errors to stderr. No text is ever read as Rich markup."""

import io
import json
import math
import os
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from click.exceptions import Exit
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from lexiguess._base.messages import labelled, number, past_mark, plural, tr
from lexiguess.errors import LexiguessError

# Called with the work done, the whole if known, and a few words on the state of things.
Progress = Callable[..., None]

_CLOSED_PIPE = 141  # what a shell reports for SIGPIPE
_LOG_EVERY_SECONDS = 10
_BAR_WIDTH = 40
_TILE_STYLES = {"G": "bold white on green4", "Y": "bold black on gold1", "-": "bold white on grey35"}


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def console(*, stderr: bool = False) -> Console:
    return _Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def say(*parts: object, style: str | None = None) -> None:
    console().print(*parts, style=style, soft_wrap=all(isinstance(part, str | Text) for part in parts))


def say_wrapped(text: Text) -> None:
    """Rich would break a line at a no-break space too, and part a word from its chance."""
    wrapped = text.copy()
    wrapped.plain = textwrap.fill(text.plain, console().width, break_long_words=False, break_on_hyphens=False)
    say(wrapped)


def warn(message: str | Text, style: str = "yellow") -> None:
    console(stderr=True).print(message, style=style, soft_wrap=True)


def print_json(value: Mapping[str, Any]) -> None:
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    print(json.dumps(value, ensure_ascii=not unicode))


def ask(prompt: str) -> str | None:
    """A line that the user typed, or None at the end of input."""
    try:
        line = input(prompt).strip()
    except EOFError:
        print()
        return None
    if not sys.stdin.isatty():  # nothing has echoed it
        print("".join(filter(str.isprintable, line[:200])))
    return line


def as_command(line: str) -> str:
    """In lower case. A Turkish keyboard gives QUİT for QUIT."""
    return line.replace("İ", "I").lower()


def legend(lines: dict[str, str]) -> None:
    """What can be typed at a prompt, and what each does."""
    width = max(map(len, lines)) + 2
    for typed, meaning in lines.items():
        say(f"{typed:<{width}}{meaning}".rstrip(), style="dim")


def listing(shown: Sequence[str], total: int) -> str:
    """With an ellipsis if there are more."""
    return ", ".join(shown) + ", …" * (total > len(shown))


def words_fit(count: int) -> str:
    return plural(count, "{count} word fits", "{count} words fit")


def board_label(board: int) -> str:
    """To start a line about one of several boards, counted from 1."""
    return labelled(tr("Board {board}", board=board))


def tiles(word: str, feedback: str) -> Text:
    """A coloured row. The feedback follows in symbols, for those who cannot see the colours."""
    row = Text()
    for letter, colour in zip(word, feedback, strict=True):
        row.append(f" {letter} ", _TILE_STYLES[colour])
    return row.append(f"  {feedback}")


def table(first: str, *numeric: str, title: str | None = None) -> Table:
    """An empty table: a column of names, then columns set to the right."""
    result = Table(box=box.SIMPLE_HEAD, title=title, title_justify="left", show_edge=False)
    result.add_column(first, style="bold", overflow="fold")  # the widest gives way first, so figures stay whole
    for heading in numeric:
        result.add_column(heading, justify="right", overflow="fold")  # cutting a figure short would mislead
    return result


def bars(games: Mapping[int, int]) -> None:
    """The games that took each number of guesses."""
    for guesses in range(min(games, default=1), max(games, default=0) + 1):
        count = games.get(guesses, 0)
        bar = "█" * math.ceil(_BAR_WIDTH * count / max(games.values()))
        say(Text.assemble(f"{guesses:>3} {number(count):>7} ", (bar, "green")))


@contextmanager
def progress(title: str) -> Iterator[Progress]:
    """A bar on a terminal; in a log, a line every few seconds."""
    errors, logged = console(stderr=True), time.monotonic()

    def log(done: float, total: float | None = None, note: str = "") -> None:
        nonlocal logged
        if time.monotonic() - logged > _LOG_EVERY_SECONDS:
            logged = time.monotonic()
            count = f"{number(done)}/{number(total)}" if total else number(done)
            warn(labelled(title, f"{count} {note}".rstrip()), "dim")

    if not errors.is_terminal:
        yield log
        return
    from rich import progress as live

    columns = (live.BarColumn(), live.TaskProgressColumn(), live.TimeElapsedColumn())
    name, state = (live.TextColumn(text, markup=False) for text in ("{task.fields[title]}", "{task.description}"))
    with live.Progress(name, *columns, state, console=errors, transient=True) as bar:
        task = bar.add_task("", total=None, title=title)
        yield lambda done, total=None, note="": bar.update(task, completed=done, total=total, description=note)


def show_failure(error: LexiguessError, *, as_json: bool) -> None:
    if as_json:
        with suppress(OSError):  # stdout itself may be what failed
            print_json(error.to_json())
            sys.stdout.flush()
            return
    with suppress(OSError):
        warn(error.message, "red")
        if left_out := error.details.get("left_out"):
            warn("  " + tr("Left out: {words}", words=", ".join(left_out)), "none")
        show_unlisted(error.details.get("unlisted", ()))
        show_repairs(error.details.get("repairs", ()))


def show_unlisted(words: Sequence[str]) -> None:
    if words:
        warn("  " + tr("Not in our list, but in use as words or names: {words}", words=", ".join(words)), "none")


def show_repairs(repairs: Iterable[Mapping[str, Any]]) -> None:
    for repair in repairs:
        past = repair.get("past_words", ())
        line = plural(
            repair["remaining"],
            "If row {row} was {feedback}, {count} word fits: {words}",
            "If row {row} was {feedback}, {count} words fit: {words}",
            row=repair["row"],
            feedback=repair["feedback"],
            words=listing([word + past_mark(word in past) for word in repair["words"]], repair["remaining"]),
        )
        board = board_label(repair["board"]) if "board" in repair else ""
        warn(f"  {board}{line}", "none")


@contextmanager
def closed_pipe_ends_quietly() -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        raise Exit(_CLOSED_PIPE) from None


@contextmanager
def terminal() -> Iterator[None]:
    """Streams in UTF-8, and no complaint at exit about lost output."""
    encoding = None if os.environ.get("PYTHONIOENCODING") else "utf-8"
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(encoding=encoding, errors="replace")
    try:
        yield
    finally:
        try:
            sys.stdout.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
