"""2,400 people playing on one database, whose servers share the machine with this script.

Each player has an address and a connection of their own, guesses every 20 s, and starts a new game when one ends. With
several processes, a player's guesses go to each in turn. Afterwards every game is read back, and must hold each guess
that was acknowledged. In the later runs one more client floods every process with searches, while another asks for
suggestions. The first flood waits when it is refused, as Retry-After says, and the second does not.
"""

import asyncio
import gc
import itertools
import random
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.harness import Report, options
from benchmarks.serving import RATES, Client, megabytes, milliseconds, processor_seconds, warm_server
from lexiguess.wordle.feedback import score
from lexiguess.words.lexicon import bundled
from tests.postgres import Cluster
from tests.servers import Server, allow_open_files

PLAYERS = 2_400
PAUSE = 20
TURNS = 6
FLOODS = {"No searches": None, "A flood of searches": 1, "A flood that never waits": 0}
"""The seconds that each waits after a refusal."""
FLOOD_CONNECTIONS = 64
FLOODS_WORDS = (
    ("/games", {"length": 8}),
    ("/games", {"kind": "hangman", "lang": "ro"}),
    ("/hangman/suggest", {"lang": "ro", "pattern": "qq___"}),
)
"""These load the words and the model that the flood searches, as on a server that has been running for a while."""


def heavy_search(chance: random.Random) -> tuple[str, dict[str, Any]]:
    """The longest search that a request can ask for, or advice on an almost open board, never the same one."""
    if chance.random() < 0.5:
        return "/hangman/rounds", {"lang": "ro", "rounds": 2000, "strategy": chance.choice(("optimal", "best"))}
    length = chance.choice((5, 8))
    return "/wordle/suggest", {
        "rows": [{"guess": "".join(chance.choices("jqxzvwkf", k=length)), "feedback": "." * length}]
    }


@dataclass
class Player:
    number: int
    game: str = ""
    acknowledged: dict[str, list[str]] = field(default_factory=dict)

    async def connect(self, port: int) -> Client:
        return await Client.connect(port, f"127.1.{self.number // 250}.{1 + self.number % 250}")

    async def start_game(self, client: Client, turns: int = TURNS) -> bool:
        status, game = await client.send("/games", {"turns": turns})
        if status == 201:
            self.game, self.acknowledged[game["id"]] = game["id"], []
        return status == 201

    async def start_first_game(self, port: int) -> None:
        """Of 1 to 6 turns, so that games do not all end in the same run."""
        with await self.connect(port) as client:
            assert await self.start_game(client, 1 + self.number % TURNS)


@dataclass
class Run:
    ports: list[int]
    words: list[str]
    until: float
    guesses: list[float] = field(default_factory=list)
    suggestions: list[float] = field(default_factory=list)
    failures: int = 0

    async def play(self, player: Player, due: float, left_open: ExitStack) -> None:
        """A guess is timed from when it was due, so a slow server cannot hide by holding players up."""
        while due < self.until:
            await asyncio.sleep(due - time.perf_counter())
            played, guess = player.acknowledged[player.game], random.choice(self.words)
            port = self.ports[(player.number + len(played)) % len(self.ports)]
            client = left_open.enter_context(await player.connect(port))
            status, game = await client.send(f"/games/{player.game}/guesses", {"guess": guess, "turn": len(played) + 1})
            self.guesses.append(time.perf_counter() - due)
            due += PAUSE
            if status != 200:
                self.failures += 1
                continue
            played.append(guess)
            if game["status"] != "playing":
                self.failures += not await player.start_game(client)

    async def flood(self, number: int, wait: float) -> None:
        chance = random.Random(number)
        with await Client.connect(self.ports[number % len(self.ports)], "127.0.0.2") as client:
            while True:
                status, reply = await client.send(*heavy_search(chance))
                assert status in (200, 422, 429, 503), reply
                if status in (429, 503):
                    await asyncio.sleep(wait)

    async def ask(self) -> None:
        for port in itertools.cycle(self.ports):
            if (start := time.perf_counter()) > self.until:
                return
            guess, secret = random.sample(self.words, 2)
            rows = [{"guess": guess, "feedback": str(score(guess, secret))}]
            with await Client.connect(port, "127.0.0.3") as client:
                self.failures += (await client.send("/wordle/suggest", {"rows": rows}))[0] != 200
            self.suggestions.append(time.perf_counter() - start)
            await asyncio.sleep(0.25)


async def measure(report: Report, name: str, servers: list[Server], players: list[Player], seconds: int) -> None:
    wait, words = FLOODS[name], bundled().vocabulary(5).spellings[:2000].tolist()
    await asyncio.sleep(1)  # for the connections of the run before to close
    start, work = time.perf_counter(), sum(map(processor_seconds, servers))
    run = Run([each.port for each in servers], words, start + seconds)
    flood = [] if wait is None else [asyncio.create_task(run.flood(each, wait)) for each in range(FLOOD_CONNECTIONS)]
    with ExitStack() as left_open:
        playing = [run.play(player, start + random.random() * PAUSE, left_open) for player in players]
        await asyncio.gather(*playing, *([run.ask()] if flood else []))
        work, elapsed = sum(map(processor_seconds, servers)) - work, time.perf_counter() - start
    for each in flood:
        assert each.cancel(), each.exception()

    report.figure(f"{name}: guesses", len(run.guesses) / elapsed, "a second")
    report.figure(f"{name}: median", milliseconds(run.guesses, 0.5), "ms")
    report.figure(f"{name}: 99% within", milliseconds(run.guesses, 0.99), "ms", at_most=250)
    report.figure(f"{name}: requests refused", run.failures, at_most=0)
    if flood:
        report.figure(f"{name}: another's suggestion, slowest", milliseconds(run.suggestions, 1), "ms", at_most=1000)
    else:
        report.figure(f"{name}: processor time for a guess", 1000 * work / len(run.guesses), "ms")


async def count_lost(port: int, players: list[Player]) -> int:
    lost = 0
    with await Client.connect(port) as client:
        for game, played in itertools.chain(*(player.acknowledged.items() for player in players)):
            _, saved = await client.send(f"/games/{game}")
            lost += [row["guess"] for row in saved["rows"]] != played
    return lost


async def measure_all(report: Report, servers: list[Server], arguments: Namespace) -> None:
    players = [Player(number) for number in range(arguments.players)]
    for player in players:
        await player.start_first_game(servers[player.number % len(servers)].port)
    for name in list(FLOODS)[: 1 if arguments.no_flood else None]:
        await measure(report, name, servers, players, arguments.seconds)
    report.figure("Games that lack an acknowledged guess", await count_lost(servers[0].port, players), at_most=0)
    report.figure("Peak memory of a process", max(megabytes(each, peak=True) for each in servers), "MB", at_most=400)


@contextmanager
def new_database(kind: str) -> Iterator[str]:
    with ExitStack() as held:
        if kind == "sqlite":
            yield str(Path(held.enter_context(tempfile.TemporaryDirectory()), "games.sqlite3"))
        elif kind == "postgresql":
            held.callback((cluster := Cluster(fsync=True)).remove)
            yield cluster.new_database()
        else:
            yield kind


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--players", type=int, default=PLAYERS, help="the targets are for the default")
    parser.add_argument("--seconds", type=int, default=PAUSE, help="for each of the three runs")
    parser.add_argument("--no-flood", action="store_true", help="only the first run")
    parser.add_argument("--processes", type=int, nargs="+", default=[1, 2])
    parser.add_argument(
        "--database", nargs="+", default=["sqlite", "postgresql"], help="a URL, or either word for a new database"
    )
    arguments, report = parser.parse_args(), Report()
    allow_open_files(arguments.players * (1 + arguments.seconds // PAUSE) + 1000)
    random.seed(0)
    gc.disable()  # a pause of this script would count as the server's
    for kind, processes in itertools.product(arguments.database, arguments.processes):
        print(f"\n{kind.partition(':')[0]}, processes: {processes}")
        with new_database(kind) as database, ExitStack() as running:
            servers = [running.enter_context(warm_server(database, *RATES)) for _ in range(processes)]
            for server, (path, body) in itertools.product(servers, FLOODS_WORDS):
                server.post(f"/api/v1{path}", body)
            asyncio.run(measure_all(report, servers, arguments))
    report.finish()


if __name__ == "__main__":
    main()
