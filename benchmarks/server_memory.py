"""A server's memory: when four clients at once ask for each language and length, and with 100,000 saved games."""

import asyncio
import io
import itertools
import math
import random
import secrets
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image

from benchmarks.harness import Report, run_parts
from benchmarks.serving import Client, megabytes, warm_server
from lexiguess._base import caps
from lexiguess.storage import sql_store
from lexiguess.storage.database import Database
from lexiguess.words.alphabet import ACCENTS
from lexiguess.words.languages import bundled_languages

Request = tuple[str, dict[str, Any] | bytes]

WORDS = [{"lang": lang, "accents": accents} for lang, accents in itertools.product(bundled_languages(), ACCENTS)]
GAMES, BATCH, PLAYERS = 100_000, 4_000, 16


def new_games() -> list[Request]:
    shapes = [{"length": length} for length in caps.WORDLE_LENGTHS]
    shapes += [{"kind": "hangman", "length": length} for length in (None, 12, 13, 14, 15)]
    return [("/games", words | shape) for words in WORDS for shape in shapes]


def hangman_suggestions() -> list[Request]:
    return [("/hangman/suggest", words | {"pattern": "_a________"}) for words in WORDS]


def largest_searches() -> list[Request]:
    """Of the languages with the most words."""
    searches: list[tuple[str, dict[str, Any]]] = [
        ("/wordle/suggest", {"length": 11, "boards": 8, "probes": "all"}),
        ("/wordle/suggest", {"rows": [{"guess": "x" * 10, "feedback": "." * 10}], "candidates": 5000, "count": 100}),
        ("/wordle/suggest", {"game": "absurdle", "length": 9}),
        ("/hangman/suggest", {"pattern": "_" * 11, "strategy": "optimal"}),
        ("/hangman/rounds", {"rounds": 200}),
    ]
    return [(path, body | {"lang": lang}) for path, body in searches for lang in ("es", "pt", "ro")]


def largest_images() -> list[Request]:
    """As many pixels as a file may have, padded to fill the room for images. None shows a board."""
    files = []
    for kind in ("PNG", "JPEG", "WEBP"):
        side = math.isqrt(caps.WEBP_PIXELS if kind == "WEBP" else caps.IMAGE_PIXELS)
        Image.new("RGB" if kind == "JPEG" else "RGBA", (side, side), "teal").save(file := io.BytesIO(), kind)
        files.append(file.getvalue().ljust(caps.HELD_BYTES // 5, b"\0"))
    return [("/wordle/screenshot", file) for file in files * 3]


async def ask(port: int, waiting: list[Request]) -> None:
    async def work(address: str) -> None:
        with await Client.connect(port, address) as client:
            while waiting:
                status, reply = await client.send(*waiting.pop())
                assert status < 300 or reply["error"]["code"] in ("out_of_time", "no_board"), reply

    random.Random(0).shuffle(waiting)
    await asyncio.gather(*(work(f"127.0.0.{number}") for number in range(1, caps.SEARCHES_AT_ONCE + 1)))


def requests(report: Report, _: Path) -> None:
    with warm_server() as server:
        report.figure("Memory at the start", megabytes(server), "MB")
        for kind in (new_games, hangman_suggestions, largest_searches, largest_images):
            name = f"{len(kind())} {kind.__name__.replace('_', ' ').replace('hangman', 'Hangman')}"
            asyncio.run(ask(server.port, kind()))
            report.figure(f"Its peak after {name}", megabytes(server, peak=True), "MB", at_most=400)


async def play(port: int, games: int) -> tuple[str, float]:
    """Start that many games and guess once in each. Returns one's id, and the milliseconds that a game took."""

    async def player() -> str:
        with await Client.connect(port) as client:
            for _ in range(games // PLAYERS):
                _, game = await client.send("/games", {})
                status, _ = await client.send(f"/games/{game['id']}/guesses", {"guess": "crane"})
                assert status == 200
        return game["id"]

    start = time.perf_counter()
    ids = await asyncio.gather(*(player() for _ in range(PLAYERS)))
    return ids[0], 1000 * (time.perf_counter() - start) / games


def copy_game(file: str, game_id: str, copies: int) -> None:
    with closing(Database(file)) as database:
        game = sql_store.SqlStore(database).load(game_id)
        with database.connection() as connection:
            connection.exec_driver_sql("BEGIN")
            connection.execute(
                sql_store.games.insert(), [replace(game, id=secrets.token_hex(16)).to_record() for _ in range(copies)]
            )
            connection.exec_driver_sql("COMMIT")


def saved_games(report: Report, _: Path) -> None:
    """The server plays the first and the last batch. The games between are written straight to the file."""
    with tempfile.TemporaryDirectory() as folder, warm_server(file := str(Path(folder, "games.sqlite3"))) as server:
        game_id, early = asyncio.run(play(server.port, BATCH))
        before = megabytes(server)
        copy_game(file, game_id, GAMES - 2 * BATCH)
        late = asyncio.run(play(server.port, BATCH))[1]
        report.figure(f"Growth from {BATCH:,} saved games to {GAMES:,}", megabytes(server) - before, "MB", at_most=10)
        report.figure("  a game's time, against before", late / early, "times")


if __name__ == "__main__":
    run_parts(__doc__, requests, saved_games)
