import json
from dataclasses import replace
from datetime import date

import pytest

from lexiguess.play.errors import ConflictError
from lexiguess.site.store import game_of, record_of
from lexiguess.storage.settings import WordleSettings
from lexiguess.wordle.rules import Rules
from lexiguess.words.alphabet import Alphabet
from tests.support import ROOT

OLD, RECORD = (json.loads((ROOT / f"tests/samples/site-game-{version}.json").read_bytes()) for version in (1, 2))


def test_version_1_of_a_record_opens_and_a_game_comes_back_from_json_as_it_was():
    game = game_of(OLD)
    assert (game.secret, game.rows[0]["guess"], game.revision) == ("THOSE", "CRANE", 1)
    assert game.settings == WordleSettings(alphabet=Alphabet(), rules=Rules())
    daily = replace(game, daily=date(2027, 1, 2), hints=("2:count",))
    assert game_of(json.loads(json.dumps(record_of(daily)))) == daily


def test_a_record_with_other_fields_needs_a_new_version():
    assert json.loads(json.dumps(record_of(game_of(RECORD)))) == RECORD


def test_a_record_of_a_newer_version_is_refused():
    with pytest.raises(ConflictError, match="newer version"):
        game_of(RECORD | {"version": 3, "unknown": 1})
