import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lexiguess import Lexicon
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.spellings import expanded

FINNISH = ["sääri", "saari", "koira", "pöytä", "kukka"]


def test_words_that_folding_merges_are_reported(cli, tmp_path):
    (path := tmp_path / "words.txt").write_text("\n".join(FINNISH), encoding="utf-8")
    folded = cli("words", "--words", path, "--json")
    assert (folded.json["count"], folded.json["merged"]) == (4, [["SÄÄRI", "SAARI"]])
    assert "SÄÄRI / SAARI are one word" in cli("candidates", "--words", path).err
    for options in (["--lang", "fi"], ["--accents", "exact"]):
        apart = cli("words", "--words", path, *options, "--json")
        assert (apart.json["count"], apart.json["merged"], apart.err) == (5, [], "")


def test_an_expansion_moves_a_word_to_its_length_and_adds_its_weight_to_the_other_spellings():
    lexicon = Lexicon({"cœur": 3, "coeur": 2, "tours": 4}, lang="fr")
    words = lexicon.vocabulary(5)
    assert (lexicon.lengths, words.spellings.tolist()) == ((5,), ["COEUR", "TOURS"])
    assert words.weights[0] / words.weights[1] == 5 / 4


@given(st.lists(st.text("AÄÖSẞ", min_size=3, max_size=3), min_size=1), st.integers(3, 7))
def test_expanding_an_array_agrees_with_spelling_each_word(words, length):
    alphabet = Alphabet("de", spelling="digraphs")
    places, tiles = expanded(alphabet, np.array(words), length)
    plain = [(place, each) for place, each in enumerate(map(alphabet.spell, words)) if len(each) == length]
    assert list(zip(places.tolist(), tiles.tolist(), strict=True)) == plain
