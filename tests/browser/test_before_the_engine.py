"""On the static site, what the player has already seen is drawn while the engine has yet to start."""

import json

from playwright.sync_api import expect

from tests.browser.player import DESKTOP
from tests.support import ROOT

# No message reaches the engine until `release()` is called.
_HELD = """{
    const released = new Promise((resolve) => (window.release = resolve));
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) { released.then(() => post.apply(this, message)); };
}"""


def held(player):
    player.page.add_init_script(_HELD)
    player.page.reload()
    return player


def go(player, route):
    player.page.evaluate("(route) => { location.hash = route }", route)
    return player


def press(player, name):
    player.page.get_by_role("button", name=name, exact=True).last.click()


def release(player):
    player.page.evaluate("release()")
    return player


def test_games_statistics_the_history_and_the_last_review_are_drawn_from_what_is_stored(visit, host, game_of):
    player = visit(game_of("those"), size=DESKTOP).enter("THOSE")
    finished = "#" + player.page.url.partition("#")[2]
    player.find(".result a").click()
    expect(player.find(".turn")).to_have_count(1)
    player.open(game_of("light", kind="hangman")).type("lz")
    expect(player.find(".misses li")).to_have_text("Z")
    held(player.open(game_of("money")).enter("CRANE"))

    expect(player.find(".key[data-key=N]")).to_have_attribute("data-colour", "Y")
    player.page.keyboard.type("split\nmo")
    assert (player.rows(), player.typed()) == (["CRANE=---YY", "SPLIT="], "MO")
    expect(go(player, finished).find(".panel .figures dd")).to_have_text(["1", "100%", "1", "1"])
    go(player, "#/history").find(".past-games a").click()
    expect(player.find(".turn")).to_have_count(1)
    expect(go(player, "#/hangman/play").find(".misses li")).to_have_text("Z")
    expect(go(player, "#/play").find(".row:has([data-colour])")).to_have_count(1)
    expect(release(player).find(".row:has([data-colour])")).to_have_count(2)


def test_a_new_board_takes_guesses_across_a_reload_and_they_are_answered_when_the_engine_arrives(visit, host):
    player = go(held(visit("#/history", size=DESKTOP)), "#/play?lang=en")
    expect(player.find(".row.current")).to_be_visible()
    player.page.keyboard.type("aahed\n")
    press(player, "Daily word")
    expect(player.find(".setup-button")).to_contain_text("Daily word")
    player.page.keyboard.type("oohed\n")
    player.page.reload()
    expect(player.find(".row.current")).to_be_visible()
    player.page.keyboard.type("sp")
    assert player.rows() == ["OOHED="]

    expect(release(player).find(".row:has([data-colour])")).to_have_count(1)
    expect(player.find(".setup-button")).to_contain_text("Daily #")
    assert (player.settled().typed(), "new." in player.page.url) == ("SP", False)
    player.back()
    expect(player.find(".row:has([data-colour])")).to_have_text("AAHED")


def test_a_new_game_of_hangman_takes_letters_before_it_has_a_word(visit, host):
    player = go(held(visit("#/history", size=DESKTOP)), "#/hangman/play?lang=en")
    expect(player.find(".gallows")).to_be_visible()
    player.type("e")
    expect(player.find(".key.unanswered")).to_have_text("E")
    expect(release(player).find(".key[data-key=E]:is([data-colour=G], [data-colour='-'])")).to_be_visible()


def test_version_1_of_the_stored_games_opens(visit, host):
    sample = json.loads((ROOT / "tests" / "samples" / "browser-games-1.json").read_bytes())
    player = visit(None, size=DESKTOP, stored={key: json.dumps(entry) for key, entry in sample.items()})
    player.page.add_init_script(_HELD)
    player.page.goto(f"{player.site}#/play")
    expect(player.find(".row").first).to_have_text("SLATE")
    hangman, _, under_way, won = (f"#/play?id={game['id']}" for game in sample["lexiguess.seen.games"]["data"]["games"])
    expect(go(player, hangman).find(".pattern .tile")).to_have_count(5)
    expect(go(player, under_way).find(".row:has([data-colour])")).to_have_text("CRANE")
    expect(go(player, won).find(".panel .figures dd")).to_have_text(["1", "100%", "1", "1"])
    expect(go(player, "#/history").find(".past-games strong")).to_have_text(["THOSE", "CIGAR"])
