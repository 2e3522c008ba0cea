import pytest

from lexiguess.play.sealing import sealed, unsealed


def test_a_token_opens_to_its_fields():
    assert unsealed(sealed(["niño", *range(99)], 1, "usual"), {1: "usual"}) == (1, ["niño", *range(99)])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("text", ["", "text/plain", "a+b", "niño"])
def test_other_text_is_no_token(text):
    assert unsealed(text, {1: "usual"}) is None
