"""Familiar words, masked slurs, doubted rows and clues without rows."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import ANDROID, DESKTOP
from tests.browser.test_assistant import best

SLIPPED = "#/assistant?row=TRACE=gy...&row=THROB=ggy..&row=THIRD=gg.g.&lang=en"
REVEAL = "Show the offensive word"


@pytest.fixture
def slur(server):
    asked = {"pattern": "n___a", "has": "gg"}
    [word] = server.post("/api/v1/wordle/suggest", asked).json["candidates"]
    assert word["offensive"]
    return word["word"]


def test_beside_a_probe_is_the_best_word_that_can_be_the_answer_and_a_tap_takes_it(visit):
    player = visit("#/assistant?row=CRANE=gg...&lang=en", size=ANDROID)
    expect(player.find(".best-candidate")).to_contain_text("guesses on average")
    assert player.sees(".suggestion.best, .best-candidate")
    shown = [text.split()[1] for text in player.find(".suggestion .why").all_text_contents()]
    assert shown == sorted(shown, key=lambda chance: chance != "100%")
    word = player.find(".best-candidate strong").text_content()
    player.find(".best-candidate button").click()
    assert player.typed() == word


def test_the_other_guesses_say_when_their_order_is_not_proven(visit):
    player = visit("#/assistant?lang=en")
    expect(player.find(".panel")).to_contain_text("The order is not proven")
    player.open("#/assistant?row=CRANE=gg...&lang=en")
    expect(player.find(".suggestion.best")).to_contain_text("Proven best")
    expect(player.find(".panel")).to_contain_text("Other good guesses")
    expect(player.find(".panel")).not_to_contain_text("not proven")


def test_the_choice_of_all_words_is_remembered_and_holds_for_reviews(visit):
    player = visit("#/assistant?row=STARE=.y...&lang=en")
    familiar = best(player)
    player.page.get_by_label("Words for advice and reviews").select_option("all")
    rare = best(player.settled())
    assert rare != familiar
    player.page.reload()
    assert best(player.settled()) == rare
    player.open("#/review?guesses=STARE,MIGHT&secret=MIGHT&lang=en")
    expect(player.find(".turn").last.locator(".better .word-tiles")).to_have_attribute("aria-label", rare)


def test_a_doubted_row_is_marked_and_one_tap_repairs_it(visit):
    player = visit(SLIPPED, size=ANDROID)
    assert player.sees(".note.warning, .repair:first-child")
    expect(player.find(".suggestion.best")).to_contain_text("Only if the colours are right")
    assert player.find(".unlisted .chip").count() > 0
    assert player.violations() == []
    player.find(".repair .take").first.click()
    assert (best(player.settled()), player.rows()[0]) == ("THERE", "TRACE=GY--G")
    expect(player.find(".note.warning, .unlisted")).to_have_count(0)


def test_the_coach_doubts_a_row_without_naming_a_word(visit):
    player = visit(f"{SLIPPED}&coach=1")
    expect(player.find(".repair").first).to_be_visible()
    assert "THERE" not in player.find(".panel").text_content()
    expect(player.find(".unlisted")).to_have_count(0)


@pytest.mark.parametrize("size", [ANDROID, DESKTOP])
def test_clues_go_in_by_a_form_that_names_a_contradiction_and_last_until_a_new_game(visit, size):
    player = visit("#/assistant?lang=en", size=size).click("I only know some letters")
    player.page.get_by_label("Letter 1").click()
    player.page.keyboard.type("t   e")
    player.page.get_by_label("Letters in the word").fill("e, e")
    player.page.get_by_label("Letters not in the word").fill("e")
    expect(player.click("Done").find("dialog .note")).to_contain_text("cannot both have and lack E")
    assert (player.sideways(), player.violations()) == ([], [])
    player.page.get_by_label("Letters not in the word").fill("h")
    player.click("Done").page.reload()
    words = player.settled().find(".candidate strong").all_text_contents()
    assert "TENSE" in words
    assert all(word[0] + word[4] == "TE" and word.count("E") > 1 and "H" not in word for word in words)
    assert "pattern=T___E&has=EE&lacks=H" in player.page.url
    expect(player.click("Reset").find(".clues")).to_have_text("I only know some letters")
    expect(player.back().find(".clues")).to_contain_text("no H")


def test_a_slur_is_masked_and_its_first_tap_only_shows_it(visit, slur):
    player = visit("#/assistant?pattern=N___A&has=GG&lang=en")
    assert slur not in player.find("#view").text_content() + " ".join(player.announcements())
    assert (best(player), player.find(".candidate strong").text_content()) == ("N****", "N****")
    player.double_tap(player.find(".suggestion.best .take"))
    assert (best(player), player.typed()) == (slur, "")
    player.find(".candidate").click()
    expect(player.find(".candidate strong")).to_have_text(slur)
    expect(player.find("dialog")).to_have_count(0)


def test_hangman_masks_a_slur_until_it_is_tapped(visit, slur):
    player = visit(f"#/hangman?pattern={slur[:4]}_&lang=en")
    assert slur not in player.find("#view").text_content()
    expect(player.click(REVEAL).find(".candidate", slur)).to_be_visible()


def test_a_review_masks_a_slur_that_the_player_did_not_play(visit, slur):
    best_game = visit(f"#/review?guesses=CRANE&secret={slur}&lang=en").find(".compared .card").last
    assert slur not in best_game.text_content()
    best_game.get_by_role("button", name=REVEAL).click()
    expect(best_game).to_contain_text(slur)


def test_bits_and_worst_cases_show_with_their_strategies_or_on_request(visit):
    def shown():
        text = player.settled().find(".suggestion.best").text_content()
        return "Leaves about" in text, "bits" in text, "at worst" in text

    player = visit("#/assistant?row=STARE=.y...&lang=en")
    assert shown() == (True, False, False)
    player.page.get_by_label("Strategy").select_option("entropy")
    assert shown() == (True, True, False)
    player.page.get_by_label("Strategy").select_option("minimax")
    assert shown() == (True, False, True)
    player.page.get_by_label("Show bits and worst cases").check()
    assert shown() == (True, True, True)


def test_the_coach_says_the_same_of_the_answer_as_of_any_word_that_ignores_no_clue(visit):
    def said(word):
        player.open(f"#/assistant?row=JUMBO=ggg..&row=SHADY=....g&lang=en&coach=1&typed={word}")
        return player.find(".coach-card").text_content().removeprefix(word)

    player = visit(None)
    answer = said("JUMPY")
    assert ("whether it is the answer" in answer, said("JUMXY")) == (True, answer)
