import gzip
import re
import threading
import time

import limits
import pytest

from lexiguess._base import caps
from lexiguess.errors import InputError
from lexiguess.web.page import STATIC
from tests.support import ROOT

SUGGEST = "/api/v1/wordle/suggest"
JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("method", "path", "options", "status", "code"),
    [
        ("GET", "/api/v1/nothing", {}, 404, "not_found"),
        ("GET", "/js/../../factory.py", {}, 404, "not_found"),
        ("GET", "/js/%00", {}, 404, "not_found"),
        ("GET", SUGGEST, {}, 405, "method_not_allowed"),
        ("POST", SUGGEST, {"data": "{}", "content_type": "text/plain"}, 415, "not_json"),
        ("POST", SUGGEST, {"data": "{", "headers": JSON}, 400, "invalid_json"),
        ("POST", SUGGEST, {"data": "[]", "headers": JSON}, 400, "invalid_json"),
        ("POST", SUGGEST, {"data": b'{"lang": "\xff"}', "headers": JSON}, 400, "invalid_json"),
        ("POST", SUGGEST, {"data": "[" * 100_000, "headers": JSON}, 400, "invalid_json"),
        ("POST", SUGGEST, {"data": '{"turns": ' + "9" * 5000 + "}", "headers": JSON}, 400, "invalid_json"),
        ("POST", SUGGEST, {"data": " " * (caps.BODY_BYTES + 1), "headers": JSON}, 413, "body_too_large"),
        ("POST", SUGGEST, {"json": {"rows": [{}] * (caps.ROWS + 1)}}, 422, "invalid_request"),
        ("POST", SUGGEST, {"json": {"rows": ["crane=....."]}}, 422, "invalid_request"),
        ("GET", "/", {"headers": {"Host": "rebound.example"}}, 400, "host_not_allowed"),
        ("GET", "/", {"headers": {"Host": "localhost.rebound.example:5000"}}, 400, "host_not_allowed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_failure_has_the_contracts_shape(client, method, path, options, status, code):
    reply = client.open(path, method=method, **options)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)
    assert reply.json["error"]["message"]


@pytest.mark.parametrize("host", ["localhost:5001", "127.0.0.1", "[::1]:5000", "Games.Example:443", "a.school.example"])
def test_localhost_addresses_and_the_owners_names_are_answered(serving, host):
    client = serving(hosts="games.example, *.school.example")
    assert client.get("/healthz", headers={"Host": host}).json == {"status": "ok"}


def test_the_page_has_a_strict_policy_and_the_right_types_whatever_the_system_says(client, monkeypatch):
    monkeypatch.setattr("mimetypes.guess_type", lambda *_, **__: ("text/plain", None))
    script = next(STATIC.rglob("*.js")).relative_to(STATIC).as_posix()
    for path, mimetype in (("/", "text/html"), (f"/{script}", "text/javascript")):
        with client.get(path) as reply:
            assert (reply.mimetype, reply.headers["Cache-Control"]) == (mimetype, "no-cache")
            assert reply.headers["Content-Security-Policy"].startswith("default-src 'self'")


def test_the_reference_page_needs_no_other_host_and_has_every_route(client):
    page = client.get("/docs").text
    assert all(path in page for path in client.get("/openapi.json").json["paths"])
    links = set(re.findall(r'(?:href|src)="([^"#]+)"', page))
    assert links == {"openapi.json", "docs.css", "icon.svg"}
    assert {client.get(f"/{link}", buffered=True).status_code for link in links} == {200}


def allowed(client, origin, method="OPTIONS"):
    headers = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    return client.open("/api/v1/games", method=method, headers=headers).headers.get("Access-Control-Allow-Origin")


def test_other_origins_are_closed_out_by_default(client):
    assert allowed(client, "http://front.example") is None


def test_an_origin_that_the_owner_names_is_let_in_and_no_other(serving):
    client = serving(cors=["HTTPS://front.example/", "http://[::1]:8000"])
    for origin in ("https://front.example", "http://[::1]:8000"):
        assert allowed(client, origin) == allowed(client, origin, "POST") == origin
    for origin in ("https://front.example.org", "https://frontxexample", "http://front.example", "null"):
        assert allowed(client, origin) is None


def statuses(client, count, address, path="/api/v1/games/none", **options):
    return [client.get(path, environ_base={"REMOTE_ADDR": address}, **options).status_code for _ in range(count)]


def test_each_address_has_its_own_rate_and_the_page_is_outside_it(serving):
    client = serving(rate="2/hour")
    assert statuses(client, 3, "127.0.0.1") == statuses(client, 3, "192.0.2.1") == [404, 404, 429]
    refused = client.get("/api/v1/lexicons")
    assert (refused.json["error"]["code"], int(refused.headers["Retry-After"]) > 3000) == ("rate_limited", True)
    assert statuses(client, 1, "127.0.0.1", "/healthz") == [200]


def test_a_refusal_does_not_put_off_the_end_of_the_wait(serving, monkeypatch):
    now = time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: now)
    client = serving(rate="1/minute")
    assert client.get("/api/v1/nothing").status_code == 404
    now += 45.5
    assert client.get("/api/v1/nothing").headers["Retry-After"] == "15"
    now += 15
    assert statuses(client, 2, "127.0.0.1", "/api/v1/nothing") == [404, 429]


def test_neither_making_the_app_nor_counting_a_request_starts_a_thread(serving, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda thread: pytest.fail(f"{thread} was started"))
    assert statuses(serving(rate="1/hour"), 2, "192.0.2.1", "/api/v1/nothing") == [404, 429]


def test_the_default_rate_spares_this_machine_and_counts_heavy_requests_for_more(serving, monkeypatch):
    monkeypatch.setattr(caps, "RATE", f"{caps.HEAVY_REQUEST_COST}/hour")
    client, hint = serving(), "/api/v1/games/none/hint"
    assert statuses(client, 2, "127.0.0.1", hint) == [404, 404]
    assert statuses(client, 2, "192.0.2.1", hint) == [404, 429]


def created(client, count, address, path="/api/v1/games", body=None):
    return [client.post(path, json=body or {}, environ_base={"REMOTE_ADDR": address}) for _ in range(count)]


def test_new_games_and_challenges_have_a_rate_of_their_own_and_games_under_way_go_on(serving, lists, monkeypatch):
    monkeypatch.setattr(caps, "GAME_RATE", "2/hour")
    client = serving(**lists, rate="1000/minute")
    first, _, refused = created(client, 3, "192.0.2.1")
    assert (refused.json["error"]["code"], refused.json["error"]["message"][-7:]) == ("rate_limited", "60 min.")
    assert created(client, 1, "192.0.2.1", "/api/v1/challenges", {"word": "crane"})[0].status_code == 429
    assert created(client, 1, "192.0.2.1", f"{first.location}/guesses", {"guess": "crane"})[0].status_code == 200
    assert created(client, 1, "192.0.2.2")[0].status_code == created(client, 3, "127.0.0.1")[-1].status_code == 201


@pytest.mark.parametrize(
    ("settings", "third"),
    [({"rate": "off"}, 201), ({"game_rate": "3/hour"}, 201), ({"rate": "off", "game_rate": "2/hour"}, 429)],
)
def test_the_owner_may_change_the_rate_of_new_games(serving, lists, monkeypatch, settings, third):
    monkeypatch.setattr(caps, "GAME_RATE", "1/hour")
    assert created(serving(**lists, **settings), 3, "192.0.2.1")[-1].status_code == third


def test_a_game_with_a_long_body_counts_for_more(serving, lists):
    client, padded = serving(**lists, game_rate="5/hour"), "{}".ljust(4096)
    assert [client.post("/api/v1/games", data=padded, headers=JSON).status_code for _ in range(2)] == [201, 429]


def test_the_default_rate_of_new_games_has_room_for_a_school_and_fills_no_disk():
    rates = limits.parse_many(caps.GAME_RATE)
    assert min(rate.amount for rate in rates) >= 1000
    assert min(rate.amount * 24 * 3600 / rate.get_expiry() for rate in rates) < 250_000


def test_a_hint_that_needs_no_search_counts_as_one_request(serving):
    assert statuses(serving(rate="3/hour"), 4, "192.0.2.1", "/api/v1/games/none/hint?level=count") == [404] * 3 + [429]


@pytest.mark.parametrize(
    ("proxies", "headers"),
    [
        (0, {"X-Forwarded-For": "192.0.2.1"}),
        (0, {"X-Real-IP": "192.0.2.1"}),
        (0, {"Host": "games.example"}),
        (1, {"X-Forwarded-For": "127.0.0.1"}),
    ],
)
def test_visitors_behind_a_proxy_on_this_machine_are_not_spared(serving, monkeypatch, proxies, headers):
    monkeypatch.setattr(caps, "RATE", "1/hour")
    assert statuses(serving(hosts="games.example", proxies=proxies), 2, "127.0.0.1", headers=headers) == [404, 429]


def test_the_owner_is_told_once_of_a_proxy_that_they_have_not_declared(client, caplog):
    statuses(client, 2, "127.0.0.1", headers={"X-Forwarded-For": "192.0.2.1"})
    assert caplog.text.count("LEXIGUESS_PROXIES=1") == 1


def test_the_manuals_example_rate_lets_30_pupils_play_a_game_with_hints_in_a_minute():
    (rate,) = set(re.findall(r"(\d+)/minute", (ROOT / "docs/reference/server.md").read_text(encoding="utf-8")))
    turn = 1 + 2 * caps.HEAVY_REQUEST_COST  # a guess, the list and a suggestion
    assert int(rate) >= 30 * (5 + 6 * turn + caps.HEAVY_REQUEST_COST)


def test_on_vercel_with_a_domain_of_its_own_the_projects_vercel_name_is_answered_too(serving, monkeypatch):
    monkeypatch.setenv("VERCEL", "1")
    monkeypatch.setenv("VERCEL_PROJECT_PRODUCTION_URL", "games.example")
    client, hosts = serving(), ("games.example", "project.vercel.app", "rebound.example")
    assert [client.get("/healthz", headers={"Host": host}).status_code for host in hosts] == [200, 200, 400]


@pytest.mark.parametrize(("proxies", "second"), [(0, 429), (1, 404)])
def test_a_forwarded_address_counts_only_behind_a_proxy(serving, proxies, second):
    client = serving(rate="1/hour", proxies=proxies)
    seen = [statuses(client, 1, "127.0.0.1", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2)]
    assert seen == [[404], [second]]


@pytest.mark.parametrize(
    ("name", "value"), [("cors", "front.example"), ("rate", "lots"), ("rate", "0/second"), ("proxies", "many")]
)
def test_a_bad_setting_in_the_environment_is_named(serving, monkeypatch, name, value):
    monkeypatch.setenv(f"LEXIGUESS_{name.upper()}", value)
    with pytest.raises(InputError, match=value):
        serving()


def test_a_long_reply_is_compressed_for_a_client_that_takes_gzip(client):
    client.application.extensions["lexiguess"].prepare = lambda: True
    plain, refusing, taking = (
        client.get("/api/v1/lexicons", headers={"Accept-Encoding": each}) for each in ("", "gzip;q=0", "br, gzip")
    )
    assert [reply.content_encoding for reply in (plain, refusing, taking)] == [None, None, "gzip"]
    assert gzip.decompress(taking.data) == plain.data
    assert taking.content_length == len(taking.data) < len(plain.data) / 5


def test_a_wrong_method_is_told_the_right_ones(client):
    assert set(client.delete(SUGGEST).allow) == set(client.options(SUGGEST).allow) == {"POST", "OPTIONS"}
    assert client.head("/api/v1/lexicons").status_code == 200
