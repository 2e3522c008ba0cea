"""Past answers in the assistant: less likely, never impossible."""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, SMALL_PHONE
from tests.browser.test_assistant import ENGLISH, candidates
from tests.browser.test_assistant_memory import entry
from tests.servers import SERVE, Server
from tests.support import ROOT

_OUSE = f"{ENGLISH}&row=LOUSE=.gggg"
SWITCH = "Count past answers as less likely"


def marked(player):
    return sorted(player.find(".candidate:has(.past-mark) strong").all_text_contents())


def paste(player, text):
    player.click("More").click("Past answers").page.get_by_label("Paste past answers").fill(text)
    return player.settled()


@pytest.mark.on_site_too
def test_a_pasted_list_is_shown_before_it_is_saved_and_makes_its_words_less_likely(visit):
    player = visit(_OUSE, size=SMALL_PHONE)
    assert candidates(player)[0] == "HOUSE"
    paste(player, "Today: MOUSE\nYesterday: HOUSE\n\nMarch 2024\nERUPT PUZZLE\n")
    expect(player.find(".preview")).to_contain_text("Found 4 answers.")
    assert sorted(player.find(".preview .sample").text_content().split()) == ["ERUPT", "HOUSE", "PUZZLE"]
    assert (player.sideways(), player.violations(), marked(player)) == ([], [], [])

    assert marked(player.click("Save")) == ["HOUSE"]
    assert (candidates(player)[0], player.sideways(), player.violations()) == ("MOUSE", [], [])
    expect(player.find(".past-remark")).to_contain_text("%")
    assert "MOUSE" not in player.find(".past-answers").text_content()
    assert marked(player.back()) == []


def test_save_shows_a_text_that_has_not_been_shown_and_keeps_one_with_no_answer(visit):
    player = paste(visit(_OUSE), "12 34")
    expect(player.click("Save").find(".preview .note.warning")).to_be_visible()
    expect(player.page.get_by_label("Paste past answers")).to_have_value("12 34")


def test_the_switch_is_a_preference_and_a_word_is_marked_and_unmarked_by_a_tap(visit):
    player = visit(_OUSE)
    player.find(".candidate", "HOUSE").click()
    player.find("dialog button", "Mark as a past answer").click()
    assert marked(player.settled()) == ["HOUSE"]
    player.page.get_by_label(SWITCH).uncheck()
    player.settled().page.reload()
    assert (marked(player.settled()), candidates(player)[0]) == ([], "HOUSE")
    player.page.get_by_label(SWITCH).check()
    player.settled().find(".candidate", "HOUSE").click()
    assert marked(player.click("Remove HOUSE from the past answers")) == []


def test_a_solved_answer_counts_from_the_next_day_unless_the_win_is_undone(visit):
    player = visit(_OUSE, size=DESKTOP)
    player.enter("MOUSE").click("That was the answer").back().back().back().enter("HOUSE")
    player.click("That was the answer").click("New game")
    assert marked(player.open(_OUSE)) == []
    player.page.clock.set_fixed_time(datetime.now().astimezone() + timedelta(days=1))
    player.page.reload()
    assert marked(player.settled()) == ["HOUSE"]


def test_words_left_out_by_an_earlier_release_or_its_backup_are_past_answers_that_the_coach_hides(visit):
    player = visit(_OUSE, stored={"lexiguess.leftOut": entry({"en": {"used": ["HOUSE"], "refused": ["MOUSE"]}})})
    assert (marked(player), "MOUSE" in candidates(player)) == (["HOUSE"], False)
    assert "HOUSE" not in player.click("Coach").find("main").text_content()

    player.click("Coach").open("#/history").find("[type=file]").set_input_files(ROOT / "tests/samples/backup-1.json")
    expect(player.find(".backup .note.good")).to_be_visible()
    assert marked(player.open("#/assistant?lang=es&pattern=CAÑ_N")) == ["CAÑÓN"]


def test_version_1_of_the_lists_opens(visit):
    sample = json.loads((ROOT / "tests/samples/past-answers-1.json").read_bytes())
    stored = {key: json.dumps(value) for key, value in sample.items()}
    player = visit("#/assistant?game=wordle&row=LOUSE=.gggg", stored=stored)
    assert marked(player) == ["DOUSE", "HOUSE", "MOUSE", "ROUSE"]
    assert marked(player.click("More").click("Past answers").click("Clear the list for Wordle")) == ["DOUSE"]


def test_the_owners_list_serves_every_visitor_who_does_not_switch_it_off(visit, tmp_path):
    (tmp_path / "past.txt").write_text("2024-01-02 house\n")
    with Server(*SERVE, "--database", tmp_path / "games.db", "--past", tmp_path / "past.txt") as owned:
        player = visit(_OUSE, site=f"http://127.0.0.1:{owned.port}/")
        assert marked(player) == ["HOUSE"]
        player.page.get_by_label(SWITCH).uncheck()
        assert marked(player.settled()) == []
