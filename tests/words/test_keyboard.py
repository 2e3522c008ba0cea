import pytest

from lexiguess import Game, IllegalGuessError, Lexicon
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.keyboard import keyboard, keyboard_of

QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]
JCUKEN = ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"]


@pytest.mark.parametrize(
    ("alphabet", "rows"),
    [
        (Alphabet.of_bundle("de"), ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNM"]),
        (Alphabet("ru"), JCUKEN),
        (Alphabet("ro", "exact"), ["ĂÂÎȘȚ", *QWERTY]),
        (Alphabet("fr", "exact"), ["ÀÂÇÉÈÊË", "ÎÏÔÙÛÜŸ", "AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]),
        (Alphabet("eo"), QWERTY),
    ],
)
def test_the_layout_keeps_the_keys_that_count_and_others_go_above_it(alphabet, rows):
    assert keyboard(alphabet)["rows"] == rows


@pytest.mark.parametrize(
    ("words", "rows"),
    [
        (["рыбки", "ёлка", "книга"], JCUKEN),
        (["рыбки", "книга", "ok"], ["KO", *JCUKEN]),
        (["straße"], ["ẞ", *QWERTY]),
        (["მამა", "დედა"], ["ადემ".upper()]),
    ],
)
def test_a_list_in_another_script_gets_no_qwerty_rows(words, rows):
    assert keyboard_of(Lexicon(words))["rows"] == rows


def test_hangman_takes_every_key_that_is_shown_and_no_other():
    game = Game.hangman("рыбки", Lexicon(["рыбки"]))
    assert not game.guess("ъ").hit
    with pytest.raises(IllegalGuessError, match="not in this game's alphabet"):
        game.guess("q")
