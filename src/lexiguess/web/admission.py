"""Which requests a server takes: those for one of its own names, and so many from each address."""

import logging
import math
import re
import time
from collections.abc import Mapping, MutableMapping
from typing import Any

import limits
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.api.failures import RefusedError
from lexiguess.web.clients import address_in
from lexiguess.web.config import Config

_PROXY_HEADERS = ("HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP", "HTTP_X_FORWARDED_PROTO", "HTTP_VIA")
_WAIT = "lexiguess.wait"


class Admission:
    """Its methods take a WSGI environment, and raise if the request is refused."""

    def __init__(self, config: Config) -> None:
        self._hosts = config.hosts
        self._rates = [] if config.rate == "off" else limits.parse_many(config.rate or caps.RATE)
        self._exempts_this_machine = config.rate is None
        self._knows_of_proxy = config.proxies > 0
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def check_host(self, environ: Mapping[str, Any]) -> None:
        """Another site can point a name of its own at this server (DNS rebinding), but not localhost or an address."""
        name = _host_name(environ)
        if not (name == "localhost" or address_in(name) or any(_matches(name, each) for each in self._hosts)):
            message = tr(
                "This server does not answer to {host}. Its owner can add it with --allow-host.",
                host=quoted(environ["HTTP_HOST"]),
            )
            raise RefusedError("host_not_allowed", message)

    def spend(self, environ: MutableMapping[str, Any], client: str, cost: int) -> None:
        """From the client's rate. A request that `quick_games` passes on to Flask comes here twice, and pays once."""
        if _WAIT not in environ:
            environ[_WAIT] = 0 if self._is_exempt(environ, client) else self._charge(client, cost)
        if environ[_WAIT]:
            raise TooManyRequests(retry_after=environ[_WAIT])

    def _is_exempt(self, environ: Mapping[str, Any], client: str) -> bool:
        """This machine's own requests are, unless the owner has chosen a rate."""
        if not _is_loopback(client):
            return False
        is_forwarded = any(header in environ for header in _PROXY_HEADERS)
        if is_forwarded and not self._knows_of_proxy:
            self._knows_of_proxy = True
            logging.getLogger("lexiguess.web").warning(
                "Requests come through a proxy, and all count as one visitor's. Set LEXIGUESS_PROXIES=1."
            )
        return self._exempts_this_machine and not is_forwarded and _is_loopback(_host_name(environ))

    def _charge(self, client: str, cost: int) -> int:
        """The seconds that the client must wait: 0 if it is within its rate."""
        for rate in self._rates:
            if not self._limiter.hit(rate, client, cost=min(cost, rate.amount)):
                return max(math.ceil(self._limiter.get_window_stats(rate, client).reset_time - time.time()), 1)
        return 0


def _matches(name: str, allowed: str) -> bool:
    return allowed in ("*", name) or (allowed.startswith("*.") and name.endswith(allowed[1:]))


def _host_name(environ: Mapping[str, Any]) -> str:
    return re.sub(r":\d*$", "", environ.get("HTTP_HOST", "localhost").lower()).removesuffix(".").strip("[]")


def _is_loopback(name: str) -> bool:
    return name == "localhost" or bool((address := address_in(name)) and address.is_loopback)
