"""`lexiguess serve` in a process of its own."""

import json
import shutil
import signal
import socket
import sqlite3
import sys
from contextlib import ExitStack, closing

import pytest

from lexiguess._base import caps
from tests.servers import SERVE, Server, allow_open_files

GAMES = "/api/v1/games"


def command(lists, file):
    return (*SERVE, "--database", file, "--words", lists["words"], "--answers", lists["answers"])


def games_in(file):
    with closing(sqlite3.connect(file)) as copy:
        return copy.execute("SELECT count(*) FROM games").fetchone()[0]


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_stops_it_quietly_and_the_file_alone_then_holds_the_games(lists, tmp_path, name):
    file, number = tmp_path / "games.sqlite3", getattr(signal, name)
    with Server(*command(lists, file), preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as server:
        assert server.post(GAMES, json={}).status_code == 201
        with closing(sqlite3.connect(file)) as terminal, socket.create_connection(("127.0.0.1", server.port)):
            terminal.execute("VACUUM INTO ?", [str(tmp_path / "backup")])
            server.process.send_signal(number)
            assert server.process.wait(30) == 0
            assert games_in(shutil.copy(file, tmp_path / "copy")) == games_in(tmp_path / "backup") == 1
        assert len(server.log.splitlines()) == 1


def test_it_reads_every_form_of_body_and_answers_a_newcomer_beside_idle_connections(lists, tmp_path):
    allow_open_files(2_000)
    with Server(*command(lists, tmp_path / "games.sqlite3")) as server, ExitStack() as idle:
        for _ in range(1_200):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert "<html" in server.get("/").text
        chunked = server.post(GAMES, data=iter([b'{"turns"', b": 3}"]))
        assert (chunked.json["turns"], chunked.headers["Location"]) == (3, f"{GAMES}/{chunked.json['id']}")
        too_large = [
            server.post(GAMES, data=b" " * 4 * caps.BODY_BYTES),
            server.post(GAMES, data=iter([b" " * caps.BODY_BYTES] * 2)),
            server.post(GAMES, headers={"Content-Length": str(2**30)}),
        ]
        assert {reply.json["error"]["code"] for reply in too_large} == {"body_too_large"}
        assert server.post(GAMES, data=json.dumps({}).ljust(caps.BODY_BYTES)).status_code == 201
        assert server.post(GAMES, headers={"Content-Length": "many"}).status_code == 400
        assert server.get("/api/v1/games/%C8%98%FF").json["error"]["code"] == "game_not_found"
        assert "Traceback" not in server.log
