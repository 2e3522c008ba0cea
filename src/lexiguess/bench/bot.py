"""A strategy in another process, written in any language."""

import sys
import tempfile
import weakref
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from lexiguess._base import caps
from lexiguess._base.messages import number, quoted, tr
from lexiguess._base.system_errors import reason_of
from lexiguess.bench import protocol
from lexiguess.bench.process import Process
from lexiguess.bench.terms import BotError, Refusal
from lexiguess.errors import InputError
from lexiguess.hangman.position import Hangman
from lexiguess.wordle.boards import Position

_GRACE_SECONDS = 2  # to leave by itself once its input has ended


class Bot:
    """A strategy for either game, that asks the program which `command` starts and waits `seconds` for each answer.

    The program starts when it is first asked, and again after any failure. It ends with the `with` block.
    """

    def __init__(self, command: str, *, seconds: float = caps.BOT_SECONDS) -> None:
        if not isinstance(command, str) or not command.strip():
            raise InputError("bad_strategy", tr('Give the command of a bot as one text, as in "exec:python bot.py".'))
        if not (isinstance(seconds, int | float) and 0 < seconds <= caps.SECONDS):
            message = tr(
                "A bot's seconds must be above 0 and at most {most}, not {value}.",
                most=number(caps.SECONDS),
                value=quoted(seconds),
            )
            raise InputError("bad_bot_seconds", message)
        self.__name__ = f"exec:{command}"
        self._command, self._seconds = command.strip(), seconds
        self._asked, self._log = 0, _Log()
        self._running: tuple[Process, Path] | None = None
        self._cleanup = ExitStack()
        weakref.finalize(self, self._cleanup.close)  # for one that is used without `with`

    def __repr__(self) -> str:
        return f"Bot({self._command!r})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __call__(self, position: Position | Hangman) -> str:
        return self._ask(position, ())

    def answer(self, position: Position | Hangman, illegal: Sequence[Refusal]) -> str:
        """For a bench. That goes on after a failure, so the first of each kind is told at once, on stderr."""
        try:
            return self._ask(position, illegal)
        except BotError as error:
            self._log.tell_once(error.code, error.message)
            raise

    def close(self) -> None:
        """End the program and all that it started."""
        self._running = None
        self._cleanup.close()

    def _ask(self, position: Position | Hangman, illegal: Sequence[Refusal]) -> str:
        process, folder = self._running = self._running or self._start()
        self._asked += 1
        try:
            line = process.exchange(protocol.request(self._asked, position, illegal, folder), self._seconds)
            if line is None:
                message = tr(
                    "The bot gave no answer in {seconds} s. It must end each answer with a newline, and flush it.",
                    seconds=f"{self._seconds:g}",
                )
                raise BotError("bot_timeout", message)
            if not line:
                message = tr("The bot ended without an answer, with status {status}.", status=process.end(grace=1))
                stderr = f" {quoted(process.last_stderr, 200)}" if process.last_stderr else ""
                raise BotError("bot_ended", message + stderr)
            return protocol.guess_in(line, self._asked)
        except BaseException:  # Ctrl-C too: whatever it says next would be out of step
            process.end()
            self.close()
            raise

    def _start(self) -> tuple[Process, Path]:
        folder = self._cleanup.enter_context(
            tempfile.TemporaryDirectory(prefix="lexiguess-", ignore_cleanup_errors=True)
        )
        try:
            process = Process(self._command, self._log.pass_on)
        except (OSError, ValueError) as error:  # the second is for a quote left open
            self.close()
            reason = reason_of(error)
            message = tr("Cannot start the bot {command}: {reason}", command=quoted(self._command, 200), reason=reason)
            raise InputError("bad_strategy", message) from None
        self._cleanup.callback(process.end, _GRACE_SECONDS)
        return process, Path(folder)


class _Log:
    """Our stderr, which a bot shares up to a limit."""

    def __init__(self) -> None:
        self._room, self._told = caps.BOT_STDERR_CHARACTERS, set[str]()
        self._full = tr("The bot has written too much on stderr. The rest is not shown.")  # in this thread's language

    def pass_on(self, line: str) -> None:
        self._room -= len(line)
        if self._room >= 0:
            self._write(line)
        else:
            self.tell_once("full", self._full)

    def tell_once(self, kind: str, message: str) -> None:
        if kind not in self._told:
            self._told.add(kind)
            self._write(f"{message}\n")

    def _write(self, text: str) -> None:
        with suppress(OSError, ValueError, AttributeError):  # ours is closed, or there is none
            sys.stderr.write(text)
