"""What every request must pass, and the headers that every reply carries."""

import logging
import math
import re
import time
from collections.abc import Collection

import limits
from flask import Flask, Response, g, request
from flask_cors import CORS
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.api.failures import RefusedError
from lexiguess.web.clients import Asker, address_in, busy, client_of
from lexiguess.web.config import Config
from lexiguess.web.routes import asked_operation

NO_ROOM = "lexiguess.no_room"
"""True in the WSGI environment of a request whose body the server had no room for."""

_PROXY_HEADERS = ("HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP", "HTTP_X_FORWARDED_PROTO", "HTTP_VIA")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def guard(app: Flask, config: Config) -> None:
    app.config["MAX_CONTENT_LENGTH"] = caps.BODY_BYTES
    allowance = _Allowance(config)

    @app.before_request
    def check() -> None:
        _check_host(request.environ.get("HTTP_HOST", "localhost"), config.hosts)
        if request.path.startswith("/api/") and request.method != "OPTIONS":
            operation = asked_operation()
            g.asker = Asker(client_of(request.environ, config.proxies), operation.path if operation else "")
            is_search = operation and operation.is_search(request.args)
            allowance.spend(g.asker.client, caps.HEAVY_REQUEST_COST if is_search else 1)
        if request.environ.get(NO_ROOM):
            raise busy()

    app.after_request(_add_headers)
    if config.cors:
        _allow_origins(app, config.cors)


def _check_host(host: str, allowed: Collection[str]) -> None:
    """Another site can point a name of its own at this server (DNS rebinding), but not localhost or an address."""
    name = _name_in(host)
    if not (name == "localhost" or address_in(name) or any(_matches(name, each) for each in allowed)):
        message = tr(
            "This server does not answer to {host}. Its owner can add it with --allow-host.", host=quoted(host)
        )
        raise RefusedError("host_not_allowed", message)


def _matches(name: str, allowed: str) -> bool:
    return allowed in ("*", name) or (allowed.startswith("*.") and name.endswith(allowed[1:]))


def _name_in(host: str) -> str:
    return re.sub(r":\d*$", "", host.lower()).removesuffix(".").strip("[]")


def _is_loopback(name: str) -> bool:
    return name == "localhost" or bool((address := address_in(name)) and address.is_loopback)


class _Allowance:
    """So many requests from each address. This machine's own are exempt, unless the owner has chosen a rate."""

    def __init__(self, config: Config) -> None:
        self._rates = [] if config.rate == "off" else limits.parse_many(config.rate or caps.RATE)
        self._exempts_this_machine = config.rate is None
        self._knows_of_proxy = config.proxies > 0
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, client: str, cost: int) -> None:
        if _is_loopback(client):
            environ = request.environ
            is_forwarded = any(header in environ for header in _PROXY_HEADERS)
            if is_forwarded and not self._knows_of_proxy:
                self._knows_of_proxy = True
                logging.getLogger("lexiguess.web").warning(
                    "Requests come through a proxy, and all count as one visitor's. Set LEXIGUESS_PROXIES=1."
                )
            is_own = not is_forwarded and _is_loopback(_name_in(environ.get("HTTP_HOST", "localhost")))
            if is_own and self._exempts_this_machine:
                return
        for rate in self._rates:
            if not self._limiter.hit(rate, client, cost=min(cost, rate.amount)):
                wait = self._limiter.get_window_stats(rate, client).reset_time - time.time()
                raise TooManyRequests(retry_after=max(math.ceil(wait), 1))


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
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
