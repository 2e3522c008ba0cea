"""The server's memory and speed with 100,000 saved games.

The server plays the first and the last few thousand, for 16 players at once. Without --all, those between are written
straight to the file.
"""

import asyncio
import secrets
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from benchmarks.harness import Report, options
from benchmarks.serving import Client, megabytes, warm_server
from lexiguess.storage import sql_store
from lexiguess.storage.database import Database

GAMES = 100_000
BATCH = 4_000
PLAYERS = 16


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


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--all", action="store_true", help="have the server play every game; takes some minutes")
    arguments, report = parser.parse_args(), Report()
    with tempfile.TemporaryDirectory() as folder, warm_server(file := str(Path(folder, "games.sqlite3"))) as server:
        game_id, early = asyncio.run(play(server.port, BATCH))
        before = megabytes(server)
        if arguments.all:
            asyncio.run(play(server.port, GAMES - 2 * BATCH))
        else:
            copy_game(file, game_id, GAMES - 2 * BATCH)
        _, late = asyncio.run(play(server.port, BATCH))
        report.figure(f"Memory with {BATCH:,} saved games", before, "MB")
        report.figure(f"Growth from there to {GAMES:,}", megabytes(server) - before, "MB", at_most=10)
        report.figure(f"A new game and a guess, up to {BATCH:,} games", early, "ms")
        report.figure(f"A new game and a guess, up to {GAMES:,} games", late, "ms")
        report.figure(f"Database file with {GAMES:,} games", Path(file).stat().st_size / 2**20, "MB")
    report.finish()


if __name__ == "__main__":
    main()
