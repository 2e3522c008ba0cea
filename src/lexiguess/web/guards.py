"""What every request must pass, and the headers that every reply carries."""

import ipaddress
import json
import re
from collections.abc import Collection
from functools import lru_cache, partial

from flask import Flask, Response, abort, current_app, request
from flask_cors import CORS
from flask_limiter import Limiter
from werkzeug.middleware.proxy_fix import ProxyFix

from lexiguess import _caps
from lexiguess._text import quoted, tr
from lexiguess.web.config import Config
from lexiguess.web.failures import RefusedError

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def guard(app: Flask, config: Config) -> None:
    app.config["MAX_CONTENT_LENGTH"] = _caps.BODY_BYTES
    if config.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=config.proxies, x_proto=0)  # type: ignore[method-assign]
    app.before_request(partial(_check_host, config.hosts))
    if config.rate != "off":
        _limit_rate(app, config.rate)
    app.before_request(_check_body)
    app.after_request(_add_headers)
    if config.cors:
        _allow_origins(app, config.cors)


def _check_host(allowed: Collection[str]) -> None:
    """Another site can point a name of its own at this server (DNS rebinding), but not localhost or an address."""
    host = request.environ.get("HTTP_HOST", "localhost")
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


def _limit_rate(app: Flask, rate: str | None) -> None:
    """One allowance for each address. This machine is exempt, unless the owner has chosen a rate."""

    def is_exempt() -> bool:
        address = _address(request.remote_addr or "")
        return not request.path.startswith("/api/") or (rate is None and address is not None and address.is_loopback)

    def cost() -> int:
        return (
            _caps.HEAVY_REQUEST_COST if hasattr(current_app.view_functions.get(request.endpoint or ""), "heavy") else 1
        )

    limiter = Limiter(
        lambda: request.remote_addr or "",
        application_limits=[rate or _caps.RATE],
        application_limits_cost=cost,
        storage_uri="memory://",
    )
    limiter.request_filter(is_exempt)
    limiter.init_app(app)


def _check_body() -> None:
    """Any site's form can post text/plain to us, so JSON must say that it is JSON."""
    view = current_app.view_functions.get(request.endpoint or "")
    if request.method != "POST" or "body" not in getattr(view, "_spec", ()):
        return
    if not request.is_json:
        abort(415)
    body = request.get_data()
    if len(body) == _caps.BODY_BYTES and request.content_length is None:  # a chunked body is cut off in silence
        abort(413)
    try:
        is_object = isinstance(json.loads(body.decode()), dict)
    except (ValueError, RecursionError):
        is_object = False
    if not is_object:
        raise RefusedError("invalid_json", tr("The body must be a JSON object, in UTF-8."))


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
