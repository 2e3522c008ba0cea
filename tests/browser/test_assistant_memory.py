"""What the assistant keeps from one game to the next, and what Back does to it."""

import itertools
import json
import re
import string
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from lexiguess._base import caps
from tests.browser.player import DESKTOP, STATIC
from tests.browser.test_assistant import ENGLISH, best, candidates, offered

_OUSE = f"{ENGLISH}&row=LOUSE=.gggg"


def left_out(player):
    return player.find(".left-out .chip").all_text_contents()


def leave_out(player, text):
    player.click("More").click("Words to leave out")
    box = player.page.get_by_label("Refused by your game")
    box.fill(box.input_value() + text)
    return player.click("Save")


def choose_game(player, title):
    player.find(".setup-button").click()
    return player.click(title, "radio").click("Done")


def is_coached(player):
    return player.find(".summary .chip").get_attribute("aria-pressed") == "true"


def entry(data):
    return json.dumps({"version": 1, "data": data})


def test_words_left_out_apply_in_every_tab_until_they_are_brought_back(visit):
    player = visit().click("English")
    refused = best(player)
    player.find(".take").first.click()
    assert player.click(f"My game refuses {refused}").typed() == ""
    leave_out(player, "house")

    other = player.second_tab().open("")
    assert refused not in offered(other)
    assert "HOUSE" not in candidates(other.open(_OUSE))
    assert "HOUSE" in candidates(other.click("Bring back HOUSE"))
    expect(player.find(".left-out .chip")).to_have_text([refused])


def test_the_list_and_the_coach_outlast_a_paste_another_game_and_a_reset_but_keep_to_their_language(visit):
    player = leave_out(visit(ENGLISH), "house|mouse")
    player.is_told("Took 2 words.")
    player.click("Coach").click("More").click("Paste a shared result")
    player.page.get_by_label("Shared text").fill("Wordle 1,234 2/6\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩")
    choose_game(player.click("Fill the board"), "Quordle").click("Reset")
    assert left_out(choose_game(player, "Termo")) == []
    assert is_coached(choose_game(player, "Wordle"))
    assert left_out(player.click("Coach")) == ["HOUSE", "MOUSE"]


def test_back_undoes_each_change_to_the_list_and_nothing_else_and_forward_redoes_it(visit):
    player = visit(f"{ENGLISH}&row=GEESE=...g.").colour(0, "---GG")
    refused = best(player)
    leave_out(player.click(f"My game refuses {refused}"), "abode")
    assert left_out(player.click("More").click("Words to leave out").click("Clear").click("Save")) == []
    player.page.reload()
    assert (left_out(player.settled().back()), player.rows()) == ([refused, "ABODE"], ["GEESE=---GG"])
    assert (left_out(player.back()), refused in offered(player)) == ([refused], False)
    assert (left_out(player.back()), best(player), player.rows()) == ([], refused, ["GEESE=---GG"])
    player.page.go_forward()
    assert left_out(player.settled()) == [refused]


def test_back_undoes_one_action_and_leaves_the_coach_and_the_strategy(visit):
    player = visit(f"{ENGLISH}&row=GEESE=...gg&row=SHOUT=yg..y").colour(1, "YGG-Y")
    player.page.get_by_label("Strategy").select_option("minimax")
    assert player.settled().click("Coach").back().rows() == ["GEESE=---GG", "SHOUT=YGY-Y"]
    assert "THOSE" not in player.page.content()
    player.page.go_forward()
    assert (is_coached(player.settled()), "THOSE" in player.page.content()) == (True, False)
    expect(player.click("Coach").page.get_by_label("Strategy")).to_have_value("minimax")


def test_the_help_that_a_link_asks_for_holds_until_the_player_chooses_and_is_not_stored(visit):
    player = visit(f"{_OUSE}&coach=1&strategy=entropy")
    assert player.page.evaluate("localStorage.length") == 0
    player.enter("HOUSE").page.reload()
    assert is_coached(player.settled().back())
    assert not is_coached(player.click("Coach").back())
    expect(player.page.get_by_label("Strategy")).to_have_value("entropy")


def test_the_words_of_an_older_address_apply_without_joining_the_browsers_own(visit):
    player = visit(f"{_OUSE}&used=HOUSE&refused=mouse")
    assert {"HOUSE", "MOUSE"}.isdisjoint(candidates(player))
    assert "MOUSE" in candidates(player.click("Bring back MOUSE"))
    assert "HOUSE" in candidates(player.open(_OUSE))


def test_an_answer_among_the_words_left_out_blames_no_tile_and_the_coach_does_not_name_it(visit):
    player = leave_out(visit(f"{ENGLISH}&row=GEESE=...gg&row=SHOUT=ygg.y&coach=1"), "those")
    expect(player.find(".panel h2")).to_have_text("Only words that you left out fit")
    expect(player.find(".row.conflict, .take")).to_have_count(0)
    assert "THOSE" not in player.page.content()
    expect(player.click("Bring back those that fit").find(".summary h2")).to_have_text("1 word left")


def test_too_many_words_are_refused_on_saving_and_those_stored_earlier_still_get_advice(visit):
    words = ["ZZ" + "".join(end) for end in itertools.product(string.ascii_uppercase, repeat=3)][:5100]
    player = visit(ENGLISH, stored={"lexiguess.leftOut": entry({"en": {"used": words, "refused": words}})})
    assert best(player)
    expect(leave_out(player, "house").find("dialog [role=alert]")).to_contain_text("the most is 5,000")


@pytest.mark.parametrize(
    ("module", "cap"), [("wordle/refused.js", caps.LISTED_WORDS), ("wordle/past-answers.js", caps.PAST_ANSWERS)]
)
def test_the_page_has_the_servers_limit_of_words(module, cap):
    source = (STATIC / "js" / module).read_text(encoding="utf-8")
    assert int(re.search(r"const MOST_\w+ = ([\d_]+);", source)[1]) == cap


def test_the_page_opens_on_the_days_unfinished_rows_and_the_next_day_on_none(visit):
    player = visit(size=DESKTOP).click("English").enter("CRANE")
    assert player.second_tab().open("").rows() == ["CRANE=-----"]
    tomorrow = player.second_tab()
    tomorrow.page.clock.set_fixed_time(datetime.now().astimezone() + timedelta(days=1))
    assert tomorrow.open("").rows() == []


def test_a_saved_opener_is_suggested_first_though_our_list_lacks_it_until_it_is_forgotten(visit):
    player = visit(ENGLISH).click("More").click("Your opener")
    word = player.page.get_by_label("Word", exact=True)
    word.fill("cat")
    expect(player.click("Save").find("dialog [role=alert]")).to_contain_text("CAT")
    word.fill("tarse")
    player.click("Save").page.reload()
    assert best(player.settled()) == "TARSE"
    expect(player.find(".suggestion.best .badge")).to_have_text("Your opener")
    assert best(player.click("More").click("Your opener").click("Forget it")) != "TARSE"
