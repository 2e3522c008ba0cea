"""Finding a port, and listening on it."""

import errno
import socket
import sys
from collections.abc import Sequence

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError

BACKLOG = 4096
_WILDCARD_AND_LOOPBACK = {socket.AF_INET: ("0.0.0.0", "127.0.0.1"), socket.AF_INET6: ("::", "::1")}


def listen(host: str, ports: Sequence[int]) -> list[socket.socket]:
    """Sockets on the first of `ports` that is free at every address of `host`."""
    reason: object = None
    for port in ports:
        try:
            return _listen(host, port, alone=len(ports) > 1)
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


def _listen(host: str, port: int, *, alone: bool) -> list[socket.socket]:
    names = ("127.0.0.1", "::1") if host == "localhost" else (host,)
    sockets: list[socket.socket] = []
    for name in names:
        try:
            family, _, _, _, address = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM)[0]
            if alone and port and sys.platform not in ("linux", "win32"):
                # macOS would let us share the port with a program, such as AirPlay, that has it on all addresses.
                for other in _WILDCARD_AND_LOOPBACK[family]:
                    _bound(family, (other, port)).close()
            sockets.append(_bound(family, address, listening=True))
        except OSError as error:
            if sockets and error.errno != errno.EADDRINUSE:
                continue  # a machine without IPv6
            for bound in sockets:
                bound.close()
            raise
        port = sockets[-1].getsockname()[1]
    return sockets


def _bound(family: int, address: tuple[object, ...], *, listening: bool = False) -> socket.socket:
    bound = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)  # asyncio sets TCP_NODELAY only on such
    try:
        if sys.platform != "win32":  # where a restart needs no option, and this one would take another's port
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)  # connections inherit it, and end if a phone does
        bound.bind(address)
        if listening:
            bound.listen(BACKLOG)
    except OSError:
        bound.close()
        raise
    return bound
