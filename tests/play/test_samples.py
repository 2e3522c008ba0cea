"""Games and challenges that releases saved. tests/test_changed_words.py runs these again with other words."""

import json
import sqlite3
from contextlib import closing

import pytest

from lexiguess import Lexicon
from lexiguess.play.lexicons import Lexicons
from lexiguess.play.options import Options
from lexiguess.play.saved_games import SavedGames
from lexiguess.site.store import BrowserStore
from lexiguess.storage.database import Database
from lexiguess.storage.sql_store import SqlStore
from tests.play.samples import SAMPLES, SERVED, asking, check_that_all_goes_on, check_that_it_can_be_won

SAMPLE = SAMPLES / "other-languages-1.json"
STORED = json.loads(SAMPLE.read_text("utf-8"))


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    path = tmp_path_factory.mktemp("first") / "games.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(SAMPLE.with_suffix(".sql").read_text("utf-8"))
    with closing(Database(str(path))) as database:
        yield SqlStore(database)


def with_list(store, lang):
    return SavedGames(store, Lexicons(Lexicon(STORED["lists"][lang], lang=lang)))


@pytest.mark.parametrize("played", STORED["games"], ids=lambda played: played["lang"])
def test_a_saved_game_and_its_challenge_keep_the_letters_that_they_began_with(store, played):
    games = with_list(store, played["lang"])
    again = games.start(Options(), challenge=played["challenge"])
    games.guess(again.id, played["rows"][0]["guess"])
    for game_id in (played["id"], again.id):
        assert games.hint(game_id, "count")["remaining"] >= 1
        view = [games.view(games.guess(game_id, guess)) for guess in played["guesses"]][-1]
        assert (view["status"], view["rows"], view.get("keys")) == ("won", played["rows"], played["keys"])
        assert not {"Ä", "Ş", "Ü"} & set("".join(view["keyboard"]["rows"]))


def test_a_new_game_on_the_same_list_has_todays_letters(store):
    games = with_list(store, "fi")
    game = games.start(Options(), challenge=games.create_challenge(Options(), "pöytä"))
    assert games.guess(game.id, "paita").rows[0]["feedback"] == "G--G-"


@pytest.mark.parametrize("name", SERVED)
def test_each_revisions_games_daily_words_and_challenges_go_on(tmp_path, monkeypatch, name):
    check_that_all_goes_on(name, str(tmp_path / "games.sqlite3"), monkeypatch)


@pytest.mark.parametrize("version", [1, 2])
def test_a_sites_game_and_links_go_on(version):
    record = json.loads((SAMPLES / f"site-game-{version}.json").read_bytes())
    ask = asking(BrowserStore({record["id"]: record}))
    game = ask(f"/games/{record['id']}")
    assert game["rows"] == record["rows"]
    check_that_it_can_be_won(ask, game, record["secret"])
    for link in json.loads((SAMPLES / f"site-challenges-{version}.json").read_bytes()):
        check_that_it_can_be_won(ask, ask("/games", {"challenge": link["token"]}), link["challenge"]["secret"])
