import random

from hypothesis import given, settings
from hypothesis import strategies as st

from lexiguess import Game, Lexicon, evaluate_hangman, suggest

lists = st.lists(st.text("abcdefg", min_size=2, max_size=3), min_size=1, max_size=18, unique=True)


@settings(max_examples=20)
@given(lists, st.sampled_from(["frequency", "best", "random"]), st.integers(1, 3))
def test_a_words_misses_are_those_of_its_game_played_on_to_the_end(words, name, lives):
    lexicon, generator = Lexicon(words, words), random.Random(0)
    strategy = name if name != "random" else lambda p: generator.choice(sorted({*"ABCDEFGH"} - p.guessed))
    report, expected = evaluate_hangman(lexicon, strategy, lives=lives, ask="afresh" if name == "random" else None), {}
    for played in report.played:
        game = Game.hangman(played.secret, lexicon, lives=100)
        for letter in played.guesses:
            game.guess(letter)
        while game.status == "playing":
            game.guess(suggest(game.position, "frequency").suggestions[0].letter)
        expected[played.secret] = (len(game.position.missed), played.won)
    assert {word.secret: (word.misses, word.won) for word in report.hardest} == expected
    assert [word.misses for word in report.hardest] == sorted((misses for misses, _ in expected.values()), reverse=True)


def test_the_hardest_words_come_first_whatever_the_alphabet_says_and_rare_ones_are_told_apart():
    weights = {"zat": 1e6, "mat": 1e5, "cat": 1e4, "bat": 1, "ox": 5}
    report = evaluate_hangman(Lexicon(weights), lives=1)
    assert [(word.secret, word.misses) for word in report.hardest[:3]] == [("BAT", 3), ("CAT", 2), ("MAT", 1)]
    assert [word.secret for word in report.hardest_common] == ["CAT", "MAT", "ZAT", "OX"]


def test_a_built_in_strategys_lost_games_go_on_together_even_beside_one_that_is_asked_afresh():
    assert evaluate_hangman(Lexicon(answers=["cat"]), "frequency", ask="afresh").terms.ask == "once"


def test_a_word_is_listed_once_and_an_unlisted_one_is_played_on_by_spelling():
    report = evaluate_hangman(Lexicon(answers=["cat"]), secrets=["cat", "jug", "jug"], lives=2)
    assert [(word.secret, word.misses > 2) for word in report.hardest] == [("JUG", True), ("CAT", False)]
