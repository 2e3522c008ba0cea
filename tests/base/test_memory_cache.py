import gc
import math
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from lexiguess._base import memory_cache
from lexiguess._base.budget import watched
from lexiguess._base.memory_cache import cached, megabytes_kept, set_limit


class Model:
    def __init__(self, megabytes=1):
        self.tables = {"counts": (np.empty(megabytes * 2**20, np.uint8),)}


class Owner:
    def __init__(self):
        self.loads = []

    def get(self, name, megabytes=1):
        return cached(self, name, lambda: (self.loads.append(name), Model(megabytes))[1])


@pytest.fixture
def owner(monkeypatch):
    monkeypatch.setattr(memory_cache, "_entries", weakref.WeakKeyDictionary())
    monkeypatch.setattr(memory_cache, "_limit", math.inf)
    return Owner()


def test_the_value_used_longest_ago_makes_room(owner):
    set_limit(2)
    for name in "abacab":
        owner.get(name)
    assert (owner.loads, megabytes_kept()) == (list("abcb"), 2)


def test_a_value_over_the_limit_is_kept_alone(owner):
    set_limit(2)
    for name, megabytes in (("small", 1), ("huge", 3), ("huge", 3)):
        owner.get(name, megabytes)
    assert (owner.loads, megabytes_kept()) == (["small", "huge"], 3)


def test_a_dropped_value_that_is_still_in_use_is_not_loaded_twice(owner):
    set_limit(1)
    in_use = owner.get("a")
    owner.get("b")
    assert owner.get("a") is in_use
    assert (owner.loads, megabytes_kept()) == (["a", "b"], 1)


def test_values_in_use_count_against_the_limit_but_leave_room_for_the_newest(owner):
    set_limit(8)
    in_use = owner.get("long", 7)
    for name in "abc":
        owner.get(name)
    assert (megabytes_kept(), in_use is owner.get("long")) == (2, True)


def test_values_go_with_their_owner(owner):
    value = weakref.ref(Owner().get("a"))
    gc.collect()
    assert value() is None


def test_only_a_load_asks_the_watchers(owner):
    owner.get("a")
    with watched(lambda: 1 / 0):
        owner.get("a")
        with pytest.raises(ZeroDivisionError):
            owner.get("b")
    assert owner.loads == ["a"]


def test_threads_share_one_load_and_what_is_kept_does_not_wait_for_it(owner):
    kept, begun, may_end = owner.get("kept"), threading.Event(), threading.Event()

    def slow():
        begun.set()
        may_end.wait()
        return Model()

    with ThreadPoolExecutor(2) as threads:
        first = threads.submit(cached, owner, "slow", slow)
        begun.wait()
        second = threads.submit(owner.get, "slow")
        assert owner.get("kept") is kept
        may_end.set()
        assert first.result() is second.result()
