"""Hangman's assistant takes one turn for one press, and Back undoes one action."""

from tests.browser.player import DESKTOP
from tests.browser.test_hangman_page import misses, pattern

BLANKS = "#/hangman?lang=en&pattern=_____"


def test_a_double_tap_on_enter_takes_one_turn(visit):
    player = visit(BLANKS)
    assert len(misses(player.double_tap(player.find(".key.enter")))) == 1
    assert len(misses(player.click("Enter"))) == 2


def test_holding_enter_takes_one_turn(visit):
    player = visit(BLANKS, DESKTOP)
    for _ in range(3):
        player.page.keyboard.down("Enter")
        player.settled().page.wait_for_timeout(750)
    assert len(misses(player)) == 1


def test_a_reload_keeps_the_marks_and_back_takes_them_one_by_one(visit):
    player = visit(BLANKS, DESKTOP)
    player.page.keyboard.type("a24")
    player.page.reload()
    assert pattern(player.settled()) == "_A_A_"
    assert pattern(player.back()) == "_A___"
