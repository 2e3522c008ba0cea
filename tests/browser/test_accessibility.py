"""Every view can be read: by axe's rules, on a narrow screen, in greyscale and by ear."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, SMALL_PHONE

_GREYS = r"""(tiles) => tiles.map((tile) => {
    const { backgroundColor, borderRadius } = getComputedStyle(tile);
    const [red, green, blue] = backgroundColor.match(/\d+/g).map((part) => (part / 255) ** 2.2);
    return [0.2126 * red + 0.7152 * green + 0.0722 * blue, borderRadius];
})"""


def tour(player, game_of):
    """Go through the views and their dialogs, pausing at each."""
    yield "welcome"
    player.open("#/assistant?lang=en&row=GEESE=...gg&refused=HOUSE")
    yield "assistant"
    player.find(".setup-button").click()
    yield "settings of a game"
    player.open("#/assistant?game=quordle&row=GEESE=.y.gg,.....,g....,..g..&row=SHOUT=ygg.y,.....,.....,.....")
    yield "several boards that no word fits"
    player.open(game_of("those")).enter("GEESE")
    player.find(".toolbar [aria-pressed]").click()
    player.find("input[value=list]").click()
    yield "game with the list"
    player.find("input[value=coach]").click()
    player.type("SHOUT")
    yield "coach"
    player.enter("", "THOSE")
    expect(player.find(".result")).to_be_visible()
    yield "result"
    player.find(".result a").click()
    player.find(".share-options summary").click()
    yield "review"
    player.open(player.find(".share-text").text_content().split()[-1].removeprefix(player.site))
    yield "question before a shared review"


@pytest.mark.parametrize(
    ("ui", "size", "theme"),
    [("en", DESKTOP, "light"), ("de", SMALL_PHONE, "dark"), ("pt", PHONE, "contrast"), ("ru", SMALL_PHONE, "light")],
)
def test_no_view_has_a_violation_a_sideways_scroll_or_an_unfilled_message(visit, game_of, ui, size, theme):
    player = visit(size=size, ui=ui, theme=theme)
    for stop in tour(player, game_of):
        unfilled = re.findall(r"undefined|NaN|\bnull\b|\[object|\{\w+\}", player.settled().find("body").inner_text())
        assert (player.violations(), player.sideways(), unfilled) == ([], [], []), stop


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
def test_the_three_colours_differ_in_greyscale_and_yellow_in_shape(visit, theme):
    player = visit("#/review?lang=en&guesses=SHOUT&colours=GY---", theme=theme)
    green, yellow, grey, *_ = player.find(".row .tile").evaluate_all(_GREYS)
    for darker, lighter in combinations(sorted(lightness for lightness, _ in (green, yellow, grey)), 2):
        assert (lighter + 0.05) / (darker + 0.05) > 1.5
    assert yellow[1] != green[1]


def test_each_row_is_announced_once_in_words(visit, game_of):
    player = visit(game_of("abide")).enter("SPEED", "CRANE")
    absent, elsewhere = "not in the word", "elsewhere in the word"
    speed = f"SPEED: S {absent}, P {absent}, E {elsewhere}, E with no more copies in the word, D {elsewhere}"
    said = player.announcements()
    assert said[0] == speed
    assert [line.split(":")[0] for line in said] == ["SPEED", "CRANE"]
    expect(player.page.get_by_role("img", name=f"Row 1. {speed}")).to_be_visible()
    expect(player.page.get_by_role("button", name="E, in the right place")).to_be_visible()
