"""Clues without rows."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess import IllegalGuessError, InputError, Lexicon, NoFitError, Rules, Wordle, suggest
from lexiguess.wordle.setup import Settings
from tests.wordle.twins import fits, games

WORDS = Lexicon(["there", "trice", "crate", "terse", "route", "blimp"])


@given(games(), st.data())
def test_the_words_left_are_those_that_a_plain_reading_of_the_clues_leaves(game, data):
    played, words = game
    length = played.rules.length
    pattern = data.draw(st.text("______AB", min_size=length, max_size=length))
    has, lacks = data.draw(st.text("ABCZ", max_size=3)), data.draw(st.text("DEZ", max_size=1))
    position = Wordle(played.lexicon, played.rules, played.rows, pattern=pattern, has=has, lacks=lacks)
    assert set(position.candidates) == {
        word
        for word in words
        if fits(word, played.rows)
        and all(place in ("_", letter) for place, letter in zip(pattern, word, strict=True))
        and not Counter(has) - Counter(word)
        and not set(lacks) & set(word)
    }


@pytest.mark.parametrize("pattern", ["____e", "....E", "_ _ _ _ e", "????é", "….e", "——e"])
def test_a_pattern_is_read_however_it_is_typed(pattern):
    assert set(Wordle(WORDS, pattern=pattern, has="e, e", lacks="s").candidates) == {"THERE"}


@pytest.mark.parametrize(
    ("clues", "reason"),
    [
        ({"has": "rt", "lacks": "ta"}, "the word cannot both have and lack T."),
        ({"pattern": "____e", "lacks": "e"}, "the word cannot both have and lack E."),
        ({"pattern": "ab___", "has": "cdee"}, "a word of 5 letters has no room for all of C, D, E, E, A and B."),
        ({"rows": ["crane=g...."], "lacks": "c"}, "row 1 (CRANE) has C first, and your clue has no C."),
        ({"rows": ["blimp=....."], "has": "i"}, "your clue has I, and row 1 (BLIMP) has no I."),
        ({"rows": ["terse=g...."], "pattern": "c____"}, "row 1 (TERSE) has T first, and your clue has C there."),
        ({"has": "z"}, "none in the list agrees with your clue."),
    ],
)
def test_a_contradiction_is_named(clues, reason):
    with pytest.raises(NoFitError) as caught:
        suggest(Wordle(WORDS, **clues))
    assert caught.value.message == f"No word fits: {reason}"
    assert set(caught.value.details["rows"]) <= set(range(1, len(clues.get("rows", ())) + 1))


@pytest.mark.parametrize(
    ("clues", "code"),
    [({"pattern": "__e"}, "bad_pattern"), ({"pattern": "__3_e"}, "bad_pattern"), ({"has": "a1"}, "not_a_word")],
)
def test_clues_that_cannot_be_read_are_refused(clues, code):
    with pytest.raises(InputError) as caught:
        Wordle(WORDS, **clues)
    assert caught.value.code == code


def test_hard_mode_holds_a_guess_to_the_letters_given_but_not_to_those_lacking():
    position = Wordle(WORDS, Rules(mode="hard"), pattern="t____", has="r", lacks="s")
    assert set(position.vocabulary.spellings[position.legal]) == {"THERE", "TRICE", "TERSE"}
    with pytest.raises(IllegalGuessError, match="first letter must be T"):
        position.check("crate")


def test_a_pattern_tells_the_length_and_several_boards_refuse_clues():
    assert Settings().position(Lexicon(["there", "thence"]), pattern="t_____").candidates == ("THENCE",)
    with pytest.raises(InputError, match="one board"):
        Settings(boards=2).position(WORDS, has="e")


def test_the_books_opener_is_not_given_for_a_board_with_clues():
    empty, clued = (suggest(Wordle(lacks=lacks), count=1).suggestions[0] for lacks in ("", "q"))
    assert clued.expected_guesses != empty.expected_guesses
