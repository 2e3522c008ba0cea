import pytest

from lexiguess import InputError, score


def test_accents_fold_as_the_language_has_it_unless_they_are_exact():
    assert score("irmao", "IRMÃO", lang="pt").solved
    assert str(score("irmao", "IRMÃO", lang="pt", accents="exact")) == "GGG-G"


@pytest.mark.parametrize(("guess", "secret"), [("crane", "planet"), ("cr4ne", "crane"), ("", "")])
def test_words_that_make_no_row_are_refused(guess, secret):
    with pytest.raises(InputError):
        score(guess, secret)
