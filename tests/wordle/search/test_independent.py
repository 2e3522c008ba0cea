import pytest

from lexiguess import Limit, solve, suggest
from tests.wordle.search.independent import middling_game


@pytest.mark.parametrize("turns", [0, 2, 3, 4, 6])
@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize("seed", range(2))
def test_the_search_agrees_with_an_independent_solver(seed, mode, turns):
    position, weight, (lost, guesses) = middling_game(seed, mode, turns)
    solution = solve(position, limit=Limit(threads=1))
    assert (solution.solvable, solution.proven) == (not lost, True)
    assert solution.mean == (None if lost else pytest.approx(guesses / weight, abs=1e-12))

    advice = suggest(position, count=1, limit=Limit(nodes=10**9))  # advice also weighs the strategies that lose
    assert advice.proven
    assert advice.suggestions[0].win_probability == pytest.approx(1 - lost / weight, abs=1e-12)
    assert advice.suggestions[0].expected_guesses == pytest.approx(guesses / weight, abs=1e-12)
