"""The samples have a digest of each list, as the release itself made it."""

import hashlib

import pytest

from lexiguess import Lexicon
from lexiguess.words.released.lexicons import released_lexicons
from tests.wordle.test_samples import OWN_LIST, sample

LISTS = sample("bundled-proofs-2.json.gz")["lists"]


def digest(words):
    """Of all that a checkpoint takes from a list: its words in their order, and their weights."""
    parts = words.symbols.encode(), words.letters.tobytes(), words.weights.astype("<f8").tobytes()
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


@pytest.mark.parametrize("lang", LISTS)
def test_every_list_of_the_second_release_is_rebuilt_in_its_order_and_with_its_weights(lang):
    for name, released in LISTS[lang].items():
        today, length = (Lexicon(lang=lang), int(name)) if name.isdigit() else (Lexicon(OWN_LIST.split(), lang=lang), 5)
        assert digest(next(released_lexicons(today, length)).vocabulary(length)) == released, name


def test_released_words_are_of_the_kinds_that_they_are_today():
    _, first = released_lexicons(Lexicon(), 5)
    words = first.vocabulary(5)
    ids = [words.find("crane"), words.find("whore")]
    assert words.find("fudgy") is None
    assert (words.common[ids].tolist(), words.offensive[ids].tolist()) == ([True, False], [False, True])
