import random
import shutil
from itertools import combinations, permutations

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from lexiguess import InputError, Lexicon, Limit, Rules, Wordle, solve
from lexiguess._base.budget import watched
from lexiguess._core.wordle_search import ANY_COST
from lexiguess.wordle.patterns import patterns
from tests.support import ROOT
from tests.wordle.conftest import made_up
from tests.wordle.search.brute import Brute, small_games
from tests.wordle.search.test_searcher import searcher_of


@pytest.fixture(scope="module")
def sixty():
    words = made_up(60, seed=3, letters="AABCDEEFG")
    return Wordle(Lexicon(words, words[:50]))


@settings(max_examples=25)
@given(small_games(most=6))
def test_the_best_pairs_are_those_of_brute_force_over_both_orders(game):
    given, weights = game[0], game[1].weights
    position = Wordle(given.lexicon, Rules(given.rules.length, turns=given.rules.turns), given.rows)
    brute = Brute(position, weights)
    assume(len(brute.guesses) > 1)
    costs = (min(brute.after(*order) for order in permutations(pair)) for pair in combinations(brute.guesses, 2))
    means = sorted(guesses / brute.weight for lost, guesses in costs if not lost)
    solution = solve(position, all_pairs=True, top=3)
    assert (solution.solvable, solution.proven, solution.pairs_settled) == (bool(means), True, solution.pairs)
    assert [opener.mean for opener in solution.openers] == pytest.approx(means[:3])
    if means:
        assert solution.tree.verify(position).mean == pytest.approx(means[0])


def test_no_floor_rules_out_a_pair_that_following_every_pair_would_rank(sixty):
    searcher = searcher_of(sixty)
    pairs = combinations(range(len(searcher.problem.word_ids)), 2)  # answers come first, and so are played first
    totals = sorted(map(searcher.follow_pair, pairs))
    ranked = solve(sixty, all_pairs=True, top=8, limit=Limit(threads=1)).openers
    assert [opener.total for opener in ranked] == totals[:8]
    assert solve(sixty, all_pairs=True, top=8, limit=Limit(threads=3)).openers == ranked


@settings(max_examples=8)
@given(st.integers(0, 1000), st.sampled_from([4, 5, 5, 7]), st.sampled_from([1, 50]))
def test_a_pairs_clash_is_that_of_plain_counting_or_a_floor_past_the_limit(seed, length, heaviest):
    chance, words = random.Random(seed), made_up(330, seed, length, "AAABCDEEEFGHIKLMNOPRST")
    position = Wordle(Lexicon(words, {word: chance.randint(1, heaviest) for word in words[:300]}), Rules(length))
    searcher, vocabulary = searcher_of(position), position.vocabulary
    weights, ids = searcher.problem.statement.weights.astype(int), searcher.problem.word_ids
    first, *seconds = chance.sample(range(len(ids)), 100)
    one, *others = (patterns(vocabulary, vocabulary.word(ids[g]), position.candidate_ids) for g in [first, *seconds])
    heads = (np.unique(one.astype(int) * 3**length + other, return_index=True)[1] for other in others)
    plain = np.array([weights.sum() - weights[head].sum() for head in heads])
    for too_much in (ANY_COST, int(np.median(plain)), 1):
        found = searcher.pair_clashes(first, np.array(seconds, np.uint32), too_much)
        assert (found <= plain).all()
        assert (np.minimum(found.astype(int), too_much) == np.minimum(plain, too_much)).all()


@pytest.mark.parametrize("limit", [Limit(seconds=1e-9), Limit(width=1)])
def test_cut_short_it_gives_a_pair_a_bound_and_how_much_was_searched(sixty, limit):
    best, hasty = solve(sixty, all_pairs=True), solve(sixty, all_pairs=True, limit=limit)
    assert (hasty.proven, hasty.pairs_settled, hasty.pairs) == (False, 0, best.pairs)
    assert hasty.lower_bound <= best.total <= hasty.total == hasty.tree.verify(sixty).total


def test_an_interrupted_search_goes_on_from_its_checkpoint_and_can_rank_more(sixty, tmp_path):
    path, looks = tmp_path / "pairs.json", iter(range(30))

    def interrupt():
        if next(looks, None) is None:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), watched(interrupt):
        solve(sixty, all_pairs=True, checkpoint=path, limit=Limit(threads=1))
    for top in (1, 5):
        resumed = solve(sixty, all_pairs=True, top=top, checkpoint=path)
        assert resumed.resumed
        assert [opener.total for opener in resumed.openers] == [
            opener.total for opener in solve(sixty, all_pairs=True, top=top).openers
        ]
    with pytest.raises(InputError, match="checkpoint of other"):
        solve(sixty, checkpoint=path)


@pytest.mark.parametrize(
    ("name", "search", "resumed"),
    [("pairs", {"all_pairs": True}, 5), ("compared", {"opener": ["match", "latch,blimp"]}, 4)],
)
def test_the_sample_checkpoints_of_pairs_and_of_compared_openers_resume(trap, tmp_path, name, search, resumed):
    path = shutil.copy(ROOT / "tests" / "samples" / f"checkpoint-1-{name}.json", tmp_path)
    solution = solve(Wordle(trap), checkpoint=path, **search)
    assert (solution.openers, solution.resumed) == (solve(Wordle(trap), **search).openers, resumed)


@pytest.mark.parametrize(
    ("rules", "options"), [(Rules(mode="hard"), {}), (Rules(absurdle=True), {}), (Rules(), {"opener": "blimp"})]
)
def test_what_has_no_fixed_pair_is_refused(trap, rules, options):
    with pytest.raises(InputError, match="all pairs"):
        solve(Wordle(trap, rules), all_pairs=True, **options)
