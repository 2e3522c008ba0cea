"""What the assistant keeps from one game to the next: words left out, solved answers and an opener."""

from playwright.sync_api import expect

from tests.browser.test_assistant import ENGLISH, best, candidates, offered

_OUSE = f"{ENGLISH}&row=LOUSE=.gggg"


def left_out(player):
    return player.find(".left-out .chip").all_text_contents()


def leave_out(player, text):
    player.click("More").click("Words to leave out")
    box = player.page.get_by_label("Used before")
    box.fill(box.input_value() + text)
    return player.click("Save")


def choose_game(player, title):
    player.find(".setup-button").click()
    return player.click(title, "radio").click("Done")


def test_words_left_out_apply_the_next_day_until_they_are_brought_back(visit):
    player = visit().click("English")
    refused = best(player)
    player.find(".take").first.click()
    assert player.click(f"My game refuses {refused}").typed() == ""
    leave_out(player, "house")

    tomorrow = player.second_tab().open("")
    assert refused not in offered(tomorrow)
    assert "HOUSE" not in candidates(tomorrow.open(_OUSE))
    assert "HOUSE" in candidates(tomorrow.click("Bring back HOUSE"))
    expect(player.find(".left-out .chip")).to_have_text([refused])


def test_the_lists_and_the_coach_outlast_a_paste_another_game_and_a_reset_but_keep_to_their_language(visit):
    player = leave_out(visit(ENGLISH), "house mouse").click("Coach").click("More").click("Paste a shared result")
    player.page.get_by_label("Shared text").fill("Wordle 1,234 2/6\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩")
    choose_game(player.click("Fill the board"), "Quordle").click("Reset")
    assert left_out(choose_game(player, "Termo")) == []
    expect(choose_game(player, "Wordle").find(".summary .chip")).to_have_attribute("aria-pressed", "true")
    assert left_out(player.click("Coach")) == ["HOUSE", "MOUSE"]
    assert left_out(player.click("More").click("Words to leave out").click("Clear both").click("Save")) == []


def test_back_undoes_a_refusal_only_while_it_is_the_latest_action(visit):
    player = visit(f"{ENGLISH}&row=GEESE=...gg")
    player.click(f"My game refuses {best(player)}")
    assert (left_out(player.back()), player.rows()) == ([], ["GEESE=---GG"])

    refused = best(player)
    player.click(f"My game refuses {refused}").colour(0, "---GG").enter("SHOUT").back().back()
    assert (left_out(player), player.rows(), player.typed()) == ([refused], ["GEESE=---GG"], "")


def test_the_words_of_an_older_address_apply_without_joining_the_browsers_own(visit):
    player = visit(f"{_OUSE}&used=HOUSE&refused=mouse")
    assert {"HOUSE", "MOUSE"}.isdisjoint(candidates(player))
    assert "MOUSE" in candidates(player.click("Bring back MOUSE"))
    assert "HOUSE" in candidates(player.open(_OUSE))


def test_pasted_past_answers_are_read_as_a_word_file_and_counted(visit):
    player = leave_out(visit(ENGLISH), "ABACK|ABASE")
    player.is_told("Took 2 words.")
    leave_out(player, "Wordle #1381 March 31, 2025: BOOTY").is_told("Took 1 word.")
    assert left_out(player) == ["ABACK", "ABASE", "BOOTY"]


def test_an_answer_among_the_words_left_out_blames_no_tile_and_the_coach_does_not_name_it(visit):
    player = leave_out(visit(f"{ENGLISH}&row=GEESE=...gg&row=SHOUT=ygg.y&coach=1"), "those")
    expect(player.find(".panel h2")).to_have_text("Only words that you left out fit")
    expect(player.find(".row.conflict, .take")).to_have_count(0)
    assert "THOSE" not in player.page.content()
    expect(player.click("Bring back those that fit").find(".summary h2")).to_have_text("1 word left")


def test_solved_answers_are_left_out_from_then_on_unless_the_win_is_undone(visit):
    player = visit(f"{_OUSE}&row=HOUSE=ggggg")
    player.page.get_by_label("Leave the answers that I solve").check()
    assert left_out(player.settled().click("New game")) == ["HOUSE"]

    player.enter("MOUSE").click("That was the answer")
    assert left_out(player) == ["HOUSE", "MOUSE"]
    assert left_out(player.back()) == ["HOUSE"]
    player.click("That was the answer").page.reload()
    expect(player.find(".triumph")).to_be_visible()
    assert {"HOUSE", "MOUSE"}.isdisjoint(candidates(player.open(_OUSE)))


def test_a_saved_opener_is_suggested_first_until_it_is_forgotten(visit):
    player = visit(ENGLISH).click("More").click("Your opener")
    word = player.page.get_by_label("Word", exact=True)
    word.fill("qxzjv")
    expect(player.click("Save").find("dialog [role=alert]")).to_contain_text("QXZJV")
    word.fill("adieu")
    leave_out(player.click("Save"), "adieu").page.reload()
    assert best(player.settled()) == "ADIEU"
    expect(player.find(".suggestion.best .badge")).to_have_text("Your opener")
    assert best(player.click("More").click("Your opener").click("Forget it")) != "ADIEU"
