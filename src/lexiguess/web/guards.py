"""What every request must pass, and the headers that every reply carries."""

import ipaddress
import math
import re
import time
from collections.abc import Collection
from functools import lru_cache

import limits
from flask import Flask, Response, request
from flask_cors import CORS
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests
from werkzeug.middleware.proxy_fix import ProxyFix

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.api.failures import RefusedError
from lexiguess.web.config import Config
from lexiguess.web.routes import asked_operation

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
    if config.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=config.proxies, x_proto=0)  # type: ignore[method-assign]
    allowance = _Allowance(config.rate)

    @app.before_request
    def check() -> None:
        _check_host(request.environ.get("HTTP_HOST", "localhost"), config.hosts)
        if request.path.startswith("/api/") and request.method != "OPTIONS":
            operation = asked_operation()
            cost = caps.HEAVY_REQUEST_COST if operation and operation.searches else 1
            allowance.spend(request.remote_addr or "", cost)

    app.after_request(_add_headers)
    if config.cors:
        _allow_origins(app, config.cors)


def _check_host(host: str, allowed: Collection[str]) -> None:
    """Another site can point a name of its own at this server (DNS rebinding), but not localhost or an address."""
    name = re.sub(r":\d*$", "", host.lower()).removesuffix(".")
    if not (name == "localhost" or _address(name.strip("[]")) or any(_matches(name, each) for each in allowed)):
        message = tr(
            "This server does not answer to {host}. Its owner can add it with --allow-host.", host=quoted(host)
        )
        raise RefusedError("host_not_allowed", message)


def _matches(name: str, allowed: str) -> bool:
    return allowed in ("*", name) or (allowed.startswith("*.") and name.endswith(allowed[1:]))


@lru_cache(maxsize=256)
def _address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


class _Allowance:
    """So many requests from each address. This machine is exempt, unless the owner has chosen a rate."""

    def __init__(self, rate: str | None) -> None:
        self._rates = [] if rate == "off" else limits.parse_many(rate or caps.RATE)
        self._exempts_loopback = rate is None
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, client: str, cost: int) -> None:
        if self._exempts_loopback and (address := _address(client)) and address.is_loopback:
            return
        for rate in self._rates:
            if not self._limiter.hit(rate, client, cost=min(cost, rate.amount)):
                wait = self._limiter.get_window_stats(rate, client).reset_time - time.time()
                raise TooManyRequests(retry_after=max(math.ceil(wait), 1))


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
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
