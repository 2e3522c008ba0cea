import io
import json
import logging
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from lexiguess.cli import run
from tests.servers import check_no_traceback, check_running_servers
from tests.support import shared_file

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--browsers", action="store_true", help="run every test of the page, not only the quick ones")


def pytest_collection_modifyitems(config, items):
    def is_left_out(item):
        return {"browser", "driver"} & set(getattr(item, "fixturenames", ())) and not item.get_closest_marker("quick")

    if not config.getoption("--browsers"):
        config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
        items[:] = [item for item in items if not is_left_out(item)]


@pytest.fixture(autouse=True)
def _no_traceback_is_logged(request, caplog):
    """Neither by an app, Tornado or the event loop in this process, nor by a server in another."""
    yield
    check_running_servers()
    if not request.node.get_closest_marker("logs_a_traceback"):
        records = [record for when in ("setup", "call") for record in caplog.get_records(when)]
        check_no_traceback("\n".join(map(logging.Formatter().format, records)))


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run the command line in this process: `cli("score", "speed", "abide", typed="...")`."""

    def invoke(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return invoke


@pytest.fixture(scope="session")
def original():
    """The original Wordle: 12,972 accepted words and 2,315 answers."""
    from lexiguess.words.lexicon import Lexicon

    return Lexicon(shared_file("en/guesses-12972.txt"), shared_file("en/answers-2315.txt"))


@pytest.fixture
def open_games(tmp_path):
    """`open_games(words, answers, lang=...)` is one more server's `SavedGames`, on the test's one database."""
    from lexiguess.play.lexicons import Lexicons
    from lexiguess.play.saved_games import SavedGames
    from lexiguess.storage.database import Database
    from lexiguess.storage.sql_store import SqlStore
    from lexiguess.words.lexicon import Lexicon

    databases = []

    def opened(words=None, answers=None, **options):
        databases.append(Database(str(tmp_path / "games.sqlite3")))
        return SavedGames(SqlStore(databases[-1]), Lexicons(Lexicon(words, answers, **options)))

    yield opened
    for database in databases:
        database.close()
