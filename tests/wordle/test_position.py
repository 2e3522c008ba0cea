import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess import IllegalGuessError, InputError, Lexicon, Rules, Wordle
from lexiguess.wordle.setup import Settings
from tests.wordle.twins import fits, games, hard_legal


@given(games())
def test_the_candidates_are_the_words_that_would_give_every_row_likeliest_first(game):
    position, weights = game
    expected = sorted((word for word in weights if fits(word, position.rows)), key=lambda w: (-weights[w], w))
    assert list(position.candidates) == expected


@given(games())
def test_the_mask_of_legal_words_and_the_refusals_both_follow_the_mode(game):
    position, _ = game
    rule = {"normal": lambda word, rows: True, "hard": hard_legal, "ultra": fits}[position.rules.mode]
    for word, legal in zip(position.vocabulary.spellings, position.legal, strict=True):
        assert legal == (position.mode_fault(word) is None) == rule(word, position.rows)


def test_a_grey_copy_bans_its_place():
    assert Wordle(Lexicon(["abide", "olden"]), rows=["speed=--Y-Y"]).candidates == ("ABIDE",)


def test_a_grey_copy_caps_the_count(original):
    assert len(Wordle(original, rows=["geese=---GG"]).candidates) == 37


def test_a_place_may_be_green_and_later_yellow(original):
    assert Wordle(original, rows=["crane=GG-Y-", ("round", "YY-Y-")]).candidates == ("CROWN",)


def test_hard_mode_counts_letters():
    position = Wordle(rules=Rules(mode="hard"), rows=["eerie=YY---"])
    with pytest.raises(IllegalGuessError, match="second E"):
        position.check("blend")
    assert position.check("steel") == "STEEL"


def test_hard_is_not_ultra():
    assert Wordle(rules=Rules(mode="hard"), rows=["crane=YYG-Y"]).check("craze") == "CRAZE"
    with pytest.raises(IllegalGuessError, match="first letter is not C"):
        Wordle(rules=Rules(mode="ultra"), rows=["crane=YYG-Y"]).check("craze")


def test_folded_accents_are_drawn_and_count_in_hard_mode():
    position = Wordle(Lexicon(lang="pt"), Rules(mode="hard"), ["acoes=gg..."])
    assert position.rows[0].guess == "AÇÕES"
    assert position.check("acima") == "ACIMA"


def test_playing_leaves_the_earlier_position_as_it_was():
    before = Wordle(Lexicon(["abide", "olden"]))
    seen = before.candidates
    assert before.play("speed", "..y.y").candidates == ("ABIDE",)
    assert (before.candidates, before.rows, before.turns_left) == (seen, (), 6)


def test_a_used_word_may_be_a_probe_but_a_refused_one_may_not():
    position = Wordle(Lexicon(["crane", "slate", "crown"]), used=["Crane"], refused=["slate"])
    assert position.candidates == ("CROWN",)
    assert set(position.vocabulary.spellings[position.guess_ids]) == {"CRANE", "CROWN"}


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        (["crane"], "bad_row"),
        (["cranes=......"], "wrong_length"),
        (["=....."], "wrong_length"),
        (["cr4ne=....."], "not_a_word"),
        (["crane=ggggg", "slate=....."], "already_won"),
        (["fuzzy=....."] * 101, "too_many_rows"),
    ],
)
def test_a_bad_row_is_refused_with_its_cause(rows, code):
    with pytest.raises(InputError) as caught:
        Wordle(rows=rows)
    assert caught.value.code == code


@pytest.mark.parametrize("rules", [{"length": 3}, {"length": 12}, {"mode": "easy"}, {"turns": -1}, {"boards": 9}])
def test_a_bad_rule_is_named(rules):
    with pytest.raises(InputError, match=next(iter(rules))):
        Rules(**rules)


@given(st.lists(st.text("abñß=,.yg -\u0303İ", max_size=24), max_size=3))
def test_any_rows_are_read_or_refused_with_our_error(rows):
    try:
        assert len(Settings().position(Lexicon(["abba", "abbey"]), rows).rows) == len(rows)
    except InputError as error:
        assert error.message  # noqa: PT017
