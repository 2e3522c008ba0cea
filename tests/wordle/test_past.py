import datetime
import random

import numpy as np
import pytest

from lexiguess import Boards, InputError, Lexicon, Rules, Wordle, coach, evaluate, review, solve, suggest
from lexiguess.wordle.advice.suggest import words_left
from lexiguess.wordle.setup import Settings
from lexiguess.words.past import PastAnswers
from lexiguess.words.vocabulary import Vocabulary

ATCH = Lexicon(["blimp"], ["batch", "catch", "latch", "match", "patch"])
START = datetime.date(2020, 1, 1)


def chances(position):
    return dict(zip(position.candidates, position.chances.tolist(), strict=True))


def game_of(rates, seed=1):
    """A closed list, and a day's answer for each chance of a repeat."""
    generator = random.Random(seed)
    words = Wordle().candidates[:2000]
    new, answers = generator.sample(words, len(words)), []
    for rate in rates:
        answers.append(generator.choice(answers) if generator.random() < rate else new.pop())
    return Lexicon(words, words), [(START + datetime.timedelta(day), word) for day, word in enumerate(answers)]


def test_a_past_answer_keeps_a_tenth_of_its_weight_by_default_and_is_marked():
    advice = suggest(Wordle(ATCH, past=["batch", "Catch", "other", "cat"]))
    assert [(each.word, each.past) for each in advice.candidates][2:] == [
        ("PATCH", None),
        ("BATCH", True),
        ("CATCH", True),
    ]
    assert advice.candidates[-1].probability == pytest.approx(0.1 / 3.2)
    assert (advice.past.count, advice.past.rate, advice.past.estimated) == (2, pytest.approx(0.2 / 3.2), False)
    assert "10.0%" in advice.past.message
    assert {each.word for each in advice.suggestions if each.past} == {"BATCH", "CATCH"}
    assert "past" not in str(suggest(Wordle(ATCH)).to_json())


@pytest.mark.parametrize(("rate", "least", "most"), [(0, 0.003, 0.02), (0.11, 0.03, 0.2), (0.45, 0.25, 0.5)])
@pytest.mark.parametrize("numbered", [False, True])
def test_the_rate_follows_the_lists_recent_days_whatever_came_before(rate, least, most, numbered):
    lexicon, past = game_of([0] + [0.3] * 400 + [0] * 600 + [rate] * 80)
    past = list(enumerate(word for _, word in past)) if numbered else past
    use = words_left(Wordle(lexicon, past=past[::-1])).past
    assert use.estimated
    assert least < use.rate < most


def test_a_past_answer_stays_less_likely_in_a_game_that_always_repeats():
    past = [(day, ["batch", "catch", "latch"][day % 3]) for day in range(60)]
    found = chances(Wordle(ATCH, past=past))
    assert 0.5 * found["MATCH"] < found["BATCH"] < found["MATCH"]


def test_a_puzzle_that_two_lists_both_have_is_no_repeat():
    lexicon, past = game_of([0] * 300)
    again = [(day + datetime.timedelta(1), word) for day, word in past[::3]]
    again += [f"{day:%Y-%m} {word}" for day, word in past[1::50]] + [word for _, word in past]
    assert "100: 0." in words_left(Wordle(lexicon, past=past + again)).past.message


def test_entries_of_the_puzzles_day_or_later_change_nothing():
    lexicon, past = game_of([0] + [0.2] * 199)
    day, secret = past[150]
    spoiled = [*past, secret, f"{day:%Y-%m} {past[160][1]}"]
    one, other = (words_left(Wordle(lexicon, past=each, date=day)) for each in (past[:150], spoiled))
    assert one == other
    assert Wordle(ATCH, past={datetime.date.today() + datetime.timedelta(1): "batch"}).evidence is None


def test_a_named_games_numbers_tell_their_days():
    past = PastAnswers(("#0 batch", "#1 catch"))
    assert Settings(game="wordle").position(ATCH, past=past, date="2021-06-20").past_among(["BATCH", "CATCH"]) == (
        "BATCH",
    )


def test_one_list_serves_every_length_and_spelling_with_accents_folded():
    past = ["facil", "CAMIÓN"]
    for accents, length, word in [("exact", 5, "FÁCIL"), ("fold", 5, "FÁCIL"), ("exact", 6, "CAMIÓN")]:
        board = Wordle(
            Lexicon(["fácil", "nieve", "camión", "puerta"], lang="es", accents=accents), Rules(length), past=past
        )
        assert (board.candidates[-1], board.past_among(board.candidates)) == (word, (word,))
    german = Settings(game="woerdl").position(Lexicon(["käse", "apfel"], lang="de"), past=PastAnswers(("käse",)))
    assert german.past_among(german.candidates) == ("KAESE",)


def test_a_game_that_gives_the_first_letter_weighs_that_letters_words():
    lexicon = Lexicon(answers=["abruti", "alarme", "bateau"], lang="fr")
    board = Settings(game="sutom").position(lexicon, pattern="a_____", past=PastAnswers(("abruti", "bateau")))
    assert chances(board) == pytest.approx({"ALARME": 1 / 1.1, "ABRUTI": 0.1 / 1.1})
    assert board.starting_with("b").past_among(["BATEAU"]) == ("BATEAU",)


def test_a_past_answer_that_the_bundled_words_lack_can_be_the_secret():
    assert Wordle(rows=["qwzxk=ggggy"], past=["qwzkx"]).candidates == ()
    advice = suggest(Wordle(rows=["qwzxk=gggyy"], past=["qwzkx", "слово"]))
    assert (advice.suggestions[0].word, advice.past.count, advice.repairs) == ("QWZKX", 1, None)
    assert "QWZKX" not in Wordle(ATCH, past=["qwzkx"]).candidates


def test_every_board_has_the_list_and_absurdle_has_none():
    advice = suggest(Boards(ATCH, rows=["blimp=.....,...y."], past=["catch"]))
    assert [board.candidates[0].past for board in advice.boards] == [True, None]
    assert suggest(Wordle(ATCH, Rules(absurdle=True), past=["catch"])).past is None


def test_reweighing_gives_the_vocabulary_that_those_weights_would_have_built():
    words, generator = Wordle(Lexicon(answers=["batch", "match", "zebra"])).vocabulary, np.random.default_rng(1)
    weights = generator.choice([1.0, 0.5, 0.1], len(words))
    quick, order = words.reweighed(weights)
    weighed = words._words._replace(weights=weights)
    plain = Vocabulary.of(
        words.alphabet, 5, weighed.only(np.arange(3)), weighed.only(np.arange(3, len(words))), closed=True
    )
    assert (quick.identity, quick.alphabetical.tolist()) == (plain.identity, plain.alphabetical.tolist())
    assert (words.spellings[order] == quick.spellings).all()


def test_the_opener_suits_a_long_list_and_a_short_one_leaves_the_books():
    usual = suggest(Wordle()).suggestions[0]
    past = [word for word in Wordle().candidates[:4000] if set(word) & set("AE")]
    own = suggest(Wordle(past=past)).suggestions[0]
    assert own.expected_guesses < suggest(Wordle(past=past), opener=usual.word).suggestions[0].expected_guesses - 0.05
    assert suggest(Wordle(past=past[:20])).suggestions[0].expected_guesses == usual.expected_guesses


def test_coach_review_solve_and_bench_weigh_the_list_and_lose_no_past_answer():
    board = Wordle(Lexicon(["batch", "match"], ["batch", "match"]), past=["batch"])
    verdict, looked_back = coach(board, "batch"), review(board, ["batch"], "batch")
    assert (verdict.past_words, verdict.expected_guesses) == (("BATCH",), pytest.approx(2.1 / 1.1))
    assert (looked_back.turns[0].best, looked_back.past_words, looked_back.past.count) == ("MATCH", ("BATCH",), 1)
    assert solve(board).tree.opener == "MATCH"
    assert [game.guesses for game in evaluate(board).played] == [("MATCH", "BATCH"), ("MATCH",)]


def test_a_notebook_and_a_trees_page_mark_past_answers_and_say_the_rate():
    board = Wordle(ATCH, past=["batch"])
    assert "BATCH\u00a0(past)" in board._repr_html_()
    results = suggest(board), review(board, ["batch"], "batch"), evaluate(board, "common")
    for shown in (*(result._repr_html_() for result in results), solve(board).tree.to_html()):
        assert "(past)" in shown
        assert "a repeat has a chance of 2.4%" in shown


def test_advice_names_a_used_word_that_fits_and_a_review_takes_it():
    advice = suggest(Wordle(ATCH, rows=["patch=.gggg"], used=["batch", "patch", "latch"], refused=["latch"]))
    assert ([each.word for each in advice.candidates], advice.left_out) == (["CATCH", "MATCH"], ("BATCH",))
    assert [(note.code, note.message[-5:]) for note in advice.notes] == [("used_fits", "BATCH")]
    assert suggest(Wordle(ATCH, used=["batch"])).notes == ()
    looked_back = review(Wordle(ATCH, used=["batch", "catch"]), ["patch", "batch"], "batch")
    assert (looked_back.won, looked_back.turns[0].before, looked_back.notes[0].code) == (True, 4, "used_secret")
    with pytest.raises(InputError, match="refused"):
        review(Wordle(ATCH, refused=["batch"]), ["patch"], "batch")


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"past": ["2025-02-30 batch"]}, "bad_past"),
        ({"past": ["batch 7"]}, "bad_past"),
        ({"past": [7]}, "bad_past"),
        ({"past": 7}, "bad_past"),
        ({"past": ["batch"] * 20_001}, "too_many_words"),
        ({"past": "no such file"}, "unreadable_file"),
        ({"date": "31/03/2026"}, "bad_date"),
    ],
)
def test_a_bad_list_or_date_is_refused(given, code):
    with pytest.raises(InputError) as refusal:
        Wordle(ATCH, **given)
    assert refusal.value.code == code
