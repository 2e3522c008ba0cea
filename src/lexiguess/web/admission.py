"""Which requests a server takes: those for one of its own names, and so many from each address."""

import logging
import math
import re
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import limits
from cachetools import TTLCache
from werkzeug.exceptions import TooManyRequests

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.api.failures import RefusedError
from lexiguess.web.clients import address_in
from lexiguess.web.config import Config

_PROXY_HEADERS = ("HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP", "HTTP_X_FORWARDED_PROTO", "HTTP_VIA")
_CLIENTS = 20_000  # whose spending is remembered; the one that was quiet longest makes room


@dataclass
class _Window:
    ends: float
    spent: int = 0


class _Rate:
    """So many requests from each client, in a window that opens with its first.

    The counters of `limits` start a thread at nearly every request, which then looks through those of all clients.
    """

    def __init__(self, limit: limits.RateLimitItem) -> None:
        self._amount, self._seconds = limit.amount, limit.get_expiry()
        self._windows: TTLCache[str, _Window] = TTLCache(_CLIENTS, self._seconds, time.monotonic)
        self._lock = threading.Lock()

    def spend(self, client: str, cost: int) -> None:
        with self._lock:
            now = time.monotonic()
            window = self._windows.setdefault(client, _Window(now + self._seconds))
            window.spent += min(cost, self._amount)
            if window.spent > self._amount:
                raise TooManyRequests(retry_after=math.ceil(window.ends - now))


class Admission:
    """Its methods take a WSGI environment, and raise if the request is refused."""

    def __init__(self, config: Config) -> None:
        self._hosts = config.hosts
        self._chosen = {"rate": config.rate, "game_rate": config.game_rate or (config.rate == "off" and "off")}
        defaults = {"rate": caps.RATE, "game_rate": caps.GAME_RATE}
        self._rates = {
            name: [] if chosen == "off" else list(map(_Rate, limits.parse_many(chosen or defaults[name])))
            for name, chosen in self._chosen.items()
        }
        self._knows_of_proxy = config.proxies > 0

    def check_host(self, environ: Mapping[str, Any]) -> None:
        """Another site can point a name of its own at this server (DNS rebinding), but not localhost or an address."""
        name = _host_name(environ)
        if not (name == "localhost" or address_in(name) or any(_matches(name, each) for each in self._hosts)):
            message = tr(
                "This server does not answer to {host}. Its owner can add it with --allow-host.",
                host=quoted(environ["HTTP_HOST"]),
            )
            raise RefusedError("host_not_allowed", message)

    def spend(self, environ: Mapping[str, Any], client: str, name: str, cost: int) -> None:
        """From the client's `rate` or `game_rate`. One that the owner has not chosen spares this machine."""
        if not self._is_this_machine(environ, client) or self._chosen[name]:
            for rate in self._rates[name]:
                rate.spend(client, cost)

    def _is_this_machine(self, environ: Mapping[str, Any], client: str) -> bool:
        if not _is_loopback(client):
            return False
        is_forwarded = any(header in environ for header in _PROXY_HEADERS)
        if is_forwarded and not self._knows_of_proxy:
            self._knows_of_proxy = True
            logging.getLogger("lexiguess.web").warning(
                "Requests come through a proxy, and all count as one visitor's. Set LEXIGUESS_PROXIES=1."
            )
        return not is_forwarded and _is_loopback(_host_name(environ))


def _matches(name: str, allowed: str) -> bool:
    return allowed in ("*", name) or (allowed.startswith("*.") and name.endswith(allowed[1:]))


def _host_name(environ: Mapping[str, Any]) -> str:
    return re.sub(r":\d*$", "", environ.get("HTTP_HOST", "localhost").lower()).removesuffix(".").strip("[]")


def _is_loopback(name: str) -> bool:
    return name == "localhost" or bool((address := address_in(name)) and address.is_loopback)
