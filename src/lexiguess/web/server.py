"""Running the app under uvicorn, whose event loop holds thousands of idle connections, on Windows too."""

import ctypes
import platform
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import uvicorn
from flask import Flask

from lexiguess._base import caps
from lexiguess.web.asgi import AsgiApp
from lexiguess.web.sockets import BACKLOG

_STOP_SECONDS = 8  # for requests to end; Docker kills after 10
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def run(app: Flask, sockets: list[socket.socket]) -> None:
    """Serve until Ctrl-C or a signal to stop. Then finish the quick requests, cancel the long, close the database."""
    # A guess gives up the GIL several times, and each time may wait this long for a thread that is computing.
    sys.setswitchinterval(0.0003)
    _allow_connections()
    config = uvicorn.Config(
        AsgiApp(app, is_stopping=lambda: server.should_exit),
        interface="asgi3",
        http="h11",  # httptools is quicker, but takes headers of any size
        ws="none",
        lifespan="off",
        proxy_headers=False,  # the app reads them, when told that there is a proxy
        server_header=False,
        backlog=BACKLOG,
        timeout_keep_alive=caps.IDLE_CONNECTION_SECONDS,
        timeout_graceful_shutdown=_STOP_SECONDS,
        log_config=None,
        log_level="error",
        access_log=False,  # it would hold game ids
    )
    server: uvicorn.Server = uvicorn.Server(config)
    with _on_stop_signals(lambda: setattr(server, "should_exit", True)):
        try:
            server.run(sockets)
        finally:
            app.extensions["lexiguess"].database.close()


def keep_memory_small() -> None:
    """Call it before any thread starts.

    Left alone, glibc keeps a heap for each of many threads, each as large as the largest search that the thread has
    run, and after the first large array is freed it stops giving such arrays back to the system.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_ARENA_MAX, 1)
        libc.mallopt(_M_MMAP_THRESHOLD, 2**20)


@contextmanager
def _on_stop_signals(stop: Callable[[], None]) -> Iterator[None]:
    """uvicorn raises a signal again once it has stopped, which by default would end us with the database open."""
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]  # nohup ignores SIGHUP
    before = {number: signal.signal(number, lambda *_: stop()) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _allow_connections() -> None:
    """Each is an open file, of which macOS allows 256 and Linux 1,024 unless we ask for more."""
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        wanted = caps.CONNECTIONS if hard == resource.RLIM_INFINITY else min(caps.CONNECTIONS, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
