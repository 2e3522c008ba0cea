"""Small screens, and keyboards that compose their letters."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import ANDROID, DESKTOP, SMALL_PHONE

LONG_WORDS = ["DRAWBRIDGES", "SENSELESSLY", "POSSESSIONS", "INFORMATION", "COMFORTABLE"]


def compose(player, key, *steps):
    """Type as an input method does: key events name no letter, and the text is rewritten until it is committed."""
    browser = player.page.context.new_cdp_session(player.page)
    for text in steps[:-1]:
        browser.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229})
        browser.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})
        yield player.typed()
    browser.send("Input.insertText", {"text": steps[-1]})
    yield player.typed()


def assert_ready_to_type(player):
    assert player.sees(".row.current .tile")
    assert player.sees(".key")
    assert player.sideways() == []


def test_eleven_letters_fit_the_smallest_phone_in_the_game(visit, game_of, server):
    player = visit(game_of("gallbladder"), size=SMALL_PHONE)
    assert_ready_to_type(player)
    for word in LONG_WORDS:
        server.post(f"/api/v1/games/{player.page.url.split('id=')[1]}/guesses", {"guess": word})
    player.page.reload()
    assert player.settled().rows()[0] == "DRAWBRIDGES=YYY-G--GYG-"
    assert_ready_to_type(player)
    assert_ready_to_type(player.click("Hints").click("Word list", "radio"))
    assert player.sees(".row:has(+ .current) .tile")


def test_eleven_letters_fit_the_smallest_phone_in_the_assistant(visit):
    rows = "&row=DRAWBRIDGES=yyy.g..gyg." * 5
    player = visit(f"#/assistant?lang=en{rows}", size=SMALL_PHONE)
    assert player.sees(".suggestion.best .tile")
    assert_ready_to_type(player.click("Type a word"))


def test_octordles_word_list_comes_into_view_under_its_boards(visit, game_of):
    route = game_of("those,light,money,brick,fuzzy,vivid,berry,quick")
    player = visit(route, size=ANDROID).enter("CRANE", "SPLIT", "MOUND").click("Hints").click("Word list", "radio")
    assert player.sees(".suggestion.best .tile")


def test_the_spanish_keyboard_is_whole_on_a_small_phone(visit, game_of):
    player = visit(game_of("sueño", lang="es"), size=ANDROID).enter("SUENA", "CAÑON")
    assert player.rows() == ["SUENA=GGG--", "CAÑÓN=--YY-"]
    assert_ready_to_type(player)
    assert player.find(".key").count() == 27 + 2
    for part in (".key", ".tile", "body"):
        expect(player.find(part).first).to_have_css("touch-action", "manipulation")


@pytest.mark.parametrize(("lang", "letters"), [("ro", "ĂÂÎȘȚ"), ("pt", "ÇÃÕÊÁ"), ("es", "ÑÁÉÜÚ")])
def test_exact_accents_get_keys_of_their_own(visit, lang, letters):
    player = visit(f"#/review?lang={lang}&accents=exact", size=SMALL_PHONE)
    player.type(letters)
    assert player.typed() == letters
    assert_ready_to_type(player)


def test_a_dead_key_types_one_letter_even_when_a_button_has_the_focus(visit):
    player = visit("#/review?lang=es", size=DESKTOP)
    player.type("sue")
    player.find(".setup-button").focus()
    assert list(compose(player, "Dead", "˜", "ñ")) == ["SUE", "SUEÑ"]
    assert list(compose(player, "Dead", "ˆ", "o")) == ["SUEÑ", "SUEÑO"]


def test_androids_keyboard_types_erases_and_enters(visit, game_of):
    player = visit(game_of("sueño", lang="es"))
    player.find(".row.current").tap()
    typed = compose(player, "Unidentified", "s", "sux", "su", "suen\u0303", "suen\u0303o ")
    assert list(typed) == ["S", "SUX", "SU", "SUEÑ", "SUEÑO"]
    player.page.keyboard.press("Enter")
    assert player.settled().rows() == ["SUEÑO=GGGGG"]


def test_the_assistant_lets_androids_keyboard_finish_its_word(visit):
    player = visit("#/assistant?lang=en")
    player.find(".row.current").tap()
    assert list(compose(player, "Unidentified", "s", "sl", "slx", "slate")) == ["S", "SL", "SLX", "SLATE"]


def test_a_letter_whose_capital_is_two_letters_takes_one_tile(visit):
    player = visit("#/review?lang=en&length=6", size=DESKTOP)
    player.type("straße")
    assert player.typed() == "STRAẞE"
