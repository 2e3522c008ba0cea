"""Another program that answers a line with a line, and that can be ended with all that it has started."""

import os
import shlex
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, cast

from lexiguess._base import caps

_POLL_SECONDS = 0.05  # between looks at whether it has died; on Windows, also what lets Ctrl-C in
_DRAIN_SECONDS = 1  # for what a program wrote before it ended to reach us


class Process:
    """No shell reads the command. `on_stderr` is called, from another thread, with each line written there."""

    def __init__(self, command: str, on_stderr: Callable[[str], None]) -> None:
        self._popen = subprocess.Popen(
            command if sys.platform == "win32" else shlex.split(command),  # Windows programs split their own
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"},
            start_new_session=True,
        )
        self._kill_group: Callable[[], None] | None = _group_killer(self._popen.pid)
        self._requests, self._replies = SimpleQueue[bytes | None](), SimpleQueue[bytes]()
        self.last_stderr = ""
        # A pipe can block for ever, and Windows cannot poll one. So only these threads touch the pipes.
        self._stderr_reader = threading.Thread(target=self._read_stderr, args=[on_stderr], daemon=True)
        self._stderr_reader.start()
        threading.Thread(target=self._pass_lines, daemon=True).start()

    def exchange(self, line: bytes, seconds: float) -> bytes | None:
        """The next line that it writes, cut at the limit. It is empty if no more will come, and None if it is late."""
        self._requests.put(line)
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            with suppress(Empty):
                return self._replies.get(timeout=min(left, _POLL_SECONDS))
            if self._popen.poll() is not None:  # a child of its own may be holding the pipe open
                self._kill()
                with suppress(Empty):
                    return self._replies.get(timeout=_DRAIN_SECONDS)
                return b""
        return None

    def end(self, grace: float = 0) -> int:
        """Close its input, give it `grace` seconds to leave, and kill what is left. Returns its exit status."""
        self._requests.put(None)
        try:
            with suppress(subprocess.TimeoutExpired):
                self._popen.wait(grace)
        finally:
            self._kill()
        status = self._popen.wait()
        if self._stderr_reader is not threading.current_thread():  # the garbage collector may call us from any thread
            self._stderr_reader.join(_DRAIN_SECONDS)
        return status

    def _kill(self) -> None:
        if kill := self._kill_group:
            self._kill_group = None  # once they are gone, their number may be another's
            kill()
            self._popen.kill()

    def _pass_lines(self) -> None:
        stdin, stdout = cast(IO[bytes], self._popen.stdin), cast(IO[bytes], self._popen.stdout)
        with stdout:
            while line := self._requests.get():
                with suppress(OSError):  # it has closed its input; what it wrote tells more
                    stdin.write(line)
                    stdin.flush()
                self._replies.put(stdout.readline(caps.BOT_LINE_BYTES))
            with suppress(OSError):
                stdin.close()
            while stdout.read(caps.BOT_LINE_BYTES):  # so that writing on its way out does not break its pipe
                pass

    def _read_stderr(self, on_stderr: Callable[[str], None]) -> None:
        with cast(IO[bytes], self._popen.stderr) as stderr:
            while line := stderr.readline(caps.BOT_LINE_BYTES).decode(errors="replace"):
                self.last_stderr = line.strip() or self.last_stderr
                on_stderr(line)


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _SET_QUOTA_AND_TERMINATE = 0x0101
    _EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000
    _LIMIT_WORDS, _LIMIT_FLAGS = 36, 4  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION on 64 bits, in words of 32

    def _group_killer(pid: int) -> Callable[[], None]:
        """A job object takes in the process's children too, and Windows ends it even if we are killed."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = (wintypes.DWORD * _LIMIT_WORDS)()
        limits[_LIMIT_FLAGS] = _KILL_ON_CLOSE
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        process = wintypes.HANDLE(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)

        def kill() -> None:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)

        return kill

else:

    def _group_killer(pid: int) -> Callable[[], None]:
        """The process leads a group of its own, which its children join."""

        def kill() -> None:
            with suppress(ProcessLookupError, PermissionError):  # macOS gives the second for a group that has died
                os.killpg(pid, signal.SIGKILL)

        return kill
