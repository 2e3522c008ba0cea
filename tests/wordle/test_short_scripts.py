import pytest

from lexiguess import WordleSolver

WORDS = ["pato", "gato", "luta", "Anta", "data", "rita", "ATTA", "longer", "l4ta", "lutá"]


@pytest.fixture
def solver():
    solver = WordleSolver(WORDS, word_length=4)
    solver.process_feedback("pato", "_?+_")
    return solver


def test_the_words_that_fit_come_back_as_they_were_given(solver):
    assert solver.filter_words() == ["luta", "Anta", "rita", "ATTA", "lutá"]
    assert sorted(solver.get_suggested_words()) == sorted(solver.filter_words())


def test_the_clues_are_shown_as_sets(solver):
    assert solver.excluded_letters == {"p", "o"}
    assert solver.required_letters == {"a", "t"}
    assert solver.position_constraints == {1: {"a"}, 2: "t"}


def test_a_grey_copy_of_a_coloured_letter_is_banned_but_not_excluded():
    solver = WordleSolver(["abide", "olden"])
    solver.process_feedback("speed", "__?_?")
    assert solver.excluded_letters == {"s", "p"}
    assert solver.position_constraints == {2: {"e"}, 3: {"e"}, 4: {"d"}}
    assert solver.filter_words() == ["abide"]


def test_the_most_informative_word_is_suggested_first():
    assert WordleSolver(["batch", "latch", "match", "blimp"]).get_suggested_words()[0] == "blimp"


def test_used_words_are_left_out_until_a_reset(solver):
    solver.mark_word_as_used("anta")
    assert solver.used_words == {"anta"}
    assert "Anta" not in solver.filter_words() + solver.get_suggested_words()
    solver.reset()
    assert (solver.used_words, solver.excluded_letters, solver.position_constraints) == (set(), set(), {})
    assert len(solver.filter_words()) == 8


@pytest.mark.parametrize(
    ("word", "feedback"), [("pato", "_?+"), ("pato", "_?+!"), ("pato", "_x+_"), ("patos", "_____")]
)
def test_a_bad_row_raises_and_changes_nothing(solver, word, feedback):
    with pytest.raises(ValueError, match=r"colour|letters"):
        solver.process_feedback(word, feedback)
    assert len(solver.filter_words()) == 5


def test_the_clues_cannot_be_changed_from_outside(solver):
    solver.excluded_letters.add("l")
    with pytest.raises(AttributeError):
        solver.used_words = {"luta"}
    assert "luta" in solver.filter_words()


@pytest.mark.parametrize("words", [[], ["cat"], ["crane"]])
def test_when_nothing_fits_the_lists_are_empty(words):
    solver = WordleSolver(words)
    solver.process_feedback("crane", "_____")
    assert solver.filter_words() == solver.get_suggested_words() == []
