"""The Flask app as an ASGI one, for uvicorn.

Bodies are read and written whole, in the event loop, so a slow or idle connection takes no thread. The general adapters
stream instead: they go between thread and loop four times a request, and do not tell the app that its client has left.
"""

import sys
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from typing import Any
from urllib.parse import unquote_to_bytes

from flask import Flask

from lexiguess.web.bodies import Bodies, Message, Receive
from lexiguess.web.clients import Asker, client_of
from lexiguess.web.quick_games import Reply, quick_reply
from lexiguess.web.request_threads import RequestThreads
from lexiguess.web.routes import PREFIX
from lexiguess.web.service import WebService

_GAME_PATHS = (f"{PREFIX}/games", f"{PREFIX}/challenges")


class AsgiApp:
    def __init__(self, app: Flask, is_stopping: Callable[[], bool]) -> None:
        self._app = app
        self._service: WebService = app.extensions["lexiguess"]
        self._threads = RequestThreads(is_stopping)
        self._bodies = Bodies()

    async def __call__(self, scope: Message, receive: Receive, send: Callable[[Message], Awaitable[None]]) -> None:
        environ = _environ(scope)
        client = client_of(environ, self._service.config.proxies)
        with ExitStack() as held:
            await self._bodies.read(environ, receive, Asker(client), held)
            work, is_game = partial(self._answer, environ), scope["path"].startswith(_GAME_PATHS)
            with self._threads.games.counted():
                reply = await quick_reply(self._service, environ, client) if is_game else None
            status, headers, body = reply or await self._threads.run(work, client, is_game=is_game, departure=receive)
        encoded = [(name.encode(), value.encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": status, "headers": encoded})
        await send({"type": "http.response.body", "body": body})

    def _answer(self, environ: Message) -> Reply:
        start: Message = {}

        def start_response(status: str, headers: list[tuple[str, str]], _error: object = None) -> Any:
            start.update(status=int(status[:3]), headers=headers)

        parts = self._app.wsgi_app(environ, start_response)
        try:
            body = b"".join(parts)
            return start["status"], start["headers"], body
        finally:
            if close := getattr(parts, "close", None):
                close()


def _environ(scope: Message) -> Message:
    host, port = scope["server"] or ("localhost", 0)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        # X_Forwarded_For would pass for X-Forwarded-For. Chunks are joined before the app sees them.
        if b"_" not in name and name != b"transfer-encoding":
            key, text = name.decode().upper().replace("-", "_"), value.decode("latin-1")
            key = key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
            environ[key] = f"{environ[key]},{text}" if key in environ else text
    return environ
