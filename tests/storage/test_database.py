import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from lexiguess.errors import InputError, UnavailableError
from lexiguess.play import daily
from lexiguess.play.options import Options
from lexiguess.storage import connections, database, sql_store
from lexiguess.storage.database import Database
from tests.support import ROOT


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.sqlite3"


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def fault(address):
    with closing(Database(address and str(address))) as opened, pytest.raises(UnavailableError) as raised:
        opened.opened()
    return raised.value.code


def test_the_migrations_build_the_tables_that_the_store_uses(file):
    scripts = ScriptDirectory(Path(database.__file__).with_name("migrations"))
    assert tuple(script.revision for script in scripts.walk_revisions())[::-1] == database.REVISIONS
    with closing(Database(str(file))) as opened, opened.connection() as connection:
        assert compare_metadata(MigrationContext.configure(connection), sql_store.metadata) == []


def test_a_database_of_version_1_opens_and_its_game_can_be_finished(file, open_games, monkeypatch):
    run_sql(file, (ROOT / "tests" / "samples" / "games-1.sql").read_text(encoding="utf-8"))
    monkeypatch.setattr(daily, "utc_today", lambda: date(2026, 12, 25))
    games = open_games()
    view = games.view(games.guess("1" * 32, "abide", 2))
    assert (view["status"], view["rows"][0]) == ("won", {"guess": "SPEED", "feedback": "--Y-Y"})
    assert games.start(Options(), challenge="2" * 32).secret == "CRANE"
    assert games.start(Options(), daily=date(2026, 12, 25)).secret == "ABIDE"


def test_a_database_of_version_2_opens_with_the_challenge_of_its_game(file, open_games):
    run_sql(file, (ROOT / "tests" / "samples" / "games-2.sql").read_text(encoding="utf-8"))
    games = open_games()
    view = games.view(games.guess("1" * 32, "crane", 2))
    assert (view["status"], view["challenge_token"], view["counts"]) == ("won", "2" * 32, False)
    assert games.start(Options(), challenge="2" * 32, player="terminal").own_challenge


def test_an_upgrade_reaches_every_game_and_keeps_the_rest_of_the_table(file, open_games):
    copies = """
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)
        INSERT INTO games SELECT printf('%032x', i), kind, settings, word_list, secret, rows, status, hints, daily,
            challenge, player, revision, created, challenge_token, own_challenge, saved FROM games, n;
    """
    run_sql(file, (ROOT / "tests" / "samples" / "games-2.sql").read_text(encoding="utf-8") + copies)
    store = open_games().store
    saved = [replace(game, id="") for game in store.games_of("terminal", "wordle")]
    assert saved == [saved[0]] * 2501
    assert (saved[0].hints, saved[0].revision, saved[0].own_challenge) == (("2:coach",), 2, True)
    with store.database.connection() as connection:
        index = connection.exec_driver_sql("SELECT sql FROM sqlite_master WHERE name = 'games_by_player'").scalar()
    assert index.endswith("WHERE player IS NOT NULL")


def test_an_upgrade_that_fails_changes_nothing(file):
    damage = "UPDATE challenges SET settings = '{}';"
    run_sql(file, (ROOT / "tests" / "samples" / "games-2.sql").read_text(encoding="utf-8") + damage)
    before = file.read_bytes()
    assert fault(file) == "database_corrupt"
    assert file.read_bytes() == before


def _half(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


def _scrambled_page(file):
    data = file.read_bytes()
    file.write_bytes(data[:12288] + b"\xff" * 4096 + data[16384:])


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda file: file.write_bytes(b"x"), "database_corrupt"),
        (lambda file: file.write_text("my shopping list\n" * 500), "database_corrupt"),
        (_half, "database_corrupt"),
        (_scrambled_page, "database_corrupt"),
        (lambda file: run_sql(file, "UPDATE alembic_version SET version_num = '99'"), "database_newer"),
        (
            lambda file: run_sql(file, "DROP TABLE alembic_version; PRAGMA journal_mode = DELETE"),
            "database_unavailable",
        ),
    ],
)
def test_a_corrupt_newer_or_foreign_database_is_refused_and_left_as_it_was(file, damage, code):
    Database(str(file)).opened().close()
    damage(file)
    before = file.read_bytes()
    assert fault(file) == code
    assert file.read_bytes() == before


def test_games_recover_when_another_program_lets_go_of_the_file(file, open_games, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE", 0.05)
    games = open_games(["crane", "slate"], ["slate"])
    game = games.start(Options())
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(UnavailableError):
            games.guess(game.id, "crane")
    assert len(games.guess(game.id, "crane").rows) == 1


def test_a_full_disk_refuses_the_game_and_shows_its_secret_nowhere(open_games, caplog):
    games = open_games(["slate"])
    first = games.start(Options())
    with games.store.database.connection() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
    with pytest.raises(UnavailableError) as raised:
        [games.start(Options()) for _ in range(100)]
    assert "disk is full" in caplog.text
    assert "SLATE" not in f"{caplog.text} {raised.value}"
    assert games.get(first.id) == first


def test_a_full_disk_is_logged_once_and_is_back_only_when_writes_have_stopped_failing(open_games, caplog, monkeypatch):
    games = open_games(["slate", "crane"], ["slate"])
    first = games.start(Options())
    with games.store.database.connection() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
    with pytest.raises(UnavailableError):
        [games.start(Options()) for _ in range(100)]
    for _ in range(3):
        assert games.store.save(games.get(first.id))  # it needs no more room
        with pytest.raises(UnavailableError):
            [games.start(Options()) for _ in range(100)]
    assert (caplog.text.count("disk is full"), caplog.text.count("is back")) == (1, 0)
    with games.store.database.connection() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1000")
    monkeypatch.setattr(database, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 61))
    games.start(Options())
    assert caplog.text.count("is back") == 1


def test_a_commit_waits_for_the_disk(file):
    with closing(Database(str(file))) as opened, opened.connection() as connection:
        names = ("journal_mode", "synchronous", "fullfsync")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == ["wal", 2, 1]


def test_a_group_of_writes_that_fails_leaves_none_of_them(file):
    word = sql_store.daily_words.insert(), {"series": "wordle", "day": date(2026, 1, 1), "secret": "CRANE"}
    with closing(Database(str(file))) as opened:
        with opened.connection() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
        with pytest.raises(UnavailableError):
            opened._commit([word, (word[0], word[1] | {"series": "long" * 10_000})])
        with pytest.raises(UnavailableError):
            opened._commit([word, word])
        assert opened.write(*word) == 1


def test_in_a_group_of_writes_only_the_stale_ones_change_nothing(open_games):
    games = open_games(["slate"])
    first, second, third = (games.start(Options()) for _ in range(3))
    won, lost, new = replace(second, status="won"), replace(second, status="lost"), replace(first, id="f" * 32)
    commit, saving = games.store.database._commit, sql_store.saving
    assert commit([saving(first), sql_store.adding(new)]) == [1, 1]
    assert commit([saving(won), saving(first), saving(lost), saving(third)]) == [1, 0, 0, 1]
    assert [games.get(game.id).revision for game in (first, second, third, new)] == [1, 1, 1, 0]
    assert games.get(second.id).status == "won"


def test_the_default_is_a_file_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / "data" / name)
    Database().opened().close()
    assert (tmp_path / "data" / "lexiguess" / "games.sqlite3").is_file()


def test_a_host_whose_disk_does_not_last_says_so_instead_of_losing_games(file, monkeypatch):
    monkeypatch.setenv("VERCEL", "1")
    assert fault(file) == "database_needed"
    assert not file.exists()


@pytest.mark.parametrize("address", ["postgres://ann@db/games", "postgresql+psycopg2://ann@db/games"])
def test_the_urls_that_hosts_hand_out_are_understood(address):
    assert str(connections.database_url(address)) == "postgresql+psycopg://ann@db/games"


@pytest.mark.parametrize("address", ["mysql://ann:hunter2@db/games", "postgresql://ann:hunter2@db:port/x", "://"])
def test_a_bad_url_is_refused_without_repeating_its_password(address):
    with pytest.raises(InputError, match="must be a file") as raised:
        Database(address)
    assert "hunter2" not in str(raised.value)
