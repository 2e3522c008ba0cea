"""One cache in memory for the word lists and models of the whole process.

It has no limit until `set_limit` gives it one, as a server does. Those used longest ago then make room for new ones.
"""

import itertools
import math
import threading
import weakref
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from lexiguess._base.budget import Budget

Value = TypeVar("Value")

_POLL_SECONDS = 0.05  # between two looks at the watchers, while another thread loads


@dataclass(slots=True)
class _Entry:
    alive: "weakref.ref[Any]"
    """A value that was dropped is found again while some game still uses it, so it is never in memory twice."""
    kept: Any
    used: int


_entries: "weakref.WeakKeyDictionary[Any, dict[Hashable, _Entry]]" = weakref.WeakKeyDictionary()
_clock = itertools.count()
_limit = math.inf
_loading = threading.RLock()
"""One load at a time: each briefly takes several times the memory of its result."""
_dropping = threading.Lock()


def cached(owner: object, name: Hashable, load: Callable[[], Value]) -> Value:
    """What `load` gave for this owner and name, kept for no longer than the owner lives.

    The value must not refer to its owner. Both must take weak references, as objects of ordinary classes do.
    """
    while (value := _found(owner, name)) is None:
        Budget().check()  # loading is long work, so the watchers hear of it and may cancel it
        if _loading.acquire(timeout=_POLL_SECONDS):
            try:
                if (value := _found(owner, name)) is None:
                    value = load()
                    _keep(owner, name, value)
                break
            finally:
                _loading.release()
    return cast(Value, value)


def set_limit(megabytes: float) -> None:
    global _limit
    _limit = megabytes * 2**20
    _make_room()


def megabytes_kept() -> float:
    with _dropping:
        return sum(size for entry, size in _alive() if entry.kept is not None) / 2**20


def _found(owner: object, name: Hashable) -> Any:
    if (entry := _entries.get(owner, {}).get(name)) is None or (value := entry.alive()) is None:
        return None
    entry.used = next(_clock)
    if entry.kept is None:
        _keep(owner, name, value)
    return value


def _keep(owner: object, name: Hashable, value: object) -> None:
    with _dropping:
        _entries.setdefault(owner, {})[name] = _Entry(weakref.ref(value), value, next(_clock))
    _make_room()


def _make_room() -> None:
    """Values that were dropped but are still in use count too.

    The newest value stays whatever its size, as do the newest within a quarter of the limit. Otherwise a few searches
    in long lists would push out the short list that every guess needs.
    """
    if _limit == math.inf:
        return
    with _dropping:
        alive = _alive()
        total = sum(size for _, size in alive)
        kept = [(entry, size) for entry, size in alive if entry.kept is not None]
        newer = sum(size for _, size in kept)
        for entry, size in kept[:-1]:
            if total <= _limit or newer <= _limit / 4:
                break
            entry.kept, newer = None, newer - size
            if entry.alive() is None:
                total -= size


def _alive() -> list[tuple[_Entry, int]]:
    """Oldest first, with their bytes. They are measured each time, since a value may build an index as it is used."""
    entries = sorted((entry for named in _entries.values() for entry in named.values()), key=lambda entry: entry.used)
    return [(entry, _bytes_of(entry.alive(), set())) for entry in entries]


def _bytes_of(value: object, seen: set[int]) -> int:
    """Of the arrays that it holds, at any depth. All else is small beside them."""
    if id(value) in seen:
        return 0
    seen.add(id(value))
    if isinstance(size := getattr(value, "nbytes", None), int):
        return size
    if isinstance(value, tuple | list):
        parts = list(value)
    else:
        parts = list((value if isinstance(value, dict) else getattr(value, "__dict__", {})).values())
    return sum(_bytes_of(part, seen) for part in parts)
