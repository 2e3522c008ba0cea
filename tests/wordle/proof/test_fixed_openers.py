import random

import pytest
from hypothesis import given, settings

from lexiguess import InputError, Lexicon, Limit, Rules, Wordle, solve
from tests.support import shared_file
from tests.wordle.search.brute import small_games


@settings(max_examples=25)
@given(small_games(most=7))
def test_fixed_guesses_cost_what_brute_force_says_and_their_tree_keeps_the_rules(game):
    (position, brute), chance = game, random.Random(1)
    for count in (2, 2, 3, 4):
        fixed = chance.sample(brute.guesses, min(count, len(brute.guesses)))
        (lost, guesses), solution = brute.after(*fixed), solve(position, opener=",".join(fixed))
        assert (solution.solvable, solution.proven) == (not lost, True)
        if not lost:
            assert solution.opener == ",".join(fixed)
            assert solution.mean == pytest.approx(guesses / brute.weight) == solution.tree.verify(position).mean


def test_eight_guesses_that_tell_nothing_are_all_played():
    useless = [letter * 5 for letter in "DEFGIJKN"]
    position = Wordle(Lexicon(useless, ["batch", "latch", "match"]), Rules(mode="hard", turns=0))
    assert solve(position, opener=",".join(useless)).histogram == {9: 1, 10: 1, 11: 1}


def test_the_published_totals_of_fixed_pairs():
    position = Wordle(Lexicon(shared_file("en/guesses-12972.txt"), shared_file("en/answers-2309.txt")))
    solution = solve(position, opener=["slant,price", "crine,spalt", "crane,spilt", "parse,clint"])
    totals = [("PARSE,CLINT", 8302), ("CRANE,SPILT", 8313), ("CRINE,SPALT", 8316), ("SLANT,PRICE", 8321)]
    assert [(opener.word, opener.total) for opener in solution.openers] == totals


def test_of_several_openers_the_solution_is_the_best_ones_and_each_is_reported(trap):
    position, seen = Wordle(trap, Rules(turns=3)), []
    solution = solve(
        position, opener=["match,blimp", "match,latch", "blimp"], progress=lambda *state: seen.append(state)
    )
    assert (solution.opener, solution.total, solution.proven, solution.tree.opener) == ("BLIMP", 8, True, "BLIMP")
    assert [opener.word for opener in solution.openers] == ["BLIMP", "MATCH,BLIMP"]
    each = [(one["opener"], one["solvable"], one["total"]) for one in solution.to_json()["compared"]]
    assert each == [("MATCH,BLIMP", True, 10), ("MATCH,LATCH", False, None), ("BLIMP", True, 8)]
    assert seen[-1] == (3, 3, 2.0)
    assert len(solve(position, opener=["match,blimp", "latch,blimp", "blimp"], top=2).openers) == 2


def test_openers_of_which_none_wins_in_time_have_no_solution(trap):
    solution = solve(Wordle(trap, Rules(turns=2)), opener=["match", "blimp,match"])
    assert (solution.solvable, solution.proven, solution.opener, solution.tree) == (False, True, None, None)


def test_one_opener_has_none_of_the_keys_for_several(trap):
    alone = solve(Wordle(trap), opener=["blimp"]).to_json()
    assert alone["compared"] is alone["pairs"] is alone["pairs_settled"] is None


def test_out_of_time_every_opener_still_gets_a_strategy(board):
    solution = solve(board, opener=board.candidates[:3], limit=Limit(seconds=1e-9))
    assert not solution.proven
    assert all(each.lower_bound <= each.total for each in solution.compared)


def test_compared_openers_share_a_checkpoint_which_no_other_search_takes(board, tmp_path):
    (first, second, third), path = board.candidates[:3], tmp_path / "proof.json"
    openers = [first, f"{second},{third}"]
    assert not solve(board, opener=openers, checkpoint=path, limit=Limit(nodes=1)).proven
    assert solve(board, opener=openers, checkpoint=path).openers == solve(board, opener=openers).openers
    again = solve(board, opener=openers, checkpoint=path)
    assert (again.nodes, all(each.resumed for each in again.compared)) == (0, True)
    for other in (first, openers[::-1], [first, second, third]):
        with pytest.raises(InputError, match="checkpoint of other"):
            solve(board, opener=other, checkpoint=path)


def test_against_absurdle_the_fixed_guesses_begin_the_game(trap):
    solution = solve(Wordle(trap, Rules(absurdle=True)), opener=["match,latch", "match,blimp"])
    assert (solution.opener, solution.guesses[:2]) == ("MATCH,BLIMP", ("MATCH", "BLIMP"))
    assert [each.total for each in solution.compared] == [4, 3]


def test_a_refused_word_cannot_be_fixed(trap):
    with pytest.raises(InputError, match="BLIMP is refused"):
        solve(Wordle(trap, refused=["blimp"]), opener="match,blimp")
