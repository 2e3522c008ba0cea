"""The server of `serve`, in a thread of the test's process, with the test as its clients.

Those are told apart as behind a proxy, since not every system has more than one loopback address.
"""

import asyncio
import json
import select
import socket
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest

from lexiguess._base import caps
from lexiguess._base.budget import Budget
from lexiguess.web import connections
from lexiguess.web.server import listen
from lexiguess.words.lexicon import Lexicon
from tests.support import wait_until

WATCH = ("/hangman/watch", {"secret": "abide"})
LARGE = {"text": "crane " * 30_000}


def request(path, body=None, address="192.0.2.1", more=""):
    data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
    kind = "image/png" if isinstance(body, bytes) else "application/json"
    head = f"{'POST' if data else 'GET'} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {address}\r\n"
    return f"{head}{more}Content-Type: {kind}\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data


def reply(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.loads(response.read())


class Running:
    def __init__(self, app, most_connections, held):
        self._held, started = held, threading.Event()

        async def serve():
            self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
            self.server = connections.Server(app, most_connections)
            self.server.add_sockets(listeners := listen("127.0.0.1", [0]))
            self.address = listeners[0].getsockname()
            started.set()
            await self._stop.wait()
            await self.server.shut_down()

        self._thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
        self._thread.start()
        assert started.wait(60)

    def stop(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()
            self.server.threads.shutdown(wait=False)

    def send(self, data=b"", source="127.0.0.1"):
        connection = self._held.enter_context(socket.create_connection(self.address, 20, (source, 0)))
        connection.sendall(data)
        return connection

    def ask(self, *arguments, **options):
        return reply(self.send(request(*arguments, **options)))

    @property
    def held(self):
        return caps.HELD_BYTES - self.server.memory._free


@pytest.fixture
def start(serving, lists):
    with ExitStack() as held:

        def started(most_connections=500, **settings):
            running = Running(serving(**lists, proxies=1, **settings).application, most_connections, held)
            held.callback(running.stop)
            return running

        yield started


@pytest.fixture
def searches(monkeypatch):
    """Hangman's watch becomes a search without end. This lists those that are under way."""
    under_way = []

    def endless(*_, **__):
        under_way.append(None)
        try:
            while Budget().may_go_on():
                threading.Event().wait(0.005)
        finally:
            under_way.pop()

    monkeypatch.setattr("lexiguess.api.hangman.watch", endless)
    return under_way


def test_a_flood_of_searches_holds_up_nobody_and_stops_when_its_client_leaves(start, searches):
    running = start()
    queue = running.server.app.extensions["lexiguess"].search_queue
    flood = [running.send(request(*WATCH)) for _ in range(caps.SEARCHES_ADMITTED // 2)]
    wait_until(lambda: searches and len(searches) + len(queue._waiting) == len(flood))
    assert running.ask(*WATCH)[1]["error"]["code"] == "busy"
    assert running.ask("/wordle/suggest", {}, "192.0.2.2")[0] == 200
    assert running.ask(f"/games/{running.ask('/games', {})[1]['id']}/guesses", {"guess": "crane"})[0] == 200
    for connection in flood:
        connection.close()
    wait_until(lambda: not searches and not queue._waiting)


def test_a_refusal_is_held_back_and_an_answer_is_not(start, monkeypatch):
    monkeypatch.setattr(connections, "_REFUSAL_SECONDS", 3600)
    monkeypatch.setattr(connections, "_STOP_SECONDS", 0)
    running = start(rate="1/hour")
    assert running.ask("/games", {})[0] == 201
    refused = running.send(request("/games", {}))
    assert running.ask("/games", {}, "192.0.2.2")[0] == 201
    assert select.select([refused], [], [], 0.1)[0] == []


def test_stopping_answers_a_search_with_503(start, searches):
    running = start()
    search = running.send(request(*WATCH))
    wait_until(lambda: searches)
    running.stop()
    assert reply(search)[0] == 503


def test_no_guess_or_new_game_waits_while_the_words_of_other_games_load(start, monkeypatch):
    running, begun, may_end, build = start(), threading.Event(), threading.Event(), Lexicon._build

    def slow_build(*arguments):
        begun.set()
        assert may_end.wait(60)
        return build(*arguments)

    _, game = running.ask("/games", {})
    monkeypatch.setattr(Lexicon, "_build", slow_build)
    starts = [running.send(request("/games", {"accents": "exact"})) for _ in range(200)]
    assert begun.wait(60)
    try:
        assert running.ask(f"/games/{game['id']}/guesses", {"guess": "crane"})[0] == 200
        assert running.ask("/games", {})[0] == 201
    finally:
        may_end.set()
    assert Counter(reply(each)[0] for each in starts)[201] >= caps.LONG_REQUESTS / 2


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHo", request("/games", {})[:-1]], ids=len)
def test_a_connection_that_falls_silent_is_closed(start, monkeypatch, sent):
    monkeypatch.setattr(caps, "IDLE_CONNECTION_SECONDS", 0.05)
    monkeypatch.setattr(caps, "BODY_SECONDS", 0.05)
    assert start().send(sent).recv(1) == b""


def test_a_reply_that_is_not_read_is_dropped_with_its_connection(start, monkeypatch):
    monkeypatch.setattr(caps, "BODY_SECONDS", 0.3)
    running = start()
    running.server.app.add_url_rule("/api/v1/long", view_func=lambda: bytes(15 * 2**20))
    running.send(request("/long"))
    wait_until(lambda: running.held)
    wait_until(lambda: not running.held and not running.server._exchanges)


def test_at_the_limit_the_oldest_idle_connection_gives_way_and_a_search_does_not(start, searches):
    running = start(most_connections=3)
    search = running.send(request(*WATCH))
    wait_until(lambda: searches)
    oldest, newer = running.send(), running.send()
    assert running.ask("/games", {})[0] == 201
    assert oldest.recv(1) == b""
    newer.sendall(request("/games", {}))
    assert (reply(newer)[0], len(searches)) == (201, 1)
    search.close()


@pytest.mark.skipif(sys.platform == "darwin", reason="has one loopback address")
def test_one_addresss_connections_push_out_only_its_own(start):
    running = start(most_connections=4)
    slow = running.send(request("/games", {})[:-1], source="127.0.0.2")
    flood = [running.send() for _ in range(20)]
    assert flood[16].recv(1) == b""
    slow.sendall(b"}")
    assert reply(slow)[0] == 201


def test_a_request_whose_client_has_left_is_not_run(start):
    running, ran, may_go_on = start(), [], threading.Event()
    running.server.app.before_request(lambda: ran.append(None))
    running.server.threads = ThreadPoolExecutor(1)
    running.server.threads.submit(may_go_on.wait, 60)
    leaving = [running.send(request("/words/read", LARGE)[:cut]) for cut in (-1, None)]
    wait_until(lambda: any(each.answer for each in list(running.server._exchanges.values())))
    for connection in leaving:
        connection.close()
    wait_until(lambda: not running.server._exchanges)
    may_go_on.set()
    assert (running.ask("/games", {})[0], len(ran), running.held) == (201, 1, 0)


@pytest.mark.parametrize(
    "sent",
    [
        request("/words/read", LARGE)[:-1],
        request("/wordle/screenshot", bytes(2**20))[:-1],
        request("/games", {}, more="".join(f"{number}: {'x' * 150}\r\n" for number in range(90)))[:-1],
    ],
    ids=["JSON", "file", "headers"],
)
def test_one_client_cannot_fill_the_memory_with_requests_that_it_never_ends(start, monkeypatch, sent):
    monkeypatch.setattr(caps, "HELD_BYTES", 4 * 2**20)
    running = start()
    stalled = [running.send(sent) for _ in range(40)]
    wait_until(lambda: running.held > 2**20 - caps.SMALL_REQUEST_BYTES)
    assert running.ask("/games", {})[0] == 201
    assert running.ask("/words/read", LARGE, "192.0.2.2")[0] == 200
    assert running.held <= caps.HELD_BYTES / 2
    for connection in stalled:
        connection.close()
    wait_until(lambda: not running.held)


def test_files_take_room_by_their_size_so_a_class_fits_and_the_rest_are_told_to_wait(start):
    running, usual, largest = start(), bytes(caps.BODY_BYTES), bytes(caps.IMAGE_BYTES)
    uploads = [running.send(request("/wordle/screenshot", usual)[:-1]) for _ in range(30)]
    wait_until(lambda: running.held > 29 * len(usual))
    assert running.ask("/wordle/screenshot", largest)[1]["error"]["code"] == "busy"
    for upload in uploads:
        upload.sendall(b"x")
    assert {reply(upload)[1]["error"]["code"] for upload in uploads} == {"not_an_image"}
    assert running.ask("/wordle/screenshot", largest)[1]["error"]["code"] == "not_an_image"


def test_a_header_with_underscores_does_not_pass_for_the_proxys(start):
    running = start(rate="1/hour")
    forged = (f"X_Forwarded_For: 192.0.2.{number}\r\n" for number in (7, 8))
    assert [running.ask("/games/none", more=each)[0] for each in forged] == [404, 429]


def test_a_burst_of_requests_waits_for_no_thread_to_start(start, monkeypatch):
    running, started = start(), []
    start_thread = threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda thread: started.append(thread) or start_thread(thread))
    burst = [running.send(request("/nothing")) for _ in range(20)]
    assert ([reply(each)[0] for each in burst], started) == ([404] * 20, [])
