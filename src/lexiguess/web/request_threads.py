"""The threads that answer requests under `lexiguess serve`, arranged so that a quick request waits for no long one.

A request waits for a place in its lane, and then runs in a thread. It shows itself to be long by asking a budget, as
every search, every wait for one and every load of words does. It then keeps its thread but gives up its place.
"""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import Context
from typing import TypeVar

from lexiguess._base import caps
from lexiguess._base.budget import watched
from lexiguess.web.clients import Asker, Places, busy

Result = TypeVar("Result")

_GAME_PLACES = 12
"""Guesses that wait together are committed together, so more places suit a slower disk. But all compete for the GIL."""
_OTHER_PLACES = 6
_BACKLOG = 6
_PAUSE_FOR_WORK = 7
"""While the games' lane has more than `_BACKLOG` requests, long work pauses for up to this many times the work before
the pause. So it keeps an eighth of its speed, however busy the games. `benchmarks.load` shows what that buys."""
_LONGEST_PAUSE, _PAUSE_STEP = 1.0, 0.03
_UNPAUSED_SECONDS = 0.25
"""Of the work of a client's only long request. That is enough for nearly every suggestion."""


class _Lane:
    def __init__(self, places: int) -> None:
        self._places = asyncio.Semaphore(places)
        self._requests = 0

    @property
    def has_backlog(self) -> bool:
        return self._requests > _BACKLOG

    @contextmanager
    def counted(self) -> Iterator[None]:
        """For a request that needs no thread, and so no place."""
        self._requests += 1
        try:
            yield
        finally:
            self._requests -= 1

    async def enter(self) -> None:
        self._requests += 1
        await self._places.acquire()

    def leave(self) -> None:
        self._requests -= 1
        self._places.release()


class RequestThreads:
    """Saved games have a lane of their own, so that a database that hangs holds up nothing else."""

    def __init__(self, is_stopping: Callable[[], bool]) -> None:
        self.is_stopping = is_stopping
        self.games, self._others = _Lane(_GAME_PLACES), _Lane(_OTHER_PLACES)
        self.long_requests, self.lock = Places(caps.LONG_REQUESTS), threading.Lock()
        self._pool = ThreadPoolExecutor(_GAME_PLACES + _OTHER_PLACES + caps.LONG_REQUESTS, "request")

    async def run(
        self, work: Callable[[], Result], client: str, *, is_game: bool, departure: Callable[[], Awaitable[object]]
    ) -> Result:
        """`departure` returns when the client has left. Long work is then cancelled, with the error `busy`."""
        lane = self.games if is_game else self._others
        await lane.enter()
        request = _Request(self, lane, Asker(client), departure)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, request.do, work)
        finally:
            request.end()


class _Request:
    """`do`, `_watch` and `_pause` run in the request's thread, and the other methods in the event loop's."""

    def __init__(
        self, threads: RequestThreads, lane: _Lane, asker: Asker, departure: Callable[[], Awaitable[object]]
    ) -> None:
        self._threads, self._lane, self._asker, self._departure = threads, lane, asker, departure
        self._loop = asyncio.get_running_loop()
        self._departed: asyncio.Future[object] | None = None
        self._long_since: float | None = None  # these two are in the thread's processor time
        self._last_watched = 0.0

    def do(self, work: Callable[[], Result]) -> Result:
        with watched(self._watch):
            return work()

    def end(self) -> None:
        if self._departed is None:
            self._lane.leave()
        else:
            self._departed.cancel()
            with self._threads.lock:
                self._threads.long_requests.give_back(self._asker)

    def _leave_lane(self) -> None:
        self._lane.leave()
        self._departed = asyncio.ensure_future(self._departure())

    def _watch(self) -> None:
        threads, now = self._threads, time.thread_time()
        if threads.is_stopping() or (self._departed and self._departed.done()):
            raise busy()
        if self._long_since is None:
            with threads.lock:
                if not threads.long_requests.take(self._asker):
                    raise busy()
            self._long_since = now
            # This thread's own context would make a cycle, and keep the request's body until a full collection.
            self._loop.call_soon_threadsafe(self._leave_lane, context=Context())
        elif threads.games.has_backlog:
            is_alone = threads.long_requests.held_by(self._asker.client) == 1
            if not (is_alone and now - self._long_since < _UNPAUSED_SECONDS):
                self._pause(min(_PAUSE_FOR_WORK * (now - self._last_watched), _LONGEST_PAUSE))
        self._last_watched = time.thread_time()

    def _pause(self, most_seconds: float) -> None:
        """A lower priority would not free the GIL, and would let other programs starve the search."""
        while most_seconds > 0 and self._threads.games.has_backlog:
            time.sleep(min(most_seconds, _PAUSE_STEP))
            most_seconds -= _PAUSE_STEP
