"""200 players at once on one server, which shares the machine with this script.

Each player keeps a connection, starts a game, and guesses until it ends. Afterwards every game is read back, and
must hold each guess that was acknowledged. The players keep step, like a class: all start a game within one pause,
every sixth guess, and those waves set the 99th percentile.
"""

import asyncio
import json
import random
import time
from dataclasses import dataclass, field
from typing import Any

from benchmarks.harness import Report, options
from benchmarks.serving import milliseconds, warm_server
from lexiguess.words.lexicon import bundled

PLAYERS = 200
PAUSE = 0.6
"""Seconds from one of a player's guesses to the next, when paced: 333 guesses a second in all."""
SEARCHERS = 8


class Client:
    """Just enough HTTP, since a library's client would take more of the two cores than the server."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def connect(cls, port: int) -> "Client":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def send(self, path: str, body: Any = None) -> tuple[int, Any]:
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\n"
        self.writer.write(
            f"{head}Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data
        )
        headers = await self.reader.readuntil(b"\r\n\r\n")
        size = int(headers.partition(b"Content-Length:")[2].split()[0])
        return int(headers.split()[1]), json.loads(await self.reader.readexactly(size))


@dataclass
class Run:
    port: int
    until: float
    pause: float
    latencies: list[float] = field(default_factory=list)
    acknowledged: dict[str, list[str]] = field(default_factory=dict)
    failures: int = 0
    searches: int = 0

    async def player(self, words: list[str], chance: random.Random) -> None:
        client, game = await Client.connect(self.port), {"status": "lost"}
        due = time.perf_counter() + chance.random() * self.pause
        while time.perf_counter() < self.until:
            if game["status"] != "playing":
                status, game = await client.send("/games", {})
                assert status == 201, game
                self.acknowledged[game["id"]] = []
            await asyncio.sleep(due - time.perf_counter())
            played, guess = self.acknowledged[game["id"]], chance.choice(words)
            # A paced guess is timed from when it was due, so a slow server cannot hide by holding players up.
            start = due if self.pause else time.perf_counter()
            status, reply = await client.send(f"/games/{game['id']}/guesses", {"guess": guess, "turn": len(played) + 1})
            self.latencies.append(time.perf_counter() - start)
            due += self.pause
            if status == 200:
                game = reply
                played.append(guess)
            else:
                self.failures += 1
        client.writer.close()

    async def searcher(self, chance: random.Random) -> None:
        """Asks without pause for advice on an almost open board, never the same one."""
        client = await Client.connect(self.port)
        while time.perf_counter() < self.until:
            length = chance.choice((5, 8))
            row = {"guess": "".join(chance.choices("jqxzvwkf", k=length)), "feedback": "." * length}
            status, _ = await client.send("/wordle/suggest", {"rows": [row]})
            self.searches += status == 200
        client.writer.close()

    async def lost(self) -> int:
        client, lost = await Client.connect(self.port), 0
        for game, played in self.acknowledged.items():
            _, saved = await client.send(f"/games/{game}")
            lost += [row["guess"] for row in saved["rows"]] != played
        client.writer.close()
        return lost


async def measure(report: Report, name: str, port: int, seconds: float, pause: float, searchers: int = 0) -> None:
    words = bundled().vocabulary(5).spellings[:2000].tolist()
    start = time.perf_counter()
    run = Run(port, start + seconds, pause)
    searching = asyncio.gather(*(run.searcher(random.Random(seed)) for seed in range(searchers)))
    await asyncio.gather(*(run.player(words, random.Random(seed)) for seed in range(PLAYERS)))
    elapsed = time.perf_counter() - start
    await searching
    report.figure(f"{name}: guesses", (len(run.latencies) - run.failures) / elapsed, "a second", at_least=300)
    report.figure(f"{name}: median", milliseconds(run.latencies, 0.5), "ms")
    report.figure(f"{name}: 99% within", milliseconds(run.latencies, 0.99), "ms", at_most=250)
    report.figure(f"{name}: guesses refused or lost", run.failures + await run.lost(), at_most=0)
    if searchers:
        report.figure(f"{name}: suggestions", run.searches / elapsed, "a second")


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--seconds", type=float, default=15, help="for each of the three runs")
    parser.add_argument("--database", help="such as postgresql://localhost/games; default: a new SQLite file")
    arguments, report = parser.parse_args(), Report()
    with warm_server(arguments.database) as server:
        server.post("/api/v1/wordle/suggest", {"length": 8})
        for name, pause, searchers in (
            (f"{PLAYERS} players, a guess every {PAUSE} s", PAUSE, 0),
            (f"The same, and {SEARCHERS} more asking for heavy suggestions", PAUSE, SEARCHERS),
            (f"{PLAYERS} players who never pause", 0, 0),
        ):
            asyncio.run(measure(report, name, server.port, arguments.seconds, pause, searchers))
    report.finish()


if __name__ == "__main__":
    main()
