"""On a static site, what the assistants have shown does not wait for the engine."""

from playwright.sync_api import expect

from tests.browser.player import DESKTOP
from tests.browser.test_assistant import best, candidates

_NO_ENGINE = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"


def reopened_without_engine(player, route):
    later = player.second_tab()
    later.page.add_init_script(_NO_ENGINE)
    later.page.goto(player.site + route)
    return later


def test_the_rows_and_the_last_advice_are_drawn_from_storage_and_typing_is_taken(visit, host):
    player = visit(size=DESKTOP).click("English")
    player.click(f"My game refuses {best(player)}")
    opener = best(player)
    player.enter("CRANE")

    later = reopened_without_engine(player, "")
    expect(later.find(".suggestion.best")).to_have_attribute("data-word", best(player))
    assert (later.rows(), candidates(later)) == (["CRANE=-----"], candidates(player))
    later.page.keyboard.type("split\n")
    assert later.rows() == ["CRANE=-----", "SPLIT=-----"]
    later.page.get_by_role("button", name="Reset").click()
    expect(later.find(".suggestion.best")).to_have_attribute("data-word", opener)

    player.open("#/hangman?lang=en&pattern=____").page.keyboard.type("o23\n")
    letters = player.settled().find(".letters li").all_text_contents()
    later = reopened_without_engine(player, "#/hangman")
    expect(later.find(".letters li")).to_have_text(letters)
    later.page.keyboard.type("z\n")
    expect(later.find(".misses li")).to_have_text(["Z"])
