import threading

import pytest

from lexiguess._base.budget import Budget
from lexiguess._base.shared_work import in_background, shared


def test_in_the_background_work_outlasts_its_callers_and_is_done_once():
    may_end, results = threading.Event(), []

    def work(budget):
        may_end.wait(30)
        results.append("opener" if budget.may_go_on() else "cut short")
        return results[0]

    def ask(seconds):
        with in_background():
            return shared(lambda: results and results[0], work, Budget(seconds))

    assert [ask(0.05), ask(0.05)] == [None, None]
    may_end.set()
    assert (ask(None), results) == ("opener", ["opener"])


def test_a_failure_reaches_the_caller_and_blocks_no_later_work():
    with in_background():
        with pytest.raises(ZeroDivisionError):
            shared(lambda: None, lambda budget: 1 / 0, Budget())
        assert shared(lambda: None, lambda budget: "done", Budget(30)) == "done"


def test_elsewhere_it_is_done_by_the_caller_within_the_callers_budget():
    budget = Budget(1)
    assert shared(lambda: None, lambda given: (given, threading.get_ident()), budget) == (budget, threading.get_ident())
