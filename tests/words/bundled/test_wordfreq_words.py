import pytest

from lexiguess import Game, InputError, Lexicon


def test_a_language_that_wordfreq_knows_needs_no_list_and_says_that_names_are_among_its_words(cli):
    found = cli("suggest", "--lang", "is", "þetta=gg...", "--json")
    assert "ÞESSU" in [each["word"] for each in found.json["candidates"]]
    assert [note["code"] for note in found.json["notes"]] == ["no_dictionary"]
    for command in ("words", "candidates þetta=gg...", "hangman suggest þe___ --strategy frequency"):
        shown = cli(*command.split(), "--lang", "is")
        assert (shown.out + shown.err).count("We have no dictionary") == 1


def test_its_words_have_only_its_letters_and_the_commonest_weigh_most():
    words = Lexicon(lang="is").vocabulary(5)
    assert set(words.symbols) <= set(words.alphabet.letters)
    assert words.weights[words.find("þetta")] > words.weights[-1]


def test_no_secret_is_drawn_from_them():
    with pytest.raises(InputError, match="To play, give a list"):
        Game(lexicon=Lexicon(lang="is"))


@pytest.mark.parametrize("lang", ["ja", "hi", "ko", "az", "eo"])
def test_any_other_language_is_told_how_to_bring_a_list(cli, lang):
    refused = cli("suggest", "--lang", lang)
    assert (refused.status, "--words FILE" in refused.err) == (2, True)
