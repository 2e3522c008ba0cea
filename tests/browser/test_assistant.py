import re

import pytest
from playwright.sync_api import expect

from lexiguess.wordle.feedback import score
from tests.browser.player import DESKTOP, PHONE

ENGLISH = "#/assistant?lang=en"


def best(player):
    return player.find(".suggestion").first.get_attribute("data-word")


def offered(player):
    return player.find(".suggestion").evaluate_all("(items) => items.map((item) => item.dataset.word)")


def candidates(player):
    return player.find(".candidate strong").all_text_contents()


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_following_the_suggestions_solves_a_game_that_one_tap_reviews(visit, size):
    player = visit(size=size).click("English")
    for row in range(6):
        guess = best(player)
        player.find(".take").first.click()
        if (feedback := str(score(guess, "THOSE"))) == "-----":
            player.click("Enter")
        player.colour(row, feedback)
        if guess == "THOSE":
            break
    expect(player.find(".triumph")).to_contain_text(f"Solved in {row + 1} guesses")
    player.find(".triumph a").click()
    expect(player.find(".turn")).to_have_count(row + 1)


def test_the_list_narrows_with_each_tap_and_the_rest_is_a_tap_away(visit, server):
    player = visit(ENGLISH)
    player.type("GEESE")
    player.colour(0, "---GG")
    asked = {"rows": [{"guess": "geese", "feedback": "...gg"}], "candidates": 1000, "strategy": "common"}
    words = [candidate["word"] for candidate in server.post("/api/v1/wordle/suggest", asked).json["candidates"]]
    expect(player.find(".summary h2")).to_have_text(f"{len(words)} words left")
    assert candidates(player) == words[:12]
    assert re.fullmatch(r"\w{5}\s+[\d.]+%", player.find(".candidate").first.text_content())
    player.click(f"More words ({len(words) - 12})")
    assert candidates(player) == words[:120]


def test_correcting_one_wrong_tile_brings_the_secret_back(visit):
    player = visit(f"{ENGLISH}&row=GEESE=.y.gg&row=SHOUT=ygg.y")
    expect(player.find(".no-fit")).to_contain_text("No word fits")
    player.find(".no-fit .take", has_text="THOSE").click()
    assert player.settled().rows() == ["GEESE=---GG", "SHOUT=YGG-Y"]
    assert candidates(player) == ["THOSE"]


def test_rows_that_conflict_are_named_and_can_be_corrected_or_removed(visit):
    player = visit(f"{ENGLISH}&row=CRANE=gggg.&row=CRANK=.....")
    expect(player.find(".no-fit")).to_contain_text(re.compile(r"row 1 \(CRANE\).*row 2 \(CRANK\)"))
    expect(player.find(".row.conflict")).to_have_count(2)

    player.click("Edit row 2").page.get_by_label("Word", exact=True).fill("split")
    assert player.click("Save").rows() == ["CRANE=GGGG-", "SPLIT=-----"]
    assert "CRANK" in candidates(player)
    assert player.click("Edit row 1").click("Remove row").rows() == ["SPLIT=-----"]


def test_a_guess_that_we_do_not_know_is_taken_with_a_note(visit):
    player = visit(ENGLISH).enter("QXZJV")
    assert player.rows() == ["QXZJV=-----"]
    expect(player.find(".note")).to_contain_text("QXZJV")
    assert candidates(player)


def test_refused_and_used_words_are_not_offered_again_until_a_reset(visit):
    player = visit(f"{ENGLISH}&row=GEESE=...gg")
    refused = best(player)
    player.find(".take").first.click()
    player.click(f"My game refuses {refused}")
    assert player.typed() == ""
    used = candidates(player)[0]
    player.find(".candidate").first.click()
    player.find("dialog button", has_text="Mark as used").click()

    player.page.reload()
    assert {refused, used}.isdisjoint(offered(player.settled()) + candidates(player))
    assert used in candidates(player.click(f"Bring back {used}"))
    assert player.click("Reset").page.url.endswith(ENGLISH)


def test_a_list_of_past_answers_can_be_pasted(visit):
    player = visit(f"{ENGLISH}&row=LOUSE=.gggg").click("More").click("Words to leave out")
    assert {"HOUSE", "MOUSE"} <= set(candidates(player))
    player.page.get_by_label("Used before").fill("house,\nMouse")
    assert {"HOUSE", "MOUSE"}.isdisjoint(candidates(player.click("Save")))


def test_reload_back_and_a_shared_link_give_the_same_rows(visit):
    player = visit(f"{ENGLISH}&mode=hard").enter("CRANE").colour(0, "----G").enter("SPLIT").colour(1, "Y---Y")
    rows = ["CRANE=----G", "SPLIT=Y---Y"]
    player.page.reload()
    assert player.settled().rows() == rows

    link = player.click("More").click("Share this position").clipboard()
    friend = visit(link.removeprefix(player.site), size=DESKTOP)
    assert friend.rows() == rows
    expect(friend.find(".setup-button")).to_contain_text("Hard")

    player.page.go_back()
    expect(player.find(".row:not(.empty):not(.current)")).to_have_count(1)
    assert player.rows() == rows[:1]


def test_a_damaged_link_keeps_the_rows_that_can_be_read(visit):
    player = visit("#/assistant?lang=xx&boards=99&row=CRANE=....g&row=<b>=zz")
    player.is_told("couldn't be read")
    assert player.rows() == ["CRANE=----G"]


def test_the_keyboard_alone_types_colours_and_takes_a_suggestion(visit):
    player = visit(ENGLISH, size=DESKTOP)
    keys = player.page.keyboard
    keys.type("crane255")
    assert player.settled().rows() == ["CRANE=-Y--G"]
    for key in ("Tab", "ArrowRight", "Space", "ArrowRight", "Enter"):
        keys.press(key)
    assert player.settled().rows() == ["CRANE=-GY-G"]
    keys.type("33")
    player.settled()
    for _ in range(3):
        if not player.find(".take:focus").count():
            keys.press("Tab")
    keys.press("Enter")
    assert player.typed() == best(player)


def test_a_guess_after_the_winning_one_is_refused_and_the_board_stays(visit):
    player = visit(f"{ENGLISH}&row=CRANE=ggggg")
    player.type("S")
    player.is_told("already solved")
    assert player.rows() == ["CRANE=GGGGG"]


def test_the_coach_rates_a_word_and_shows_no_candidate(visit):
    player = visit(f"{ENGLISH}&row=GEESE=...gg&row=SHOUT=ygg.y").click("Coach")
    player.type("CRANE")
    expect(player.find(".coach-card")).to_contain_text("chance of winning")
    expect(player.find(".coach-card .note.warning").first).to_be_visible()
    assert "THOSE" not in player.find("main").text_content()
    assert len(player.rows()) == 2


def test_a_pasted_result_fills_the_colours_and_only_the_words_are_typed(visit):
    player = visit(ENGLISH).click("More").click("Paste a shared result")
    player.page.get_by_label("Shared text").fill("joguei term.ooo #1789 2/6 🔥 1\n\n🟨⬛🟩🟩🟩\n🟩🟩🟩🟩🟩")
    player.click("Fill the board")
    expect(player.find(".setup-button")).to_contain_text("Termo")
    assert "LIMÃO" in candidates(player.settled().enter("IRMAO"))
    assert player.enter("LIMAO").rows() == ["IRMÃO=Y-GGG", "LIMÃO=GGGGG"]


def test_a_paste_that_cannot_be_read_says_so_and_leaves_the_board(visit):
    player = visit(f"{ENGLISH}&row=CRANE=....g", size=DESKTOP)
    player.page.evaluate("navigator.clipboard.writeText('Wordle 1,234 4/6')")
    player.page.keyboard.press("Control+V")
    player.is_told("no rows of coloured squares")
    assert (player.rows(), player.typed()) == (["CRANE=----G"], "")


def test_several_boards_are_coloured_apart_and_a_last_word_is_a_sure_guess(visit):
    player = visit("#/assistant?game=dordle&row=GEESE=...gg,.....")
    player.type("SHOUT")
    player.colour(1, "YGG-Y")
    assert (player.rows(0)[1], player.rows(1)[1]) == ("SHOUT=YGG-Y", "SHOUT=-----")
    expect(player.find(".suggestion", has_text="Sure guess")).to_have_attribute("data-word", "THOSE")

    player.find(".suggestion[data-word=THOSE] .take").click()
    player.colour(2, "GGGGG").enter("CLAMP")
    assert (len(player.rows(0)), len(player.rows(1))) == (3, 4)
    expect(player.find(".summary h2")).to_have_text("1 board to solve")


def test_a_named_game_sets_the_board_and_is_remembered(visit):
    player = visit(ENGLISH)
    player.find(".setup-button").click()
    expect(player.find("dialog")).to_contain_text("not affiliated")
    player.click("Quarteto", "radio").click("Done")
    player.open("")
    expect(player.find(".setup-button")).to_have_text("Quarteto Portuguese · 4 boards · 5 letters")
    expect(player.find(".summary")).to_contain_text("9 turns to go")


def test_absurdle_is_advised_by_what_the_host_can_keep(visit):
    player = visit("#/assistant?game=absurdle&row=CRANE=.....&row=SPLIT=.....")
    expect(player.find(".suggestion.best")).to_contain_text("Leaves the host")
