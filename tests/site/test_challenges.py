import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess._base import caps
from lexiguess.hosting.saved_game import Challenge
from lexiguess.site.challenges import challenge_of, token_of
from tests.support import ROOT

SETTINGS = {"lang": "en", "accents": "fold", "total_lives": 6}


def hangman(secret):
    return Challenge(kind="hangman", settings=SETTINGS, word_list="0123456789abcdef" * 2, secret=secret)


@given(st.text(st.characters(categories=["L"]), min_size=1, max_size=caps.ENTRY_CHARACTERS))
def test_any_phrase_comes_back_from_a_token_that_a_request_can_hold(secret):
    token = token_of(hangman(secret))
    assert challenge_of(token) == hangman(secret)
    assert len(token) <= caps.TOKEN_CHARACTERS


def test_a_token_does_not_show_its_word_and_like_words_give_unlike_tokens():
    one, other = token_of(hangman("BANANA")), token_of(hangman("BANANE"))
    assert b"banana" not in one.encode().lower() + base64.urlsafe_b64decode(one + "==").lower()
    assert sum(map(str.__eq__, one, other)) < len(one) / 4


def test_a_link_that_was_cut_or_mistyped_is_no_challenge():
    token = token_of(hangman("BANANA"))
    spoilt = [token[:end] for end in range(len(token))] + [token[:20] + token[20:].swapcase(), "ñ", "0" * 32]
    assert set(map(challenge_of, spoilt)) == {None}


@pytest.mark.parametrize("sample", json.loads((ROOT / "tests/samples/site-challenges-1.json").read_bytes()))
def test_version_1_of_a_link_opens(sample):
    assert challenge_of(sample["token"]) == Challenge(**sample["challenge"])
