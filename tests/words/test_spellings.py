import unicodedata

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lexiguess.words import spellings
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.vocabulary import Vocabulary, Words

TEXTS = st.text("AÁBЖ", min_size=3, max_size=3)
WEIGHED = st.dictionaries(TEXTS, st.sampled_from([1.0, 2.0, 3.0]))


@given(st.lists(TEXTS), st.lists(TEXTS), st.sampled_from([1, 20]))
def test_locate_finds_the_first_place_however_the_hashes_collide(known, wanted, bits):
    usual, spellings._FILTER_BITS = spellings._FILTER_BITS, bits
    try:
        places = spellings.locate(np.array(known, "U3"), np.array(wanted, "U3"))
    finally:
        spellings._FILTER_BITS = usual
    assert places.tolist() == [known.index(word) if word in known else len(known) for word in wanted]


@given(st.lists(st.text("aiıßœжΐ’…\u00ad\u0301\u0307ि가\u11a8", min_size=3, max_size=3)), st.sampled_from(["fr", "tr"]))
def test_spelling_an_array_agrees_with_spelling_each_word(words, lang):
    alphabet, words = Alphabet(lang), [word for word in words if unicodedata.is_normalized("NFC", word)]
    plain = [each if len(each) == 3 else "" for each in map(alphabet.spell, words)]
    assert spellings.spelled(alphabet, np.array(words, "U3")).tolist() == plain


@given(WEIGHED, WEIGHED)
def test_a_vocabulary_has_one_spelling_a_key_secrets_first_then_by_weight(secrets, others):
    def words(weights):
        masks = [np.ones(len(weights), np.bool_)] * (len(Words._fields) - 2)
        return Words(np.array(list(weights), "U3"), np.array(list(weights.values())), *masks)

    alphabet, kept = Alphabet("es"), {}
    entries = [(part, -weight, word) for part, each in enumerate([secrets, others]) for word, weight in each.items()]
    for part, weight, word in sorted(entries, key=lambda entry: entry[:2]):
        kept.setdefault(alphabet.fold(word), (part, weight, alphabet.fold(word), word))
    vocabulary = Vocabulary.of(alphabet, 3, words(secrets), words(others), closed=True)
    assert vocabulary.spellings.tolist() == [entry[-1] for entry in sorted(kept.values())]
    assert list(map(vocabulary.key, vocabulary.alphabetical)) == sorted(kept)
