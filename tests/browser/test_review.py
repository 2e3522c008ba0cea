import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP

SHARED = "Wordle 1,234 3/6*\n\n⬛⬛⬛🟩🟩\n🟨🟨⬛🟩🟩\n🟩🟩🟩🟩🟩"


def paste(player, text):
    player.click("Paste a shared result").page.get_by_label("Shared text").fill(text)
    return player.click("Fill the board").settled()


def test_a_typed_game_gets_the_servers_scores_a_chart_a_turn_and_the_best_game(visit, server):
    player = visit("#/review?lang=en").enter("GEESE", "CRANE", "THOSE").click("Review this game")
    review = server.post("/api/v1/wordle/review", {"guesses": ["geese", "crane", "those"], "secret": "those"}).json
    expect(player.find("h1")).to_have_text("Solved in 3 guesses")
    scores = [str(turn[name]) for turn in review["turns"] for name in ("skill", "luck")]
    assert player.find(".turn .dial strong").all_text_contents() == scores

    second = player.find(".turn").nth(1)
    expect(second).to_contain_text(review["turns"][1]["ignored"][0])
    expect(second.locator(".better")).to_contain_text(review["turns"][1]["best"])
    expect(second.locator(".columns i")).to_have_count(len(review["turns"][1]["parts"]))
    expect(second.locator(".columns .highlight")).to_have_count(1)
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


def test_back_takes_away_one_guess(visit):
    assert visit("#/review?lang=en").enter("SLATE", "CROWN").back().rows() == ["SLATE="]


def test_absurdle_has_no_luck(visit):
    player = visit("#/review?game=absurdle&length=11&guesses=ABOLISHMENT,INFORMATION&secret=INFORMATION")
    expect(player.find(".turn")).to_have_count(2)
    assert set(player.find(".dial span").all_text_contents()) == {"Skill"}
    assert "chance" not in player.find("main").text_content()


def test_each_turn_on_several_boards_starts_with_the_words_that_the_last_left(visit):
    player = visit("#/review?game=dordle&guesses=CRANE,THOSE,LIGHT&secret=THOSE,LIGHT")
    counts = [text.split(" → ") for text in player.find(".turn .figures dd").all_text_contents()]
    assert [after for _, after in counts[:-1]] == [before for before, _ in counts[1:]]


def test_a_failure_of_the_server_is_not_blamed_on_the_game(visit):
    player = visit("#/review?lang=en").enter("THOSE")
    player.page.route("**/wordle/review", lambda route: route.fulfill(status=500, body="Oops"), times=1)
    expect(player.click("Review this game").find(".failure")).to_contain_text("HTTP 500")
    expect(player.click("Try again").find("h1")).to_have_text("Solved in 1 guess")
