import re
import socket
import threading
from urllib.parse import urlsplit

import pytest

from lexiguess.cli import serve
from lexiguess.web import server
from tests.postgres import free_port

# Tornado leaves a socket that it could not bind to the garbage collector.
pytestmark = pytest.mark.filterwarnings("ignore:unclosed <socket:ResourceWarning")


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
    monkeypatch.setattr(server, "keep_memory_small", lambda: None)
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


def test_an_empty_host_does_not_open_the_server_to_the_network(cli, listened):
    cli("serve", "--port", 0, "--no-browser", "--host", "")
    assert "127.0.0.1" in dict(listened)
    assert set(dict(listened)) <= {"127.0.0.1", "::1"}


def test_a_port_that_was_asked_for_is_never_swapped(cli, listened, taken_port):
    outcome = cli("serve", "--port", taken_port)
    assert (outcome.status, listened) == (2, [])
    assert f"port {taken_port}" in outcome.err


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--port", "70000", "port"),
        ("--database", "mysql://db/x", "database"),
        ("--database", ".", "cannot work"),
        ("--database", "postgresql://ann:hunter2@127.0.0.1:{port}/games?sslmod=require", "sslmod"),
        ("--database", "postgresql://ann:hunter2@127.0.0.1:{port}/games?sslmode=always", "always"),
        ("--database", "postgresql://ann:hunter2@127.0.0.1:{port}/games?connect_timeout=soon", "soon"),
        ("--database", "postgresql://ann:hunter2@127.0.0.1:70000/games", "cannot work"),
        ("--word-cache", "0", "--word-cache must"),
        ("--words", "missing.txt", "missing.txt"),
    ],
)
def test_a_bad_option_is_named_before_anything_listens(cli, listened, option, value, cause):
    outcome = cli("serve", "--port", 0, option, value.format(port=free_port()))
    assert (outcome.status, listened) == (2, [])
    assert cause in outcome.err
    assert "hunter2" not in outcome.err


def test_a_database_that_may_yet_come_up_does_not_stop_the_start(cli, listened):
    outcome = cli("serve", "--port", 0, "--no-browser", "--database", f"postgresql://127.0.0.1:{free_port()}/games")
    assert "out of reach" in outcome.err
    assert listened


def test_a_damaged_database_is_reported_at_the_start_and_the_assistant_is_served(cli, listened, tmp_path):
    (tmp_path / "games.sqlite3").write_text("notes")
    assert "is damaged" in cli("serve", "--port", 0, "--no-browser").err
    assert listened
    assert (tmp_path / "games.sqlite3").read_text() == "notes"


def test_the_start_names_the_words_of_a_classs_list_that_wordle_cannot_play(cli, listened, tmp_path):
    (tmp_path / "class.txt").write_text("cat\ncomet\nplanet\nblack hole\nconstellation\n")
    outcome = cli("serve", "--port", 0, "--no-browser", "--answers", tmp_path / "class.txt")
    assert outcome.err.endswith("only Hangman plays: CAT, BLACK HOLE, CONSTELLATION\n")
