"""The short way for guesses and new games, beside its plain twin, Flask."""

import asyncio
import io
import json
import random

import pytest

from lexiguess.errors import UnavailableError
from lexiguess.play.daily import utc_today
from lexiguess.web.quick_games import quick_reply
from tests.web.conftest import WORDS

GAMES = "/api/v1/games"


def environ_of(path, body, **more):
    data = json.dumps(body).encode()
    sent = {"CONTENT_TYPE": "application/json", "CONTENT_LENGTH": str(len(data)), "wsgi.input": io.BytesIO(data)}
    return {"REQUEST_METHOD": "POST", "PATH_INFO": path, **sent, **more}


def quickly(client, *environs):
    async def together():
        service = client.application.extensions["lexiguess"]
        return await asyncio.gather(*(quick_reply(service, each, "127.0.0.1") for each in environs))

    return asyncio.run(together())


def left_to_flask(client, path, body):
    """Flask's reply to a request that the short way has tried first."""
    environ = environ_of(path, body)
    assert quickly(client, environ) == [None]
    noted = {key: value for key, value in environ.items() if key.startswith("lexiguess.")}
    return client.post(path, json=body, environ_overrides=noted)


def started(client):
    """Through Flask, which also loads the words."""
    return client.post(GAMES, json={}).headers["Location"]


def rows(client, game):
    return [row["guess"] for row in client.get(game).json["rows"]]


@pytest.mark.parametrize("seed", range(6))
def test_a_quick_reply_is_flasks_to_the_byte_and_a_refusal_is_left_to_flask(client, seed):
    chance = random.Random(seed)
    options = {"mode": chance.choice(["normal", "hard"]), "turns": chance.choice([3, 6])}
    plain = client.post(GAMES, json=options)
    (quick,) = quickly(client, environ_of(GAMES, options))
    ours, theirs = json.loads(quick[2])["id"], plain.json["id"]
    for word in chance.choices([*WORDS.split(), "zzzzz"], k=12):
        if plain.status_code < 300:
            status, headers, body = quick
            assert (status, body.replace(ours.encode(), theirs.encode())) == (plain.status_code, plain.data)
            assert {(name, value.replace(ours, theirs)) for name, value in headers} == set(plain.headers)
        else:
            assert quick is None
            client.get(f"{GAMES}/{ours}")
        plain = client.post(f"{GAMES}/{theirs}/guesses", json={"guess": word})
        (quick,) = quickly(client, environ_of(f"{GAMES}/{ours}/guesses", {"guess": word}))
    assert rows(client, f"{GAMES}/{ours}") == rows(client, f"{GAMES}/{theirs}")


def test_of_a_double_tap_one_is_played_and_the_other_left_to_flask(client):
    path = started(client)
    first, second = quickly(client, *(environ_of(f"{path}/guesses", {"guess": "crane"}) for _ in range(2)))
    assert (first[0], second, rows(client, path)) == (200, None, ["CRANE"])


def test_a_game_that_another_server_has_moved_on_is_left_to_flask(client, serving, lists):
    path = started(client)
    serving(**lists).post(f"{path}/guesses", json={"guess": "slate"})
    assert quickly(client, environ_of(f"{path}/guesses", {"guess": "crane"})) == [None]
    assert rows(client, path) == ["SLATE"]


def test_the_guess_after_a_hint_or_a_refusal_still_goes_the_short_way(client):
    path = started(client)
    client.get(f"{path}/hint?level=count")
    (after_hint,) = quickly(client, environ_of(f"{path}/guesses", {"guess": "crane"}))
    assert left_to_flask(client, f"{path}/guesses", {"guess": "zzzzz"}).status_code == 422
    (after_refusal,) = quickly(client, environ_of(f"{path}/guesses", {"guess": "slate"}))
    assert (after_hint[0], after_refusal[0], rows(client, path)) == (200, 200, ["CRANE", "SLATE"])


def test_a_request_that_is_left_to_flask_pays_once(serving, lists):
    client = serving(**lists, rate="2/hour")
    path = started(client)
    serving(**lists).post(f"{path}/guesses", json={"guess": "slate"})
    assert [left_to_flask(client, f"{path}/guesses", {"guess": "crane"}).status_code for _ in range(2)] == [200, 429]


def test_a_client_past_its_rate_is_refused_before_its_guess_is_played(serving, lists, monkeypatch):
    client, played = serving(**lists, rate="1/hour"), []
    path = started(client)
    monkeypatch.setattr("lexiguess.play.saved_games.after_guess", lambda *arguments: played.append(arguments))
    assert (left_to_flask(client, f"{path}/guesses", {"guess": "crane"}).status_code, played) == (429, [])


def test_a_write_whose_outcome_is_unknown_is_reported_and_not_played_again(client, monkeypatch):
    path, writes = started(client), client.application.extensions["lexiguess"].database._writes

    def commit_and_fail(group, commit=writes._commit):
        commit(group)
        raise UnavailableError("database_unavailable", "")

    monkeypatch.setattr(writes, "_commit", commit_and_fail)
    reply = left_to_flask(client, f"{path}/guesses", {"guess": "crane"})
    assert (reply.status_code, reply.json["error"]["code"]) == (503, "database_unavailable")
    assert rows(client, path) == ["CRANE"]


@pytest.mark.parametrize(
    ("settings", "body", "sent"),
    [
        ({}, {}, {"HTTP_HOST": "games.example.org"}),
        ({}, {}, {"CONTENT_TYPE": "text/plain"}),
        ({}, {}, {"CONTENT_LENGTH": "3"}),
        ({"rate": "1/minute"}, {}, {}),
        ({"cors": ["https://example.org"]}, {}, {}),
        ({}, {"accents": "exact"}, {}),
        ({}, {"daily": utc_today().isoformat()}, {}),
        ({}, {"challenge": "f" * 32}, {}),
    ],
)
def test_what_a_guard_refuses_or_memory_lacks_is_left_to_flask_with_nothing_written(
    serving, lists, caplog, settings, body, sent
):
    client = serving(**lists, **settings)
    started(client)
    assert quickly(client, environ_of(GAMES, body, REMOTE_ADDR="127.0.0.1", **sent)) == [None]
    with client.application.extensions["lexiguess"].database.connection() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM games").scalar() == 1
    assert "Error" not in caplog.text
