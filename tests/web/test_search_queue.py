import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from lexiguess._base import caps
from lexiguess._base.budget import watched
from lexiguess.errors import UnavailableError
from lexiguess.web.clients import Asker
from lexiguess.web.search_queue import SearchQueue

SUGGEST = "/api/v1/wordle/suggest"


def queued(threads, queue, asker, served, large=False):
    """Returns once the search is waiting."""
    waiting = threading.Event()

    def search():
        with watched(waiting.set), queue.turn(asker, large=large):
            served.append(asker.client)

    threads.submit(search)
    assert waiting.wait(30)


def test_while_searches_fill_the_queue_more_are_turned_away_and_cheap_requests_go_on(client):
    queue = client.application.extensions["lexiguess"].search_queue = SearchQueue(at_once=1, places=1)
    game = client.post("/api/v1/games", json={}).headers["Location"]
    with queue.turn(Asker("another")):
        lists = (client.post(f"/api/v1/{each}/read", json={"text": "a"}) for each in ("words", "past-answers", "sets"))
        for refused in (client.post(SUGGEST, json={}), client.get(f"{game}/hint"), *lists):
            assert (refused.status_code, refused.json["error"]["code"]) == (503, "busy")
        assert client.post(f"{game}/guesses", json={"guess": "crane"}).status_code == 200
        assert [client.get(f"{game}/hint?level={level}").status_code for level in ("count", "letter")] == [200, 200]
    assert client.post(SUGGEST, json={"strategy": "entropy"}).status_code == 200


def test_a_client_that_floods_is_refused_while_others_search_at_once(monkeypatch):
    monkeypatch.setattr(caps, "WAITING_SECONDS", 30)
    queue, flood, served = SearchQueue(at_once=4, places=8), Asker("flood", "rounds"), []
    with ThreadPoolExecutor(3) as threads, queue.turn(flood):
        for _ in range(3):
            queued(threads, queue, flood, served)
        with pytest.raises(UnavailableError), queue.turn(flood):
            pass
        with queue.turn(Asker("flood", "suggest")), queue.turn(Asker("another", "rounds")):
            assert served == []
    assert served == ["flood"] * 3


def test_one_address_runs_two_searches_at_most():
    queue, served = SearchQueue(), []
    with ThreadPoolExecutor(1) as threads, queue.turn(Asker("a", "rounds")), queue.turn(Asker("a", "review")):
        queued(threads, queue, Asker("a", "suggest"), served)
        assert len(queue._waiting) == 1
    assert served == ["a"]


def test_an_address_gets_no_second_search_on_a_route_that_it_floods():
    queue, served = SearchQueue(), []
    with ThreadPoolExecutor(caps.SEARCHES_IN_A_FLOOD) as threads, queue.turn(Asker("a", "rounds")):
        with queue.turn(Asker("a", "suggest")):
            for _ in range(caps.SEARCHES_IN_A_FLOOD):
                queued(threads, queue, Asker("a", "suggest"), served)
        with queue.turn(Asker("a", "review")):
            assert len(queue._waiting) == caps.SEARCHES_IN_A_FLOOD
    assert len(served) == caps.SEARCHES_IN_A_FLOOD


def test_clients_that_wait_are_served_in_turn():
    queue, served = SearchQueue(at_once=1, places=20), []
    with ThreadPoolExecutor(6) as threads, queue.turn(Asker("first")):
        for client in "aaabbc":
            queued(threads, queue, Asker(client), served)
    assert "".join(served) == "abcaba"


def test_a_large_search_waits_for_another_and_a_small_one_does_not():
    queue, served = SearchQueue(), []
    with ThreadPoolExecutor(1) as threads, queue.turn(Asker("a"), large=True):
        queued(threads, queue, Asker("b"), served, large=True)
        with queue.turn(Asker("c")):
            assert [ticket.asker.client for ticket in queue._waiting] == ["b"]
    assert served == ["b"]


def test_a_search_that_waited_too_long_is_refused_and_frees_its_place(monkeypatch):
    monkeypatch.setattr(caps, "WAITING_SECONDS", 0.2)
    queue = SearchQueue(at_once=1, places=2)
    with queue.turn(Asker("a")), pytest.raises(UnavailableError), queue.turn(Asker("b")):
        pass
    with queue.turn(Asker("c")):
        pass


def test_a_waiting_search_is_cancelled_by_its_watcher():
    queue, looks = SearchQueue(at_once=1, places=2), iter([1, 0])
    cancels_at_its_second_look = watched(lambda: 1 / next(looks))
    with queue.turn(Asker("a")), cancels_at_its_second_look, pytest.raises(ZeroDivisionError), queue.turn(Asker("b")):
        pass
