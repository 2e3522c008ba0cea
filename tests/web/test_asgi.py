"""The app as `serve` runs it, with the test in uvicorn's place."""

import asyncio
import gc
import json
import threading
import weakref
from types import SimpleNamespace

import flask
import pytest

from lexiguess._base import caps
from lexiguess._base.budget import Budget
from lexiguess.web import request_threads
from lexiguess.web.asgi import AsgiApp
from lexiguess.words.lexicon import Lexicon


class Call:
    """One request. Await it for its status and JSON."""

    def __init__(self, app, path, body=None, address="192.0.2.1", complete=True):
        self.messages, self._sent = asyncio.Queue(), []
        is_image = isinstance(body, bytes)
        data = body if is_image else b"" if body is None else json.dumps(body).encode()
        self.messages.put_nowait({"type": "http.request", "body": data, "more_body": not complete})
        scope = {
            "method": "GET" if body is None else "POST",
            "path": f"/api/v1{path}",
            "raw_path": f"/api/v1{path}".encode(),
            "query_string": b"",
            "headers": [(b"content-type", b"image/png" if is_image else b"application/json")],
            "client": (address, 1),
            "server": None,
            "scheme": "http",
            "http_version": "1.1",
        }
        self.task = asyncio.ensure_future(app(scope, self.messages.get, self._send))

    async def _send(self, message):
        self._sent.append(message)

    def leave(self):
        self.messages.put_nowait({"type": "http.disconnect"})

    def __await__(self):
        yield from asyncio.wait_for(self.task, 30).__await__()
        return self._sent[0]["status"], json.loads(self._sent[1]["body"])


@pytest.fixture
def stopping():
    event = threading.Event()
    yield event
    event.set()


@pytest.fixture
def app(client, stopping):
    return AsgiApp(client.application, stopping.is_set)


@pytest.fixture
def searches(monkeypatch):
    """Hangman's watch becomes a search without end. This is released as each begins."""
    begun = threading.Semaphore(0)

    def endless(*_):
        begun.release()
        while Budget().may_go_on():
            threading.Event().wait(0.005)

    monkeypatch.setattr("lexiguess.api.hangman.watch", endless)
    return begun


async def until(semaphore):
    assert await asyncio.to_thread(semaphore.acquire, timeout=30)


def test_searches_whose_client_has_left_are_dropped_whether_running_or_waiting(app, searches):
    async def scene():
        calls = [Call(app, "/hangman/watch", {"secret": "abide"}) for _ in range(10)]
        await until(searches)
        assert (await Call(app, "/wordle/suggest", {}, "192.0.2.2"))[0] == 200
        assert not any(call.task.done() for call in calls)
        for call in calls:
            call.leave()
        assert [(await call)[1]["error"]["code"] for call in calls] == ["busy"] * 10

    asyncio.run(scene())


def test_stopping_the_server_cancels_a_search(app, searches, stopping):
    async def scene():
        call = Call(app, "/hangman/watch", {"secret": "abide"})
        await until(searches)
        stopping.set()
        assert (await call)[0] == 503

    asyncio.run(scene())


def test_no_guess_or_new_game_waits_while_the_words_of_other_games_load(app, monkeypatch):
    begun, may_end, build = threading.Semaphore(0), threading.Event(), Lexicon._build

    def slow_build(*arguments):
        begun.release()
        assert may_end.wait(30)
        return build(*arguments)

    async def scene():
        _, game = await Call(app, "/games", {})
        monkeypatch.setattr(Lexicon, "_build", slow_build)
        starts = [Call(app, "/games", {"accents": "exact"}) for _ in range(40)]
        await until(begun)
        assert (await Call(app, f"/games/{game['id']}/guesses", {"guess": "crane"}))[0] == 200
        assert (await Call(app, "/games", {}))[0] == 201
        assert not any(start.task.done() for start in starts)
        may_end.set()
        assert {(await start)[0] for start in starts} == {201}

    asyncio.run(scene())


def test_while_games_wait_for_the_database_a_long_search_pauses_but_ends(app, client, monkeypatch):
    may_save, seconds, pauses = threading.Event(), iter(range(10**6)), []
    store = client.application.extensions["lexiguess"].store

    async def scene():
        assert (await Call(app, "/wordle/suggest", {}))[0] == 200
        clock = SimpleNamespace(thread_time=lambda: next(seconds), sleep=pauses.append)
        monkeypatch.setattr(request_threads, "time", clock)
        assert ((await Call(app, "/hangman/rounds", {"rounds": 5}))[0], pauses) == (200, [])
        monkeypatch.setattr(store, "add", lambda game: may_save.wait(30))
        starts = [Call(app, "/games", {}) for _ in range(30)]
        assert (await Call(app, "/hangman/rounds", {"rounds": 5}))[0] == 200
        may_save.set()
        await asyncio.gather(*starts)

    asyncio.run(scene())
    assert pauses


def test_one_client_cannot_fill_the_memory_with_bodies_that_it_never_ends(app, monkeypatch):
    monkeypatch.setattr(caps, "BODY_SECONDS", 0.5)
    large = {"text": "crane " * (caps.LARGE_BODY_BYTES // 5)}

    async def scene():
        unended = [Call(app, "/words/read", large, complete=False) for _ in range(caps.LARGE_BODIES)]
        same, other = Call(app, "/words/read", large), Call(app, "/words/read", large, "192.0.2.2")
        assert ((await same)[0], (await other)[0]) == (503, 200)
        assert {(await call)[0] for call in unended} == {400, 503}
        assert (await Call(app, "/words/read", large))[0] == 200

    asyncio.run(scene())


def test_images_take_room_by_their_size_so_a_class_fits_and_one_client_cannot_fill_the_memory(app, monkeypatch):
    monkeypatch.setattr(caps, "BODY_SECONDS", 0.5)
    usual, largest = bytes(caps.BODY_BYTES), bytes(caps.IMAGE_BYTES)

    async def codes(*calls):
        return [(await call)[1]["error"]["code"] for call in calls]

    async def scene():
        assert await codes(*[Call(app, "/wordle/screenshot", usual) for _ in range(30)]) == ["not_an_image"] * 30
        unended = Call(app, "/wordle/screenshot", largest[1:], complete=False)
        same, other = Call(app, "/wordle/screenshot", largest), Call(app, "/wordle/screenshot", usual, "192.0.2.2")
        assert await codes(same, other, unended) == ["busy", "not_an_image", "bad_request"]
        over = Call(app, "/wordle/screenshot", largest + b"x")
        assert await codes(over, Call(app, "/wordle/screenshot", largest)) == ["body_too_large", "not_an_image"]

    asyncio.run(scene())


def test_a_long_requests_body_is_freed_at_its_end_and_not_by_the_garbage_collector(app, client):
    bodies = []
    client.application.before_request(lambda: bodies.append(weakref.ref(flask.request.environ["wsgi.input"])))

    async def scene():
        assert (await Call(app, "/wordle/suggest", {}))[0] == 200
        await asyncio.sleep(0.05)

    gc.disable()
    try:
        asyncio.run(scene())
        assert [body() for body in bodies] == [None]
    finally:
        gc.enable()
