import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from lexiguess._base import caps
from lexiguess.hosting.errors import UnavailableError
from lexiguess.web.search_queue import SearchQueue

SUGGEST = "/api/v1/wordle/suggest"


@contextmanager
def occupied(queue):
    begun, may_end = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as client:
        client.submit(queue.run, lambda: (begun.set(), may_end.wait()))
        begun.wait()
        try:
            yield
        finally:
            may_end.set()


def test_while_searches_fill_the_queue_more_are_turned_away_and_guesses_go_on(client):
    queue = client.application.extensions["lexiguess"].search_queue = SearchQueue(workers=1, waiting=0)
    game = client.post("/api/v1/games", json={}).headers["Location"]
    with occupied(queue):
        refused = client.post(SUGGEST, json={})
        assert (refused.status_code, refused.json["error"]["code"]) == (503, "busy")
        assert client.post(f"{game}/guesses", json={"guess": "crane"}).status_code == 200
    assert client.post(SUGGEST, json={"strategy": "entropy"}).status_code == 200


def test_a_search_waits_its_turn_while_there_is_room():
    queue = SearchQueue(workers=1, waiting=1)
    with ThreadPoolExecutor(1) as client:
        with occupied(queue):
            second = client.submit(queue.run, lambda: "done")
            with pytest.raises(TimeoutError):
                second.result(0.05)
        assert second.result() == "done"


def test_a_search_that_waited_too_long_is_refused_and_never_run(monkeypatch):
    monkeypatch.setattr(caps, "WAITING_SECONDS", 0.2)
    queue, ran = SearchQueue(workers=1, waiting=1), []
    with occupied(queue), pytest.raises(UnavailableError):
        queue.run(lambda: ran.append("late"))
    monkeypatch.undo()
    assert queue.run(lambda: ran) == []
