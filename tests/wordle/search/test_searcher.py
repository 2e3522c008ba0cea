"""The core's fast paths against their plain twins, on sets too large for brute force."""

import random
from collections import defaultdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiguess import Lexicon, Rules, Wordle
from lexiguess._base.budget import Budget, StoppedError
from lexiguess._core.wordle_search import ANY_COST, TRIED_IF_LIKELY, new_memo
from lexiguess.wordle.feedback import Feedback, score
from lexiguess.wordle.patterns import patterns
from lexiguess.wordle.search.fixed import FixedStart
from lexiguess.wordle.search.problem import WIN_FIRST, Prices, Problem, Scope
from lexiguess.wordle.search.searcher import Searcher
from tests.wordle.conftest import made_up
from tests.wordle.search.brute import small_games

MANY_LETTERS = "AAABCDEEEFGHIIKLMNOOPRRSSTTUБВГДЖЗИЛПФЦЧШЩЫЭЮЯΓΔΘΛΞΠ"


def searcher_of(position, slots=2**12, width=0, budget=None):
    return Searcher(
        Problem.of(position, Scope.every(position, position.legal), WIN_FIRST), new_memo(slots), width, budget
    )


def plain_bounds(position):
    """For each legal guess that is of use: one guess for the hit, two for the head of each part, three for the rest."""
    vocabulary, ids = position.vocabulary, position.candidate_ids
    weights, bounds = vocabulary.weights[ids].astype(int), {}
    for guess in np.flatnonzero(position.legal).tolist():
        heads = np.unique(patterns(vocabulary, vocabulary.word(guess), ids), return_index=True)[1]
        if len(heads) > 1 or guess in ids:
            bounds[guess] = 3 * weights.sum() - weights[heads].sum() - weights[ids == guess].sum()
    return bounds


@settings(max_examples=20)
@given(
    st.integers(0, 1000),
    st.sampled_from([4, 5, 5, 6, 11]),
    st.sampled_from(["normal", "hard", "ultra"]),
    st.sampled_from(["AABCD", "AAABCDEEEFGHIIKLMNOOPRRSSTTU", MANY_LETTERS]),
    st.sampled_from([[1], range(1, 51), [1, 1, 1, 2, 3, 700, 1000]]),
)
def test_a_survey_finds_the_least_bound_of_the_legal_guesses(seed, length, mode, letters, choices):
    chance, words = random.Random(seed), made_up(500, seed, length, letters)
    weights = {word: chance.choice(choices) for word in words[: chance.choice([40, 150, 400])]}
    position = Wordle(Lexicon(dict.fromkeys(words, 1), weights), Rules(length, mode, turns=0))
    searcher, bounds = searcher_of(position), plain_bounds(position)
    ids = searcher.problem.word_ids
    floor, _, guesses = searcher.rank()
    assert floor == min(bounds.values())
    assert sorted(ids[guesses].tolist()) == sorted(bounds)
    assert [bounds[word] for word in ids[guesses[32:]]] == sorted(bounds.values())[32:]
    assert searcher.rank(40).guesses.tolist() == guesses[:40].tolist()
    guess = chance.randrange(len(ids))
    for part in FixedStart(searcher.problem, (guess,)).parts[:3]:
        after = position.play(position.vocabulary.word(ids[guess]), Feedback.from_code(part[0][1], length))
        assert searcher.bound_part(part) == min(plain_bounds(after).values())


@pytest.mark.parametrize(("mode", "heaviest"), [("normal", 1), ("normal", 9), ("hard", 1), ("ultra", 9)])
def test_a_family_never_gives_a_part_a_higher_floor_than_its_own_survey(mode, heaviest):
    """The guesses have only the eight commonest letters, so a part of greys is a whole family, and an excess shows."""
    chance, words = random.Random(heaviest), made_up(4000, heaviest, letters="AABBCCDDEEFFGGHHIJKLMNOPQRST")
    guesses = made_up(100, heaviest, letters="AAAAAABBBBCCDEFGH")
    weights = {word: chance.randint(1, heaviest) for word in words if len(set(word)) < 4}
    position = Wordle(Lexicon(dict.fromkeys(words + guesses, 1), weights), Rules(mode=mode, turns=0))
    searcher = searcher_of(position, 2**16)
    for guess in map(searcher.problem.guess_of, map(position.vocabulary.find, guesses)):
        searcher.meter.allow()
        surveyed = FixedStart(searcher.problem, (guess,)).cost + searcher.bound(guess)
        assert searcher.follow(guess, surveyed) == surveyed
        searcher.meter.allow(nodes=0)
        with pytest.raises(StoppedError):  # a higher floor takes more than what is known
            searcher.follow(guess, surveyed + 1)


@pytest.mark.parametrize("count", [17, 31, 33, 48, 65, 130, 257, 600, 2100])
def test_sorting_counts_the_parts_of_any_number_of_secrets(count):
    words = made_up(2300, seed=count, letters="AABCDEEFGHIIKLM")[: count + 70]
    position = Wordle(Lexicon(words, words[:count]), Rules(turns=0), refused=words[count + 20 :])
    assert searcher_of(position).rank()[0] == min(plain_bounds(position).values())


@given(small_games())
def test_playing_the_heaviest_word_costs_what_playing_it_out_does(game):
    position, brute = game

    def guesses_taken(guess, secrets):
        parts = defaultdict(list)
        for secret in secrets:
            parts[score(guess, secret)].append(secret)
        later = (guesses_taken(part[0], part) for feedback, part in parts.items() if not feedback.solved)
        return {guess: 1} | {secret: count + 1 for taken in later for secret, count in taken.items()}

    searcher, turns = searcher_of(position), position.turns_left or 100
    opener = position.vocabulary.word(searcher.problem.word_ids[-1])
    taken, weights = guesses_taken(opener, brute.secrets), searcher.problem.statement.weights.tolist()
    costs = (
        weight * (taken[s] + WIN_FIRST.loss * (taken[s] > turns))
        for s, weight in zip(brute.secrets, weights, strict=True)
    )
    assert searcher.follow_with_heaviest(len(searcher.problem.word_ids) - 1) == sum(costs)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_memo_that_forgets_nearly_everything_gives_the_same_cost(midsize, mode):
    position = Wordle(midsize, Rules(mode=mode))
    assert searcher_of(position, slots=2).follow(0) == searcher_of(position).follow(0)


@settings(max_examples=25)
@given(
    st.integers(0, 1000),
    st.sampled_from(["normal", "normal", "hard"]),
    st.sampled_from([3, 4, 5, 0]),
    st.sampled_from([WIN_FIRST, Prices.with_loss_worth(100)]),
    st.booleans(),
)
def test_pruning_and_relaxing_change_no_cost(seed, mode, turns, prices, has_rare_words):
    """A search as wide as the list does neither."""
    chance, length = random.Random(seed), 4 + seed % 2
    words, stem = made_up(120, seed, length, "AABCDEEFGHIKLM"), "ABCDE"[:length]
    trap = ["".join(chance.choice("AFGHIKLM") if place < 2 else stem[place] for place in range(length)) for _ in words]
    weights = {word: chance.choice([1, 1, 1, 30]) for word in trap[:30] + words[:10]}
    position = Wordle(Lexicon(dict.fromkeys(words, 1), weights), Rules(length, mode, turns))
    problem = Problem.of(position, Scope.every(position, position.legal), prices)
    if has_rare_words:
        problem.statement.tried[::3] = TRIED_IF_LIKELY
    exact, plain = (Searcher(problem, new_memo(2**16), width) for width in (0, len(problem.word_ids)))
    cost, guess = exact.choose()
    assert plain.follow(guess) == cost
    assert has_rare_words or plain.choose(cost)[0] >= cost


def test_an_entry_that_agrees_in_only_half_its_hash_is_not_believed(board):
    problem = searcher_of(board).problem
    cost = Searcher(problem, memo := new_memo(2**12)).follow(0)
    for half in (0, 1):
        forged = memo.copy()
        forged[1:, half] ^= forged[1:, 2] ^ np.uint64(1)  # with the next line, "exactly 0" under that half
        forged[1:, 2] = 1
        assert Searcher(problem, forged).follow(0) == cost
    memo[1:, :2] ^= memo[1:, 2:] ^ np.uint64(1)
    memo[1:, 2] = 1
    assert Searcher(problem, memo).follow(0) < cost


def test_under_a_width_the_cost_does_not_depend_on_the_window(board):
    cost = searcher_of(board, width=2).follow(5)
    assert searcher_of(board, width=2).follow(5, beta=cost + 1) == cost
    assert searcher_of(board, width=2).follow(5, beta=cost) >= cost


@pytest.mark.parametrize(("allowance", "step"), [("nodes", 1), ("work", 3_000)])
def test_a_halted_search_leaves_nothing_false_in_the_memo(board, allowance, step):
    searcher, halts = searcher_of(board), 0
    while True:
        searcher.meter.allow(**{allowance: step * (2 + halts)})
        try:
            cost = searcher.follow(7)
            break
        except StoppedError:
            halts += 1
    assert halts
    assert cost == searcher_of(board).follow(7)


def test_a_search_halts_once_its_budget_has_ended(board):
    budget = Budget()
    budget.end()
    with pytest.raises(StoppedError):
        searcher_of(board, budget=budget).follow(0)


def test_a_ladder_of_words_is_searched_to_its_last_rung():
    words = [f"{first}ATCH" for first in "BDEFGIJKLMNOPQRSUVWXYZБГДЖЗИЛПФЦЧШЩЫЭЮЯ"]
    searcher = searcher_of(Wordle(Lexicon(words, words), Rules(mode="hard", turns=0)), width=1)
    assert searcher.follow(0) == sum(range(len(words) + 1))
    assert sorted(count for _, count in searcher.plan(FixedStart(searcher.problem, (0,))).games()) == list(
        range(1, len(words) + 1)
    )


@given(st.sampled_from([WIN_FIRST, Prices.with_loss_worth(3), Prices.with_loss_worth(100)]), st.data())
def test_a_cost_parts_into_its_losses_and_its_guesses(prices, data):
    lost, guesses = data.draw(st.integers(0, prices.scale)), data.draw(st.integers(0, 256 * prices.scale))
    cost = lost * prices.loss + guesses * prices.guess
    assert cost < ANY_COST
    assert prices.parted(cost) == (lost, guesses)
