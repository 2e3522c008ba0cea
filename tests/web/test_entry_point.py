"""The app under servers other than ours."""

import json
import os
import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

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


def test_windows_on_arm_is_asked_for_no_binary_driver_since_there_is_none():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    pins = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if line.startswith("psycopg")]
    for lines in (
        project["dependency-groups"]["postgres"],
        project["project"]["optional-dependencies"]["postgres"],
        pins,
    ):
        (binary,) = (Requirement(line).marker for line in lines if "binary" in line)
        machines = [("win32", "ARM64"), ("win32", "AMD64"), ("darwin", "arm64")]
        taken = [binary.evaluate({"sys_platform": system, "platform_machine": kind}) for system, kind in machines]
        assert taken == [False, True, True]


def test_the_licence_expression_names_the_licence_of_all_that_is_bundled():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    notices = [file.read_text("utf-8") for pattern in project["license-files"] for file in ROOT.glob(pattern)]
    credited = set(re.findall(r"^\w+ package \S+ \S+: (SCOWL|[A-Z][\w.-]+)", "\n".join(notices), re.MULTILINE))
    assert len(credited) > 3
    assert credited | {"OFL-1.1"} <= {name.removeprefix("LicenseRef-") for name in project["license"].split(" AND ")}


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


def test_requirements_pin_every_dependency_and_name_no_address():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if not line.startswith("#")]
    assert lines.pop() == "."
    pins = [Requirement(line) for line in lines]
    assert all(pin.url is None and str(pin.specifier).startswith("==") for pin in pins)
    for needed in map(Requirement, project["dependencies"] + project["optional-dependencies"]["postgres"]):
        versions = [str(pin.specifier)[2:] for pin in pins if pin.name == needed.name]
        assert versions, needed
        assert all(version in needed.specifier for version in versions), needed


def test_the_image_gets_all_that_the_build_reads_but_not_the_hosts_compiled_core():
    copies = [line.split() for line in (ROOT / "Dockerfile").read_text().splitlines() if line.startswith("COPY")]
    copied = {name for line in copies if not line[1].startswith("--from") for name in line[1:-1]}
    rules = (ROOT / ".dockerignore").read_text().splitlines()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    rebuilding = {key["file"].partition("/")[0] for key in project["tool"]["uv"]["cache-keys"]}
    assert copied >= {*rebuilding, project["project"]["readme"], "LICENSE", "src"}
    assert copied == {rule[1:] for rule in rules if rule.startswith("!")}
    assert rules.index("src/lexiguess/_core/lib") > rules.index("!src")
