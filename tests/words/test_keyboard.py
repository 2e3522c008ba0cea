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


def test_the_terminal_shows_the_languages_rows(cli, tmp_path):
    (tmp_path / "words.txt").write_text("слово\nкнига\n", encoding="utf-8")
    (tmp_path / "answers.txt").write_text("слово\n", encoding="utf-8")
    lists = ["--words", tmp_path / "words.txt", "--answers", tmp_path / "answers.txt"]
    shown = cli("play", "--lang", "ru", *lists, "--database", tmp_path / "games.db", typed="книга\n").out
    assert "Й Ц У · Е · · Ш Щ З Х Ъ\n Ф Ы В · П Р О Л Д Ж Э\n   Я Ч С М · Т Ь Б Ю\n" in shown
