"""Telling clients apart, and sharing out among them what a server has little of."""

import ipaddress
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, cast

from werkzeug.middleware.proxy_fix import ProxyFix

from lexiguess._base.messages import tr
from lexiguess.errors import UnavailableError


def client_of(environ: Mapping[str, Any], proxies: int) -> str:
    """The address that a WSGI request came from. Each proxy has added the one that it saw to X-Forwarded-For."""
    own = environ.get("REMOTE_ADDR") or ""
    if proxies:
        ProxyFix(lambda *_: (), x_for=proxies, x_proto=0)(environ := dict(environ), cast(Any, None))
    if (address := address_in(environ.get("REMOTE_ADDR") or "") or address_in(own)) is None:
        return own
    # With IPv6, one subscriber has every address that begins with the same 64 bits.
    return str(address) if address.version == 4 or address.is_loopback else f"{address.packed[:8].hex()}/64"


@lru_cache(maxsize=1024)
def address_in(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


class Asker(NamedTuple):
    """A client, and the kind of thing that it asks for. Behind one address may be a whole class."""

    client: str
    kind: str = ""


class Places:
    """A number of places, of which nobody can take the last while holding many. It has no lock of its own.

    An asker gets one while it holds fewer than are free: so the first to want all gets half, the next a quarter, and a
    newcomer is refused only when none is left. A client's askers together get at most three quarters.
    """

    def __init__(self, count: int) -> None:
        self._free = count
        self._held = Counter[Asker | str]()

    def held_by(self, asker: Asker) -> int:
        return self._held[asker]

    def take(self, asker: Asker, count: int = 1) -> bool:
        if self._held[asker] + count > self._free or self._held[asker.client] >= 3 * self._free:
            return False
        self._held.update({asker: count, asker.client: count})
        self._free -= count
        return True

    def give_back(self, asker: Asker, count: int = 1) -> None:
        self._held -= Counter({asker: count, asker.client: count})  # which also forgets those who hold none
        self._free += count


def busy() -> UnavailableError:
    return UnavailableError("busy", tr("The server is busy. Try again in a moment."))
