from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from lexiguess.storage.database import Database
from lexiguess.storage.saved_game import Puzzle, SavedGame
from lexiguess.storage.settings import WordleSettings
from lexiguess.storage.sql_store import SqlStore
from lexiguess.storage.store import MemoryStore, new_id
from lexiguess.wordle.rules import Rules
from lexiguess.words.alphabet import Alphabet

PUZZLE = {"settings": WordleSettings(alphabet=Alphabet("fr"), rules=Rules(turns=0), game="sutom"), "secret": "CRANE"}


@pytest.fixture(params=["memory", "sql"])
def store(request):
    with closing(MemoryStore() if request.param == "memory" else SqlStore(Database(":memory:"))) as opened:
        yield opened


def test_a_game_is_saved_only_over_the_revision_that_it_was_loaded_as(store):
    store.add(game := SavedGame(**PUZZLE, id=new_id()))
    assert [store.save(replace(game, status=status)) for status in ("won", "lost")] == [True, False]
    assert store.load(game.id) == replace(game, status="won", revision=1)


def test_a_players_games_come_in_the_order_of_their_last_save(store):
    first, second, others = (SavedGame(**PUZZLE, id=new_id(), player=player) for player in ("me", "me", "you"))
    for game in (first, second, others):
        store.add(game)
    store.save(first)
    assert [game.id for game in store.games_of("me", "wordle")] == [second.id, first.id]


def test_a_challenge_is_found_by_its_token_and_by_no_other_text(store):
    token = store.add_challenge(challenge := Puzzle(**PUZZLE, player="me"))
    assert [store.challenge(text) for text in (token, token[1:], "\0")] == [challenge, None, None]


def test_the_first_word_for_a_day_stays(store):
    for day, word in ((1, "ABIDE"), (2, "CRANE"), (2, "SLATE")):
        store.add_daily_word("series", date(2026, 1, day), word)
    assert store.daily_words("series", since=date(2026, 1, 2)) == {date(2026, 1, 2): "CRANE"}
