"""Phrases with digits and punctuation, and the dot that is both a blank and a full stop."""

import pytest

from lexiguess import Hangman, IllegalGuessError, InputError, Lexicon, evaluate_hangman
from lexiguess.hangman.round import Round
from lexiguess.hangman.watch import watch

TITLES = ["Mr. Bean", "E.T.", "District 9", "Hello, Dolly!", "Who Am I?", "eats"]
LEXICON = Lexicon(TITLES, TITLES)


def test_digits_and_punctuation_show_from_the_start_and_cost_nothing():
    game = Round(LEXICON.alphabet, "Mr. Bean, 2!")
    assert game.pattern == game.position(LEXICON).pattern == "__. ____, 2!"
    for guess in "2.!":
        with pytest.raises(IllegalGuessError):
            game.play(guess)
    assert game.play("mr bean").won


@pytest.mark.parametrize(
    ("typed", "pattern"),
    [
        ("__. ____", "__. ____"),
        ("_._.", "_._."),
        ("mr. bean", "MR. BEAN"),
        ("__. __", "__. __"),
        (r"..\. ..", "__. __"),
        ("_ _ .   _ _", "__. __"),
        ("___ __ _?", "___ __ _?"),
        ("........ 9", "________ 9"),
        ("... ....", "___ ____"),
        ("_a._a.", "_A__A_"),
        ("e...", "E___"),
    ],
)
def test_a_dot_is_a_blank_unless_it_is_evidently_a_full_stop(typed, pattern):
    assert Hangman(LEXICON, typed).pattern == pattern


@pytest.mark.parametrize("typed", ["c?t", "ca*", "??? ___"])
def test_other_marks_for_a_blank_are_refused_with_the_fix(typed):
    with pytest.raises(InputError, match="Write _ or"):
        Hangman(LEXICON, typed)


def test_a_full_stop_stays_one_to_the_end_of_an_unlisted_phrase():
    position = Hangman(LEXICON, "__. __").play("z").play("d", "d.. ..").showing("dr. no")
    assert (position.pattern, position.solved, position.guessed) == ("DR. NO", True, set("ZDRNO"))


@pytest.mark.parametrize("strategy", ["best", "frequency", "spelling"])
def test_every_title_is_played_with_letters_alone(strategy):
    report = evaluate_hangman(LEXICON, strategy, lives=26, secrets=[*TITLES, "Dr. No 2"])
    assert [game.won and "".join(game.guesses).isalpha() for game in report.played] == [True] * 7
    assert watch(LEXICON, "Dr. No 2", strategy, 26).won


def test_the_terminal_plays_a_title(cli, tmp_path):
    (tmp_path / "titles").write_text("E.T. 2!")
    outcome = cli("hangman", "play", "--answers", tmp_path / "titles", "--json", typed="2\ne\nt\n")
    assert (outcome.json["status"], outcome.json["lives"]) == ("won", 6)
