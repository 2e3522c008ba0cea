"""One daily game a day, and its streak."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP
from tests.browser.test_game import figures

NOON = datetime.now(UTC).replace(hour=12)


@pytest.fixture
def player(visit):
    player = visit("#/play?lang=en", size=DESKTOP, timezone_id="UTC")
    player.page.clock.set_fixed_time(NOON)
    return player


def yesterday():
    """A night starts here, since the server refuses tomorrow until that has begun somewhere."""
    return datetime.now(UTC).replace(hour=12) - timedelta(days=1)


def game_id(player):
    return player.settled().page.url.split("id=")[1]


def win_daily(player, server, days_on=0):
    day = NOON + timedelta(days=days_on)
    peek = server.post("/api/v1/games", {"lang": "en", "daily": day.date().isoformat()}).json
    player.page.clock.set_fixed_time(day)
    player.click("Daily word").settled().enter(server.post(f"/api/v1/games/{peek['id']}/resign", {}).json["secret"])
    return figures(player)


def test_the_daily_word_is_not_replayed_with_other_accents_or_after_100_other_games(player, server):
    assert win_daily(player, server) == ["1", "100%", "1", "1"]
    daily = game_id(player)
    player.page.evaluate("""async () => {
        const { send } = await import("./js/play/store.js");
        const game = { kind: "hangman", status: "playing", rows: [] };
        for (let id = 0; id < 101; id++) send({ type: "started", id: "", game: { ...game, id: `${id}` } });
    }""")
    assert game_id(player.open("#/play?lang=en&accents=exact&mode=hard&daily=1")) == daily
    assert figures(player) == ["1", "100%", "1", "1"]


def test_the_tildes_daily_and_the_exact_accents_one_are_two_games(player):
    routes = ["#/play?game=tildes&daily=1", "#/play?lang=es&accents=exact&daily=1"] * 2
    ids = [game_id(player.open(route)) for route in routes]
    assert (ids[:2] == ids[2:], ids[0] == ids[1]) == (True, False)


def test_a_daily_game_begun_under_the_first_release_is_the_one_that_opens(visit, server):
    today = datetime.now(UTC).date().isoformat()
    begun = server.post("/api/v1/games", {"lang": "en", "daily": today}).json["id"]
    server.post(f"/api/v1/games/{begun}/guesses", {"guess": "aahed"})
    data = {"begun": [{"id": begun, "occasion": f"{today}/en/5/1/fold", "counted": False}]}
    stored = {"lexiguess.games": json.dumps({"version": 1, "data": data})}
    assert game_id(visit("#/play?lang=en&accents=exact&daily=1", stored=stored, timezone_id="UTC")) == begun


def test_the_daily_word_has_the_usual_turns_whatever_the_last_game_had(player):
    expect(player.open("#/play?lang=en&boards=2&turns=0").click("Daily word").find(".turn-count")).to_have_text("1/7")


def test_a_streak_grows_day_by_day_and_ends_with_a_missed_day(player, server):
    assert [win_daily(player, server, day)[2] for day in (-1, 0)] == ["1", "2"]
    player.page.clock.set_fixed_time(NOON + timedelta(days=2))
    player.page.reload()
    assert figures(player) == ["2", "100%", "0", "2"]


def test_a_streak_from_the_first_release_goes_on(visit, server):
    today = server.post("/api/v1/games", {"lang": "en", "daily": NOON.date().isoformat()}).json["daily"]["number"]
    totals = {"daily/en/5/1": {"played": 9, "streak": 7, "longest": 7, "histogram": {"4": 9}, "day": today - 1}}
    stored = {"lexiguess.statistics": json.dumps({"version": 1, "data": totals})}
    player = visit("#/play?lang=en", size=DESKTOP, stored=stored, timezone_id="UTC")
    assert win_daily(player, server) == ["10", "100%", "8", "8"]


def test_hangmans_statistics_from_the_first_release_open(visit):
    totals = {"played": 2, "streak": 1, "longest": 1, "histogram": {"9": 1}}
    data = {"random/en//": totals, "random/en/7/": totals, "random/es//": totals}
    player = visit("#/hangman/play?lang=en", stored={"lexiguess.statistics": json.dumps({"version": 1, "data": data})})
    shown = player.click("More").click("Statistics").find("dialog .figures dd").all_text_contents()
    assert shown == ["4", "50%", "1", "1"]


def test_the_calendar_in_mid_game_leaves_a_way_back(player):
    player.enter("CRANE").click("Daily word").settled().enter("AAHED", "OOHED").page.reload()
    assert len(player.settled().click("Back to your unfinished game").settled().rows()) == 1
    assert len(player.click("Daily word").settled().rows()) == 2


def test_a_daily_game_begun_before_midnight_stays_its_days_and_the_next_is_playable(player):
    late = yesterday().replace(hour=23, minute=58)
    player.page.clock.set_fixed_time(late)
    title = player.find(".setup-button strong")
    expect(player.click("Daily word").find(".setup-button")).to_contain_text("Daily #")
    number = int(title.text_content().removeprefix("Daily #"))
    player.settled().enter("AAHED").click("Daily word").is_told("This is today's word")

    player.page.clock.set_fixed_time(late + timedelta(minutes=4))
    player.page.reload()
    assert len(player.settled().enter("OOHED").rows()) == 2
    expect(title).to_have_text(f"Daily #{number}")
    player.click("Daily word")
    expect(title).to_have_text(f"Daily #{number + 1}")
    assert player.rows() == []


def test_the_daily_word_goes_by_the_players_own_date_on_a_23_hour_day(visit):
    player = visit("#/play", timezone_id="Europe/Bucharest")
    asked = []
    for moment in ("2026-03-28T21:59Z", "2026-03-28T22:01Z", "2026-03-29T20:59Z", "2026-03-29T21:01Z"):
        player.page.clock.set_fixed_time(datetime.fromisoformat(moment))
        with player.page.expect_request("**/games") as request:
            player.click("Daily word")
        asked.append(request.value.post_data_json["daily"])
    assert asked == ["2026-03-28", "2026-03-29", "2026-03-29", "2026-03-30"]


@pytest.mark.parametrize("section", ["play", "hangman/play"])
def test_a_daily_result_left_open_overnight_leads_to_the_new_days_word(player, section):
    before = yesterday()
    player.page.clock.set_fixed_time(before)
    if section == "hangman/play":
        player.open(f"#/{section}?lang=en").click("More").click("New game")
    player.click("Daily word").click("More").click("Give up").click("Give up")
    expect(player.find(".result .primary")).to_have_text("New game")
    number = int(re.search(r"#(\d+)", player.find(".setup-button").text_content())[1])

    player.page.clock.set_fixed_time(before + timedelta(days=1))
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(player.click("Today's word").find(".setup-button")).to_contain_text(f"Daily #{number + 1}")


def test_a_daily_game_finished_on_a_second_device_is_its_daily_game_too(player, visit, server):
    route = f"#/play?id={game_id(player.click('Daily word').enter('AAHED'))}"
    peek = server.post("/api/v1/games", {"lang": "en", "daily": NOON.date().isoformat()}).json
    secret = server.post(f"/api/v1/games/{peek['id']}/resign", {}).json["secret"]
    second = visit(route, size=DESKTOP, timezone_id="UTC").enter(secret)
    second.click("Daily word").is_told("This is today's word")
    assert (len(second.click("New game").click("Daily word").rows()), figures(second)) == (2, ["1", "100%", "1", "1"])

    onlooker = visit(route, size=DESKTOP, timezone_id="UTC").click("New game").click("Daily word")
    assert (len(onlooker.rows()), figures(onlooker)[0]) == (2, "0")


def test_the_daily_word_takes_a_new_mode_until_a_guess_is_made_and_then_says_why_not(player):
    normal = game_id(player.click("Daily word"))
    player.click("More").click("New game").click("Hard", "radio").click("Daily word")
    expect(player.find(".setup-button")).to_contain_text(re.compile("Daily #.*Hard"))
    hard = game_id(player.enter("AAHED"))
    assert game_id(player.open(f"#/play?id={normal}")) == hard != normal
    player.open("#/play?lang=en").click("Daily word").is_told("in this mode: Hard")
    assert len(player.rows()) == 1
