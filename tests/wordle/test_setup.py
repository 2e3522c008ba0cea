import pytest

from lexiguess import Lexicon, Rules
from lexiguess.wordle.setup import Settings


@pytest.mark.parametrize(
    ("game", "lang", "boards", "turns"),
    [
        ("wordle", "en", 1, 6),
        ("dordle", "en", 2, 7),
        ("quordle", "en", 4, 9),
        ("octordle", "en", 8, 13),
        ("absurdle", "en", 1, 0),
        ("termo", "pt", 1, 6),
        ("dueto", "pt", 2, 7),
        ("Quarteto", "pt", 4, 9),
        ("palabra", "es", 1, 6),
    ],
)
def test_a_named_game_sets_the_language_and_the_rules(game, lang, boards, turns):
    settings = Settings(game=game)
    assert settings.language() == (lang, "fold")
    assert settings.rules(settings.lexicon()) == Rules(5, "normal", turns, boards, game == "absurdle")


def test_in_tildes_every_secret_has_an_accent_and_the_rows_tell_the_length():
    settings = Settings(game="tildes")
    position = settings.position(settings.lexicon(), ["cantar=......"])
    assert position.rules.length == 6
    assert position.candidates
    assert all(set(word) & set("ÁÉÍÓÚÜ") for word in position.candidates)


def test_an_option_wins_over_the_named_game():
    settings = Settings(game="quordle", lang="ro", boards=3, length=6)
    assert settings.language() == ("ro", "fold")
    assert settings.rules(Lexicon()) == Rules(6, turns=8, boards=3)


def test_the_length_comes_from_the_rows_then_from_the_list_and_is_otherwise_five():
    six = Lexicon(["planet", "silver"])
    assert Settings().position(Lexicon(), ["word=...."]).rules.length == 4
    assert Settings().position(six).rules.length == 6
    assert Settings().position(Lexicon()).rules.length == 5
