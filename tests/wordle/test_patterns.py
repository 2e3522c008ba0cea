import itertools

from hypothesis import given
from hypothesis import strategies as st

from lexiguess import Lexicon
from lexiguess._core.wordle import BLOCK
from lexiguess.wordle.feedback import score
from lexiguess.wordle.patterns import patterns
from tests.wordle.twins import games, words_of


@given(games(most_rows=0), st.data())
def test_the_core_agrees_with_the_plain_scorer(game, data):
    vocabulary = game[0].vocabulary
    guess = data.draw(words_of(vocabulary.length, "ABCDEXY"))
    assert patterns(vocabulary, guess).tolist() == [score(guess, word).code for word in vocabulary.spellings]


def test_scoring_runs_on_from_block_to_block():
    words = ["".join(letters) for letters in itertools.product("ABC", repeat=8)]
    vocabulary = Lexicon(words, words).vocabulary(8)
    assert len(vocabulary) > BLOCK
    assert patterns(vocabulary, "CABACABB").tolist() == [score("CABACABB", w).code for w in vocabulary.spellings]
