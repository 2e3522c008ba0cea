from xml.etree import ElementTree

import pytest

from lexiguess import Boards, Game, Hangman, Lexicon, Rules, Wordle, evaluate, evaluate_hangman, review, score, suggest
from lexiguess.words.lexicon import bundled

ATCH = ["batch", "latch", "match"]
WORDS = Lexicon(["blimp"], ATCH)


def text_of(result):
    """It also fails on markup that is not well formed."""
    return "".join(ElementTree.fromstring(result._repr_html_()).itertext()).replace("\u00a0", " ")


@pytest.fixture(scope="module")
def slur():
    words = bundled().vocabulary(5)
    return words.spellings[words.offensive].tolist()[0]


def test_a_position_shows_its_rows_and_the_words_left():
    assert text_of(Wordle(WORDS, rows=["batch=.gggg"])) == "BATCH -GGGG2 words fit: LATCH 50.0%, MATCH 50.0%"
    assert text_of(Boards(WORDS, rows=["batch=ggggg,.gggg"])).startswith("BATCH GGGGGBATCH -GGGG2 words fit")
    assert "Missed: B · 5 lives left2 words fit" in text_of(Hangman(WORDS, "_atch", "b"))
    for nothing_fits in (Wordle(WORDS, rows=["batch=yyyyy"]), Hangman(WORDS, "zz___")):
        assert text_of(nothing_fits).endswith("0 words fit")


def test_advice_reviews_and_reports_show_their_figures():
    assert "BLIMPno1.582.000" in text_of(suggest(Wordle(WORDS), probes="all"))
    assert "not proven" not in text_of(suggest(Wordle(WORDS)))
    assert "not proven" in text_of(suggest(Wordle()))
    assert "L50.0%1.00" in text_of(suggest(Hangman(WORDS, "_atch", "b")))
    assert "The secret has no B." in text_of(review(Wordle(WORDS), ["batch", "batch", "latch"], "latch"))
    assert "The best play" in text_of(review(Boards(WORDS), ["batch", "latch"], "batch,latch"))
    assert "common3100.0%2.0000" in (report := text_of(evaluate(Wordle(WORDS), "common", review=True)))
    assert "Guesses lost per game" in report
    assert "MATCH (2)" in text_of(evaluate_hangman(WORDS, "frequency"))


@pytest.mark.parametrize("game", [Game("match", WORDS, Rules(turns=1)), Game.hangman("match", WORDS, lives=1)])
def test_a_game_shows_no_word_until_it_has_ended(game):
    assert "ATCH" not in text_of(game)
    game.guess("blimp")
    assert "You lost. The word was MATCH." in text_of(game)


def test_a_users_text_stays_text():
    def strategy(_):
        return "<img src=x>&"

    strategy.__name__ = "<script>'\""
    for report in (
        evaluate(Wordle(WORDS), strategy, illegal="lose"),
        evaluate_hangman(WORDS, strategy, illegal="lose"),
    ):
        assert all(text in text_of(report) for text in ("<script>'\"", "<img src=x>&"))


def test_no_display_shows_a_slur_whole(slur):
    words = Lexicon(ATCH, ["batch", slur])
    left = Wordle(words, rows=[("batch", score("batch", slur))])
    lost, won = Game(slur, words, Rules(turns=1)), Game.hangman(f"a {slur}", words)
    lost.guess("batch")
    won.guess(f"a {slur}")
    results = [left, suggest(left), left.play(slur, "ggggg"), lost, won, won.position]
    results += [review(Wordle(words), [slur], "batch"), review(Wordle(words), ["batch"], slur)]
    results += [
        Hangman(words, "_____"),
        suggest(Hangman(words, "_____")),
        evaluate(Wordle(words)),
        evaluate_hangman(words),
    ]
    for result in results:
        assert (slur in text_of(result), f"{slur[0]}****" in text_of(result)) == (False, True), type(result)
