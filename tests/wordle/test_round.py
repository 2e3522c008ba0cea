import pytest

from lexiguess.errors import IllegalGuessError
from lexiguess.wordle.round import Round
from lexiguess.wordle.rules import Rules
from lexiguess.words.lexicon import Lexicon

WORDS = Lexicon(["abide", "dense", "speed"])


def played(rules, secrets, *guesses):
    game = Round(WORDS.alphabet, rules, secrets)
    for guess in guesses:
        game = game.play(guess, WORDS)
    return game


def test_the_last_turn_can_still_win_and_none_follows_a_loss():
    won, lost = (played(Rules(turns=2), ("ABIDE",), "speed", last) for last in ("abide", "dense"))
    assert [(game.won, game.lost, game.result()) for game in (won, lost)] == [
        (True, False, "2/2"),
        (False, True, "X/2"),
    ]
    with pytest.raises(IllegalGuessError, match="over"):
        lost.play("abide", WORDS)


def test_a_game_with_unlimited_turns_is_never_lost():
    assert not played(Rules(turns=0), ("ABIDE",), *["speed"] * 20).lost


def test_several_boards_are_won_only_when_all_are_solved():
    game = played(Rules(boards=2), ("ABIDE", "DENSE"), "abide")
    assert (game.won, game.position(WORDS).boards[1].candidates) == (False, ("DENSE",))
    assert game.play("dense", WORDS).won
