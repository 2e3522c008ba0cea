from dataclasses import fields

import pytest

from lexiguess.web import create_app
from lexiguess.web.config import Config

WORDS = "crane slate abide speed dense those geese steel blend kefir batch latch match patch blimp"


@pytest.fixture(autouse=True)
def _no_owners_settings(monkeypatch):
    for setting in fields(Config):
        monkeypatch.delenv(f"LEXIGUESS_{setting.name.upper()}", raising=False)


@pytest.fixture
def lists(tmp_path):
    """A small list whose only secret is ABIDE."""
    (tmp_path / "words.txt").write_text(WORDS.replace(" ", "\n"))
    (tmp_path / "answers.txt").write_text("abide")
    return {"words": tmp_path / "words.txt", "answers": tmp_path / "answers.txt"}


@pytest.fixture
def serving(tmp_path, monkeypatch):
    """`serving(**settings)` is a test client of one more app, by default on the test's own SQLite file."""
    monkeypatch.setattr("lexiguess.web.service.warm_up", lambda _: None)  # it would go on behind the tests that follow
    services = []

    def client(**settings):
        app = create_app(**{"database": tmp_path / "games.sqlite3", **settings})
        services.append(app.extensions["lexiguess"])
        return app.test_client()

    yield client
    for service in services:
        service.database.close()


@pytest.fixture
def client(serving, lists):
    return serving(**lists)
