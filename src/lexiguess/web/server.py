"""Running the app under Tornado, whose event loop holds the connections, so that a slow one takes no thread."""

import asyncio
import ctypes
import errno
import gc
import platform
import signal
import socket
import sys
from collections.abc import Sequence

from flask import Flask
from tornado.netutil import bind_sockets

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess._base.system_errors import reason_of
from lexiguess.errors import InputError
from lexiguess.web.connections import Server

_BACKLOG = 4096
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def listen(host: str, ports: Sequence[int]) -> list[socket.socket]:
    """Sockets on the first of `ports` that is free at every address of `host`. `::` takes in IPv4 too."""
    reason: object = None
    for port in ports:
        try:
            return bind_sockets(port, None if host == "::" else host, backlog=_BACKLOG)
        except (OSError, UnicodeError) as error:
            reason = reason_of(error)
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                break
    message = tr(
        "Cannot listen on {host}, port {port}: {reason}. Choose another --host or --port.",
        host=quoted(host),
        port=ports[0],
        reason=reason,
    )
    raise InputError("cannot_listen", message)


def run(app: Flask, sockets: list[socket.socket]) -> None:
    """Serve until Ctrl-C or a signal to stop. Then finish the quick requests, cancel the long, close the database."""
    # A guess gives up the GIL several times, and each time may wait this long for a thread that is computing.
    sys.setswitchinterval(0.001)
    # A full collection stops every request for 0.1 s while it walks the open connections, so it comes a tenth as often.
    gc.set_threshold(*gc.get_threshold()[:2], 100)
    try:
        asyncio.run(_serve(app, sockets))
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


async def _serve(app: Flask, sockets: list[socket.socket]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda *_: stop.is_set() or loop.call_soon_threadsafe(stop.set))
    server = Server(app, _most_connections())
    server.add_sockets(sockets)
    app.extensions["lexiguess"].prepare()
    await stop.wait()
    await server.shut_down()


def _most_connections() -> int:
    """Each is an open file, of which macOS allows 256 and Linux 1,024 unless we ask. Half are left for other uses."""
    if sys.platform == "win32":
        return caps.CONNECTIONS_ON_WINDOWS
    import resource

    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    files = 2 * caps.CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * caps.CONNECTIONS, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files // 2
