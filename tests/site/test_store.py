import json
from dataclasses import replace
from datetime import date

import pytest

from lexiguess.play.errors import ConflictError
from lexiguess.site.store import game_of, record_of
from tests.support import ROOT

RECORD = json.loads((ROOT / "tests/samples/site-game-1.json").read_bytes())


def test_version_1_of_a_record_opens_and_a_game_comes_back_from_json_as_it_was():
    game = game_of(RECORD)
    assert (game.secret, game.rows[0]["guess"], game.revision) == ("THOSE", "CRANE", 1)
    daily = replace(game, daily=date(2027, 1, 2), hints=("2:count",))
    assert game_of(json.loads(json.dumps(record_of(daily)))) == daily


def test_a_record_with_other_fields_needs_a_new_version():
    assert json.loads(json.dumps(record_of(game_of(RECORD)))) == RECORD


def test_a_record_of_a_newer_version_is_refused():
    with pytest.raises(ConflictError, match="newer version"):
        game_of(RECORD | {"version": 2, "unknown": 1})
