"""What the benchmarks of a running server share."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tests.servers import SERVE, Server


@contextmanager
def warm_server(database: str | None = None) -> Iterator[Server]:
    """`lexiguess serve` on a free port of loopback, with its default words loaded. By default on a new SQLite file."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(*SERVE, "--database", database or Path(folder, "games.sqlite3")) as server,
    ):
        while not server.get("/api/v1/lexicons").json["ready"]:
            time.sleep(0.2)
        yield server


def milliseconds(seconds: Sequence[float], share: float) -> float:
    """The time within which this share of the requests was answered."""
    return 1000 * sorted(seconds)[min(int(share * len(seconds)), len(seconds) - 1)]


def megabytes(server: Server) -> float:
    """The server's resident memory, on Linux."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024
