"""Running the app under waitress, which also works on Windows."""

import errno
import json
import logging
import socket
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask, ThreadedTaskDispatcher

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.api.failures import protocol_error
from lexiguess.errors import InputError
from lexiguess.web.service import WebService

_SPARE_THREADS = 4
"""Beyond those that searches can hold, so that there is always one for the page."""
_BODY_READ_BYTES = 32 * caps.BODY_BYTES
"""A client that is cut off in mid-body sees a reset, not our 413. So up to this much is read before the refusal."""
_BACKLOG, _PAUSE_SECONDS = 10, 0.008
_WINDOWS_SOCKETS = 500


def listen(host: str, ports: Sequence[int]) -> list[socket.socket]:
    """Sockets on the first of `ports` that is free at every address of `host`."""
    reason: object = None
    for port in ports:
        try:
            return _bind(host, port, reuse=len(ports) == 1 or sys.platform == "linux")
        except (OSError, UnicodeError) as error:
            reason = getattr(error, "strerror", None) or error
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                break
    message = tr(
        "Cannot listen on {host}, port {port}: {reason}. Choose another --host or --port.",
        host=quoted(host),
        port=ports[0],
        reason=reason,
    )
    raise InputError("cannot_listen", message)


def _bind(host: str, port: int, *, reuse: bool) -> list[socket.socket]:
    """Only on Linux does `reuse` still fail when another program, such as AirPlay, has the port on all addresses."""
    names = ("127.0.0.1", "::1") if host == "localhost" else (host,)
    sockets: list[socket.socket] = []
    for name in names:
        listener = None
        try:
            family, _, _, _, address = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM)[0]
            listener = socket.socket(family)
            if reuse and sys.platform != "win32":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind(address)
            listener.listen(caps.CONNECTIONS)
        except OSError as error:
            if listener:
                listener.close()
            if sockets and error.errno != errno.EADDRINUSE:
                continue  # a machine without IPv6
            for bound in sockets:
                bound.close()
            raise
        sockets.append(listener)
        port = listener.getsockname()[1]
    return sockets


def run(app: Flask, sockets: list[socket.socket]) -> None:
    """Serve until Ctrl-C."""
    # A guess gives up the GIL a dozen times, and each time may wait this long for a thread that is computing.
    sys.setswitchinterval(0.001)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    service: WebService = app.extensions["lexiguess"]
    listeners: dict[int, Any] = {}
    server = create_server(
        app,
        map=listeners,
        sockets=sockets,
        threads=service.search_queue.capacity + _SPARE_THREADS,
        connection_limit=_connection_limit(),
        max_request_body_size=_BODY_READ_BYTES,
        channel_timeout=60,
        clear_untrusted_proxy_headers=False,  # the app reads them only when told that there is a proxy
        ident="lexiguess",
    )
    guesses, database = ThreadedTaskDispatcher(), service.database
    for listener in listeners.values():
        if isinstance(listener, BaseWSGIServer):
            listener.channel_class = _Channel
            listener.add_task = partial(_dispatch, guesses, server.task_dispatcher)  # type: ignore[method-assign]
    with suppress(KeyboardInterrupt):
        while True:
            # A thread with no connection only fights for the GIL, which costs a third of the guesses a second.
            # It is wanted while the database is down: to refuse at once, as another waits for it.
            guesses.set_thread_count(database.connections + database.is_down)
            _poll(listeners, guesses)
    guesses.shutdown(timeout=1)


def _poll(sockets: dict[int, Any], guesses: ThreadedTaskDispatcher) -> None:
    """One pass over every connection. While guesses queue up, a pause lets the next take several at its one cost."""
    connections = len(sockets)
    wasyncore.loop(timeout=1, use_poll=True, map=sockets, count=1)
    if len(guesses.queue) > _BACKLOG and len(sockets) <= connections:  # a pass accepts only one new connection
        time.sleep(_PAUSE_SECONDS)


def _dispatch(guesses: ThreadedTaskDispatcher, others: ThreadedTaskDispatcher, channel: Any) -> None:
    """Guesses have a queue of their own. They wait behind no search, and in order, not in a scramble for the GIL."""
    path = getattr(channel.requests[0], "path", "")
    is_quick = path.startswith("/api/v1/games") and not path.endswith(("/hint", "/coach"))
    (guesses if is_quick else others).add_task(channel)


def _connection_limit() -> int:
    """Fewer than the files that we may open, which on macOS is 256 unless we ask for more."""
    if sys.platform == "win32":
        return _WINDOWS_SOCKETS  # select() takes 512
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * caps.CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * caps.CONNECTIONS, hard)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted // 2


class _JsonErrorTask(ErrorTask):
    """What waitress refuses by itself, in the shape of our other errors."""

    def execute(self) -> None:
        error = self.request.error  # type: ignore[attr-defined]
        body = json.dumps(protocol_error(error.code).to_json()).encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json")]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _JsonErrorTask

    def writable(self) -> bool:
        """Not while a worker is sending: waitress would spin on its lock, and starve that worker of the GIL."""
        return self.total_outbufs_len > self.adj.outbuf_high_watermark if self.requests else super().writable()
