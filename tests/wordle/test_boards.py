import pytest

from lexiguess import Boards, IllegalGuessError, InputError, Lexicon, NoFitError, Rules, Wordle, evaluate, suggest

FEW = Lexicon(["abide", "dense", "crane"])


@pytest.mark.parametrize("strategy", ["best", "entropy", "letter-entropy", "common", "minimax"])
def test_a_board_with_one_word_left_is_offered_as_a_sure_guess(strategy):
    advice = suggest(Boards(FEW, rows=["speed=--Y-Y,Y-YYY"]), strategy)
    assert [board.candidates[0].word for board in advice.boards] == ["ABIDE", "DENSE"]
    assert {(s.word, s.sure) for s in advice.suggestions} == {("ABIDE", True), ("DENSE", True)}


def test_two_sure_boards_take_two_guesses():
    advice = suggest(Boards(FEW, rows=["speed=--Y-Y,Y-YYY"]))
    assert (advice.suggestions[0].expected_guesses, advice.suggestions[0].win_probability) == (2, 1)


def test_a_solved_board_takes_no_more_feedback():
    position = Boards(FEW, rows=["abide=ggggg,...yg", "dense=,ggggg"])
    assert position.solved
    assert [str(row) for row in position.rows] == ["ABIDE=GGGGG,---YG", "DENSE=,GGGGG"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [("dense=ggggg", "1 feedback for 2 boards"), ("dense=.....,ggggg", "was solved"), ("dense=,", "Board 2 is not")],
)
def test_feedback_for_the_wrong_boards_is_refused(row, cause):
    with pytest.raises(InputError, match=cause):
        Boards(FEW, rows=["abide=ggggg,...yg", row])


def test_the_board_that_no_word_fits_is_named():
    with pytest.raises(NoFitError, match="board 2") as caught:
        suggest(Boards(FEW, rows=["speed=--Y-Y,Y-YY-"]))
    assert caught.value.details["repairs"] == [
        {"row": 1, "feedback": "Y-YYY", "remaining": 1, "words": ["DENSE"], "board": 2}
    ]


def test_in_hard_mode_a_guess_must_follow_one_open_board():
    position = Boards(FEW, Rules(mode="hard", boards=2), ["speed=--Y-Y,Y-YYY"])
    assert position.check("abide") == "ABIDE"
    with pytest.raises(IllegalGuessError, match="must contain D"):
        position.check("crane")


def test_the_default_is_five_turns_more_than_the_boards():
    assert [Boards(rules=Rules(boards=n)).turns_left for n in (2, 4, 8)] == [7, 9, 13]


def test_one_board_cannot_hold_several_secrets():
    with pytest.raises(InputError, match="Boards"):
        Wordle(rules=Rules(boards=2))


def test_best_plays_four_boards_better_than_guessing_likely_words(original):
    position = Boards(original, Rules(boards=4))
    best, common = (evaluate(position, strategy, sample=40) for strategy in ("best", "common"))
    assert best.wins == 40
    assert best.mean < common.mean - 0.3
