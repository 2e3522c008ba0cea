"""Games and challenges that earlier releases saved, and how those releases went on to play them."""

import json
import sqlite3
from contextlib import closing

import pytest

from lexiguess import Lexicon
from lexiguess.play.games import Games
from lexiguess.play.lexicons import Lexicons
from lexiguess.storage.database import Database
from lexiguess.storage.sql_store import SqlStore
from tests.support import ROOT

SAMPLE = ROOT / "tests" / "samples" / "other-languages-1.json"
STORED = json.loads(SAMPLE.read_text("utf-8"))


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    path = tmp_path_factory.mktemp("first") / "games.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(SAMPLE.with_suffix(".sql").read_text("utf-8"))
    with closing(Database(str(path))) as database:
        yield SqlStore(database)


def hosting(store, lang):
    return Games(store, Lexicons(Lexicon(STORED["lists"][lang], lang=lang)))


@pytest.mark.parametrize("played", STORED["games"], ids=lambda played: played["lang"])
def test_a_saved_game_and_its_challenge_keep_the_letters_that_they_began_with(store, played):
    games = hosting(store, played["lang"])
    again = games.start("wordle", {}, challenge=played["challenge"])
    games.guess(again.id, played["rows"][0]["guess"])
    for game_id in (played["id"], again.id):
        assert games.hint(game_id, "count")["remaining"] >= 1
        view = [games.view(games.guess(game_id, guess)) for guess in played["guesses"]][-1]
        assert (view["status"], view["rows"], view.get("keys")) == ("won", played["rows"], played["keys"])
        assert not {"Ä", "Ş", "Ü"} & set("".join(view["keyboard"]["rows"]))


def test_a_new_game_on_the_same_list_has_todays_letters(store):
    games = hosting(store, "fi")
    game = games.start("wordle", {}, challenge=games.create_challenge("wordle", {}, "pöytä"))
    assert games.guess(game.id, "paita").rows[0]["feedback"] == "G--G-"
