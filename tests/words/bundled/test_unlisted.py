import pytest

from lexiguess.words.lexicon import Lexicon, bundled


def test_words_in_use_that_a_list_lacks_come_commonest_first():
    found = Lexicon(["crane", "about"]).unlisted(5).tolist()
    assert found.index("HOUSE") < found.index("SLATE") < found.index("FUDGY")
    assert not {"CRANE", "ABOUT"} & set(found)


def test_a_known_word_comes_before_what_nothing_knows_and_that_before_a_commoner_name():
    found = bundled("en").unlisted(5).tolist()
    assert found.index("UNSUB") < found.index("INSTA") < found.index("DAVID")


@pytest.mark.parametrize("junk", ["WHORE", "DIDNT", "DON'T", "XVIII", "SOOOO", "HTTPS", "00000", "NIÑOS"])
def test_junk_and_offensive_words_are_left_out(junk):
    assert junk not in Lexicon(["crane"], accents="exact").unlisted(5)


def test_a_listed_word_is_not_offered_again_without_its_accent_nor_is_a_quoted_english_one():
    found = set(bundled("es").unlisted(5).tolist())
    assert len(found) > 1000
    assert not {"ARBOL", "ÁRBOL", "THERE"} & found


def test_another_script_has_only_its_own_words():
    found = Lexicon(["слово", "место", "время"], lang="ru").unlisted(5).tolist()
    assert "ВЕТЕР" in found
    assert not any(map(str.isascii, found))


def test_a_language_without_frequencies_has_none():
    assert len(Lexicon(["hundo"], lang="eo").unlisted(5)) == 0
