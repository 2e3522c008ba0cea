import itertools
import os
import signal
from concurrent.futures import Future, ThreadPoolExecutor

import pytest

from lexiguess import InputError, Limit, Rules, Wordle, solve
from tests.support import unavailable


class Unreliable(ThreadPoolExecutor):
    """Loses the batches whose number `loses` picks."""

    def __init__(self, loses):
        super().__init__(2)
        self.loses, self.batches = loses, []

    def submit(self, function, *arguments):
        self.batches.append(arguments[3])
        if not self.loses(len(self.batches)):
            return super().submit(function, *arguments)
        future = Future()
        future.set_exception(ConnectionError("the worker is gone"))
        return future


def test_lost_batches_are_sent_again_and_later_ones_carry_the_best_bound(board):
    with Unreliable(lambda number: number in (1, 2, 9)) as executor:
        solution = solve(board, top=3, executor=executor)
    assert (solution.openers, solution.proven) == (solve(board, top=3).openers, True)
    assert max(executor.batches[-1].values()) <= solution.openers[-1].total + 1


def test_a_cluster_that_always_fails_is_reported(board):
    with Unreliable(lambda _: True) as executor, pytest.raises(InputError, match="the worker is gone"):
        solve(board, executor=executor)


def test_a_limit_holds_on_a_cluster(board):
    with ThreadPoolExecutor(1) as executor:
        solution = solve(board, executor=executor, limit=Limit(seconds=1e-3))
    assert (solution.solvable, solution.proven) == (True, False)


@pytest.fixture(scope="module")
def cluster():
    try:
        from distributed import LocalCluster
    except ImportError:
        unavailable("needs Dask: install lexiguess[cluster]")
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as running:
        yield running


def test_the_command_runs_on_a_dask_cluster(cli, cluster, board, tmp_path):
    spellings = board.vocabulary.spellings.tolist()
    (tmp_path / "words").write_text("\n".join(spellings))
    (tmp_path / "answers").write_text("\n".join(board.candidates))
    lists = "--words", tmp_path / "words", "--answers", tmp_path / "answers"
    outcome = cli("solve", *lists, "--all-openers", "--scheduler", cluster.scheduler_address, "--json")
    assert (outcome.json["total"], outcome.json["proven"]) == (solve(board).total, True)


@pytest.mark.parametrize("goal", ["mean", "wins"])
def test_a_cluster_is_told_the_goal(cluster, board, goal):
    position = Wordle(board.lexicon, Rules(turns=2))
    with cluster.get_client() as client:
        solution = solve(position, top=3, goal=goal, executor=client.get_executor(pure=False))
    assert (solution.openers, solution.proven) == (solve(position, top=3, goal=goal).openers, True)
    assert solution.openers != solve(position, top=3, goal="sure").openers


def test_the_proof_survives_a_worker_killed_in_the_middle_of_it(cluster, midsize, tmp_path):
    position, killed, batches = Wordle(midsize), tmp_path / "killed", itertools.count()

    def dying_once(function, *arguments):
        if not killed.exists():
            killed.touch()
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return function(*arguments)

    with cluster.get_client() as client:
        executor = client.get_executor(pure=False)
        submit = executor.submit
        executor.submit = lambda *task: submit(dying_once, *task) if next(batches) == 2 else submit(*task)
        solution = solve(position, top=40, executor=executor)
    assert killed.exists()
    assert (solution.openers, solution.proven) == (solve(position, top=40).openers, True)
