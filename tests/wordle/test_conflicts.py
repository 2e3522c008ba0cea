import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess import Feedback, Lexicon, NoFitError, Rules, Wordle
from lexiguess.wordle.conflicts import require_fit
from lexiguess.wordle.slips import repairs, slips
from tests.wordle.twins import games, words_of

EVERY_STRING = Lexicon({"".join(letters): 1 for letters in itertools.product("ABCDZ", repeat=4)})


def failure(*rows, **options):
    with pytest.raises(NoFitError) as caught:
        require_fit(Wordle(rows=rows, **options))
    return caught.value


@pytest.mark.parametrize(
    ("rows", "named", "reason"),
    [
        (["crane=GGGGY"], [1], "row 1 (CRANE) has a yellow E with no other place to go."),
        (["speed=---Y-"], [1], "row 1 (SPEED) has a grey E before a yellow one"),
        (["crane=GGGG-", "crank=-----"], [1, 2], "row 1 (CRANE) has C first, and row 2 (CRANK) has no C."),
        (["crane=G----", "fuzzy=-----", "moist=G----"], [1, 3], "has C first, and row 3 (MOIST) has M there."),
        (["crane=G----", "cloud=Y----"], [1, 2], "has no C there."),
        (["eerie=YY---", "sheet=--G--"], [1, 2], "has 2 copies of E, and row 2 (SHEET) has only 1."),
        (["crane=YYY--", "moist=YYY--"], [1, 2], "leave no place for"),
        (["poppy=-----", "quick=GGGG-", "jazzy=Y----"], [2, 3], "none in the list agrees with"),
    ],
)
def test_the_rows_at_fault_are_named_with_the_reason(rows, named, reason):
    error = failure(*rows)
    assert reason in error.message
    assert error.details["rows"][-1] == named[-1]
    assert set(error.details["rows"]) <= set(named)


def test_marked_words_are_blamed_when_only_they_fit():
    error = failure("crane=gggg.", lexicon=Lexicon(["crank", "crane"]), used=["crank"])
    assert error.details == {"rows": [], "repairs": [], "left_out": ["CRANK"], "unlisted": []}


def test_correcting_one_wrong_tile_brings_the_secret_back():
    found = failure("geese=-Y-GG", "thorn=GGG--").details["repairs"][0]
    assert found == {"row": 1, "feedback": "---GG", "remaining": 1, "words": ["THOSE"]}


@given(games(), st.data())
def test_a_repair_leaves_as_many_words_as_it_says(game, data):
    position = game[0]
    length = position.rules.length
    colours = data.draw(st.lists(st.integers(0, 1), min_size=length, max_size=length))
    position = position.play(data.draw(words_of(length)), Feedback(tuple(colours)))
    for repair in repairs(position, slips(position)):
        rows = list(position.rows)
        rows[repair["row"] - 1] = (rows[repair["row"] - 1].guess, repair["feedback"])
        assert len(Wordle(position.lexicon, position.rules, rows).candidates) == repair["remaining"]


@given(st.lists(st.tuples(words_of(4, "ABCD"), st.text("-YG", min_size=4, max_size=4)), min_size=1, max_size=2))
def test_rows_are_called_contradictory_only_if_no_string_of_letters_fits(rows):
    rows = [row for row in rows if row[1] != "GGGG"] or [("AAAA", "----")]
    any_string_fits = bool(Wordle(EVERY_STRING, Rules(4), rows).candidates)
    error = failure(*rows, lexicon=Lexicon(["xxxx"], ["xxxx"]), rules=Rules(4), used=["xxxx"])
    assert not any_string_fits or "list" in error.message or "left_out" in error.details
