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


def test_a_lost_game_is_reviewed_against_its_secret(visit):
    player = visit("#/review?lang=en", size=DESKTOP).enter("GEESE", "HOUSE")
    player.page.get_by_label("The answer").fill("those")
    player.page.keyboard.press("Enter")
    expect(player.find("h1")).to_have_text("Not solved")
    assert player.rows() == ["GEESE=---GG", "HOUSE=YY-GG"]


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
