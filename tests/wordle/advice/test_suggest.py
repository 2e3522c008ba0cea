import json

import pytest

from lexiguess import Lexicon, Rules, Wordle, suggest
from lexiguess.wordle.advice.suggest import words_left


def codes(advice):
    return [note.code for note in advice.notes]


def test_a_secret_outside_the_closed_list_is_found_among_the_other_words():
    advice = words_left(Wordle(Lexicon(answers=["crane", "slate"]), rows=["crane=-Y--Y"]))
    assert advice.outside_answers
    assert codes(advice) == ["outside_answers"]
    assert "KEFIR" in [candidate.word for candidate in advice.candidates]
    assert sum(candidate.probability for candidate in advice.candidates) == pytest.approx(1)


def test_a_guess_that_we_do_not_know_is_taken_with_a_note():
    advice = suggest(Wordle(Lexicon(["abide", "olden"]), rows=["zzzid=...yy"]))
    assert (advice.suggestions[0].word, codes(advice)) == ("ABIDE", ["unknown_guess"])


def test_a_row_against_the_mode_is_taken_with_a_note_that_names_the_letter():
    [note] = words_left(Wordle(rules=Rules(mode="hard"), rows=["eerie=YY---", "blend=.yg.."])).notes
    assert note.code == "illegal_guess"
    assert "second E" in note.message


@pytest.mark.parametrize("strategy", ["best", "entropy", "letter-entropy", "common", "minimax"])
def test_a_refused_suggestion_gives_way_to_the_next(strategy):
    first = suggest(Wordle(rows=["salet=.y.gy"]), strategy).suggestions[0].word
    advice = suggest(Wordle(rows=["salet=.y.gy"], refused=[first]), strategy)
    assert advice.suggestions
    assert first not in [suggestion.word for suggestion in advice.suggestions + advice.candidates]


@pytest.mark.parametrize("word", ["CRANE", "QQQQQ"])
def test_a_won_game_has_its_word_and_no_suggestion(word):
    advice = suggest(Wordle(rows=[f"{word}=ggggg"]))
    assert (advice.solved, advice.remaining, advice.candidates[0].word, advice.suggestions) == (True, 1, word, ())


def test_advice_goes_on_when_the_turns_are_used_up():
    advice = suggest(Wordle(rules=Rules(turns=1), rows=["salet=.y.gy"]))
    assert advice.suggestions
    assert codes(advice) == ["out_of_turns"]


def test_the_opener_is_for_the_empty_board_only():
    assert suggest(Wordle(), opener="fuzzy").suggestions[0].word == "FUZZY"
    assert suggest(Wordle(rows=["fuzzy=g...y"]), opener="fuzzy").suggestions[0].word != "FUZZY"


def test_best_adds_its_outlook_to_the_json():
    position = Wordle(Lexicon(["blimp"], ["batch", "latch", "match", "patch"]), Rules(turns=2))
    best, plain = (json.loads(json.dumps(suggest(position, name).to_json())) for name in ("best", "entropy"))
    assert best["proven"] is True
    assert (best["suggestions"][0]["expected_guesses"], best["suggestions"][0]["win_probability"]) == (2, 1)
    assert "proven" not in plain
    assert "expected_guesses" not in plain["suggestions"][0]
