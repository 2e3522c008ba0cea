import pytest


@pytest.mark.parametrize(
    ("command", "typed", "rows"),
    [
        ("play", "книга\n", ["Й Ц У · Е · · Ш Щ З Х Ъ", " Ф Ы В · П Р О Л Д Ж Э", "   Я Ч С М · Т Ь Б Ю"]),
        ("hangman play", "к\nо\n", ["Й Ц У · Е Н Г Ш Щ З Х Ъ", " Ф Ы В А П Р О Л Д Ж Э", "   Я Ч С М И Т Ь Б Ю"]),
    ],
)
def test_a_game_shows_its_languages_keyboard_without_the_letters_that_are_out(cli, tmp_path, command, typed, rows):
    (tmp_path / "words.txt").write_text("слово,1\nкнига,5\n", encoding="utf-8")
    (tmp_path / "answers.txt").write_text("слово\n", encoding="utf-8")
    lists = ["--words", tmp_path / "words.txt", "--answers", tmp_path / "answers.txt"]
    shown = cli(*command.split(), "--lang", "ru", *lists, "--database", tmp_path / "games.db", typed=typed).out
    assert "\n".join(rows) in shown
