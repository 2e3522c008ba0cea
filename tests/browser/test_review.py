import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP
from tests.browser.test_history import secrets, storage

SHARED = "Wordle 1,234 3/6*\n\n⬛⬛⬛🟩🟩\n🟨🟨⬛🟩🟩\n🟩🟩🟩🟩🟩"


def paste(player, text):
    player.click("Paste a shared result").page.get_by_label("Shared text").fill(text)
    return player.click("Fill the board").settled()


def test_a_typed_game_gets_the_servers_scores_reasons_and_groups_and_the_best_game(visit, server):
    player = visit("#/review?lang=en").enter("GEESE", "CRANE", "THOSE").click("Review this game")
    review = server.post("/api/v1/wordle/review", {"guesses": ["geese", "crane", "those"], "secret": "those"}).json
    expect(player.find("h1")).to_have_text("Solved in 3 guesses")
    scores = [str(turn[name]) for turn in review["turns"] for name in ("skill", "luck")]
    assert player.find(".turn .figures > :not(:first-child) dd").all_text_contents() == scores
    assert player.find(".reason").all_text_contents() == [turn["reason"]["message"] for turn in review["turns"]]

    second = player.find(".turn").nth(1)
    expect(second).to_contain_text(review["turns"][1]["ignored"][0])
    expect(second.locator(".better")).to_contain_text(review["turns"][1]["best"])
    for side, parts in zip(second.locator(".side").all(), ("parts", "best_parts"), strict=True):
        side.get_by_role("button", name="more groups").click()
        expect(side.locator(".group")).to_have_count(len(review["turns"][1][parts]))
        expect(side.locator(".actual mark")).to_have_text("THOSE")
    assert player.rows(1) == [f"{row['guess']}={row['feedback']}" for row in review["best_game"]]


@pytest.mark.on_site_too
def test_a_lost_game_is_reviewed_against_its_secret(visit):
    player = visit("#/review?lang=en", size=DESKTOP).enter("GEESE", "HOUSE")
    player.page.get_by_label("The answer").fill("those")
    player.page.keyboard.press("Enter")
    expect(player.find("h1")).to_have_text("Not solved")
    assert player.rows() == ["GEESE=---GG", "HOUSE=YY-GG"]


@pytest.mark.quick
def test_a_pasted_result_is_reviewed_once_its_words_are_typed(visit):
    player = paste(visit("#/review"), SHARED)
    assert player.rows() == ["=YY-GG", "=GGGGG"]
    player.enter("GEESE", "HOUSE", "THOSE")
    expect(player.find(".turn")).to_have_count(3)
    assert "mode=hard" in player.page.url
    expect(player.find(".report > .note")).to_have_count(0)


def test_words_that_do_not_give_the_pasted_colours_are_pointed_out(visit):
    player = paste(visit("#/review"), SHARED).enter("GEESE", "PROSE", "THOSE")
    expect(player.find(".report > .note")).to_contain_text("Row 2")


def test_a_guess_after_the_winning_one_gets_a_message_and_the_rows_stay(visit):
    player = visit("#/review?guesses=THOSE,CRANE&secret=THOSE")
    expect(player.find("[role=alert]")).to_contain_text("CRANE")
    assert player.rows() == ["THOSE=", "CRANE="]


def correct(player, row, word):
    player.click(f"Edit row {row}").page.get_by_label("Word", exact=True).fill(word)
    return player.click("Save").click("Review this game")


def test_a_corrected_last_guess_is_the_answer_and_takes_the_mistyped_games_place_in_the_history(visit):
    player = visit("#/review?lang=en").enter("SLATE", "CROWM").click("Review this game")
    expect(player.find(".report > .note")).to_contain_text("CROWM is not in our list")
    expect(correct(player.click("Correct a word", "link"), 2, "crown").find("h1")).to_have_text("Solved in 2 guesses")
    expect(correct(player.click("Edit", "link"), 2, "brown").find("h1")).to_have_text("Solved in 2 guesses")
    expect(player.page.get_by_role("link", name="BROWN in Wiktionary")).to_be_visible()

    player.page.reload()
    history = player.settled().click("History", "link").find("main").text_content()
    assert (history.count("BROWN"), history.count("CROW")) == (1, 0)


def past_answers(player):
    return json.loads(storage(player)["lexiguess.pastAnswers"])["data"]["en"]


def test_a_word_corrected_after_back_leaves_one_game_and_one_past_answer(visit):
    player = visit("#/review?lang=en&date=2026-03-01", size=DESKTOP).enter("SLATE", "CROWM").click("Review this game")
    player.back().page.reload()
    expect(correct(player.settled(), 2, "crown").find("h1")).to_have_text("Solved in 2 guesses")
    assert (secrets(player), past_answers(player)) == (["CROWN"], ["2026-03-01 CROWN"])


def test_an_edit_of_a_played_game_is_reviewed_and_not_kept(visit, game_of):
    player = visit(game_of("those"), size=DESKTOP).enter("CRANE", "THOSE")
    player.find(".result a").click()
    expect(player.find(".past-use")).to_contain_text("lexiguess drew this word")
    expect(correct(player.click("Edit", "link"), 1, "slate").find(".turn").first).to_contain_text("SLATE")
    assert (secrets(player), "lexiguess.pastAnswers" in storage(player)) == (["THOSE"], False)


def test_a_link_to_a_review_stores_nothing_until_the_game_is_added(visit):
    player = visit("#/review?lang=en&guesses=slate,money&secret=money")
    expect(player.find(".turn")).to_have_count(2)
    assert storage(player) == {}
    expect(player.click("Add to my history").find("button", "Add to my history")).to_have_count(0)
    assert secrets(player) == ["MONEY"]


JOKER = "#/review?lang=en&guesses=ADIEU,STORY,MOWER,POWER,JOKER&secret=JOKER"
ITS_WORDS = re.compile(r"\b(ADIEU|STORY|MOWER|POWER|JOKER)\b", re.IGNORECASE)


@pytest.mark.on_site_too
def test_every_word_that_was_left_can_be_seen_and_comes_before_any_chart(visit):
    player = visit(JOKER)
    third, last = player.find(".turn").nth(2), player.find(".turn").last
    expect(last.locator(".words-before li")).to_have_count(18)
    expect(last.locator(".words-before mark")).to_have_text("JOKER")
    assert third.locator(".words-before").bounding_box()["y"] < third.locator(".chart").first.bounding_box()["y"]
    for words, count in ((third.locator(".words-before"), 61), (third.locator(".actual").last, 27)):
        words.get_by_role("button").click()
        words.get_by_role("button", name="other words").click()
        expect(words.locator(".words li")).to_have_count(count)
        assert len(set(words.locator(".words li").all_text_contents())) == count


@pytest.mark.on_site_too
def test_a_shared_review_shows_no_word_until_the_friend_asks_and_is_not_saved(visit):
    player = visit(JOKER, size=DESKTOP)
    text = player.click("Share").clipboard()
    assert "⬜🟩⬜🟩🟩 🔎18 🎯0 🍀44" in text
    assert not ITS_WORDS.search(text + player.page.url)
    player.find(".share-options summary").click()
    player.find(".share-options label", "Discord").click()
    assert "🍀44 ||POWER||" in player.click("Share").clipboard()

    friend = visit(text.split()[-1].removeprefix(player.site))
    assert not ITS_WORDS.search(friend.page.content())
    expect(friend.click("Show the game").find(".turn")).to_have_count(5)
    friend.page.reload()
    friend.settled().click("POWER, Edit row 4").page.get_by_label("Word", exact=True).fill("cover")
    expect(friend.click("Save").find(".overview button").nth(3)).to_have_text("COVER")
    expect(friend.click("Edit", "link").click("Review this game").find(".turn")).to_have_count(5)
    assert not {"lexiguess.history", "lexiguess.pastAnswers"} & storage(friend).keys()


def test_a_link_that_is_cut_short_says_so(visit):
    expect(visit("#/review?ask=1&lang=en&hidden=1.WyJBRElFVSxT").find(".failure")).to_contain_text("cut short")


def test_a_result_with_its_words_needs_no_typing_and_a_word_is_corrected_from_the_top(visit):
    rows = "⬛⬛⬛🟩🟩 >!GEESE!< (61)\n🟨🟨⬛🟩🟩 >!MOUSE!< (1)\n🟩🟩🟩🟩🟩 >!THOSE!<"
    player = paste(visit("#/review"), f"Scoredle 3/6\nMarch 1, 2026\n\n14,855\n{rows}")
    expect(player.find(".report > .note")).to_contain_text("Row 2")
    assert player.sees(".overview button, .overview .dial, .turn:first-child .reason")
    player.click("MOUSE, Edit row 2").page.get_by_label("Word", exact=True).fill("house")
    expect(player.click("Save").find(".overview button").nth(1)).to_have_text("HOUSE")
    [game] = json.loads(storage(player)["lexiguess.history"])["data"]["games"]
    assert (game["guesses"], game["date"]) == (["GEESE", "HOUSE", "THOSE"], "2026-03-01")
    expect(player.back().find(".overview button").nth(1)).to_have_text("MOUSE")


@pytest.mark.parametrize("day", ["0026-03-01", "2926-03-01"])
def test_a_mistyped_day_is_pointed_out_and_not_kept(visit, day):
    player = visit("#/review?lang=en", size=DESKTOP).enter("CRANE", "THOSE")
    player.find("[type=date]").fill(day)
    expect(player.click("Review this game").find("[type=date]:invalid")).to_be_focused()
    player.find("[type=date]").fill("2026-03-01")
    expect(player.click("Review this game").find(".report")).to_be_visible()
    assert json.loads(storage(player)["lexiguess.pastAnswers"])["data"] == {"en": ["2026-03-01 THOSE"]}


def test_a_pasted_win_asks_for_its_missing_words_but_takes_the_answer_as_its_last(visit):
    player = paste(visit("#/review", size=DESKTOP), SHARED.replace("3/6*\n", "4/6\n\n⬛⬛⬛⬛🟩")).enter(
        "CRANE", "GEESE"
    )
    player.page.get_by_label("The answer").fill("those")
    player.click("Review this game").is_told("2 rows still need their words.")
    assert "lexiguess.history" not in storage(player)
    expect(player.enter("HOUSE").click("Review this game").find("h1")).to_have_text("Solved in 4 guesses")


def test_a_good_probe_gets_no_warning_and_no_rule_of_hard_mode(visit):
    player = visit("#/review?lang=en&guesses=SLATE,CATCH,BLIMP,MATCH&secret=MATCH")
    probe = player.find(".turn").nth(2)
    expect(probe).to_contain_text("The second letter is A.")
    assert (int(probe.locator(".figures dd").nth(1).text_content()) >= 80, probe.locator(".warning").count()) == (
        True,
        0,
    )


def test_a_review_uses_the_answers_from_before_its_day_marks_them_and_can_do_without(visit):
    entries = ["2026-02-01 CIGAR", "2026-02-02 VICAR", "2026-03-05 SLATE"]
    stored = {"lexiguess.pastAnswers": json.dumps({"version": 1, "data": {"en": entries}})}
    player = visit("#/review?lang=en", size=DESKTOP, stored=stored).enter("SLATE", "VICAR", "CIGAR")
    player.page.get_by_label("The puzzle's day").fill("2026-03-01")
    use = player.click("Review this game").find(".past-use")
    expect(use).to_contain_text("CIGAR had been the answer before.Scored with the answers from before Mar 1, 2026.")
    assert [turn.locator(".cluster:not(.better) > .past-mark").count() for turn in player.find(".turn").all()] == [
        0,
        1,
        1,
    ]
    assert past_answers(player) == [*entries, "2026-03-01 CIGAR"]

    use.get_by_role("checkbox").click()
    expect(use).to_contain_text("Scored without a list")
    expect(player.find(".past-mark")).to_have_count(0)


def test_a_game_whose_answer_the_list_has_for_yesterday_is_yesterdays_and_no_repeat(visit):
    entries = ["2021-06-19 CIGAR", f"{datetime.now(UTC).date() - timedelta(days=1)} CROWN"]
    stored = {"lexiguess.pastAnswers": json.dumps({"version": 1, "data": {"en": entries}})}
    player = visit("#/review?lang=en", size=DESKTOP, stored=stored, timezone_id="UTC").enter("SLATE", "CROWN")
    expect(player.click("Review this game").find(".past-use")).to_contain_text("Scored with the answers")
    assert (player.find(".past-mark").count(), past_answers(player)) == (0, entries)


def test_back_takes_away_one_guess(visit):
    assert visit("#/review?lang=en").enter("SLATE", "CROWN").back().rows() == ["SLATE="]


def test_absurdle_has_no_luck(visit):
    player = visit("#/review?game=absurdle&length=11&guesses=ABOLISHMENT,INFORMATION&secret=INFORMATION")
    expect(player.find(".turn")).to_have_count(2)
    assert "Luck" not in player.find("main").text_content()
    assert "chance" not in player.find("main").text_content()


def test_each_turn_on_several_boards_starts_with_the_words_that_the_last_left(visit):
    player = visit("#/review?game=dordle&guesses=CRANE,THOSE,LIGHT&secret=THOSE,LIGHT")
    counts = [text.split(" → ") for text in player.find(".turn .figures > :first-child dd").all_text_contents()]
    assert [after for _, after in counts[:-1]] == [before for before, _ in counts[1:]]


def test_a_failure_of_the_server_is_not_blamed_on_the_game(visit):
    player = visit("#/review?lang=en").enter("THOSE")
    player.page.route("**/wordle/review", lambda route: route.fulfill(status=500, body="Oops"), times=1)
    expect(player.click("Review this game").find(".failure")).to_contain_text("HTTP 500")
    expect(player.click("Try again").find("h1")).to_have_text("Solved in 1 guess")
