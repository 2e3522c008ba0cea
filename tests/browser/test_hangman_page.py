import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import ANDROID, DESKTOP, PHONE, SMALL_PHONE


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


@pytest.mark.quick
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


def chosen(player):
    return player.find(".turn-bar .tile").text_content()


def test_backspace_clears_the_marks_then_a_wrong_key_and_only_then_a_turn(visit):
    player = visit("#/hangman?lang=en&pattern=_____")
    player.type("a")
    suggested = chosen(player.click("Letter 2: blank").click("Done"))
    player.type("q")
    player.click("Letter 1: blank")
    seen = [(pattern(player.click("Backspace")), chosen(player)) for _ in range(3)]
    assert (seen[:2], seen[2][0]) == ([("_A___", "Q"), ("_A___", suggested)], "_____")


def test_undo_goes_back_turn_by_turn_after_a_reload(visit):
    player = visit("#/hangman?lang=en&pattern=____", DESKTOP)
    player.page.keyboard.type("z\no23\nx\n")
    player.settled().page.reload()
    player.settled().click("More").click("Undo")
    assert (pattern(player), misses(player)) == ("_OO_", ["Z"])
    player.page.reload()
    player.settled().click("More").click("Undo")
    assert (pattern(player), misses(player)) == ("____", ["Z"])


def test_a_double_tap_on_done_or_on_it_missed_takes_one_turn(visit):
    player = visit("#/hangman?lang=en&pattern=_____&missed=Q", ANDROID)
    player.type("a")
    player.click("Letter 2: blank").double_tap(player.find(".turn-bar .primary"))
    assert (pattern(player), misses(player)) == ("_A___", ["Q"])
    assert len(misses(player.double_tap(player.find(".turn-bar .primary")))) == 2


def test_a_tap_on_the_selected_tab_changes_nothing(visit):
    player = visit("#/hangman?lang=en&pattern=____", DESKTOP)
    player.page.keyboard.type("o23\nx")
    player.settled().find(".tabs [aria-current]").click()
    assert (pattern(player.settled()), chosen(player)) == ("_OO_", "X")
    player.open("#/hangman/watch?lang=en&secret=quiz").click("Next guess").find(".tabs [aria-current]").click()
    assert player.settled().page.url.endswith("secret=QUIZ&step=1")


def test_an_accented_letter_marks_its_plain_key_and_is_found_by_it(visit):
    player = visit("#/hangman?lang=pt&pattern=_Ã_")
    expect(player.find(".key[data-key=A]")).to_have_attribute("data-colour", "G")
    player.type("a")
    assert pattern(player.click("Take back A")) == "___"


def test_a_phrase_typed_with_spaced_letters_keeps_its_words_and_counts_its_letters(visit):
    player = visit("#/hangman?lang=en").click("Type the word and the misses")
    player.page.get_by_role("textbox", name="The word so far").fill("_ c e   c _ e a _")
    assert player.click("Done").find(".stage .pattern-word").all_text_contents() == ["CE", "CEA"]
    expect(player.page.get_by_role("button", name="Letter 4: C")).to_be_visible()


def test_digits_and_full_stops_in_a_phrase_are_shown_and_are_no_blanks(visit):
    player = visit("#/hangman?lang=en").click("Type the word and the misses")
    player.page.get_by_role("textbox", name="The word so far").fill("d_. no, 2!")
    player.click("Done").page.keyboard.press("r")
    player.page.get_by_role("button", name="Letter 2: blank").click()
    expect(player.click("Done").find(".panel .note.good")).to_be_visible()
    assert player.find(".stage .pattern-word").all_text_contents() == ["DR.", "NO,", "2!"]


def test_a_letter_outside_the_alphabet_costs_no_life(visit):
    player = visit("#/hangman?lang=en&pattern=_A___", DESKTOP)
    player.page.keyboard.insert_text("ж")
    player.is_told("Ж is not")
    challenged(player, "those").page.keyboard.insert_text("ж")
    player.is_told("Ж")
    assert (misses(player.settled()), player.find(".lives").inner_text()) == ([], "6 lives left")


def test_a_hint_counts_a_phrases_letters_and_not_its_spaces(visit):
    player = challenged(visit("#/hangman?lang=en", DESKTOP), "ice van")
    player.type("ice")
    player.settled().click("Hints").click("How many words are left?").click("Suggest a letter").click("Show one letter")
    assert player.find(".panel .note").last.text_content() == "Letter 4 is V"


def test_a_phrases_entropy_falls_from_above_zero(visit):
    player = visit("#/hangman/watch?lang=en&secret=ice cream&step=3")
    bits = [float(each) for each in re.findall(r": ([\d.]+)", player.find(".chart .visually-hidden").text_content())]
    assert bits[0] > bits[-1] > 0


def test_a_word_that_the_list_lacks_is_promised_no_certain_win(visit, server):
    replay = server.post("/api/v1/hangman/watch", {"lang": "en", "secret": "skibidi", "lives": 15}).json
    alone = next(at for at, step in enumerate(replay["steps"]) if step["remaining"] == 1)
    player = visit(f"#/hangman/watch?lang=en&secret=skibidi&lives=15&step={alone}")
    assert "100%" not in player.find(".panel").inner_text()
    expect(player.find(".panel .figures")).to_contain_text("chance that the word is not listed")
    expect(player.find(".panel .figures dt").first).to_have_text("word left")


def test_a_challenge_made_in_hangman_opens_there_and_leaves_play_to_wordle(visit):
    player = visit("#/hangman/play?lang=en").click("More").click("Challenge a friend")
    player.page.get_by_label("Word or phrase").fill("ice van")
    token = player.click("Make the link").page.get_by_label("Send this link").input_value().split("?")[1]
    for route in ("hangman/play", "play"):
        friend = visit(f"#/{route}?{token}")
        expect(friend.find(".pattern-word")).to_have_count(2)
        friend.find("#masthead").get_by_role("link", name="Play").click()
        expect(friend.find(".game .board")).to_be_visible()


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_phrase_is_played_to_a_win_and_survives_a_reload(visit, size):
    player = challenged(visit("#/hangman?lang=en", size), "ice-cream van")
    player.type("eze")
    expect(player.find(".toast")).to_have_text("E was already guessed.")
    player.page.reload()
    assert (pattern(player.settled()), misses(player)) == ("__E__E_____", ["Z"])
    assert "5 lives left" in player.find(".lives").inner_text()
    player.type("icramvn")
    expect(player.find(".result h2")).to_have_text("You found it!")
    assert player.settled().find(".panel .figures dd").all_text_contents()[:2] == ["1", "100%"]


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


@pytest.mark.on_site_too
def test_many_rounds_give_a_tally_and_charts_and_lead_to_the_games_lost(visit):
    player = visit("#/hangman/rounds?lang=en&length=4&rounds=100&strategy=frequency").click("Run")
    _, wins, losses, _ = player.find(".figures dd").all_text_contents()
    assert (int(wins) + int(losses), player.find(".chart").count()) == (100, 5)
    word = player.find(".chips a").first.inner_text()
    player.click(word, role="link").page.wait_for_selector(".hangman-watch .pattern")
    player.open("#" + player.page.url.partition("#")[2] + "&step=1")
    assert player.find(".pattern").text_content() == word


def test_rounds_plays_any_number_up_to_its_limit_and_refuses_the_rest(visit):
    player = visit("#/hangman/rounds?lang=en&length=4&rounds=1000&strategy=frequency&seed=1")
    assert sum(int(count) for count in player.find(".figures dd").all_text_contents()[1:3]) == 1000
    bars = player.find(".chart", "differ most").locator(".bar")
    shares = bars.evaluate_all("(bars) => bars.map((bar) => Number(bar.style.getPropertyValue('--share')))")
    gaps = [round(abs(won - lost), 6) for won, lost in zip(shares[::2], shares[1::2], strict=True)]
    assert (len(gaps), gaps) == (14, sorted(gaps, reverse=True))
    for wrong in ("2001", "0", "1.5", "many"):
        player.page.get_by_label("Rounds, up to 2,000").fill(wrong)
        expect(player.click("Run").find(".stage")).to_contain_text("from 1 to 2,000")


def test_rounds_takes_a_number_as_its_label_writes_it_and_keeps_its_result_while_a_lost_word_is_watched(visit):
    player = visit("#/hangman/rounds?lang=en&length=4&strategy=frequency")
    player.page.get_by_label("Rounds, up to").fill("1,000")
    tally = player.click("Run").find(".figures dd").all_text_contents()
    assert int(tally[1]) + int(tally[2]) == 1000
    titles = set(player.find("figcaption").all_text_contents())
    player.page.route("**/hangman/rounds", lambda route: route.fulfill(status=500, body="Played again"))
    player.find(".chips a").first.click()
    expect(player.find(".hangman-watch figcaption")).to_have_count(1)
    assert player.find("figcaption").text_content() not in titles
    assert player.back().find(".figures dd").all_text_contents() == tally


def test_a_game_in_the_history_opens_as_it_was_played_even_once_the_server_has_lost_it(visit):
    player = challenged(visit("#/hangman?lang=en", DESKTOP), "those", lives=2)
    player.type("tzq")
    expect(player.find(".result")).to_be_visible()
    player.open("#/history").find(".past-games a").click()
    expect(player.find(".hangman-play .misses li")).to_have_text(["Z", "Q"])

    history = player.page.evaluate("localStorage['lexiguess.history']").replace(player.page.url.split("id=")[1], "lost")
    elsewhere = visit("#/history", stored={"lexiguess.history": history})
    elsewhere.find(".past-games a").click()
    expect(elsewhere.settled().find(".result")).to_contain_text("The word was THOSE.Your guesses: T, Z, Q.")


def test_rounds_offers_no_strategy_that_cannot_finish(visit):
    player = visit("#/hangman/rounds?lang=en&strategy=optimal&seed=1")
    expect(player.find(".stage .note")).to_contain_text("“Optimal” is too slow")
    player.find(".setup-button").click()
    offered = player.page.get_by_label("Strategy").locator("option").all_text_contents()
    assert ("Best" in offered, "Optimal" in offered) == (True, False)


@pytest.mark.parametrize(("size", "ui", "theme"), [(SMALL_PHONE, "ro", "light"), (DESKTOP, "pt", "dark")])
def test_every_view_fits_and_passes_axe(visit, size, ui, theme):
    player = visit("#/hangman?lang=en&pattern=_N__________________&missed=Z", size, ui=ui, theme=theme)
    assert (player.sideways(), player.violations()) == ([], [])
    for route in ("play?lang=en&length=15", "watch?lang=en&secret=wizard&step=4", "rounds?lang=en&length=4&seed=1"):
        player.open(f"#/hangman/{route}").page.wait_for_selector(f".hangman-{route.partition('?')[0]} .stage > *")
        assert (player.settled().sideways(), player.violations()) == ([], [])
