import pytest

from lexiguess import IllegalGuessError, InputError, Lexicon
from lexiguess.hangman.round import Round
from lexiguess.words.alphabet import Alphabet


def played(secret, *guesses, lives=6, lang="en", accents="fold"):
    game = Round(Alphabet(lang, accents), secret, lives)
    for guess in guesses:
        game = game.play(guess)
    return game


def test_a_hit_shows_every_copy_whatever_its_case():
    assert played("Alaska", "a").pattern == "A_A__A"


def test_a_phrase_starts_with_its_separators_shown():
    assert played("ice-cream van").pattern == "___-_____ ___"


@pytest.mark.parametrize(
    ("guess", "code"),
    [
        ("7", "not_a_letter"),
        ("-", "not_a_letter"),
        ("", "not_a_letter"),
        ("e", "already_guessed"),
        ("Z", "already_guessed"),
        ("ice", "wrong_length"),
    ],
)
def test_what_is_no_fresh_guess_is_refused(guess, code):
    with pytest.raises(IllegalGuessError) as refusal:
        played("ice-cream van", "e", "z").play(guess)
    assert refusal.value.code == code


@pytest.mark.parametrize("guess", ["ж", "cжt"])
def test_a_letter_that_is_not_on_the_keyboard_is_refused(guess):
    with pytest.raises(IllegalGuessError, match="Ж is not in this game's alphabet"):
        played("cat").play(guess, Lexicon())


def test_a_secret_in_another_script_makes_every_letter_count():
    assert played("кот").play("ж", Lexicon()).missed == "Ж"


def test_the_miss_that_takes_the_last_life_loses():
    assert not played("cat", "x", lives=2).lost
    game = played("cat", "x", "y", lives=2)
    assert (game.lost, game.won, game.missed) == (True, False, "XY")
    with pytest.raises(IllegalGuessError, match="over"):
        game.play("c")


def test_a_wrong_word_costs_a_life_and_shows_nothing():
    game = played("cat", "cot")
    assert (game.pattern, game.lives_left, game.missed, game.wrong_words) == ("___", 5, "", ("COT",))


def test_the_whole_secret_wins_however_its_words_are_joined():
    game = played("ice-cream van", "ice cream  van")
    assert (game.won, game.pattern, game.lives_left) == (True, "ICE-CREAM VAN", 6)


@pytest.mark.parametrize(
    ("secret", "guess", "lang", "accents", "pattern"),
    [
        ("ação", "a", "pt", "fold", "A_Ã_"),
        ("ação", "ç", "pt", "fold", "_Ç__"),
        ("ação", "a", "pt", "exact", "A___"),
        ("cañón", "n", "es", "fold", "____N"),
        ("cañón", "n\u0303", "es", "fold", "__Ñ__"),
        ("șarpe", "ş", "ro", "exact", "Ș____"),
        ("straße", "ß", "de", "fold", "____ẞ_"),
    ],
)
def test_accents_follow_the_alphabet(secret, guess, lang, accents, pattern):
    assert played(secret, guess, lang=lang, accents=accents).pattern == pattern


@pytest.mark.parametrize("secret", ["", " - ", "r=d", "a_b", "a" * 101])
def test_a_secret_must_be_a_word_or_a_phrase(secret):
    with pytest.raises(InputError):
        played(secret)
