import pytest

from lexiguess.hosting.database import Database
from lexiguess.hosting.games import Games
from lexiguess.hosting.lexicons import Lexicons
from lexiguess.hosting.sql_store import SqlStore
from lexiguess.words.lexicon import Lexicon


@pytest.fixture
def hosting(tmp_path):
    """`hosting(words, answers, lang=...)` is one more server's `Games`, on the test's one database."""
    databases = []

    def open_games(words=None, answers=None, **options):
        databases.append(Database(str(tmp_path / "games.sqlite3")))
        return Games(SqlStore(databases[-1]), Lexicons(Lexicon(words, answers, **options)))

    yield open_games
    for database in databases:
        database.close()
