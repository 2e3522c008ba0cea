import re
import signal
import socket
import sys
import threading
from urllib.parse import urlsplit

import pytest

from lexiguess._base import caps
from lexiguess.cli import serve
from lexiguess.web import server, warmup
from tests.servers import SERVE, Server


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


@pytest.fixture
def listened(monkeypatch, tmp_path):
    """The addresses that `serve` listened on. It then returns at once."""
    addresses = []

    def run(app, sockets):
        app.extensions["lexiguess"].database.close()
        for listener in sockets:
            with listener:
                addresses.append(listener.getsockname()[:2])

    monkeypatch.setattr(server, "run", run)
    monkeypatch.setattr(warmup.Warmup, "start", lambda _: None)
    monkeypatch.setenv("LEXIGUESS_DATABASE", str(tmp_path / "games.sqlite3"))
    return addresses


def test_with_no_arguments_it_takes_the_next_free_port_of_loopback_and_opens_the_page(
    cli, listened, taken_port, monkeypatch
):
    opened, visited = threading.Event(), []
    monkeypatch.setattr(serve, "DEFAULT_PORTS", [taken_port, 0])
    monkeypatch.setattr("webbrowser.open", lambda url: (visited.append(url), opened.set()))
    monkeypatch.setenv("DISPLAY", ":0")
    outcome = cli()
    port = listened[0][1]
    assert set(listened) <= {("127.0.0.1", port), ("::1", port)}
    assert f"Port {taken_port} is taken, so this is on port {port}." in outcome.err
    assert opened.wait(10)
    assert visited == re.findall(r"http\S+", outcome.out)
    assert urlsplit(visited[0]).netloc == f"localhost:{port}"


def test_a_port_that_was_asked_for_is_never_swapped(cli, listened, taken_port):
    outcome = cli("serve", "--port", taken_port)
    assert (outcome.status, listened) == (2, [])
    assert f"port {taken_port}" in outcome.err


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--port", "70000", "port"),
        ("--database", "mysql://db/x", "database"),
        ("--words", "missing.txt", "missing.txt"),
    ],
)
def test_a_bad_option_is_named_before_anything_listens(cli, listened, option, value, cause):
    outcome = cli("serve", option, value)
    assert (outcome.status, listened) == (2, [])
    assert cause in outcome.err


def test_a_damaged_database_is_reported_at_the_start_and_the_assistant_is_served(cli, listened, tmp_path):
    (tmp_path / "games.sqlite3").write_text("notes")
    assert "is damaged" in cli("serve", "--port", 0, "--no-browser").err
    assert listened
    assert (tmp_path / "games.sqlite3").read_text() == "notes"


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_the_real_server_refuses_in_json_and_stops_quietly_on_ctrl_c(tmp_path):
    with Server(*SERVE, "--database", tmp_path / "games.sqlite3") as running:
        assert "<html" in running.get("/").text
        large = running.post("/api/v1/games", data=b" " * 4 * caps.BODY_BYTES)
        announced = running.post("/api/v1/games", headers={"Content-Length": str(2**30)})
        assert large.json["error"]["code"] == announced.json["error"]["code"] == "body_too_large"
        assert running.post("/api/v1/games", headers={"Content-Length": "many"}).json["error"]["code"] == "bad_request"
        running.process.send_signal(signal.SIGINT)
        assert running.process.wait(30) == 0
        assert "Traceback" not in running.log
