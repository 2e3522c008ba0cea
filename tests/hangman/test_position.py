from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess import Hangman, InputError, Lexicon, LexiguessError, suggest
from tests.hangman.plain import word_lists

WORDS = Lexicon(
    dict.fromkeys(["banana", "camera", "pajama", "salsas", "ice-cream van", "hot-water tap", "uncomfortable"], 1)
)


def test_a_blank_never_hides_a_letter_that_is_shown():
    assert Hangman(WORDS, "_A___A").candidates == ("CAMERA",)


def test_separators_must_match():
    assert Hangman(WORDS, "___-_____ ___").candidates == ("HOT-WATER TAP", "ICE-CREAM VAN")
    assert Hangman(WORDS, "_" * 13).candidates == ("UNCOMFORTABLE",)


@pytest.mark.parametrize("typed", ["_a___a", ".A...A", " _ a _ _ _ a ", ".a…a"])
def test_a_pattern_is_read_as_people_type_it(typed):
    assert Hangman(WORDS, typed).pattern == "_A___A"


@pytest.mark.parametrize("typed", ["_ c e   c _ e a _", "_ c e  c _ e a _", "_  c  e    c  _  e  a  _", "_ce  c_ea_"])
def test_a_wider_gap_parts_the_words_of_a_pattern_that_is_spaced_out(typed):
    assert Hangman(WORDS, typed).play("z").pattern == "_CE C_EA_"


def test_lives_are_the_games_total_and_each_miss_costs_one():
    position = Hangman(WORDS, "______", missed="x, y,X z", lives=5)
    assert (position.missed, position.lives, position.lives_left) == ("XYZ", 5, 2)


def test_a_used_word_is_no_candidate():
    assert Hangman(WORDS, "_A_A_A", used=["banana", "unknown"]).candidates == ("PAJAMA",)


def test_a_letter_or_miss_that_no_word_has_is_no_trouble():
    assert Hangman(WORDS, "_A_A_A", missed="ж").candidates == ("BANANA", "PAJAMA")
    assert Hangman(WORDS, "ЖA_A_A").candidates == ()


def test_other_accepted_words_stand_in_when_no_answer_fits():
    lexicon = Lexicon(["kefir", "vixen"], ["crane"])
    assert not Hangman(lexicon, "_____").outside_answers
    position = Hangman(lexicon, "_E___")
    assert (position.candidates, position.outside_answers) == (("KEFIR",), True)


@pytest.mark.parametrize(
    ("arguments", "code", "named"),
    [
        (("_A___A", "a"), "shown_and_missed", "A is both"),
        (("_Á___A", "a"), "shown_and_missed", "A is both"),
        (("_7___A",), "bad_pattern", '"7"'),
        (("",), "bad_pattern", "at least one letter"),
        (("_" * 101,), "bad_pattern", "100"),
        (("___", "a7"), "not_a_letter", '"7"'),
        (("___", "abc", 2), "no_lives_left", "misses: 3"),
        (("___", "", 0), "bad_lives", "from 1"),
    ],
)
def test_an_impossible_position_names_the_cause(arguments, code, named):
    with pytest.raises(InputError, match=named) as refusal:
        Hangman(WORDS, *arguments)
    assert refusal.value.code == code


def test_playing_gives_a_new_position():
    start = Hangman(WORDS, "______")
    after = start.play("a", "_a_a_a").play("n")
    assert (after.candidates, after.missed, after.guessed) == (("PAJAMA",), "N", {"A", "N"})
    assert (start.pattern, start.missed) == ("______", "")


@pytest.mark.parametrize("pattern", ["_A_A_", "NA_A__", "AA_A_A", "_A_A A"])
def test_a_hit_cannot_change_what_was_known(pattern):
    with pytest.raises(InputError, match="cannot follow"):
        Hangman(WORDS, "_A_A_A").play("n", pattern)


@pytest.mark.parametrize(("pattern", "others"), [("crown", "C, N, O, R, W"), ("a___e", "E")])
def test_a_hit_shows_no_other_letter(pattern, others):
    with pytest.raises(InputError, match=f"guessing A does not show {others}"):
        Hangman(WORDS, "_____").play("a", pattern)


@given(word_lists(), st.sets(st.sampled_from("ABCDEFG")), st.data())
def test_the_candidates_are_the_words_that_would_look_the_same(words, guessed, data):
    def look(word):
        return "".join(tile if tile in guessed else "_" for tile in word)

    secret = data.draw(st.sampled_from(words))
    position = Hangman(Lexicon(answers=words), look(secret), "".join(guessed - set(secret)), lives=9)
    assert position.candidates == tuple(sorted(word for word in words if look(word) == look(secret)))


@given(
    st.text("_.aB -'ñß7\u0301İ…", max_size=9) | st.text(max_size=5),
    st.text("aeß, \u0301", max_size=3) | st.text(max_size=2),
)
def test_any_text_gives_advice_or_one_of_our_errors(pattern, missed):
    with suppress(LexiguessError):
        advice = suggest(Hangman(WORDS, pattern, missed))
        assert advice.solved or advice.suggestions[0].letter not in advice.pattern + advice.missed
