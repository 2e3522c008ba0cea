"""The one mechanism that stops long work, through both games."""

import signal
import threading

import pytest

from lexiguess import Hangman, Lexicon, Limit, Rules, Wordle, solve, suggest
from lexiguess._base import jobs
from lexiguess._base.budget import Budget, watched
from lexiguess._base.jobs import run_jobs
from tests.wordle.conftest import made_up

WORDS = made_up(3_000, seed=2, length=4)
LONG_WORDS = made_up(40_000, seed=2, length=6)
ENDLESS = {
    "wordle": lambda limit: solve(Wordle(Lexicon(WORDS, WORDS), Rules(4, turns=0)), limit=limit),
    "hangman": lambda limit: suggest(Hangman(Lexicon(answers=LONG_WORDS), "______", lives=8), "optimal", limit=limit),
}


class CancelledError(Exception):
    pass


def at_the_fifth_look(act):
    """By then the work is in the core."""
    looks = iter(range(4, -(10**9), -1))
    return watched(lambda: next(looks) == 0 and act())


def cancel():
    raise CancelledError


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("game", ENDLESS)
def test_a_watcher_cancels_a_search_and_leaves_no_thread_behind(game, threads):
    before = threading.active_count()
    with pytest.raises(CancelledError), at_the_fifth_look(cancel):
        ENDLESS[game](Limit(threads=threads))
    assert threading.active_count() == before


@pytest.mark.parametrize("game", ENDLESS)
def test_one_thread_is_cancelled_without_starting_another(game, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", None)
    with pytest.raises(CancelledError), at_the_fifth_look(cancel):
        ENDLESS[game](Limit(threads=1, seconds=600))


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer that raises a signal")
@pytest.mark.parametrize("game", ENDLESS)
def test_a_signal_that_arrives_in_the_core_is_raised_to_the_caller(game):
    """Ctrl-C, but from a timer, so that it comes while Python is not running."""
    if threading.current_thread() is not threading.main_thread():
        pytest.skip("only the main thread hears signals")
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt), at_the_fifth_look(lambda: signal.setitimer(signal.ITIMER_REAL, 0.05)):
            ENDLESS[game](Limit(threads=1))
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


@pytest.mark.parametrize("threads", [1, 3])
def test_results_come_in_the_order_of_the_jobs(threads):
    assert run_jobs([lambda n=n: n * n for n in range(6)], threads) == [0, 1, 4, 9, 16, 25]


@pytest.mark.parametrize("threads", [1, 2])
def test_a_tick_comes_in_the_callers_thread_and_can_stop_every_job(threads, monkeypatch):
    monkeypatch.setattr(jobs, "TICK_SECONDS", 0.001)
    tickers = []

    def tick():
        tickers.append(threading.get_ident())
        cancel()

    def wait():
        budget = Budget(60)
        while budget.may_go_on():
            pass

    with pytest.raises(CancelledError):
        run_jobs([wait, wait], threads, tick)
    assert tickers == [threading.get_ident()]
