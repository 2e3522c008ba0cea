"""The history of games, and the backup of all that the browser keeps."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from lexiguess._base import caps
from tests.browser.player import DESKTOP, SMALL_PHONE
from tests.support import ROOT

SAMPLE = (ROOT / "tests" / "samples" / "backup-1.json").read_text(encoding="utf-8")


def storage(player):
    return player.page.evaluate("({ ...localStorage })")


def imported(player, content):
    """What the page says of this file."""
    player.open("#/history").find(".backup [role=status]").evaluate("(status) => status.replaceChildren()")
    buffer = content if isinstance(content, bytes) else content.encode()
    player.find("input[type=file]").set_input_files({"name": "b.json", "mimeType": "text/plain", "buffer": buffer})
    return player.find(".backup .note").text_content()


def exported(player):
    with player.open("#/history").page.expect_download() as download:
        player.click("Export")
    return download.value.path().read_bytes()


def statistics(player):
    player.open("#/play?lang=en").click("More").click("Statistics")
    shown = player.find("dialog .figures dd").all_text_contents()
    player.click("Close")
    return shown


def secrets(player):
    return player.open("#/history").find(".past-games strong").all_text_contents()


def altered(change):
    backup = json.loads(SAMPLE)
    change(backup, backup["entries"])
    return json.dumps(backup)


def many_games(count):
    game = json.loads(SAMPLE)["entries"]["lexiguess.history"]["data"]["games"][1]
    days = (datetime(2026, 1, 1, 12, tzinfo=UTC) + timedelta(days=day) for day in range(count))
    games = [game | {"id": str(at), "at": day.isoformat(), "skill": at} for at, day in enumerate(days)]
    return {"lexiguess.history": json.dumps({"version": 1, "data": {"games": games}})}


def test_played_and_reviewed_games_form_a_history_with_trends(visit, game_of):
    player = visit(game_of("those"), size=DESKTOP).enter("CRANE", "SHOUT", "THOSE")
    for _ in range(2):
        player.open("#/review?lang=en").enter("SLATE", "MONEY").click("Review this game").page.reload()
        skill, luck = player.settled().find(".report-head .dial strong").all_text_contents()
    assert secrets(player) == ["MONEY", "THOSE"]
    assert player.find(".figures dd").all_text_contents() == ["2", "2.50", skill, luck]
    assert player.find(".lines circle").count() == 4

    player.click("Score 1 game")
    expect(player.find(".lines circle")).to_have_count(6)
    player.click("Remove MONEY from the history").find(".past-games a").click()
    expect(player.find(".turn")).to_have_count(3)
    assert secrets(player) == ["THOSE"]


def test_a_removed_game_stays_removed_when_its_review_is_shown_again(visit):
    player = visit("#/review?lang=en", size=DESKTOP).enter("SLATE", "MONEY").click("Review this game")
    player.click("History", "link").click("Remove MONEY from the history")
    expect(player.back().find(".turn")).to_have_count(2)
    expect(player.click("History", "link").click("Review", "link").find(".turn")).to_have_count(2)
    assert secrets(player) == []


def test_an_own_challenge_that_an_earlier_release_kept_is_in_no_trend_and_can_be_removed(visit):
    played, reviewed = json.loads(SAMPLE)["entries"]["lexiguess.history"]["data"]["games"]
    del played["series"]
    history = {"version": 1, "data": {"games": [played | {"puzzle": "token"}, reviewed]}}
    player = visit("#/history", stored={"lexiguess.history": json.dumps(history)})
    assert player.find(".figures dd").all_text_contents()[:2] == ["1", "2.00"]
    assert secrets(player.click("Remove LIGHT from the history")) == ["MONEY"]


@pytest.mark.parametrize(("size", "ui", "theme"), [(SMALL_PHONE, "ro", "light"), (DESKTOP, "pt", "dark")])
def test_a_long_history_is_charted_in_means_fits_and_passes_axe(visit, size, ui, theme):
    player = visit("#/history", size, ui=ui, theme=theme, stored=many_games(60))
    assert player.find(".lines").first.locator("circle").count() == 20
    assert (player.sideways(), player.violations()) == ([], [])
    player.find("[data-focus=older]").click()
    expect(player.find(".past-games li")).to_have_count(40)


def test_statistics_count_more_games_than_one_request_may_have(visit):
    game = json.loads(SAMPLE)["entries"]["lexiguess.history"]["data"]["games"][0]
    short = {key: game[key] for key in ("at", "kind", "setup", "secret", "won", "series")} | {"guesses": ["THOSE"]}
    games = [short | {"id": str(at)} for at in range(caps.RESULTS + 1)]
    # Not through `stored`: Playwright now and then loses megabytes of it, even for a page with no script.
    player, history = visit(), json.dumps({"version": 1, "data": {"games": games}})
    player.page.evaluate("(history) => localStorage.setItem('lexiguess.history', history)", history)
    assert statistics(player) == [f"{len(games):,}", "100%", f"{len(games):,}", f"{len(games):,}"]


def test_version_1_of_the_backup_opens_whole(visit):
    player = visit("#/history")
    assert "gained 2 games" in imported(player, SAMPLE)
    expect(player.find("html")).to_have_attribute("data-theme", "dark")
    entries, again = json.loads(SAMPLE)["entries"], json.loads(exported(player))["entries"]
    assert again["lexiguess.history"]["data"].pop("totals") == [entries.pop("lexiguess.statistics")["data"]]
    assert again == entries
    assert statistics(player) == ["11", "91%", "5", "5"]


def test_a_streak_moves_to_a_new_phone_and_back_and_no_game_counts_twice(visit, game_of):
    entries = {key: json.dumps(entry) for key, entry in json.loads(SAMPLE)["entries"].items()}
    old = visit(game_of("those"), size=DESKTOP, stored=entries).enter("THOSE")
    own = {"version": 1, "data": {"es": {"used": ["PERRO"]}}}
    new = visit(game_of("crane"), size=DESKTOP, theme="light", stored={"lexiguess.leftOut": json.dumps(own)})
    new.enter("CRANE")
    for _ in range(2):
        imported(new, exported(old))
        imported(old, exported(new))
    assert statistics(new) == statistics(old) == ["13", "92%", "7", "7"]
    assert secrets(new) == secrets(old) == ["CRANE", "THOSE", "MONEY", "LIGHT"]
    assert json.loads(storage(new)["lexiguess.leftOut"])["data"]["es"]["used"] == ["PERRO", "CAÑÓN"]
    expect(new.find("html")).to_have_attribute("data-theme", "light")


def test_a_backup_saved_again_by_an_editor_is_read(visit):
    player = visit("#/history")
    for encoding in ("utf-16", "utf-8-sig"):
        assert "merged in" in imported(player, SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert json.loads(storage(player)["lexiguess.leftOut"])["data"]["es"]["used"] == ["CAÑÓN"]


def test_a_bad_file_is_refused_with_the_reason_and_changes_nothing(visit):
    history = "lexiguess.history"
    files = [
        (b"", "not whole JSON"),
        (b"\x89PNG\r\n", "not whole JSON"),
        (SAMPLE[:-40], "cut short"),
        (SAMPLE.encode("cp1252"), "not whole JSON"),
        ("null", "not exported by lexiguess"),
        ('{"gamesPlayed": 12}', "not exported by lexiguess"),
        (altered(lambda backup, _: backup.update(version=2)), "newer version"),
        (altered(lambda _, entries: entries[history].update(version=2)), "newer version"),
        (altered(lambda _, entries: entries[history]["data"]["games"][1].update(at="soon")), history),
        (altered(lambda _, entries: entries.update(other=entries[history])), "other"),
        (SAMPLE.replace('"6": 1', '"6000000000": 1'), "lexiguess.statistics"),
        (SAMPLE.replace('"theme"', '"constructor"'), "lexiguess.preferences"),
        (SAMPLE.replace("SLATE", "A" * 2**21), "storage is full"),
    ]
    player = visit("#/history", theme="light", stored=many_games(2))
    before = storage(player)
    for content, reason in files:
        assert reason in imported(player, content)
    assert storage(player) == before


def test_a_huge_file_is_refused_unread(visit, tmp_path):
    with (path := tmp_path / "film.json").open("wb") as file:
        file.truncate(2**30)
    player = visit("#/history")
    player.find("input[type=file]").set_input_files(path)
    expect(player.find(".backup .note")).to_contain_text("over 16 MB")


def test_storage_from_a_newer_version_is_neither_exported_nor_overwritten(visit):
    newer = {"lexiguess.history": '{"version": 2, "data": {}}'}
    player = visit("#/history", stored=dict(newer))
    assert json.loads(exported(player))["entries"] == {}
    expect(player.find(".backup .warning")).to_contain_text("lexiguess.history")
    assert "Nothing was changed" in imported(player, SAMPLE)
    assert storage(player) == newer


def test_the_kind_of_game_that_was_chosen_outlasts_a_look_at_one_of_its_games(visit):
    english, other = json.loads(SAMPLE)["entries"]["lexiguess.history"]["data"]["games"]
    other["setup"] |= {"lang": "es"}
    stored = {"lexiguess.history": json.dumps({"version": 1, "data": {"games": [english, other]}})}
    player = visit("#/history", stored=stored)
    player.page.get_by_label("Kind of game").select_option(label="English · 5 letters")
    player.find(".past-games a").click()
    expect(player.find(".report")).to_be_visible()
    expect(player.back().find(".past-games strong")).to_have_text([english["secret"]])
