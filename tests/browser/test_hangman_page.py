import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, SMALL_PHONE


def pattern(player):
    tiles = "(tiles) => tiles.map((tile) => (tile.matches('.blank') ? '_' : tile.textContent)).join('')"
    return player.find(".stage .pattern .tile").evaluate_all(tiles)


def misses(player):
    return player.find(".misses li").all_text_contents()


def challenged(player, word, **settings):
    reply = player.page.request.post(
        f"{player.site}api/v1/challenges", data={"kind": "hangman", "word": word, **settings}
    )
    player.open(f"#/play?challenge={reply.json()['challenge']}").page.wait_for_selector(".gallows")
    return player.settled()


def test_the_assistant_is_carried_through_a_word_by_touch(visit):
    player = visit("#/hangman?lang=en", SMALL_PHONE).click("One letter fewer")
    player.type("a")
    player.click("Letter 2: blank").click("Letter 4: blank").click("Done")
    player.type("l")
    player.click("It missed")
    assert (pattern(player), misses(player)) == ("_A_A_", ["L"])
    assert player.find(".candidate strong").first.inner_text()[1::2] == "AA"
    suggested = player.find(".letters li").first.get_attribute("data-letter")
    assert f"Try {suggested}" in player.announcements()[-1]
    assert player.sees(".pattern .tile, .turn-bar, .key")
    player.page.reload()
    assert (pattern(player.settled()), misses(player)) == ("_A_A_", ["L"])
    player.click("Letter 2: A").click("Take back A")
    assert pattern(player) == "_____"


def test_the_assistant_works_by_keyboard_alone_and_names_what_is_impossible(visit):
    player = visit("#/hangman?lang=en&pattern=____&lives=2", DESKTOP)
    player.page.keyboard.type("o23\nz\n")
    assert (pattern(player.settled()), misses(player)) == ("_OO_", ["Z"])
    player.page.keyboard.type("x\n")
    expect(player.find(".panel .note")).to_contain_text("No life is left")
    player.page.keyboard.press("Backspace")
    assert misses(player.settled()) == ["Z"]
    player.click("Type the word and the misses").page.get_by_role("textbox", name="Misses").fill("o")
    expect(player.click("Done").find("dialog .note")).to_contain_text("O is both shown and missed")


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_phrase_is_played_to_a_win_and_survives_a_reload(visit, size):
    player = challenged(visit("#/hangman?lang=en", size), "ice-cream van")
    player.type("eze")
    player.is_told("E was already guessed")
    player.page.reload()
    assert (pattern(player.settled()), misses(player)) == ("__E__E_____", ["Z"])
    assert "5 lives left" in player.find(".lives").inner_text()
    player.type("icramvn")
    expect(player.find(".result h2")).to_have_text("You found it!")
    assert player.find(".panel .figures dd").all_text_contents()[:2] == ["1", "100%"]


def test_hints_a_wrong_word_and_a_loss_that_the_computer_then_tries(visit):
    player = challenged(visit("#/hangman?lang=es", SMALL_PHONE), "cañón", lang="es", lives=2)
    player.type("ñ")
    player.settled().click("Hints").click("How many words are left?").click("Suggest a letter").click("Show one letter")
    assert player.find(".panel .note").all_text_contents()[2] == "Letter 1 is C"
    player.click("Guess the whole word").find("dialog input").fill("bañar")
    assert misses(player.click("Guess")) == ["BAÑAR"]
    player.type("z")
    expect(player.find(".result")).to_contain_text("The word was CAÑÓN.")
    player.click("Watch the computer try", role="link")
    expect(player.find(".hangman-watch .pattern")).to_have_text("CAÑÓN")


def test_the_player_is_watched_step_by_step_and_then_left_to_play(visit):
    player = visit("#/hangman/watch?lang=en&secret=quiz&strategy=frequency&lives=15", DESKTOP)
    before = player.find(".figures dd").first.inner_text()
    player.click("Next guess").page.keyboard.press("ArrowRight")
    assert player.find(".figures dd").first.inner_text() != before
    assert (player.find(".lines circle").count(), player.page.url.endswith("step=2")) == (3, True)
    player.page.clock.install()
    player.click("Let it play").page.clock.run_for(30_000)
    assert "It found QUIZ." in player.find(".commentary").inner_text()


def test_many_rounds_give_a_tally_and_charts_and_lead_to_the_games_lost(visit):
    player = visit("#/hangman/rounds?lang=en&length=4&rounds=100&strategy=frequency").click("Run")
    _, wins, losses, _ = player.find(".figures dd").all_text_contents()
    assert (int(wins) + int(losses), player.find(".chart").count()) == (100, 5)
    word = player.find(".chips a").first.inner_text()
    player.click(word, role="link").page.wait_for_selector(".hangman-watch .pattern")
    player.open("#" + player.page.url.partition("#")[2] + "&step=1")
    assert player.find(".pattern").text_content() == word


@pytest.mark.parametrize(("size", "ui", "theme"), [(SMALL_PHONE, "ro", "light"), (DESKTOP, "pt", "dark")])
def test_every_view_fits_and_passes_axe(visit, size, ui, theme):
    player = visit("#/hangman?lang=en&pattern=_N__________________&missed=Z", size, ui=ui, theme=theme)
    assert (player.sideways(), player.violations()) == ([], [])
    for route in ("play?lang=en&length=15", "watch?lang=en&secret=wizard&step=4", "rounds?lang=en&length=4&seed=1"):
        player.open(f"#/hangman/{route}").page.wait_for_selector(f".hangman-{route.partition('?')[0]} .stage > *")
        assert (player.settled().sideways(), player.violations()) == ([], [])
