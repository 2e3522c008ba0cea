"""Tornado's HTTP server, with what it leaves to us: who gives way when connections or memory run out.

Its `WSGIContainer` alone would keep every body, however many, and would not tell a search that its client has left.
"""

import asyncio
import io
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from flask import Flask
from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPHeaders, HTTPInputError, HTTPMessageDelegate, HTTPServerRequest, ResponseStartLine
from tornado.wsgi import WSGIContainer
from werkzeug.http import http_date
from werkzeug.test import run_wsgi_app

from lexiguess._base import caps
from lexiguess._base.budget import watched
from lexiguess.web.clients import Asker, Places, busy, client_of
from lexiguess.web.guards import NO_ROOM

_THREADS = caps.LONG_REQUESTS + 32
"""Some are always left for the quick requests."""
_STOP_SECONDS = 8  # for requests to end; Docker kills after 10
_REFUSAL_SECONDS = 0.5
"""A refusal waits this long, or a client that ignores Retry-After would keep the server busy with refusing it."""
_READ_BYTES = 2 * caps.IMAGE_BYTES
"""A client that is cut off in mid-body sees a reset, not our 413. So up to this much is read before the refusal."""
_PARSED_GROWTH = 5
"""JSON takes about this many times its size once parsed, and a search keeps that while it waits."""
_FIELD_BYTES = 300
"""What a header takes in memory, beside three copies of its text."""


class Server(HTTPServer):
    def initialize(self, app: Flask, most_connections: int) -> None:  # type: ignore[override]
        self.app, self.wsgi, self.threads = app, WSGIContainer(app), _started_threads()
        self.memory = Places(caps.HELD_BYTES)
        self.long_requests, self.lock = Places(caps.LONG_REQUESTS), threading.Lock()
        self.is_stopping = False
        self._most_connections = most_connections
        self._exchanges: dict[object, _Exchange] = {}
        self._by_address = defaultdict[str, dict[object, _Exchange]](dict)
        super().initialize(
            self.wsgi,
            idle_connection_timeout=caps.IDLE_CONNECTION_SECONDS,
            body_timeout=caps.BODY_SECONDS,
            max_header_size=caps.HEADER_BYTES,
            chunk_size=caps.HEADER_BYTES,
            max_body_size=2**63,  # the app refuses, in JSON
        )

    def start_request(self, server_conn: object, request_conn: Any) -> HTTPMessageDelegate:
        """Called when a connection opens, and again after each reply."""
        self._end(server_conn)
        exchange = _Exchange(self, request_conn)
        self._exchanges[server_conn] = self._by_address[exchange.address][server_conn] = exchange
        if len(self._exchanges) > self._most_connections:
            self._make_room()
        return exchange

    def on_close(self, server_conn: object) -> None:
        self._end(server_conn)
        super().on_close(server_conn)

    async def shut_down(self) -> None:
        self.stop()
        self.is_stopping = True
        if answers := [each.answer for each in self._exchanges.values() if each.answer]:
            await asyncio.wait(answers, timeout=_STOP_SECONDS)
        await self.close_all_connections()

    def _make_room(self) -> None:
        """The address with the most connections loses its oldest. One that awaits an answer goes last."""
        most = max(self._by_address.values(), key=len)
        key = next((key for key, each in most.items() if not each.answer or each.answer.done()), next(reversed(most)))
        most[key].connection.close()
        self._end(key)

    def _end(self, key: object) -> None:
        if exchange := self._exchanges.pop(key, None):
            exchange.end()
            del self._by_address[exchange.address][key]
            if not self._by_address[exchange.address]:
                del self._by_address[exchange.address]


def _started_threads() -> ThreadPoolExecutor:
    """Left to itself, the pool starts a thread for each request of a burst, and the event loop waits for every one."""
    threads, all_started = ThreadPoolExecutor(_THREADS, "request"), threading.Barrier(_THREADS, timeout=10)
    for _ in range(_THREADS):
        threads.submit(all_started.wait)
    return threads


class _Exchange(HTTPMessageDelegate):
    """One request and its reply. `_run_app` and `_watch` run in a thread, and the rest in the event loop."""

    def __init__(self, server: Server, connection: Any) -> None:
        self.server, self.connection = server, connection
        self.address = client_of({"REMOTE_ADDR": connection.context.remote_ip}, proxies=0)
        self.answer: asyncio.Task[None] | None = None
        self._has_ended = self._is_long = False
        self._deadline: asyncio.TimerHandle | None = None
        self._asker, self._held = Asker(self.address), 0
        self._body, self._size = _Body(), 0

    def headers_received(self, start_line: Any, headers: HTTPHeaders) -> "asyncio.Task[None] | None":
        if len(headers) > caps.HEADER_FIELDS:
            raise HTTPInputError("too many headers")
        # X_Forwarded_For would pass for X-Forwarded-For.
        kept = HTTPHeaders({name: value for name, value in headers.items() if "_" not in name})
        request = HTTPServerRequest(connection=self.connection, start_line=start_line, headers=kept)
        try:
            self._environ = self.server.wsgi.environ(request)
            declared = int(self._environ.get("CONTENT_LENGTH", 0))
        except ValueError:
            raise HTTPInputError("a port or a length is no number") from None
        self._asker = Asker(client_of(self._environ, self.server.app.extensions["lexiguess"].config.proxies))
        self._head_bytes = sum(_FIELD_BYTES + 3 * len(name + value) for name, value in headers.get_all())
        if not self._hold(self._head_bytes):
            raise HTTPInputError("no room for such long headers")
        if declared > _READ_BYTES:
            self._size = declared
            self.finish()
        return self.answer

    def data_received(self, chunk: bytes) -> None:
        """A body that is too large, or finds no room, is only counted. The app then refuses it."""
        self._size += len(chunk)
        growth = _PARSED_GROWTH if "json" in self._environ.get("CONTENT_TYPE", "").lower() else 1
        if self._size > caps.IMAGE_BYTES:
            self._drop_body()
        elif NO_ROOM not in self._environ and self._hold(self._head_bytes + growth * self._size):
            self._body.write(chunk)
        else:
            self._environ[NO_ROOM] = True
            self._drop_body()

    def finish(self) -> None:
        self.answer = asyncio.create_task(self._reply())

    def end(self) -> None:
        """The reply has been sent, or the connection is closed."""
        self._has_ended = True
        if self._deadline:
            self._deadline.cancel()
        if not self.answer or self.answer.done():
            self._drop_body()

    async def _reply(self) -> None:
        self._body.seek(0)
        self._environ.pop("HTTP_TRANSFER_ENCODING", None)  # the chunks have been joined
        self._environ.update({"wsgi.input": self._body, "CONTENT_LENGTH": str(self._size)})
        loop = asyncio.get_running_loop()
        reply = await loop.run_in_executor(self.server.threads, self._run_app)
        self._drop_body()
        if reply and reply[0].code in (429, 503):
            await asyncio.sleep(_REFUSAL_SECONDS)
        if reply and not self._has_ended:
            self.connection.write_headers(*reply)
            self.connection.finish()
            if self.connection.stream.writing():  # the client is slow to read
                has_room = self._hold(len(reply[2]))
                self._deadline = loop.call_later(caps.BODY_SECONDS * has_room, self.connection.close)

    def _run_app(self) -> tuple[ResponseStartLine, HTTPHeaders, bytes] | None:
        if self._has_ended:
            return None
        if self.server.is_stopping:
            self._environ[NO_ROOM] = True
        try:
            with watched(self._watch):
                parts, status, given = run_wsgi_app(self.server.app, self._environ, buffered=True)
        finally:
            if self._is_long:
                with self.server.lock:
                    self.server.long_requests.give_back(self._asker)
        headers = HTTPHeaders({"Date": http_date()} | {name: ", ".join(given.getlist(name)) for name, _ in given})
        return ResponseStartLine("HTTP/1.1", int(status[:3]), status[4:]), headers, b"".join(parts)

    def _watch(self) -> None:
        """Only a long request comes here: one that searches, loads words, or waits to."""
        with self.server.lock:
            self._is_long = self._is_long or self.server.long_requests.take(self._asker)
        if self._has_ended or self.server.is_stopping or not self._is_long:
            raise busy()

    def _hold(self, size: int) -> bool:
        """Whether the server's memory has room for it to hold this many bytes in all. A few always fit."""
        more = max(0, min(size, caps.IMAGE_BYTES) - caps.SMALL_REQUEST_BYTES - self._held)
        if more and not self.server.memory.take(self._asker, more):
            return False
        self._held += more
        return True

    def _drop_body(self) -> None:
        self._body.truncate(0)
        if self._held:
            self.server.memory.give_back(self._asker, self._held)
            self._held = 0


class _Body(io.BytesIO):
    def readinto(self, buffer: Any) -> int:
        """The app keeps a copy while it waits to search, so ours goes once it is read."""
        count = super().readinto(buffer)
        if self.tell() == len(self.getbuffer()):
            self.truncate(0)
        return count
