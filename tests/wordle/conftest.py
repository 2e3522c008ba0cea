import random

import pytest

from lexiguess import Lexicon, Wordle


def made_up(count, seed, length=5, letters="AAABCDEEEFGHIIKLMNOOPRRSSTTU"):
    chance = random.Random(seed)
    return list(dict.fromkeys("".join(chance.choices(letters, k=length)) for _ in range(count)))


@pytest.fixture(scope="session")
def midsize():
    """Large enough for every shortcut of the search to come into play, and solved in a fraction of a second."""
    words = made_up(700, seed=1, letters="AAAAAABCDEEEEEEFGHIKLMNOPRST")
    return Lexicon(words, words[:400])


@pytest.fixture
def trap():
    return Lexicon(["blimp"], ["batch", "latch", "match", "patch"])


@pytest.fixture
def board(midsize):
    return Wordle(midsize)
