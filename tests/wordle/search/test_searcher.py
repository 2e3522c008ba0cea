"""The kernels' fast paths against their plain twins, on sets too large for brute force."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiguess import Lexicon, Rules, Wordle
from lexiguess.wordle.feedback import Feedback, score
from lexiguess.wordle.search._state import INFINITE
from lexiguess.wordle.search.problem import WIN_FIRST, Layout, Prices, Problem, Words
from lexiguess.wordle.search.searcher import HaltedError, Searcher
from tests.wordle.conftest import made_up
from tests.wordle.twins import games


def searcher_of(position, slots=2**12, width=0):
    layout = Layout.of(position, Words.every(position, position.legal), WIN_FIRST)
    return Searcher(Problem.build(layout, slots), width)


@given(games())
def test_the_table_is_that_of_the_plain_scorer(game):
    searcher, vocabulary = searcher_of(game[0]), game[0].vocabulary
    words = [vocabulary.key(word_id) for word_id in searcher.layout.word_ids]
    expected = [[score(guess, secret).code for guess in words] for secret in words[: len(searcher.secrets)]]
    assert searcher.problem.codes[:, : len(words)].tolist() == expected


def plain_bound(searcher, secrets, guesses):
    """The least, over the guesses, of one guess for the hit, two for the head of each part and three for the rest."""
    weights, codes = searcher.layout.weights[secrets].astype(int), searcher.problem.codes[secrets]
    heads = {guess: weights[np.unique(codes[:, guess], return_index=True)[1]].sum() for guess in guesses}
    return min(3 * weights.sum() - heads[guess] - weights[secrets == guess].sum() for guess in guesses)


@settings(max_examples=15)
@given(
    st.integers(0, 1000),
    st.sampled_from([4, 5, 5, 6, 11]),
    st.sampled_from(["normal", "hard", "ultra"]),
    st.sampled_from(["AABCD", "AAABCDEEEFGHIIKLMNOOPRRSSTTU"]),
    st.sampled_from([1, 50]),
)
def test_a_survey_finds_the_least_bound_of_the_legal_guesses(seed, length, mode, letters, heaviest):
    chance, words = random.Random(seed), made_up(700, seed, length, letters)
    weights = {word: chance.randint(1, heaviest) for word in words[:600]}
    position = Wordle(Lexicon(words, weights), Rules(length, mode, turns=0))
    searcher = searcher_of(position)
    ids = searcher.layout.word_ids
    assert searcher.rank()[0] == plain_bound(searcher, searcher.secrets, range(len(ids)))
    for guess in chance.sample(range(len(ids)), 2):
        for part in searcher.parts(guess)[:6]:
            after = position.play(position.vocabulary.word(ids[guess]), Feedback.from_code(part.feedback, length))
            legal = np.flatnonzero(after.legal[ids])
            assert searcher.bound_part(guess, part) == plain_bound(searcher, part.secrets, legal)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_memo_that_forgets_nearly_everything_gives_the_same_cost(midsize, mode):
    position = Wordle(midsize, Rules(mode=mode))
    assert searcher_of(position, slots=2).follow(0) == searcher_of(position).follow(0)


def test_under_a_width_the_cost_does_not_depend_on_the_window(board):
    cost = searcher_of(board, width=2).follow(5)
    assert searcher_of(board, width=2).follow(5, beta=cost + 1) == cost
    assert searcher_of(board, width=2).follow(5, beta=cost) >= cost


def test_a_halted_search_leaves_nothing_false_in_the_memo(board):
    searcher, halts = searcher_of(board), 0
    while True:
        searcher.allow(nodes=5 + halts)
        try:
            cost = searcher.follow(7, INFINITE)
            break
        except HaltedError:
            halts += 1
    assert halts
    assert cost == searcher_of(board).follow(7)


def test_a_stopped_search_halts_and_a_fresh_one_does_not(board):
    searcher = searcher_of(board)
    searcher.problem.stop()
    with pytest.raises(HaltedError):
        searcher.follow(0)
    assert Searcher(searcher.problem.afresh()).follow(0) == searcher_of(board).follow(0)


@given(st.sampled_from([WIN_FIRST, Prices.with_loss_worth(3), Prices.with_loss_worth(100)]), st.data())
def test_a_cost_parts_into_its_losses_and_its_guesses(prices, data):
    lost, guesses = data.draw(st.integers(0, prices.scale)), data.draw(st.integers(0, 256 * prices.scale))
    cost = lost * prices.loss + guesses * prices.guess
    assert cost < INFINITE
    assert prices.parted(cost) == (lost, guesses)
