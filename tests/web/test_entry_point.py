"""The app under servers other than ours."""

import json
import os
import subprocess
import sys

import pytest

from tests.servers import Server
from tests.support import ROOT

READ_ONLY_HOST = """
import errno, json, os, sys, tempfile

def refuse_writing(event, arguments):
    writes = event in ("os.mkdir", "sqlite3.connect") or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
    if writes and not isinstance(arguments[0], int):
        if not os.path.abspath(arguments[0]).startswith((os.environ["TMPDIR"], os.devnull)):
            raise OSError(errno.EROFS, "Read-only file system")

sys.addaudithook(refuse_writing)
from app import app

client = app.test_client()
rows = [{"guess": "crane", "feedback": "gggg."}]
advice = client.post("/api/v1/wordle/suggest", json={"rows": rows})
print(json.dumps([client.get("/").status_code, advice.json, client.post("/api/v1/games", json={}).json]))
"""


@pytest.mark.parametrize(
    "command",
    ["flask --app lexiguess.web run --port 0", "gunicorn --bind 127.0.0.1:0 --preload lexiguess.web:app"],
    ids=["flask", "gunicorn"],
)
def test_a_game_is_played_under(command, lists, tmp_path):
    pytest.importorskip(command.split()[0])
    env = {f"LEXIGUESS_{name.upper()}": str(path) for name, path in {**lists, "database": tmp_path / "games"}.items()}
    with Server(sys.executable, "-m", *command.split(), env=env | {"HOME": str(tmp_path)}) as server:
        game = server.post("/api/v1/games", json={}).json["id"]
        assert server.post(f"/api/v1/games/{game}/guesses", json={"guess": "abide"}).json["status"] == "won"
        assert server.get("/").status_code == 200


def test_python_app_py_serves_the_page(lists, tmp_path):
    options = ("--port", 0, "--no-browser", "--database", tmp_path / "games", "--words", lists["words"])
    with Server(sys.executable, "app.py", *options, cwd=ROOT) as server:
        assert "<html" in server.get("/").text


@pytest.mark.skipif(sys.platform == "win32", reason="such hosts run Linux")
def test_with_only_the_temporary_folder_to_write_in_the_assistant_works_and_games_ask_for_postgresql(tmp_path):
    temporary = tmp_path / "tmp"
    temporary.mkdir()
    env = {"HOME": str(tmp_path / "home"), "TMPDIR": str(temporary), "PATH": os.environ["PATH"]}
    done = subprocess.run([sys.executable, "-c", READ_ONLY_HOST], env=env, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    page, advice, game = json.loads(done.stdout)
    assert (page, advice["candidates"][0]["word"], game["error"]["code"]) == (200, "CRANK", "database_needed")
    assert "PostgreSQL" in game["error"]["message"]
    assert not (tmp_path / "home").exists()
