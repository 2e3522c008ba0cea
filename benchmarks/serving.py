"""What the benchmarks of a running server share."""

import asyncio
import json
import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from lexiguess._base import caps
from tests.servers import SERVE, Server

RATES = ("--rate", caps.RATE, "--game-rate", caps.GAME_RATE)
"""The defaults, which spare loopback unless they are given."""


class Client:
    """Just enough HTTP, since a library's client would take more of the two cores than the server."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    @classmethod
    async def connect(cls, port: int, own_address: str = "127.0.0.1") -> Self:
        return cls(*await asyncio.open_connection("127.0.0.1", port, local_addr=(own_address, 0)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._writer.close()

    async def send(self, path: str, body: Any = None) -> tuple[int, Any]:
        """The body is JSON, or an image's bytes."""
        kind = "octet-stream" if isinstance(body, bytes) else "json"
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\n"
        head += f"Content-Type: application/{kind}\r\nContent-Length: {len(data)}\r\n\r\n"
        self._writer.write(head.encode() + data)
        headers = await self._reader.readuntil(b"\r\n\r\n")
        size = int(headers.partition(b"Content-Length:")[2].split()[0])
        return int(headers.split()[1]), json.loads(await self._reader.readexactly(size))


@contextmanager
def warm_server(database: str | None = None, *options: str) -> Iterator[Server]:
    """`lexiguess serve` on a free port of loopback, with its default words loaded. By default on a new SQLite file."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(*SERVE, "--database", database or Path(folder, "games.sqlite3"), *options) as server,
    ):
        while not server.get("/api/v1/lexicons").json["ready"]:
            time.sleep(0.2)
        yield server


def milliseconds(seconds: Sequence[float], share: float) -> float:
    """The time within which this share of the requests was answered."""
    return 1000 * sorted(seconds)[min(int(share * len(seconds)), len(seconds) - 1)]


def megabytes(server: Server, *, peak: bool = False) -> float:
    """The server's resident memory, on Linux."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmHWM:" if peak else "VmRSS:")[2].split()[0]) / 1024


def processor_seconds(server: Server) -> float:
    """What the server has used so far, on Linux."""
    user, system = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
