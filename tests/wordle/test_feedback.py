import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess import Feedback, InputError
from lexiguess.wordle.feedback import score


@pytest.mark.parametrize(
    ("guess", "secret", "colours"),
    [
        ("SPEED", "ABIDE", "--Y-Y"),
        ("GEESE", "THOSE", "---GG"),
        ("SEASE", "ESSAY", "YYYY-"),
        ("ADDED", "DREAD", "YY-YG"),
        ("ERROR", "ELDER", "G---G"),
        ("DRAWBRIDGES", "GALLBLADDER", "YYY-G--GYG-"),
        ("SENSELESSLY", "POSSESSIONS", "Y-YGG--YY--"),
    ],
)
def test_a_repeated_letter_is_coloured_only_as_often_as_the_secret_has_it(guess, secret, colours):
    assert str(score(guess, secret)) == colours


@pytest.mark.parametrize(
    "text",
    [
        "---YG",
        "___?+",
        "...yg",
        "bBxYg",
        "X0012",
        "⬛⬜⬛🟨🟩",
        "⬛\ufe0f⬛\ufe0f⬜\ufe0f🟦🟧",
        "…yg",
        "—-yg",
        ". . . y g",
    ],
)
def test_every_notation_reads_alike(text):
    assert Feedback.parse(text, 5) == Feedback((0, 0, 0, 1, 2))


def test_a_wrong_symbol_is_named():
    with pytest.raises(InputError, match='"z" in') as caught:
        Feedback.parse("..z..", 5)
    assert caught.value.code == "bad_feedback_symbol"


def test_a_wrong_length_is_named():
    with pytest.raises(InputError, match="has 4 colours, but the word has 5"):
        Feedback.parse("....", 5)


@given(st.lists(st.integers(0, 2), min_size=4, max_size=11))
def test_code_and_text_both_lead_back(colours):
    feedback = Feedback(tuple(colours))
    assert Feedback.from_code(feedback.code, len(colours)) == Feedback.parse(str(feedback)) == feedback


@given(st.text())
def test_any_text_is_read_or_refused_with_our_error(text):
    try:
        assert len(Feedback.parse(text, 5).colours) == 5
    except InputError as error:
        assert error.message.isprintable()  # noqa: PT017
