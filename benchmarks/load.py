"""400 players at once on one server, which shares the machine with this script.

Each player has six connections, as a browser does, starts a game, and guesses once a second until it ends, and then
starts another. The first games have 1 to 6 turns, so that they do not all end in the same second. Afterwards
every game is read back, and must hold each guess that was acknowledged. In the second run one more client floods the
server with searches, while another asks for suggestions. Each of these has its own loopback address.
"""

import asyncio
import itertools
import random
import time
from dataclasses import dataclass, field
from typing import Any

from benchmarks.harness import Report, options
from benchmarks.serving import Client, megabytes, milliseconds, processor_seconds, warm_server
from lexiguess.wordle.feedback import score
from lexiguess.words.lexicon import bundled
from tests.servers import Server, allow_open_files

PLAYERS = 400
CONNECTIONS = 6
PAUSE = 1.0
TURNS = 6
FLOOD_CONNECTIONS = 64
FLOODS_WORDS = (
    ("/games", {"length": 8}),
    ("/games", {"kind": "hangman", "lang": "ro"}),
    ("/hangman/suggest", {"lang": "ro", "pattern": "qq___"}),
)
"""These load the words and the model that the flood searches, as on a server that has been running for a while."""
GIVE_UP_SECONDS = 3  # after the end of a run, on the guesses that an overloaded server has held up


def heavy_search(chance: random.Random) -> tuple[str, dict[str, Any]]:
    """The longest search that a request can ask for, or advice on an almost open board, never the same one."""
    if chance.random() < 0.5:
        return "/hangman/rounds", {"lang": "ro", "rounds": 2000, "strategy": chance.choice(("optimal", "best"))}
    length = chance.choice((5, 8))
    return "/wordle/suggest", {
        "rows": [{"guess": "".join(chance.choices("jqxzvwkf", k=length)), "feedback": "." * length}]
    }


@dataclass
class Run:
    port: int
    words: list[str]
    start: float = 0
    until: float = 0
    last_answer: float = 0
    guesses: list[float] = field(default_factory=list)
    suggestions: list[float] = field(default_factory=list)
    acknowledged: dict[str, list[str]] = field(default_factory=dict)
    failures: int = 0

    async def new_game(self, client: Client, turns: int = TURNS) -> Any:
        status, game = await client.send("/games", {"turns": turns})
        assert status == 201, game
        self.acknowledged[game["id"]] = []
        return game

    async def player(self, clients: list[Client], game: Any, chance: random.Random) -> None:
        """A guess is timed from when it was due, so a slow server cannot hide by holding players up."""
        due = self.start + chance.random() * PAUSE
        for client in itertools.cycle(clients):
            if max(due, time.perf_counter() - GIVE_UP_SECONDS) > self.until:
                break
            if game["status"] != "playing":
                game = await self.new_game(client)
            await asyncio.sleep(due - time.perf_counter())
            played, guess = self.acknowledged[game["id"]], chance.choice(self.words)
            status, reply = await client.send(f"/games/{game['id']}/guesses", {"guess": guess, "turn": len(played) + 1})
            self.last_answer = time.perf_counter()
            self.guesses.append(self.last_answer - due)
            due += PAUSE
            if status == 200:
                game = reply
                played.append(guess)
            else:
                self.failures += 1

    async def flooder(self, chance: random.Random) -> None:
        with await Client.connect(self.port, "127.0.0.2") as client:
            while True:
                if (await client.send(*heavy_search(chance)))[0] in (429, 503):
                    await asyncio.sleep(1)  # as Retry-After says

    async def asker(self, chance: random.Random) -> None:
        with await Client.connect(self.port, "127.0.0.3") as client:
            while (start := time.perf_counter()) < self.until:
                guess, secret = chance.sample(self.words, 2)
                rows = [{"guess": guess, "feedback": str(score(guess, secret))}]
                self.failures += (await client.send("/wordle/suggest", {"rows": rows}))[0] != 200
                self.suggestions.append(time.perf_counter() - start)
                await asyncio.sleep(0.25)

    async def lost(self) -> int:
        lost = 0
        with await Client.connect(self.port) as client:
            for game, played in self.acknowledged.items():
                _, saved = await client.send(f"/games/{game}")
                lost += [row["guess"] for row in saved["rows"]] != played
        return lost


async def measure(report: Report, name: str, server: Server, players: int, seconds: float, *, flood: bool) -> None:
    run = Run(server.port, bundled().vocabulary(5).spellings[:2000].tolist())
    browsers = [[await Client.connect(server.port) for _ in range(CONNECTIONS)] for _ in range(players)]
    games = await asyncio.gather(*(run.new_game(each[0], 1 + at % TURNS) for at, each in enumerate(browsers)))
    run.start, work = time.perf_counter(), processor_seconds(server)
    run.until = run.start + seconds
    flooders = [asyncio.create_task(run.flooder(random.Random(seed))) for seed in range(FLOOD_CONNECTIONS * flood)]
    playing = [run.player(browsers[seed], games[seed], random.Random(seed)) for seed in range(players)]
    await asyncio.gather(*playing, *([run.asker(random.Random(0))] if flood else []))
    work, elapsed = processor_seconds(server) - work, run.last_answer - run.start
    for flooder in flooders:
        assert flooder.cancel(), flooder.exception()
    for client in itertools.chain(*browsers):
        client.close()

    report.figure(f"{name}: guesses", len(run.guesses) / elapsed, "a second")
    report.figure(f"{name}: median", milliseconds(run.guesses, 0.5), "ms")
    report.figure(f"{name}: 99% within", milliseconds(run.guesses, 0.99), "ms", at_most=250)
    report.figure(f"{name}: requests refused, and guesses lost", run.failures + await run.lost(), at_most=0)
    if flood:
        report.figure(f"{name}: another's suggestion, median", milliseconds(run.suggestions, 0.5), "ms")
        report.figure(f"{name}: another's suggestion, slowest", milliseconds(run.suggestions, 1), "ms", at_most=1000)
    else:
        report.figure(f"{name}: processor time for a guess", 1000 * work / len(run.guesses), "ms")


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--players", type=int, default=PLAYERS, help="the targets are for the default")
    parser.add_argument("--seconds", type=int, default=15, help="for each of the two runs")
    parser.add_argument("--database", help="such as postgresql://localhost/games; default: a new SQLite file")
    arguments, report = parser.parse_args(), Report()
    players, seconds = arguments.players, arguments.seconds
    allow_open_files(players * CONNECTIONS + 1000)
    with warm_server(arguments.database) as server:
        asyncio.run(measure(report, f"{players} players", server, players, seconds, flood=False))
        for path, body in FLOODS_WORDS:
            server.post(f"/api/v1{path}", body)
        asyncio.run(measure(report, "During a flood of searches", server, players, seconds, flood=True))
        report.figure("Peak memory", megabytes(server, peak=True), "MB", at_most=400)
    report.finish()


if __name__ == "__main__":
    main()
