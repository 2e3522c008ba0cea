"""The progress in the history, and the drill that it deals."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, SMALL_PHONE
from tests.browser.test_before_the_engine import held
from tests.browser.test_history import SAMPLE, exported, imported
from tests.browser.test_practice import records
from tests.support import ROOT

SCORED = (ROOT / "tests" / "samples" / "backup-1-scored.json").read_text(encoding="utf-8")


def ten_games():
    games = json.loads(SCORED)["entries"]["lexiguess.history"]["data"]["games"] * 5
    data = {"games": [game | {"id": str(at)} for at, game in enumerate(games)]}
    return {"lexiguess.history": json.dumps({"version": 1, "data": data})}


def row(player, heading):
    return player.find(".figure-table tr", heading).locator("td")


def test_the_games_of_an_earlier_release_join_the_progress_when_they_are_scored(visit):
    player = visit("#/history", DESKTOP)
    imported(player, SAMPLE)
    expect(row(player, "Your mean").last).to_have_text("2.50")
    expect(player.find(".costs")).to_contain_text("After 10 more scored games")
    player.click("Score 2 games")
    expect(player.find(".costs")).to_contain_text("After 8 more scored games")
    expect(row(player, "Ours, on the same secrets").last).not_to_have_text("–")
    before = json.loads(SAMPLE)["entries"]["lexiguess.history"]["data"]["games"]
    after = json.loads(exported(player))["entries"]["lexiguess.history"]["data"]["games"]
    rescored = dict.fromkeys(("skill", "luck", "score"))
    assert [game | rescored for game in after] == [game | rescored for game in before]


def test_a_backup_carries_the_scores_and_the_drill_whole_however_often_it_is_imported(visit):
    player = visit("#/history")
    assert "damaged" in imported(player, SCORED.replace('"gain"', '"cost"', 1))
    imported(player, SCORED)
    imported(player, SCORED.replace('"gain": 0.', '"gain": 1.').replace('"lost": 0.', '"lost": 1.'))
    assert json.loads(exported(player))["entries"] == json.loads(SCORED)["entries"]


@pytest.mark.on_site_too
def test_the_costliest_habit_leads_to_a_drill_that_counts_nowhere(visit):
    player = visit("#/history", SMALL_PHONE, stored=ten_games())
    expect(player.find(".costliest")).to_have_text("Ignoring clues")
    expect(player.find(".examples li").first).to_contain_text("STOIC on turn 3")
    expect(row(player, "the best familiar one")).to_have_count(3)
    expect(row(player, "ADIEU")).not_to_contain_text(["…"])
    assert (player.sideways(), player.violations()) == ([], [])
    before = records(player)

    assert player.click("Drill 2 costly positions").rows() == [
        "ADIEU=---G-",
        "STORY=--YY-",
        "MOWER=-G-GG",
        "POWER=-G-GG",
    ]
    player.enter("BLANK").page.reload()
    expect(player.find(".practice-title")).to_contain_text("Position 1 of 2")
    expect(player.find(".verdicts .coach-card")).to_have_count(1)
    assert player.violations() == []
    player.click("Next").click("More").click("Give up").click("Give up")
    expect(player.find(".panel")).to_contain_text("In your game you played")
    player.find(".result .primary", "Finish").click()
    expect(player.find(".costliest")).to_be_visible()
    assert records(player) == before


def test_on_a_static_site_the_last_progress_is_drawn_before_the_engine_has_started(visit, host):
    player = visit("#/history", DESKTOP, stored=ten_games())
    expect(player.find(".openers .marked")).to_be_visible()
    shown = player.settled().find(".progress-cards").text_content()
    expect(held(player).find(".progress-cards")).to_have_text(shown)
