"""What a player enters while the server is away is played, or reported."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP

GUESSES = "**/guesses"


def cut_off(player, address=GUESSES):
    player.page.route(address, lambda route: route.abort())
    return player


def reconnect(player):
    """The page retries by itself too, so the button may be gone before it can be tapped."""
    player.page.unroute_all(behavior="wait")
    player.page.evaluate("document.querySelector('.banner button')?.click()")
    return player


def coloured_rows(player, count):
    expect(player.find(".row:has([data-colour])")).to_have_count(count)
    return [row.split("=")[0] for row in player.settled().rows()]


def test_guesses_outlive_a_reload_and_a_refused_one_drops_no_other(visit, game_of):
    player = cut_off(visit(game_of("those"), size=DESKTOP)).enter("CRANE", "QXZJV", "SPLIT", "ZZZZQ", "MOUND")
    player.page.reload()
    assert player.settled().rows() == ["CRANE=", "QXZJV=", "SPLIT=", "ZZZZQ=", "MOUND="]
    assert coloured_rows(reconnect(player), 3) == ["CRANE", "SPLIT", "MOUND"]
    player.is_told("QXZJV")
    player.is_told("ZZZZQ")


def test_guesses_are_played_and_reported_from_another_section(visit, game_of):
    player = cut_off(visit(game_of("those"), size=DESKTOP)).enter("QXZJV", "THOSE", "SPLIT").click("Review", "link")
    player.page.unroute_all(behavior="wait")
    player.page.reload()
    player.is_told("QXZJV")
    player.is_told("SPLIT was not played. This game is over.")
    expect(player.open("#/history").find(".past-games li")).to_contain_text("THOSE Solved in 1 guess")


def test_a_word_list_left_open_is_not_fetched_behind_a_waiting_guess(visit, game_of):
    player = visit(game_of("those"), size=DESKTOP).click("Hints").click("Word list", "radio")
    cut_off(player).enter("CRANE").page.reload()
    expect(player.settled().find(".hint-steps")).to_contain_text("Show the words that fit")


def test_two_tabs_that_send_the_same_guesses_play_them_once(visit, game_of):
    player = cut_off(visit(game_of("those"), size=DESKTOP)).enter("CRANE", "SPLIT")
    assert coloured_rows(player.second_tab().open("#/play"), 2) == ["CRANE", "SPLIT"]
    assert coloured_rows(player, 2) == ["CRANE", "SPLIT"]
    assert coloured_rows(reconnect(player).enter("MOUND"), 3) == ["CRANE", "SPLIT", "MOUND"]
    expect(player.find("#notices")).to_be_empty()


def come_online(player):
    player.page.evaluate("dispatchEvent(new Event('online'))")
    return player


def test_a_guess_is_sent_as_soon_as_the_connection_returns(visit, game_of):
    player = visit(game_of("those"), size=DESKTOP)
    # No wait between retries ever ends.
    player.page.evaluate("() => { const wait = setTimeout; setTimeout = (then, ms) => ms >= 1000 || wait(then, ms) }")
    cut_off(player).enter("CRANE").is_told("isn't answering")
    player.page.unroute_all(behavior="wait")
    assert coloured_rows(come_online(player), 1) == ["CRANE"]


def test_a_guess_that_the_server_failed_on_waits_for_another_try_or_another_connection(visit, game_of):
    player = visit(game_of("those"), size=DESKTOP)
    player.page.route(GUESSES, lambda route: route.fulfill(status=500, body="<h1>Oops</h1>"), times=2)
    player.enter("CRANE").is_told("Still waiting to be played: CRANE.")
    with player.page.expect_response(GUESSES):
        player.click("Try again")
    assert coloured_rows(come_online(player.settled()), 1) == ["CRANE"]
    expect(player.find(".banner")).to_have_count(0)


def test_hangmans_letters_and_words_outlive_a_reload(visit, game_of):
    player = visit(game_of("those", kind="hangman"), size=DESKTOP)
    expect(player.find(".gallows")).to_be_visible()
    cut_off(player).type("tzto")
    player.click("Guess the whole word").find("dialog input").fill("trove")
    player.click("Guess").page.reload()
    expect(player.find(".key.unanswered")).to_have_text(["T", "O", "Z"])
    expect(reconnect(player).find(".misses li")).to_have_text(["Z", "TROVE"])
    assert player.find(".pattern").text_content() == "TO"
    player.is_told("T was already guessed")


@pytest.mark.parametrize("route", ["#/play", "#/hangman/play"])
@pytest.mark.parametrize("start", ["Start", "Daily word"])
def test_a_new_game_that_was_dismissed_never_arrives(visit, route, start):
    player = cut_off(visit(route), "**/games")
    address = player.page.url
    player.page.clock.install()
    player.click("More").click("New game").click(start).is_told("isn't answering")
    player.click("Close").page.unroute_all(behavior="wait")
    player.page.clock.run_for(20_000)
    expect(player.find(".banner")).to_have_count(0)
    assert player.settled().page.url == address
