"""What every request must pass, and the headers that every reply carries."""

import re
from collections.abc import Collection

from flask import Flask, Response, g, request
from flask_cors import CORS

from lexiguess._base import caps
from lexiguess.hosting.database import unavailable
from lexiguess.web.clients import Asker, busy, client_of
from lexiguess.web.config import Config
from lexiguess.web.routes import asked_operation
from lexiguess.web.service import service

NO_ROOM = "lexiguess.no_room"
"""True in the WSGI environment of a request whose body the server had no room for."""
DATABASE_FAULT = "lexiguess.database_fault"
"""There too: the error's code, if the request has been tried already and its write failed."""

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def guard(app: Flask, config: Config) -> None:
    app.config["MAX_CONTENT_LENGTH"] = caps.BODY_BYTES

    @app.before_request
    def check() -> None:
        environ, admission = request.environ, service().admission
        admission.check_host(environ)
        if request.path.startswith("/api/") and request.method != "OPTIONS":
            operation = asked_operation()
            g.asker = Asker(client_of(environ, config.proxies), operation.path if operation else "")
            is_search = operation and operation.is_search(request.args)
            admission.spend(environ, g.asker.client, caps.HEAVY_REQUEST_COST if is_search else 1)
        if environ.get(NO_ROOM):
            raise busy()
        if fault := environ.get(DATABASE_FAULT):
            raise unavailable(fault)

    app.after_request(_add_headers)
    if config.cors:
        _allow_origins(app, config.cors)


def _add_headers(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.add(name, value)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _allow_origins(app: Flask, origins: Collection[str]) -> None:
    # Flask-CORS takes any origin with a bracket in it for a pattern, and matches only a pattern's start.
    patterns = ["*" if origin == "*" else f"^{re.escape(origin)}$" for origin in origins]
    CORS(
        app,
        resources=["/api/.*", "/healthz", "/openapi.json"],
        origins=patterns,
        methods=["GET", "POST"],
        expose_headers=["Location", "Retry-After"],
        max_age=3600,
        always_send=False,
    )
